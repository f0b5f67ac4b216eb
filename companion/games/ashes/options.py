"""Which advanced rules a game uses, and what follows from them in both modes."""

from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from companion.engine.parsing import parse
from companion.engine.protocol import RuleError, Setup
from components.ashes.model import TITLE, AdvancedId, Kit

Advanced = tuple[AdvancedId, ...]


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    advanced: Advanced = ()
    # How many more to draw at random from the rest.
    draw: Annotated[int, Meta(ge=0)] = 0


def choose_advanced(kit: Kit, setup: Setup, rng: Random) -> Advanced:
    """Those agreed on, and any more that are drawn at random (A24)."""
    if any(setup.sides):
        raise RuleError("{title} has no sides to choose.", title=TITLE)
    wanted = parse(setup.options, Options)
    chosen = set(wanted.advanced)
    pile = [rule.id for rule in kit.advanced]
    if setup.seats == 1:
        # A23. One player's orders are never simultaneous with anything.
        chosen.add("pirates")
        pile.remove("simultaneous")
    rest = [rule for rule in pile if rule not in chosen]
    chosen.update(rng.sample(rest, min(wanted.draw, len(rest))))
    return tuple(rule for rule in pile if rule in chosen)


def turn_order(seats: int, round_: int, advanced: Advanced) -> list[int]:
    """The first player rotates only with simultaneous orders (A20)."""
    first = (round_ - 1) % seats if "simultaneous" in advanced else 0
    return [*range(first, seats), *range(first)]


def last_round(kit: Kit, seats: int) -> int:
    return kit.rules.solo_rounds if seats == 1 else kit.rules.last_round


def start_homes(kit: Kit, seat: int, advanced: Advanced) -> list[int]:
    """The ships on each home planet. Later seats get more (A7), unless all move at once and nobody is later."""
    ships = kit.rules.fleet_at_start(0 if "simultaneous" in advanced else seat)
    return kit.rules.share_among_homes(ships, kit.rules.home_planets)


def fleet_sizes(kit: Kit, advanced: Advanced, steps: int, available: int) -> range:
    """How many ships can set out on a conquest that far: none, if it is out of range (A10, A19)."""
    if steps > 1 and "long-range" not in advanced:
        return range(0)
    least = kit.rules.lost_on_the_way(steps) + 1
    most = min(available, kit.rules.largest_attack)
    return range(least, most + 1)


def morale(kit: Kit, card: int, advanced: Advanced) -> int:
    """What the planet adds to its defenders' sum (A22)."""
    return kit.planet(card).morale if "morale" in advanced else 0


def pirates_may_come(kit: Kit, seats: int, round_: int, advanced: Advanced) -> bool:
    """Whether a die is rolled for them after this round (A21, A23a)."""
    if "pirates" not in advanced or not kit.rules.pirates_after(round_):
        return False
    # The solo game is lost with its last turn, so a raid after that could change nothing.
    return seats > 1 or round_ < kit.rules.solo_rounds
