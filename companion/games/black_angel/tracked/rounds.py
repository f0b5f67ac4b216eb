"""Set-up, all that happens between decisions, and the final score (B7 to B9, B20, B25 to B27)."""

from collections.abc import Sequence

from companion.engine.events import Event, RoundBegins
from companion.engine.protocol import Result
from companion.games.black_angel import clock, dice, rival
from companion.games.black_angel.dice import Rolling
from companion.games.black_angel.events import GameEnds, RavagerDeckSet, Totalled, TurnEnds
from companion.games.black_angel.rival import Rival, is_rival
from companion.games.black_angel.tracked import choices, decks, delegations, goods, misnamed
from companion.games.black_angel.tracked.events import (
    Dealt,
    DisplaySet,
    Equipped,
    Goods,
    Lurks,
    RivalIdles,
    RivalSeated,
    SpesAhead,
    StartDamage,
    StripsSet,
)
from companion.games.black_angel.tracked.state import (
    Activating,
    Discarding,
    Draw,
    Player,
    Position,
    RivalTurn,
    Routine,
    Spending,
    State,
    Task,
    Turn,
)
from components.black_angel import scoring
from components.black_angel.effects import Good
from components.black_angel.grid import SIDE, starting_grid
from components.black_angel.model import BAYS, CARD_DECKS, COLOURS, KEPT, TILES, Deck, Kit, Measure
from components.black_angel.space import STRIPS


def _player(kit: Kit, seat: int, points: int, is_deck: bool) -> Player:
    rules = kit.rules
    stores: dict[Good, int] = {
        "resource": rules.start_resources,
        "debris": rules.start_debris,
        "ship": rules.start_ships,
        "robot": rules.start_robots,
    }
    if is_deck:
        nothing = dict.fromkeys(stores, 0)
        return Player(stations=rival.stations(rules), goods={"point": points, **nothing}, grid=[None] * (SIDE * SIDE))
    return Player(stations=dice.starting_stations(), goods={"point": points, **stores}, grid=starting_grid(kit, seat))


def opening(kit: Kit, time: clock.Clock, deck_seat: Rival | None) -> State:
    rules = kit.rules
    seats = range(time.seats)
    players = [
        _player(kit, seat, points, is_rival(deck_seat, seat))
        for seat, points in enumerate(rules.start_scores(time.seats))
    ]
    dealt: list[Deck] = [*CARD_DECKS.values(), "ravagers"]
    agenda: list[Task] = [
        *(Draw("strips") for _ in range(STRIPS)),
        Routine("refill"),
        *(Draw("ravagers") for _ in range(time.seats * rules.start_ravagers)),
        *(Draw(deck, seat) for seat in seats if not is_rival(deck_seat, seat) for deck in dealt),
        Routine("set-table"),
        *dice.first_rolls(players),
        Routine("open"),
    ]
    return State(
        clock=time,
        players=players,
        damage=dict.fromkeys(BAYS, rules.start_damage),
        hands=[[] for _ in seats],
        decks=decks.full_decks(kit),
        agenda=agenda,
        rival=deck_seat,
    )


def start_turn(state: State) -> None:
    seat = state.clock.turn
    turn = RivalTurn(seat) if is_rival(state.rival, seat) else Turn(seat)
    state.agenda = [turn, Routine("hand-limit"), Routine("end-turn")]


def proceed(kit: Kit, state: State, events: list[Event]) -> None:
    """Work down the agenda until somebody has something to decide."""
    while state.agenda:
        match task := state.agenda[0]:
            case Routine():
                del state.agenda[0]
                _routine(kit, state, task, events)
            case Draw(instead_of=str()):
                return
            case Draw(deck) if task.strips_ahead and not (
                delegations.rival_site(kit, state, task) and decks.restock(kit, state, deck, events)
            ):
                del state.agenda[0]
                events.append(RivalIdles(state.clock.turn))
            case Draw(deck) if not decks.restock(kit, state, deck, events):
                del state.agenda[0]
            case Draw() | Rolling() | RivalTurn():
                return
            case Activating() if piece := choices.free_effect(kit, task):
                state.agenda[:1] = choices.activate(kit, state, task, piece, events)
            case _ if isinstance(task, Turn | Spending) or choices.options(kit, state, task):
                misnamed.ask_again(kit, state, task.seat)
                return
            case Discarding(seat, price_of=str(paid_for), times=times):
                state.agenda[:1] = goods.gain(kit, state, seat, paid_for, times, events)
            case _:
                del state.agenda[0]


