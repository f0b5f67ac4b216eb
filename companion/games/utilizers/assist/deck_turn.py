"""An assist table against the solo deck: the app draws the cards and rolls, and people carry them out."""

from companion.engine.events import Event
from companion.engine.protocol import Action, RuleError
from companion.games.utilizers.assist import phases
from companion.games.utilizers.assist.events import Lands
from companion.games.utilizers.assist.state import Claim, Next, Position
from companion.games.utilizers.events import DrawsCard
from components.utilizers.automa import FIRST_MOTHERSHIP
from components.utilizers.model import Kit
from components.utilizers.turn import is_last_round


def possible(kit: Kit, state: Position) -> list[Action]:
    goals = phases.claimable(kit, state) if state.phase in ("card", "civilizations") else []
    return [Next(), *map(Claim, goals)]


def apply(kit: Kit, state: Position, action: Action, events: list[Event]) -> None:
    if action not in possible(kit, state):
        raise RuleError("That does not fit this step of a game against the deck.")
    match state.phase, action:
        case _, Claim(goal):
            phases.finish(state, goal, events)
        case "set-up", _ if phases.has_set_up(kit):
            phases.next_round(state, events)
        case "civilizations", _ if phases.is_too_late(kit, state):
            phases.finish(state, "too-late", events)
        case "set-up", _:
            state.enter("landing")
        case "civilizations", _:
            state.enter("draw")
        case _ if is_last_round(kit.rules, state.round):
            phases.finish(state, "round-limit", events)
        case _:
            phases.next_round(state, events)


def draw(kit: Kit, state: Position, action: Action, events: list[Event]) -> None:
    assert state.deck
    card = state.deck.take(kit, action)
    state.enter("card")
    events.append(DrawsCard(state.utilizers, card.id))


def land(kit: Kit, state: Position, face: int, events: list[Event]) -> None:
    events.append(Lands(face, phases.portal_name(kit, state, face), kit.rules.start_ships, FIRST_MOTHERSHIP))
    phases.next_round(state, events)
