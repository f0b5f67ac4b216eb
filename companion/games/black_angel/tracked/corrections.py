"""Making the app agree with the table. A piece is moved, never made, so the box stays complete."""

from copy import deepcopy
from typing import Literal

from companion.engine.events import Event
from companion.engine.protocol import Action, RuleError
from companion.games.black_angel import clock, dice, net_changes, rival
from companion.games.black_angel.clock import SetClock, check_range
from companion.games.black_angel.dice import Rolling, SetDie, SetStation, check_seat
from companion.games.black_angel.tracked import goods, misnamed, move_piece, rounds
from companion.games.black_angel.tracked.events import DamageSet, GoodsSet, StripsSet
from companion.games.black_angel.tracked.move_piece import MovePiece, SwapPieces
from companion.games.black_angel.tracked.state import Activating, State
from companion.games.black_angel.tracked.view import view
from components.black_angel import space
from components.black_angel.model import Bay, Kit
from components.language import Message

MOST = 999


class SetGoods(Action, frozen=True, tag="set-goods"):
    seat: int
    good: Literal["point", "resource", "debris", "ship", "robot"]
    count: int

    labels = {"count": Message("How many")}


class SetDamage(Action, frozen=True, tag="set-damage"):
    bay: Bay
    cubes: int

    labels = {"cubes": Message("Cubes")}


class SetStrip(Action, frozen=True, tag="set-strip"):
    """This face lies on that row, counted from 1 at the rear. The strip that was there takes its place."""

    row: int
    face: str

    labels = {"row": Message("Its place, from 1 at the rear")}


CORRECTIONS = (SetGoods, SetStation, SetDamage, SetDie, MovePiece, SwapPieces, SetStrip, SetClock)
# Until the set-up is over, nothing else has been laid out that could differ.
DURING_SET_UP = (SetDie, SwapPieces, SetStrip)


def amend(kit: Kit, state: State, seat: int, correction: Action) -> list[Event]:
    if state.result:
        raise RuleError("The game is over. Undo its last step to correct something.")
    if not state.opened and not isinstance(correction, DURING_SET_UP):
        raise RuleError("During the set-up you can correct a strip, a die, or a misnamed card or tile.")
    match correction:
        case SetGoods():
            return [_set_goods(state, correction)]
        case SetStation(whose, colour, robots):
            rival.refuse_for(state.rival, whose)
            return [dice.set_station(kit.rules, state.players, whose, colour, robots)]
        case SetDamage(bay, cubes):
            check_range(SetDamage.labels["cubes"], cubes, 0, MOST)
            state.damage[bay] = cubes
            return [DamageSet(bay, cubes)]
        case SetDie():
            if correction.new and correction.new.guarded:
                rival.refuse_for(state.rival, correction.seat)
            return [dice.set_die(kit.rules, state.players, correction)]
        case SetStrip():
            return [_set_strip(kit, state, correction)]
        case SetClock():
            return _set_clock(kit, state, correction)
    assert isinstance(correction, MovePiece | SwapPieces)
    return _move(kit, state, seat, correction)


def resume(kit: Kit, state: State) -> list[Event]:
    dice.check_compartments(kit.rules, state.players, [task for task in state.agenda if isinstance(task, Rolling)])
    for seat in range(len(state.players)):
        if goods.spare_robots(kit, state, seat) < 0:
            raise RuleError(
                "A player has only {count} robots, on stations, in the rest area and in space together.",
                count=kit.rules.robots,
            )
    _mend_agenda(state)
    events: list[Event] = []
    clock.recheck_end(state.clock, events)
    state.moment += 1
    rounds.proceed(kit, state, events)
    return events


def _mend_agenda(state: State) -> None:
    """Drop whatever is pending for a piece that is no longer where it was."""
    # A seat that still has a stand-in is asked afresh.
    state.agenda = [task for task in state.agenda if not misnamed.is_asking_again(task)]
    for task in state.agenda:
        if isinstance(task, Activating):
            own = [landing.card for landing in state.landings.values() if landing.owner == task.seat]
            task.pieces = [piece for piece in task.pieces if piece in own or piece in state.players[task.seat].grid]


def _set_goods(state: State, change: SetGoods) -> Event:
    check_seat(state.players, change.seat)
    if change.good != "point":
        rival.refuse_for(state.rival, change.seat)
    check_range(SetGoods.labels["count"], change.count, 0, MOST)
    state.players[change.seat].goods[change.good] = change.count
    return GoodsSet(change.seat, [(change.good, change.count)])


def _set_clock(kit: Kit, state: State, change: SetClock) -> list[Event]:
    turn = state.clock.turn
    events = clock.set_clock(kit.rules, state.clock, change, len(state.decks["ravagers"]))
    if state.clock.turn != turn:
        rounds.start_turn(state)
    return events


def _move(kit: Kit, state: State, seat: int, change: MovePiece | SwapPieces) -> list[Event]:
    """It is told by what its author sees change, which is the same whoever else was thought to hold the piece."""
    before = deepcopy(view(kit, state, seat))
    if isinstance(change, MovePiece):
        move_piece.move(kit, state, seat, change)
    else:
        move_piece.swap(kit, state, seat, change)
    return net_changes.tracked(kit, before, view(kit, state, seat))


def _set_strip(kit: Kit, state: State, change: SetStrip) -> Event:
    if not state.strips:
        raise RuleError("No strip has been named yet.")
    check_range(SetStrip.labels["row"], change.row, 1, len(state.strips))
    if change.face not in kit.faces:
        raise RuleError("There is no strip face “{face}”.", face=change.face[:20])
    underside = space.other_side(change.face)
    if any(space.face_of(hex_) == underside for hex_ in state.landings):
        raise RuleError("The app has delegations on {face}. Move them first.", face=underside)
    displaced = state.strips[change.row - 1]
    unnamed = state.decks["strips"]
    if change.face in unnamed:
        unnamed.remove(change.face)
        unnamed.remove(underside)
        unnamed += [displaced, space.other_side(displaced)]
    else:
        laid = change.face if change.face in state.strips else underside
        state.strips[state.strips.index(laid)] = displaced
    state.strips[change.row - 1] = change.face
    return StripsSet(list(state.strips))
