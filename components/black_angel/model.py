"""The contents of the box. Cards, tiles and strip faces (B2) go by the ids printed on them."""

from functools import cached_property
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from components.black_angel.effects import Amounts, Effect
from components.emblems import Emblem, HexColour
from components.housekit.pictures import OwnPicture
from components.language import Message

ID = "black-angel"
TITLE = Message("Black Angel")

Colour = Literal["orange", "grey", "green"]
# The six places on the frigate board that take damage and Ravagers.
Bay = Literal["research", "repair", "destroy", "command-orange", "command-grey", "command-green"]
Terrain = Literal["orange", "grey", "green", "asteroids", "lane"]
Measure = Literal[
    "robots", "ships", "resources", "debris", "posted", "ravagers", "cards", "dice", "in_space", "advanced",
    "kept_orange", "kept_grey", "kept_green", "tiles_orange", "tiles_grey", "tiles_green",
]  # fmt: skip
Deck = Literal[
    "orange-cards", "grey-cards", "green-cards", "orange-tiles", "grey-tiles", "green-tiles",
    "advanced", "ravagers", "strips",
]  # fmt: skip
# What a card of the rival's does, after it has scored.
Deed = Literal["research", "advanced", "repair", "destroy", "delegation", "voyage"]
Difficulty = Literal["easy", "normal", "hard"]
PieceId = Annotated[str, Meta(pattern="^[A-Z0-9]{2,4}$")]
Count = Annotated[int, Meta(ge=1, le=200)]
Amount = Annotated[int, Meta(ge=0, le=200)]

COLOURS: tuple[Colour, ...] = get_args(Colour)
BAYS: tuple[Bay, ...] = get_args(Bay)
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
# Each colour has an action aboard (B4).
ABOARD: dict[Colour, Bay] = {"orange": "research", "grey": "repair", "green": "destroy"}
COMMAND: dict[Colour, Bay] = {"orange": "command-orange", "grey": "command-grey", "green": "command-green"}
BAY_COLOURS: dict[Bay, Colour] = {bay: colour for bays in (ABOARD, COMMAND) for colour, bay in bays.items()}
# What an advanced technology can count.
MEASURES: tuple[Measure, ...] = get_args(Measure)
CARD_DECKS: dict[Colour, Deck] = {"orange": "orange-cards", "grey": "grey-cards", "green": "green-cards"}
TILE_DECKS: dict[Colour, Deck] = {"orange": "orange-tiles", "grey": "grey-tiles", "green": "green-tiles"}
KEPT: dict[Colour, Measure] = {"orange": "kept_orange", "grey": "kept_grey", "green": "kept_green"}
TILES: dict[Colour, Measure] = {"orange": "tiles_orange", "grey": "tiles_grey", "green": "tiles_green"}


class Technology(Struct, frozen=True):
    id: str
    name: str
    colour: Colour
    effect: Effect


class Delegation(Struct, frozen=True):
    id: str
    name: str
    colour: Colour
    permanent: bool
    effect: Effect
    picture: OwnPicture | None = None


class Ravager(Struct, frozen=True):
    id: str
    name: str
    bay: Bay
    penalty: Amounts
    picture: OwnPicture | None = None


class Advanced(Struct, frozen=True):
    id: PieceId
    name: str
    counts: Measure
    points: Count


class RivalCard(Struct, frozen=True):
    """One turn of the rival's (B31)."""

    id: PieceId
    name: str
    deed: Deed
    # Of the die that it takes. A voyage takes none.
    colour: Colour | None
    points: Annotated[int, Meta(ge=0, le=20)]
    per_pip: Annotated[int, Meta(ge=0, le=9)]
    # The difficulties whose deck it is in.
    decks: tuple[Difficulty, ...]
    picture: OwnPicture | None = None


class Hex(Struct, frozen=True):
    terrain: Terrain
    ravager: bool = False


class Face(Struct, frozen=True):
    """One side of a strip, from left to right as the frigate flies. The two sides of strip 3 are 3A and 3B."""

    id: str
    hexes: tuple[Hex, ...]


