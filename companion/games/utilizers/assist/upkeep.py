"""What people tell an assist table of the Utilizers' turn, with its counts kept within their limits."""

from companion.engine.events import Event
from companion.engine.protocol import Action, RuleError
from companion.games.utilizers.assist import phases
from companion.games.utilizers.assist.events import (
    Arrives,
    Built,
    ShipEnters,
    ShipEntersAndUnpacks,
    ShipMoves,
    ShipUnpacks,
)
from companion.games.utilizers.assist.state import Build, Claim, Next, Position, Reinforce, Spend, TakeRole
from companion.games.utilizers.events import TakesRole
from components.utilizers.model import MOTHERSHIPS, ROLES, SCRAPPED_SHIPS, Kit
from components.utilizers.turn import reinforcement_source

ENTRIES = ("enter", "enter-unpack")
SPENDINGS = {"move": ShipMoves, "unpack": ShipUnpacks, "enter": ShipEnters, "enter-unpack": ShipEntersAndUnpacks}


def possible(kit: Kit, state: Position) -> list[Action]:
    match state.phase:
        case "set-up" if not phases.has_set_up(kit):
            return [Build(kind) for kind in MOTHERSHIPS if kind not in state.motherships]
        case "role":
            return [TakeRole(role) for role in ROLES]
        case "operations":
            return [Next(), *_spendings(kit, state), *_builds(kit, state)]
        case "reinforcement" if reinforcement_source(kit.rules, state.ships, state.reserve):
            return [Next(), Reinforce()]
        case "victory" | "civilizations":
            return [Next(), *map(Claim, phases.claimable(kit, state))]
    return [Next()]


def _spendings(kit: Kit, state: Position) -> list[Spend]:
    found = []
    if state.left and state.on_map:
        found += [Spend("move"), Spend("unpack")]
    if state.reserve and kit.rules.entries_left(state.entered):
        found += [Spend("enter"), Spend("enter-unpack")]
    return [spend for spend in found if "blocks" in kit.rules.box or "unpack" not in spend.on]


def _builds(kit: Kit, state: Position) -> list[Action]:
    """A ship must be next to the chain, also after two have been scrapped for it."""
    unbuilt = [kind for kind in MOTHERSHIPS if kind in kit.rules.box and kind not in state.motherships]
    found: list[Action] = [Build(kind) for kind in unbuilt] if state.on_map else []
    if not state.scrapped and state.ships >= SCRAPPED_SHIPS and state.on_map > SCRAPPED_SHIPS:
        found += [Build(kind, scrap=True) for kind in unbuilt]
    return found


def apply(kit: Kit, state: Position, action: Action, events: list[Event]) -> None:
    if action not in possible(kit, state):
        if isinstance(action, Spend) and action.on not in ENTRIES and state.phase == "operations" and not state.left:
            raise RuleError("All the logistics is spent.")
        raise RuleError("That does not fit this phase, or the ships that the app has counted.")
    match action:
        case Spend():
            _spend(kit, state, action, events)
        case Reinforce():
            _reinforce(kit, state, events)
        case Build():
            _build(state, action, events)
        case TakeRole(role):
            state.role = role
            state.leave_role()
            events.append(TakesRole(state.utilizers, role))
        case Claim(goal):
            phases.finish(state, goal, events)
        case _:
            phases.end_phase(kit, state, events)


def _spend(kit: Kit, state: Position, action: Spend, events: list[Event]) -> None:
    if action.on in ENTRIES:
        state.reserve -= 1
        state.ships += 1
        state.entered += 1
    else:
        state.left -= 1
    built = 0
    if action.on in ("unpack", "enter-unpack"):
        built = kit.rules.ships_from_a_block(state.ships, state.reserve)
        state.reserve += built
    events.append(SPENDINGS[action.on](built, state.reserve))


def _reinforce(kit: Kit, state: Position, events: list[Event]) -> None:
    from_reserve = reinforcement_source(kit.rules, state.ships, state.reserve) == "reserve"
    if from_reserve:
        state.reserve -= 1
    state.ships += 1
    state.left -= 1
    events.append(Arrives(from_reserve))
    if not state.left:
        phases.end_phase(kit, state, events)


def _build(state: Position, action: Build, events: list[Event]) -> None:
    state.motherships.append(action.mothership)
    if state.phase == "set-up":
        state.enter("landing")
        return
    if action.scrap:
        state.ships -= SCRAPPED_SHIPS
        state.scrapped = True
    events.append(Built(action.mothership, action.scrap))
    phases.ask_for_role(state)
