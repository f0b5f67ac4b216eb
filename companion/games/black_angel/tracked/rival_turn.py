"""The rival's turn at a tracked table: one card, carried out in full (B31, B32)."""

from companion.engine.events import Event
from companion.engine.protocol import Action
from companion.games.black_angel import rival
from companion.games.black_angel.events import RivalScores
from companion.games.black_angel.tracked.events import RivalDestroys, RivalIdles, RivalRepairs, RivalResearches
from companion.games.black_angel.tracked.state import Draw, Routine, State, Task
from components.black_angel.model import CARD_DECKS, Kit, RivalCard
from components.black_angel.rival import most_damaged, points


def play(kit: Kit, state: State, action: Action, events: list[Event]) -> list[Task]:
    assert state.rival
    seat = state.rival.seat
    card = rival.turn_up(kit, state.rival, action, events)
    pips = 0
    if card.colour:
        pips, seller = rival.take_die(kit.rules, state.players, seat, card.colour, events)
        if seller is not None:
            state.players[seller].goods["resource"] += kit.rules.die_price
    if scored := points(card, pips):
        state.players[seat].goods["point"] += scored
        events.append(RivalScores(seat, scored))
    return _deed(kit, state, seat, card, pips, events)


def _deed(kit: Kit, state: State, seat: int, card: RivalCard, pips: int, events: list[Event]) -> list[Task]:
    match card.deed:
        case "voyage":
            rolling = rival.roll_anew(kit.rules, state.players, seat, events)
            return [rolling, Routine("advance")] if rolling else [Routine("advance")]
        case "delegation":
            assert card.colour
            return [Draw(CARD_DECKS[card.colour], strips_ahead=pips)]
        case "research":
            done = _research(state, seat, state.display, state.display[:pips])
        case "advanced":
            done = _research(state, seat, state.advanced, sorted(state.advanced)[:1])
        case "repair":
            done = _repair(state, seat, pips)
        case "destroy":
            done = _destroy(kit, state, seat, pips)
    events += done or [RivalIdles(seat)]
    return [Routine("refill")] if card.deed in ("research", "advanced") else []


def _research(state: State, seat: int, row: list[str], tiles: list[str]) -> list[Event]:
    for tile in tiles:
        row.remove(tile)
        state.discards.append(tile)
    return [RivalResearches(seat, tile) for tile in tiles]


def _repair(state: State, seat: int, pips: int) -> list[Event]:
    done: list[Event] = []
    while len(done) < pips and (bay := most_damaged(state.damage)):
        state.damage[bay] -= 1
        done.append(RivalRepairs(seat, bay))
    return done


def _destroy(kit: Kit, state: State, seat: int, pips: int) -> list[Event]:
    cards = sorted(state.aboard)[:pips]
    for card in cards:
        state.aboard.remove(card)
        state.discards.append(card)
    return [RivalDestroys(seat, card, kit.ravagers[card].bay) for card in cards]