class Mind(Struct, frozen=True):
    """A player's colour, with an emblem so that colour never has to be told apart."""

    name: str
    emblem: Emblem
    colour: HexColour
    # What it says as a bot: at the start, as it buys a good die or loses one, after a big turn, and at the end.
    greeting: str = ""
    buys: str = ""
    robbed: str = ""
    scores: str = ""
    wins: str = ""
    loses: str = ""


class Rules(Struct, frozen=True, forbid_unknown_fields=True):
    """rules.toml, which explains each number."""

    fewest_players: Count
    most_players: Count
    robots: Count
    discs: Count
    ships: Count
    resources: Count
    cubes: Count
    dice: Count
    faces: Annotated[tuple[Annotated[int, Meta(ge=0, le=3)], ...], Meta(min_length=6, max_length=6)]
    start_points: Amount
    head_start: tuple[Amount, ...]
    start_resources: Amount
    start_debris: Amount
    start_ships: Amount
    start_robots: Amount
    start_damage: Amount
    start_ravagers: Amount
    ravagers_boxed: tuple[Amount, ...]
    display: Count
    advanced_display: Count
    die_price: Count
    turn_over_price: Count
    salvage: Count
    technology_price: Count
    advanced_price: Count
    repair_points: Amount
    destroy_points: Amount
    landing_points: Amount
    points_per_hex: Amount
    heavy_damage: Count
    damage_points: Amount
    hand_limit: Count
    guard_price: Count
    station_limit: Count
    voyage: tuple[Count, ...]
    advances_per_hex: Count
    bonus_divisor: Count
    grid_cap: Count
    kept_cap: Count
    rival_dice: Count
    rival_toll: Amount

    @property
    def players(self) -> range:
        """The numbers that can play (B1)."""
        return range(self.fewest_players, self.most_players + 1)

    def start_scores(self, players: int) -> list[int]:
        """In turn order."""
        step = self.head_start[players - self.fewest_players]
        return [self.start_points + seat * step for seat in range(players)]

    def boxed_for(self, players: int) -> int:
        return self.ravagers_boxed[players - self.fewest_players]

    def dealt_ravagers(self, players: int) -> int:
        """At the set-up: one into each hand, and those that start aboard (B8, B8a)."""
        return players * (1 + self.start_ravagers)

    def voyage_for(self, players: int) -> int:
        return self.voyage[players - self.fewest_players]

    def is_heavily_damaged(self, bay: Bay, cubes: int) -> bool:
        """Damage never hinders Repair, or it could not be mended (B18)."""
        return bay != "repair" and cubes >= self.heavy_damage

    def landing(self, hexes: int) -> int:
        return self.landing_points + self.points_per_hex * hexes


Piece = Technology | Delegation | Ravager | Advanced


class Kit(Struct, frozen=True, dict=True):
    delegations: dict[str, Delegation]
    ravagers: dict[str, Ravager]
    technologies: dict[str, Technology]
    # In sets of three, one set for each seat.
    starting: dict[str, Technology]
    advanced: dict[str, Advanced]
    faces: dict[str, Face]
    minds: tuple[Mind, ...]
    rules: Rules
    rival: dict[str, RivalCard]

    @cached_property
    def tiles(self) -> dict[str, Technology]:
        """All that a card can activate."""
        return self.technologies | self.starting

    @cached_property
    def pieces(self) -> dict[str, Piece]:
        return {**self.delegations, **self.ravagers, **self.tiles, **self.advanced}

    @cached_property
    def deck_of(self) -> dict[str, Deck]:
        """The pile that each piece is drawn from. Starting technologies have none."""
        return {
            **{card.id: CARD_DECKS[card.colour] for card in self.delegations.values()},
            **{tile.id: TILE_DECKS[tile.colour] for tile in self.technologies.values()},
            **dict.fromkeys(self.advanced, "advanced"),
            **dict.fromkeys(self.ravagers, "ravagers"),
        }

    def starting_set(self, seat: int) -> list[str]:
        return list(self.starting)[seat * len(COLOURS) : (seat + 1) * len(COLOURS)]

    def ravager_deck(self, players: int) -> int:
        """How many cards the deck has before any is dealt."""
        return len(self.ravagers) - self.rules.boxed_for(players)


def turned_over(face: int) -> int:
    """0 lies opposite 2, and 1 opposite 3 (B11)."""
    return (face + 2) % 4
