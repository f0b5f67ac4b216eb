"""Making an assist table agree with the cardboard. A correction uses up nobody's move."""

from msgspec import UNSET, UnsetType

from companion.engine.events import Event
from companion.engine.protocol import Action, RuleError
from companion.games.ashes.assist import phases
from companion.games.ashes.assist.events import Marked, StillIn
from companion.games.ashes.assist.state import Position
from companion.games.ashes.checks import check_card, check_round, check_seat
from companion.games.ashes.events import BattleOff, IsOut, RoundSet, TurnSet
from components.ashes.model import Kit
from components.language import Message


class SetOwner(Action, frozen=True, tag="set-owner"):
    """The planet is this seat's colony, or with None nobody's."""

    card: int
    owner: int | None


class SetOut(Action, frozen=True, tag="set-out"):
    """Whether the seat has no planet left. The app does not know its home planets, so it must be told."""

    seat: int
    out: bool


class SetTurn(Action, frozen=True, tag="set-turn"):
    """This seat begins its turn in this round. With no seat, the turn goes on."""

    round: int | UnsetType = UNSET
    seat: int | UnsetType = UNSET

    labels = {"round": Message("Round")}


CORRECTIONS = (SetOwner, SetOut, SetTurn)


def amend(kit: Kit, state: Position, correction: Action) -> list[Event]:
    if state.result and not isinstance(correction, SetTurn):
        raise RuleError("The game is over. Undo its last step first.")
    match correction:
        case SetOwner(card, owner):
            return [mark(kit, state, card, owner)]
        case SetOut():
            return [_set_out(state, correction)]
        case SetTurn():
            return [_set_turn(kit, state, correction)]
    return []


def mark(kit: Kit, state: Position, card: int, owner: int | None) -> Event:
    check_card(kit, state.seats, card)
    check_seat(state.seats, owner)
    state.set_owner(card, owner)
    return Marked(owner, card)


def _set_out(state: Position, correction: SetOut) -> Event:
    seat = correction.seat
    check_seat(state.seats, seat)
    if correction.out and seat in state.owners.values():
        raise RuleError("That player still has a colony.")
    state.out = [other for other in state.out if other != seat]
    state.dispossessed = [other for other in state.dispossessed if other != seat]
    if not correction.out:
        return StillIn(seat)
    state.out.append(seat)
    return IsOut(seat)


def _set_turn(kit: Kit, state: Position, correction: SetTurn) -> Event:
    round_ = max(1, state.round) if correction.round is UNSET else correction.round
    check_round(kit, state.seats, round_)
    if correction.seat is UNSET:
        if not state.round or state.result:
            raise RuleError("Say whose turn it is, too.")
        state.round = round_
        return RoundSet(round_)
    check_seat(state.seats, correction.seat)
    if correction.seat in state.out:
        raise RuleError("That player is out of the game.")
    state.attack = None
    state.fight = None
    state.result = None
    state.round = round_
    phases.begin_turn(state, correction.seat)
    return TurnSet(correction.seat, round_)


def resume(kit: Kit, state: Position) -> list[Event]:
    events: list[Event] = []
    battle = state.fight or state.attack
    if battle and state.owners.get(battle.card) == state.turn:
        state.attack = None
        state.fight = None
        state.moment += 1
        events.append(BattleOff(state.turn, battle.card))
    elif state.fight:
        state.fight.defender = state.owners.get(state.fight.card)
    if not state.result:
        phases.pass_over_those_out(kit, state, events)
    return events
