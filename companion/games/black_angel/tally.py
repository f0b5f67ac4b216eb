"""A final score from what a player counts on the table: for assist tables and for /calc/black-angel/score."""

from typing import Annotated

from msgspec import Meta, to_builtins

from companion.engine.parsing import parse
from companion.engine.protocol import Action, RuleError
from components.black_angel import scoring
from components.black_angel.model import MEASURES, Kit, Measure
from components.black_angel.words import MEASURE_WORDS
from components.language import Message, kit_text

LARGEST = 9999
Number = Annotated[int, Meta(ge=0, le=LARGEST)]


class Counts(Action, frozen=True, kw_only=True):
    """Advanced technologies by id, and a number for each measure that they or the bonus count."""

    points: Number
    # Robots, ships and resources together, which saves counting apart those that no advanced technology asks for.
    stores: Number | None = None
    robots: Number = 0
    ships: Number = 0
    resources: Number = 0
    on_grid: tuple[str, ...] = ()
    pushed_off: tuple[str, ...] = ()
    advanced_points: Number = 0
    debris: Number = 0
    posted: Number = 0
    ravagers: Number = 0
    cards: Number = 0
    dice: Number = 0
    in_space: Number = 0
    kept_orange: Number = 0
    kept_grey: Number = 0
    kept_green: Number = 0
    tiles_orange: Number = 0
    tiles_grey: Number = 0
    tiles_green: Number = 0

    labels = {
        "points": Message("Points on the score track"),
        "stores": Message("Resting robots, ships and resources, all together"),
        "advanced_points": Message("Points from advanced technologies"),
        **{str(measure): words.heading for measure, words in MEASURE_WORDS.items()},
    }


class Question(Counts, frozen=True, kw_only=True):
    robots: Number
    ships: Number
    resources: Number
    arrived: bool

    # Only scripts ask this, and they know the fields by their own names.
    labels = {}


class Tally(Counts, frozen=True, kw_only=True, tag="tally"):
    seat: int


def questions(kit: Kit, tiles: list[str]) -> list[Measure]:
    """What must be asked for these advanced technologies."""
    asked = dict.fromkeys(kit.advanced[tile].counts for tile in tiles)
    return [measure for measure in asked if measure != "advanced"]


def score(kit: Kit, counts: Counts, arrived: bool) -> scoring.Score:
    tiles = [*counts.on_grid, *counts.pushed_off]
    for tile in tiles:
        if tile not in kit.advanced:
            raise RuleError("There is no advanced technology “{tile}”.", tile=tile[:20])
        if tiles.count(tile) > 1:
            raise RuleError("{tile} is there twice, but the game has one.", tile=kit_text(kit.advanced[tile].name))
    numbers: dict[Measure, int] = {measure: getattr(counts, measure) for measure in MEASURES if measure != "advanced"}
    apart = sum(numbers[each] for each in scoring.STORES)
    if counts.stores is not None and counts.stores < apart:
        raise RuleError(
            "Robots, ships and resources together must be at least the {apart} counted apart, not {stores}.",
            apart=apart,
            stores=counts.stores,
        )
    return scoring.score(
        kit, counts.points, numbers, arrived, counts.on_grid, counts.pushed_off, counts.advanced_points, counts.stores
    )


def calculate(kit: Kit, body: object) -> dict[str, object]:
    asked = parse(body, Question)
    return dict(to_builtins(score(kit, asked, asked.arrived)))
