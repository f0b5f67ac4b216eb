"""Who plays what (U1, U39)."""

from random import Random
from typing import Literal, NamedTuple, Protocol, get_args

from msgspec import Struct
from msgspec.structs import replace

from companion.engine.protocol import Result, RuleError, Setup
from components.utilizers import campaign
from components.utilizers.automa import Difficulty
from components.utilizers.goals import CIVILIZATIONS_GOALS, Goal
from components.utilizers.maps import with_map
from components.utilizers.model import CivilizationId, Kit, PersonaId
from components.utilizers.turn import allowance

UTILIZERS = "utilizers"
UTILIZERS_ENDINGS = {*get_args(Goal), "too-late"} - set(CIVILIZATIONS_GOALS)


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    map_seed: int | None = None
    setup: Literal["quick", "by-hand"] = "quick"
    # Drawn at random if it is not given.
    persona: PersonaId | None = None
    # Of the solo deck.
    difficulty: Difficulty = "normal"
    # Of the campaign, from 1, with the ids of the rewards and marks so far.
    mission: int | None = None
    carried: tuple[str, ...] = ()


class InPlay(Protocol):
    """A position of either mode."""

    mission: int | None
    carried: tuple[str, ...]

    @property
    def opponents(self) -> int: ...


def kit_in_play(kit: Kit, state: InPlay) -> Kit:
    """With the rules, prices and solo cards as this game's mission has them."""
    return campaign.in_play(kit, state.mission, state.opponents, state.carried)


def opening_kit(kit: Kit, options: Options, opponents: int) -> Kit:
    campaign.check_carried(kit, options.carried)
    has_set_up = options.mission is not None and campaign.mission_numbered(kit, options.mission).set_ups
    if has_set_up and (options.map_seed is not None or options.setup != "quick"):
        raise RuleError("This mission has its own set-up, on the standard map.")
    return campaign.in_play(with_map(kit, options.map_seed), options.mission, opponents, options.carried)


class Sides(NamedTuple):
    utilizers: int
    civilizations: dict[int, CivilizationId]


def choose_sides(kit: Kit, setup: Setup, rng: Random) -> Sides:
    """The first seat without a side takes the Utilizers if nobody has; the others draw a Civilization."""
    known = {str(civilization.id): civilization.id for civilization in kit.civilizations}
    sides = [side or None for side in setup.sides]
    for side in filter(None, sides):
        if side != UTILIZERS and side not in known:
            raise RuleError(
                "There is no side “{side}”. The sides are: {known}.",
                side=side[:20],
                known=", ".join([UTILIZERS, *known]),
            )
        if sides.count(side) > 1 and side != "federation":
            raise RuleError("Two seats have the same side. Only the Federation can be shared.")
    if UTILIZERS not in sides:
        if None not in sides:
            raise RuleError("One seat must take the Utilizers.")
        sides[sides.index(None)] = UTILIZERS
    spare = rng.sample([name for name in known if name not in sides], sides.count(None))
    if "cards" not in kit.rules.box:
        sides = [side if side == UTILIZERS else campaign.PLAIN_SIDE for side in sides]
    return Sides(
        sides.index(UTILIZERS),
        {seat: known[side or spare.pop()] for seat, side in enumerate(sides) if side != UTILIZERS},
    )


def choose_persona(kit: Kit, options: Options, rng: Random) -> PersonaId:
    if kit.mission:
        return kit.mission.persona
    return options.persona or rng.choice(kit.personas).id


def keeping_bots(setup: Setup, sides: Sides, persona: PersonaId | None) -> Setup:
    """For a rematch: what was drawn for a bot stays, and people who drew a Civilization draw again."""
    drawn: dict[int, str] = {sides.utilizers: UTILIZERS, **sides.civilizations}
    bots = {seat for seat, level in enumerate(setup.bots) if level}
    kept = tuple(drawn[seat] if seat in bots else side for seat, side in enumerate(setup.sides))
    options = setup.options | {"persona": persona} if sides.utilizers in bots else setup.options
    return replace(setup, sides=kept, options=options)


def result(utilizers: int, seats: int, ending: str, round_: int) -> Result:
    """The Civilizations win or lose together."""
    winners = [utilizers] if ending in UTILIZERS_ENDINGS else [seat for seat in range(seats) if seat != utilizers]
    return Result(tuple(winners), ending, round_)


def wiped_out(kit: Kit, opponents: int, on_map: bool, reserve: int) -> bool:
    """Whether the Utilizers can never again put a ship on the map (U5)."""
    return not (on_map or reserve or allowance(kit.rules, "reinforcement", opponents))
