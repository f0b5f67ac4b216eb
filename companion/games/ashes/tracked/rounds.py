"""The order of play: the agenda runs on by itself until it needs a decision."""

from companion.engine.protocol import Event, Result
from companion.games.ashes.fight import Fight
from companion.games.ashes.options import Advanced, last_round, pirate_threat, start_fleet, turn_order
from companion.games.ashes.tracked import battles, fleets, movement
from companion.games.ashes.tracked.state import (
    Arrival,
    Draw,
    Orders,
    PirateRoll,
    Player,
    Reinforce,
    Routine,
    Shelter,
    State,
    Task,
)
from companion.games.ashes.victory import leaders, nearest
from components.ashes.model import Kit


def opening(kit: Kit, seats: int, advanced: Advanced) -> State:
    deal: list[Task] = [Draw(seat) for seat in range(seats) for _ in range(kit.rules.home_planets)]
    deal += [Draw(None) for _ in range(kit.rules.neutral_planets)]
    players = [Player(start_fleet(kit, seat, advanced)) for seat in range(seats)]
    return State(advanced, players, {}, list(kit.cards(seats)), [], [*deal, Routine("round")])


def advance(kit: Kit, state: State, events: list[Event]) -> None:
    while state.agenda and (isinstance(task := state.agenda[0], Routine) or not _waits(state, task)):
        state.moment += 1
        del state.agenda[0]
        if isinstance(task, Routine):
            _run(kit, state, task, events)
        elif isinstance(task, Arrival):
            battles.engage(kit, state, task.seat, task.card, task.ships)
        elif isinstance(task, (Reinforce, Shelter)):
            battles.take_refuge(kit, state, task, next(iter(battles.refuges(state, task)), None), events)


def _waits(state: State, task: Task) -> bool:
    match task:
        case Orders():
            return bool(choosing(state, task))
        case Fight():
            return True
        case Arrival():
            return False
        case Draw():
            return state.deck > 0
        case Reinforce() | Shelter():
            return len(battles.refuges(state, task)) > 1
    return True


def choosing(state: State, orders: Orders) -> list[int]:
    """The seats whose orders are not complete."""
    seats = []
    for seat in orders.seats:
        if state.players[seat].order is None or movement.unstationed(state, seat):
            seats.append(seat)
    return seats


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
        case "resettle":
            fleets.resettle(state, routine.seats[0])
        case "refill":
            battles.refill(kit, state)
        case "pirates":
            _call_pirates(kit, state, events)
        case "round-end":
            _end_round(kit, state, events)
        case "round":
            if not state.round:
                events += [Event("start-fleet", n, {"ships": each.fleet}) for n, each in enumerate(state.players)]
            state.round += 1
            events.append(Event("round", None, {"round": state.round}))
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
    if seats := [seat for seat in seats if not state.players[seat].out]:
        for seat in seats:
            fleets.produce(kit, state, seat, events)
        state.next_do(*moves_and_battles(state, seats))


def _call_pirates(kit: Kit, state: State, events: list[Event]) -> None:
    state.turn = None
    threat = pirate_threat(kit, len(state.players), state.round, state.advanced)
    if threat == "roll":
        state.next_do(PirateRoll())
    elif threat == "certain":
        battles.raid(kit, state, events)


def _playing(state: State) -> dict[int, list[int]]:
    return {seat: cards for seat, cards in enumerate(state.holdings()) if not state.players[seat].out}


def _check_victory(kit: Kit, state: State, events: list[Event]) -> None:
    held, bits = [0] * len(state.players), kit.code_bits
    for card, world in state.worlds.items():
        if world.owner is not None:
            held[world.owner] |= bits[card]
    playing, done = 0, {}
    for seat, player in enumerate(state.players):
        if player.out:
            continue
        if held[seat] or player.homes:
            playing += 1
            if not nearest(held[seat], kit.rules.digit_planets).lacks:
                done[seat] = state.colonies(seat)
        else:
            player.out = True
            events.append(Event("out", seat))
    if done:
        _finish(kit, state, done, "conquest", events)
    elif playing < (1 if len(state.players) == 1 else 2):
        _finish(kit, state, _playing(state), "last-standing", events)


def _end_round(kit: Kit, state: State, events: list[Event]) -> None:
    # The pirates may have taken somebody's last planet.
    _check_victory(kit, state, events)
    if state.result:
        return
    if state.round < last_round(kit, len(state.players)):
        state.next_do(Routine("round"))
    else:
        _finish(kit, state, _playing(state) if len(state.players) > 1 else {}, "round-limit", events)


def _finish(kit: Kit, state: State, contenders: dict[int, list[int]], ending: str, events: list[Event]) -> None:
    winners = leaders(kit, contenders, {seat: state.ships(seat) for seat in contenders}) if contenders else []
    state.result = Result(tuple(winners), ending, state.round)
    state.agenda.clear()
    events.append(Event("end", None, {"winners": winners, "ending": ending}))
