"""The contents of the box."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from components.emblems import Emblem
from components.housekit.pictures import OwnPicture
from components.language import Message
from components.utilizers.automa import MOTHERSHIPS as MOTHERSHIPS
from components.utilizers.automa import AutomaCard
from components.utilizers.automa import Mothership as Mothership
from components.utilizers.entries import ByOpponents, Count
from components.utilizers.hexes import ALL, Cells
from components.utilizers.missions import PARTS, Goals, Mission, Part
from components.utilizers.missions import PersonaId as PersonaId
from components.utilizers.missions import Technology as Technology

ID = "utilizers"
TITLE = Message("Civilizations against the Utilizers")

MOST_OPPONENTS = 3
TOP_LEVEL = 4
# U23
SCRAPPED_SHIPS = 2
# U42
LEAST_INCOME = 1

Few = Annotated[int, Meta(ge=0, le=7)]
CivilizationId = Literal["federation", "republic", "monarchy", "chaos", "anarchy", "union"]
Role = Literal["attack", "transport", "supply"]
Target = Literal["ship", "cruiser", "union-ship", "colony", "headquarters"]
CounterTarget = Literal["lone", "grouped", "mothership", "universal"]
# What a Civilization can spend its one work order on.
Purchase = Literal["ship", "cruiser", "colony", "base", "technology"]
SiteKind = Literal["rock", "water", "purple", "blue-portal", "red-portal"]

ROLES: tuple[Role, ...] = get_args(Role)
TECHNOLOGIES: tuple[Technology, ...] = get_args(Technology)
TARGETS: tuple[Target, ...] = get_args(Target)
COUNTER_TARGETS: tuple[CounterTarget, ...] = get_args(CounterTarget)
PERSONAS: tuple[PersonaId, ...] = get_args(PersonaId)
PURCHASES: tuple[Purchase, ...] = get_args(Purchase)


def acts_as(kind: Mothership, universal_role: Role | None, role: Role) -> bool:
    """A mothership has its own role, and the Universal the one that it was given for this turn (U28)."""
    return role == (universal_role if kind == "universal" else kind)


class Site(Struct, frozen=True, array_like=True):
    """A planet or a portal. `number` is a planet's level, or the die face of a blue portal."""

    cell: str
    kind: SiteKind
    number: Count


class Abilities(Struct, frozen=True):
    """What the rules read of a Civilization's card. A position keeps this, and none of the card's words."""

    id: CivilizationId
    attack: int
    defence: int
    bases: bool
    extra_planet: bool

    @property
    def is_union(self) -> bool:
        return self.id == "union"


class Civilization(Struct, frozen=True):
    id: CivilizationId
    name: str
    emblem: Emblem
    motto: str
    attack: int
    defence: int
    bases: bool
    extra_planet: bool
    picture: OwnPicture | None = None
    # How to play it, for its card.
    advice: str = ""

    @property
    def abilities(self) -> Abilities:
        return Abilities(self.id, self.attack, self.defence, self.bases, self.extra_planet)

    @property
    def is_union(self) -> bool:
        return self.abilities.is_union


class Fleet(Struct, frozen=True):
    """A Civilization's ships at the start and those that it builds up to, and its first income (U12, U34, U42)."""

    civilization: CivilizationId
    opponents: Annotated[int, Meta(ge=1, le=MOST_OPPONENTS)]
    ships: Few
    cruisers: Few
    most_ships: Few
    most_cruisers: Few
    income: Count


class Prices(Struct, frozen=True):
    """What each work order costs a Civilization, in credits (U42). It cannot give one that has no price."""

    civilization: CivilizationId
    ship: Count | None = None
    cruiser: Count | None = None
    colony: Count | None = None
    base: Count | None = None
    technology: Count | None = None

    def of(self, purchase: Purchase) -> int | None:
        price: int | None = getattr(self, purchase)
        return price


class Persona(Struct, frozen=True):
    """An automated Utilizer's character, with what it says at the big moments of a game."""

    id: PersonaId
    name: str
    title: str
    character: str
    greeting: str
    plunders: str
    builds: str
    loses_mothership: str
    threatens: str
    wins: str
    loses: str


class Prize(Struct, frozen=True, forbid_unknown_fields=True):
    attackers: Count
    blocks: Count


class CounterNeed(Struct, frozen=True, forbid_unknown_fields=True):
    lone: Count
    grouped: Count
    mothership: Count


