"""The contents of the box. A card is a planet's number, or that plus 40 in the second deck."""

import math
import re
from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct

from components.emblems import Emblem, HexColour
from components.housekit.cells import UPPER_CASE
from components.housekit.pictures import OwnPicture
from components.language import Message, kit_text

ID = "ashes"
TITLE = Message("The Ashes of Empire")
LETTERS = "ABCDEFGHIK"
DIGITS = "1234"
CODES = tuple(letter + digit for digit in DIGITS for letter in LETTERS)
PLANETS = len(CODES)
SECOND_DECK_MARK = "II"
# In the text of an advanced rule.
SETTING = re.compile(r"\$\{(\w+)\}")

Count = Annotated[int, Meta(ge=1)]
AdvancedId = Literal["long-range", "simultaneous", "pirates", "morale"]


class Planet(Struct, frozen=True):
    """What a card shows, besides its distances (A2, A3)."""

    number: Count
    name: str
    code: Annotated[str, UPPER_CASE]
    population: Annotated[int, Meta(ge=1, le=20)]
    morale: Annotated[int, Meta(ge=1, le=99)]
    picture: OwnPicture | None = None


class Dynasty(Struct, frozen=True):
    """A player's colour, with an emblem so that colour never has to be told apart. A row of houses.csv."""

    name: str
    emblem: Emblem
    colour: HexColour
    # Its bot's name, which must fit a seat.
    ruler: Annotated[str, Meta(max_length=24)] = ""
    # What that says: at the start, on taking a colony and on losing one, one planet from victory, and at the end.
    greeting: str = ""
    conquers: str = ""
    robbed: str = ""
    threatens: str = ""
    wins: str = ""
    loses: str = ""


class AdvancedRule(Struct, frozen=True):
    id: AdvancedId
    name: str
    motto: str
    text: str
    picture: OwnPicture | None = None

    def words(self, rules: "Rules") -> str:
        """The text, with each ${setting} filled in after it has been translated."""
        left_in_place = {name: f"{{{name}}}" for name in SETTING.findall(self.text)}
        translated = str(kit_text(self.text)(**left_in_place))
        return SETTING.sub(lambda found: str(getattr(rules, found[1], found[0])), translated)


class Rules(Struct, frozen=True, forbid_unknown_fields=True):
    """rules.toml, which explains each number."""

    players_per_deck: Count
    decks: Count
    twin_distance: Count
    levels: Count
    home_planets: Count
    neutral_planets: Count
    start_fleet: Annotated[tuple[Count, ...], Meta(min_length=1)]
    production: Count
    ships_per_population: Count
    largest_attack: Count
    pips_per_hit: Count
    refill_limit: Count
    digit_planets: Count
    last_round: Count
    long_range_loss: Count
    pirates_from_round: Count
    pirates_need: Count
    pirates_ships: Count
    pirates_grow_every: Count
    pirates_most: Count
    solo_rounds: Count

    @property
    def neutrals_kept(self) -> int:
        """A conquest that leaves fewer neutral planets than this brings a new one (A16)."""
        return min(self.neutral_planets, self.refill_limit)

    @property
    def most_players(self) -> int:
        return self.players_per_deck * self.decks

    def decks_for(self, players: int) -> int:
        return math.ceil(players / self.players_per_deck)

    def fleet_at_start(self, seat: int) -> int:
        return self.start_fleet[min(seat, len(self.start_fleet) - 1)]

    def share_among_homes(self, ships: int, homes: int) -> list[int]:
        """As evenly as can be, with the larger fleets on the left (A7)."""
        each, extra = divmod(ships, homes)
        return [each + 1 if place < extra else each for place in range(homes)]

    def cards_for_exchange(self, homes: int, deck: int) -> int:
        """How many cards a player with this many home planets draws for one (A10a, A10e)."""
        free_places = max(0, self.home_planets - homes)
        return min(1 + free_places, deck)

    def pirates_after(self, round_: int) -> int:
        """How many ships the pirates have after this round: none before their first."""
        if round_ < self.pirates_from_round:
            return 0
        return min(self.pirates_most, self.pirates_ships + round_ // self.pirates_grow_every)

    def lost_on_the_way(self, steps: int) -> int:
        return (steps - 1) * self.long_range_loss


class Kit(Struct, frozen=True, dict=True):
    planets: tuple[Planet, ...]
    distances: tuple[tuple[int, ...], ...]
    dynasties: tuple[Dynasty, ...]
    advanced: tuple[AdvancedRule, ...]
    rules: Rules

    def cards(self, players: int) -> range:
        return range(1, PLANETS * self.rules.decks_for(players) + 1)

    def planet(self, card: int) -> Planet:
        return self.planets[(card - 1) % PLANETS]

    def limit(self, card: int) -> int:
        """The most ships that the planet holds (A9)."""
        return self.limits[card]

    def distance(self, start: int, target: int) -> int:
        """In steps (A4). The two copies of a planet are apart too (A1a)."""
        steps = self.distances[(start - 1) % PLANETS][(target - 1) % PLANETS]
        return steps if steps or start == target else self.rules.twin_distance

    def neighbours(self, card: int) -> list[int]:
        """The numbers of the other planets one step away."""
        return [number for number, steps in enumerate(self.distances[(card - 1) % PLANETS], 1) if steps == 1]

    # These three are by card, of either deck.
    @cached_property
    def limits(self) -> dict[int, int]:
        each = self.rules.ships_per_population
        return {card: self.planet(card).population * each for card in self.cards(self.rules.most_players)}

    @cached_property
    def code_bits(self) -> dict[int, int]:
        """A bit for each of CODES, so that a set of codes is one number."""
        return {card: 1 << CODES.index(self.planet(card).code) for card in self.cards(self.rules.most_players)}

    @cached_property
    def one_step_from(self) -> dict[int, frozenset[int]]:
        cards = self.cards(self.rules.most_players)
        return {start: frozenset(card for card in cards if self.distance(start, card) == 1) for start in cards}

    @cached_property
    def largest_garrison(self) -> int:
        return max(self.limit(planet.number) for planet in self.planets)

    @cached_property
    def by_code(self) -> dict[str, Planet]:
        return {planet.code: planet for planet in self.planets}


def in_second_deck(card: int) -> bool:
    return card > PLANETS


def card_id(card: int) -> str:
    """The id printed on the card."""
    return f"P{(card - 1) % PLANETS + 1:02}" + (f"-{SECOND_DECK_MARK}" if in_second_deck(card) else "")
