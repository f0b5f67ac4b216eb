"""An assist table against the solo deck: the app draws the cards and rolls, and people carry them out."""

from companion.engine.events import Event, RoundBegins
from companion.engine.protocol import Action, RuleError
from companion.games.utilizers.assist import phases
from companion.games.utilizers.assist.events import Lands, Supplies
from companion.games.utilizers.assist.state import Claim, Next, Position, RollSupply
from companion.games.utilizers.events import DrawsCard
from companion.games.utilizers.sides import GOALS
from components.utilizers.model import BUILD_ORDER, Kit
from components.utilizers.turn import is_last_round


def possible(kit: Kit, state: Position) -> list[Action]:
    if state.phase == "card":
        return [Next(), RollSupply(), *map(Claim, GOALS)]
    return [Next()]


def apply(kit: Kit, state: Position, action: Action, events: list[Event]) -> None:
    if action not in possible(kit, state):
        raise RuleError("That does not fit this step of a game against the deck.")
    match state.phase, action:
        case _, Claim(goal):
            phases.finish(state, goal, events)
        case _, RollSupply():
            state.enter("supply", 1)
        case "set-up", _:
            state.enter("landing")
        case _ if is_last_round(kit.rules, state.round):
            phases.finish(state, "round-limit", events)
        case "card", _:
            state.enter("civilizations")
        case _:
            _begin_round(state, events)


def _begin_round(state: Position, events: list[Event]) -> None:
    state.round += 1
    state.enter("draw")
    events.append(RoundBegins(state.round))


def draw(kit: Kit, state: Position, action: Action, events: list[Event]) -> None:
    assert state.deck
    card = state.deck.take(kit, action)
    state.enter("card")
    events.append(DrawsCard(state.utilizers, card.id))


def take_roll(kit: Kit, state: Position, face: int, events: list[Event]) -> None:
    if state.phase == "supply":
        events.append(Supplies(face, kit.rules.supply[face - 1]))
        state.enter("card")
        return
    events.append(Lands(face, phases.portal_name(kit, state, face), kit.rules.start_ships, BUILD_ORDER[0]))
    _begin_round(state, events)