def _routine(kit: Kit, state: State, routine: Routine, events: list[Event]) -> None:
    match routine.step:
        case "set-table":
            events += _table(kit, state)
        case "open":
            state.opened = True
            events.append(RoundBegins(state.clock.round))
            start_turn(state)
        case "refill":
            decks.refill(kit, state, events)
        case "advance":
            delegations.advance(kit, state, events)
        case "hand-limit":
            excess = [len(goods.delegations_in(kit, hand)) - kit.rules.hand_limit for hand in state.hands]
            state.agenda[:0] = [Discarding(seat, count) for seat, count in enumerate(excess) if count > 0]
        case "end-turn":
            turn = state.clock.turn
            events.append(TurnEnds(turn))
            if clock.pass_turn(state.clock, events):
                start_turn(state)
            else:
                _finish(kit, state, events)


def _table(kit: Kit, state: State) -> list[Event]:
    """The whole set-up in a few steps, rather than one for each piece drawn."""
    rules = kit.rules
    stores: Goods = [("resource", rules.start_resources), ("debris", rules.start_debris), ("ship", rules.start_ships)]
    return [
        StripsSet(list(state.strips)),
        SpesAhead(state.clock.voyage),
        DisplaySet(list(state.display), list(state.advanced)),
        StartDamage(rules.start_damage),
        *(Lurks(card, kit.ravagers[card].bay) for card in state.aboard),
        Equipped(stores, rules.start_robots, state.rival.seat if state.rival else None),
        *(_seated(state, seat) for seat in range(state.clock.seats)),
        RavagerDeckSet(state.clock.ravager_deck),
    ]


def _seated(state: State, seat: int) -> Event:
    points = state.players[seat].goods["point"]
    if state.rival and state.rival.seat == seat:
        return RivalSeated(seat, state.rival.difficulty, points)
    return Dealt(seat, points, list(state.hands[seat]))


def measures(kit: Kit, position: Position, seat: int, hand: Sequence[str]) -> dict[Measure, int]:
    """All that an advanced technology can count."""
    player = position.players[seat]
    cards = len(goods.delegations_in(kit, hand))
    counts: dict[Measure, int] = {
        "robots": player.goods["robot"],
        "ships": player.goods["ship"],
        "resources": player.goods["resource"],
        "debris": player.goods["debris"],
        "posted": sum(player.stations.values()),
        "ravagers": len(hand) - cards,
        "cards": cards,
        "dice": len(player.dice),
        "in_space": goods.in_space(position, seat),
        "advanced": len(player.pushed_off) + sum(tile in kit.advanced for tile in player.grid),
    }
    kept = [kit.delegations[card].colour for card in player.kept]
    tiles = [kit.tiles[tile].colour for tile in player.grid if tile in kit.tiles]
    for colour in COLOURS:
        counts[KEPT[colour]] = kept.count(colour)
        counts[TILES[colour]] = tiles.count(colour)
    return counts


def score(kit: Kit, position: Position, seat: int, hand: Sequence[str]) -> scoring.Score:
    """As if the game ended now."""
    player = position.players[seat]
    counts = measures(kit, position, seat, hand)
    on_grid = [tile for tile in player.grid if tile in kit.advanced]
    return scoring.score(kit, player.goods["point"], counts, position.clock.arrived, on_grid, player.pushed_off)


def _finish(kit: Kit, state: State, events: list[Event]) -> None:
    assert state.clock.ending
    state.scores = [score(kit, state, seat, hand) for seat, hand in enumerate(state.hands)]
    state.result = Result(scoring.winners(state.scores), state.clock.ending, state.clock.round)
    events += [Totalled(seat, each.total) for seat, each in enumerate(state.scores)]
    events.append(GameEnds(state.result.winners))
