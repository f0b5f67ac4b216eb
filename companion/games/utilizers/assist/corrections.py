"""Making an assist table's counts agree with the cardboard."""

from msgspec import UNSET

from companion.engine.events import Event
from companion.engine.protocol import RuleError
from companion.games.utilizers.assist import phases, rolls
from companion.games.utilizers.assist.events import CountsAre, MothershipIs
from companion.games.utilizers.assist.state import Position, SetCounts
from companion.games.utilizers.refusals import check_fleet, check_round
from components.utilizers.model import MOTHERSHIPS, Kit, Mothership


def set_counts(kit: Kit, state: Position, counts: SetCounts) -> list[Event]:
    if not state.round:
        raise RuleError("Finish the set-up first. Then the counts can be corrected.")
    round_ = state.round if counts.round is UNSET else counts.round
    ships = state.ships if counts.ships is UNSET else counts.ships
    reserve = state.reserve if counts.reserve is UNSET else counts.reserve
    check_round(kit, round_)
    check_fleet(kit, ships, reserve)
    state.round = round_
    state.ships = ships
    state.reserve = reserve
    before = state.motherships
    if counts.motherships is not UNSET:
        state.motherships = list(dict.fromkeys(counts.motherships))
    state.result = None
    return [CountsAre(round_, ships, reserve), *changed_motherships(before, state.motherships)]


def changed_motherships(before: list[Mothership], after: list[Mothership]) -> list[Event]:
    changed = [kind for kind in MOTHERSHIPS if (kind in before) != (kind in after)]
    return [MothershipIs(kind, kind in after) for kind in changed]


def resume(kit: Kit, state: Position) -> list[Event]:
    """Drop what waited on a piece that is gone, and ask what a new one needs."""
    events: list[Event] = []
    if state.rolling and not rolls.pieces_are_there(state, state.rolling):
        state.rolling = None
        state.moment += 1
    if "universal" not in state.motherships:
        state.role = None
        if state.phase == "role":
            state.leave_role()
    elif not state.role and not state.rolling and state.phase in ("reinforcement", "attacks"):
        state.role_interrupts = state.phase
        state.enter("role", state.left)
    phases.ask_for_role(state)
    if state.phase == "supply":
        state.left = min(state.left, len(state.acting_as("supply")))
        if not state.left:
            phases.end_phase(kit, state, events)
    return events
