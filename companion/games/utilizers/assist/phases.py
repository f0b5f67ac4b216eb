"""The order of play at an assist table. A step that has nothing to ask is passed over."""

from companion.engine.events import Event, RoundBegins
from companion.games.utilizers import sides
from companion.games.utilizers.assist.events import Earns, Lands, Supplies
from companion.games.utilizers.assist.state import Position
from companion.games.utilizers.events import Ends
from components.utilizers import turn
from components.utilizers.goals import (
    CIVILIZATIONS_GOALS,
    EPISODE_GOALS,
    Goal,
    ending_at_the_limit,
    goal_counts,
    goals_in_play,
)
from components.utilizers.hexes import NAME
from components.utilizers.maps import with_map
from components.utilizers.model import Kit, Mothership, Rules
from components.utilizers.star_map import terrain_of


def has_set_up(kit: Kit) -> bool:
    """Whether a mission says where the Utilizers start."""
    return bool(kit.mission and kit.mission.set_ups)


def claimable(kit: Kit, state: Position) -> list[Goal]:
    """The goals of the side in turn for which there are enough pieces. Where they stand, people must see."""
    rules = kit.rules
    own = [
        goal
        for goal in goals_in_play(rules, bool(state.deck))
        if (goal in CIVILIZATIONS_GOALS) == (state.phase == "civilizations")
    ]
    return own if state.deck else [goal for goal in own if _counts_allow(rules, state, goal)]


def _counts_allow(rules: Rules, state: Position, goal: Goal) -> bool:
    motherships = len(state.motherships)
    match goal:
        case "fleet":
            return state.ships >= rules.fleet
        case "three-motherships" | "four-motherships":
            count, escorts = rules.escorted[EPISODE_GOALS.index(goal) - 1]
            return motherships >= count and state.ships >= count * escorts
        case "swarm":
            return state.ships >= goal_counts(rules)[goal]
        case "mothership":
            return motherships >= goal_counts(rules)[goal]
    return goal != "hunt" or not motherships


def is_too_late(kit: Kit, state: Position) -> bool:
    """As the Civilizations' turn ends."""
    return ending_at_the_limit(kit.rules) == "too-late" and turn.is_last_round(kit.rules, state.round)


def next_round(state: Position, events: list[Event]) -> None:
    state.round += 1
    state.enter("civilizations")
    events.append(RoundBegins(state.round))


def end_phase(kit: Kit, state: Position, events: list[Event]) -> None:
    match state.phase:
        case "income" | "operations" | "reinforcement" | "attacks" | "supply" as step:
            _begin_step(kit, state, turn.step_after(step), events)
        case "civilizations" if "hunt" in claimable(kit, state):
            finish(state, "hunt", events)
        case "civilizations" if is_too_late(kit, state):
            finish(state, "too-late", events)
        case "civilizations":
            state.role = None
            state.scrapped = False
            state.entered = 0
            _begin_step(kit, state, turn.TURN[0], events)
        case "victory":
            _end_round(kit, state, events)
        case _:
            next_round(state, events)


def _end_round(kit: Kit, state: Position, events: list[Event]) -> None:
    if turn.is_last_round(kit.rules, state.round):
        finish(state, "round-limit", events)
    elif kit.rules.short_of_a_rout(state.round, state.on_map):
        finish(state, "routed", events)
    else:
        next_round(state, events)


def _begin_step(kit: Kit, state: Position, step: turn.TurnStep, events: list[Event]) -> None:
    left = len(state.acting_as("supply")) if step == "supply" else turn.allowance(kit.rules, step, state.opponents)
    is_left_out = step == "income" and "blocks" not in kit.rules.box
    if is_left_out or (step in ("reinforcement", "supply") and not left):
        _begin_step(kit, state, turn.step_after(step), events)
    elif step == "victory" and not _worth_asking_about_goals(kit, state):
        next_round(state, events)
    else:
        state.enter(step, left)
        ask_for_role(state)


def _worth_asking_about_goals(kit: Kit, state: Position) -> bool:
    """Only if the counts allow a goal, or before the game ends, in case the counts are wrong."""
    is_routed = kit.rules.short_of_a_rout(state.round, state.on_map)
    return bool(claimable(kit, state) or is_routed or turn.is_last_round(kit.rules, state.round))


def ask_for_role(state: Position) -> None:
    """Operations wait while a Universal has none."""
    if state.phase == "operations" and "universal" in state.motherships and not state.role:
        state.enter("role", state.left)


def portal_name(kit: Kit, state: Position, face: int) -> str:
    return NAME[terrain_of(with_map(kit, state.map_seed).sites).numbered[face - 1]]


def rolling_supply(state: Position) -> Mothership:
    """The mothership whose Supply roll is next."""
    suppliers = state.acting_as("supply")
    return suppliers[-state.left] if 0 < state.left <= len(suppliers) else "supply"


def take_roll(kit: Kit, state: Position, face: int, events: list[Event]) -> None:
    if state.phase == "supply":
        events.append(Supplies(face, kit.rules.supply[face - 1], rolling_supply(state)))
        state.left -= 1
        if state.left:
            return
    elif state.phase == "landing":
        events.append(Lands(face, portal_name(kit, state, face), state.ships, state.motherships[0]))
    else:
        events.append(Earns(face, portal_name(kit, state, face)))
    end_phase(kit, state, events)


def end_if_wiped_out(kit: Kit, state: Position, events: list[Event]) -> None:
    if not (state.result or state.deck) and sides.wiped_out(kit, state.opponents, state.on_map > 0, state.reserve):
        finish(state, "wiped-out", events)


def finish(state: Position, ending: str, events: list[Event]) -> None:
    state.result = sides.result(state.utilizers, state.opponents + 1, ending, state.round)
    events.append(Ends(ending))
