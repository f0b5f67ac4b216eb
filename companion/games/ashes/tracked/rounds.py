"""The order of play: the agenda runs on by itself until it needs a decision."""

from companion.engine.events import Event, RoundBegins
from companion.engine.protocol import Result
from companion.games.ashes.events import Ending, GameEnds, IsOut
from companion.games.ashes.options import Advanced, last_round, pirates_may_come, start_homes, turn_order
from companion.games.ashes.tracked import battles, fleets, movement, reorganising, survivors
from companion.games.ashes.tracked.events import HomesSet, StartsWith
from companion.games.ashes.tracked.state import (
    Arrival,
    Draw,
    Flight,
    Home,
    Orders,
    PirateRoll,
    Player,
    Routine,
    State,
    Task,
)
from companion.games.ashes.victory import leaders, standing
from components.ashes.model import Kit


def opening(kit: Kit, seats: int, advanced: Advanced) -> State:
    """Nothing is dealt yet: each card of the set-up is a draw on the agenda (A6)."""
    deal: list[Task] = [Draw(seat) for seat in range(seats) for _ in range(kit.rules.home_planets)]
    deal += [Draw(None) for _ in range(kit.rules.neutral_planets)]
    players = [_new_player(kit, seat, advanced) for seat in range(seats)]
    return State(advanced, players, {}, list(kit.cards(seats)), [], [*deal, Routine("round")])


def _new_player(kit: Kit, seat: int, advanced: Advanced) -> Player:
    return Player([Home(None, ships) for ships in start_homes(kit, seat, advanced)])


def advance(kit: Kit, state: State, events: list[Event]) -> None:
    while state.agenda and not _waits(kit, state, state.agenda[0]):
        task = state.agenda.pop(0)
        state.moment += 1
        if isinstance(task, Routine):
            _run(kit, state, task, events)
        elif isinstance(task, Arrival):
            battles.engage(kit, state, task.seat, task.card, task.ships)
        elif isinstance(task, Flight):
            choices = survivors.choices(kit, state, task)
            survivors.land(kit, state, task, choices[0] if choices else None, events)
        elif isinstance(task, Draw) and task.seat is not None:
            _close_up_row(state, task.seat, events)


def _close_up_row(state: State, seat: int, events: list[Event]) -> None:
    """The deck is empty, so no card will come to a place that waits for one."""
    player = state.players[seat]
    with_cards = [home for home in player.home_row if home.card is not None]
    if with_cards != player.home_row:
        player.home_row = with_cards
        events.append(HomesSet(seat, player.home_ships))


def _waits(kit: Kit, state: State, task: Task) -> bool:
    """Whether the task needs somebody's decision."""
    if isinstance(task, Routine | Arrival):
        return False
    if isinstance(task, Orders):
        return bool(choosing(state, task))
    if isinstance(task, Draw):
        return state.deck > 0
    if isinstance(task, Flight):
        return len(survivors.choices(kit, state, task)) > 1
    return True


def choosing(state: State, orders: Orders) -> list[int]:
    """The seats whose orders are not complete."""
    return [seat for seat in orders.seats if state.players[seat].order is None or reorganising.unstationed(state, seat)]


def _run(kit: Kit, state: State, routine: Routine, events: list[Event]) -> None:
    match routine.step:
        case "turn":
            _begin_turn(kit, state, routine.seats, events)
        case "depart":
            movement.depart(kit, state, routine.seats[0], events)
        case "revolts":
            fleets.revolts(kit, state, events)
        case "victory":
            _check_victory(kit, state, events)
        case "refill":
            battles.refill(kit, state)
        case "pirates":
            _call_pirates(kit, state)
        case "round-end":
            _end_round(kit, state, events)
        case "round":
            _begin_round(state, events)


def _begin_round(state: State, events: list[Event]) -> None:
    if not state.round:
        for seat, player in enumerate(state.players):
            events.append(StartsWith(seat, player.home_ships))
    state.round += 1
    events.append(RoundBegins(state.round))
    state.agenda = rest_of_round(state, 0)


def rest_of_round(state: State, first_seat: int) -> list[Task]:
    """The turns from that seat on, or with simultaneous orders the one turn that all share, and the round's end."""
    order = turn_order(len(state.players), state.round, state.advanced)
    turns = [order] if "simultaneous" in state.advanced else [[seat] for seat in order[first_seat:]]
    return [*[Routine("turn", seats) for seats in turns], Routine("pirates"), Routine("round-end")]


def moves_and_battles(state: State, seats: list[int]) -> list[Task]:
    """A turn, from just after production."""
    state.turn = None if "simultaneous" in state.advanced else seats[0]
    return [Orders(seats), *[Routine("depart", [seat]) for seat in seats], Routine("revolts"), Routine("victory")]


def _begin_turn(kit: Kit, state: State, seats: list[int], events: list[Event]) -> None:
    """Production, then the move, then the battle (A25)."""
    playing = [seat for seat in seats if not state.players[seat].out]
    for seat in playing:
        fleets.produce(kit, state, seat, events)
    if playing:
        state.next_do(*moves_and_battles(state, playing))


def _call_pirates(kit: Kit, state: State) -> None:
    state.turn = None
    if pirates_may_come(kit, len(state.players), state.round, state.advanced):
        state.next_do(PirateRoll())


def _playing(state: State) -> dict[int, list[int]]:
    """The colonies of each seat that is still in the game."""
    return {seat: state.colonies(seat) for seat, player in enumerate(state.players) if not player.out}


def _check_victory(kit: Kit, state: State, events: list[Event]) -> None:
    """A17, and A26 for seats with no planet left."""
    for seat, colonies in _playing(state).items():
        if not colonies and not state.players[seat].homes:
            state.players[seat].out = True
            events.append(IsOut(seat))
    playing = _playing(state)
    complete = {seat: colonies for seat, colonies in playing.items() if not standing(kit, colonies).lacks}
    if complete:
        _finish(kit, state, complete, "conquest", events)
    elif len(playing) < min(2, len(state.players)):
        _finish(kit, state, playing, "last-standing", events)


def _end_round(kit: Kit, state: State, events: list[Event]) -> None:
    # The pirates may have taken somebody's last planet.
    _check_victory(kit, state, events)
    if state.result:
        return
    if state.round < last_round(kit, len(state.players)):
        state.next_do(Routine("round"))
    else:
        _finish(kit, state, _playing(state) if len(state.players) > 1 else {}, "round-limit", events)


def _finish(kit: Kit, state: State, contenders: dict[int, list[int]], ending: Ending, events: list[Event]) -> None:
    winners = leaders(kit, contenders, {seat: state.ships(seat) for seat in contenders}) if contenders else []
    state.result = Result(tuple(winners), ending, state.round)
    state.agenda.clear()
    events.append(GameEnds(winners, ending))