class Numbers(Struct, frozen=True, forbid_unknown_fields=True):
    """rules.toml, which explains each number."""

    rounds: Count
    logistics: ByOpponents
    reinforcement: ByOpponents
    base_need: ByOpponents
    fleet: Count
    fleet_per_sector: Count
    escorted: tuple[tuple[Count, Count], tuple[Count, Count]]
    reserve: Count
    start_ships: Count
    start_reserve: Count
    colonies: Count
    union_headquarters: Count
    union_docks: Count
    move: Count
    blue_risk: Count
    red_risk: Count
    unpacked_ships: Count
    chain: Count
    tow: Count
    attack_range: Count
    carry: Count
    supply: tuple[Count, Count, Count, Count, Count, Count]
    civilization_logistics: Count
    drives_move: Count
    bases: Count
    mothership_attackers: Count
    counter_need: CounterNeed
    targets: dict[Target, Prize]
    entry_move: Count
    most_entries: Count
    guard_defence: Count
    most_credits: Count
    cruiser_defence: Count
    rout: Count
    income_per_planet: Count


class Rules(Numbers, frozen=True):
    """With what a mission changes besides."""

    box: tuple[Part, ...] = PARTS
    # None for the episode's own three, and its rout.
    goals: Goals | None = None

    def entries_left(self, entered: int) -> int:
        """How many more ships may come in from the reserve in this turn (U20a)."""
        return self.most_entries - entered

    def short_of_a_rout(self, round_: int, on_map: int) -> int:
        """How many more Utilizers must be on the map as their turn ends, or they lose (U5b)."""
        return max(0, self.rout - on_map) if round_ >= self.rout and not self.goals else 0

    def has_loot(self, against_deck: bool) -> bool:
        """Whether their hits bring any. A mission's deck gets none, since no mission's goal counts a reserve."""
        return "blocks" in self.box and not (against_deck and self.goals)

    def income(self, first_income: int, lost_planets: int) -> int:
        """U42."""
        return max(LEAST_INCOME, first_income - self.income_per_planet * lost_planets)

    def room_in_reserve(self, on_map: int, reserve: int) -> int:
        """For more ships from the box (U20)."""
        return max(0, min(self.reserve - reserve, self.fleet - on_map - reserve))

    def ships_from_a_block(self, on_map: int, reserve: int) -> int:
        """Those over a limit are not built (U21)."""
        return min(self.unpacked_ships, self.room_in_reserve(on_map, reserve))


class Kit(Struct, frozen=True):
    sites: tuple[Site, ...]
    civilizations: tuple[Civilization, ...]
    fleets: tuple[Fleet, ...]
    rules: Rules
    prices: tuple[Prices, ...]
    personas: tuple[Persona, ...]
    automa: tuple[AutomaCard, ...]
    # None for the standard map.
    map_seed: int | None = None
    missions: tuple[Mission, ...] = ()
    # Our own map, if an owner's has no room for our missions' set-ups.
    mission_sites: tuple[Site, ...] | None = None
    # These two are set in the kit that campaign.in_play gives.
    mission: Mission | None = None
    region: Cells = ALL

    def civilization(self, name: str) -> Civilization:
        return next(civilization for civilization in self.civilizations if civilization.id == name)

    def fleet(self, name: str, opponents: int) -> Fleet:
        return next(fleet for fleet in self.fleets if (fleet.civilization, fleet.opponents) == (name, opponents))

    def prices_of(self, name: str) -> Prices:
        return next(prices for prices in self.prices if prices.civilization == name)

    def persona(self, name: str | None) -> Persona | None:
        return next((persona for persona in self.personas if persona.id == name), None)

    def sites_of(self, mission: Mission) -> tuple[Site, ...]:
        """All of its map, though it may be played on only some of the sheets."""
        return (self.mission_sites or self.sites) if mission.set_ups else self.sites

    @property
    def all_solo_cards(self) -> tuple[AutomaCard, ...]:
        return (*self.automa, *(card for mission in self.missions for card in mission.cards))

    def automa_card(self, card_id: str) -> AutomaCard:
        return next(card for card in self.all_solo_cards if card.id == card_id)

    def starting_colonies(self, civilization: Civilization | Abilities) -> int:
        """U9, U10, U11."""
        usual = self.rules.union_docks if civilization.is_union else self.rules.colonies
        return usual + civilization.extra_planet

    def starting_headquarters(self, civilization: Civilization | Abilities) -> int:
        if self.mission and self.mission.set_ups:
            return 0
        return self.rules.union_headquarters if civilization.is_union else 1
