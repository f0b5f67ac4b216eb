"""The two sequences of a turn (B10, B11, B12, B20, B21, B22, B23, B29).

Each step returns the tasks that take its place.
"""

from collections.abc import Sequence

from companion.engine.events import Event
from companion.engine.protocol import Action, RuleError
from companion.games.black_angel import dice
from companion.games.black_angel.dice import Done, Reset, Take
from companion.games.black_angel.events import ChoseSequenceB
from companion.games.black_angel.rival import is_rival
from companion.games.black_angel.tracked import aboard, delegations, goods
from companion.games.black_angel.tracked.actions import Command, Play, Salvage, Use, Work
from companion.games.black_angel.tracked.events import DiceReturned, Played, Salvaged, SlotsCleared, Stranded
from companion.games.black_angel.tracked.state import (
    Activating,
    Draw,
    Guarding,
    Position,
    Routine,
    Spending,
    State,
    Task,
    Turn,
)
from components.black_angel.grid import LINES, activated
from components.black_angel.model import CARD_DECKS, Colour, Kit


def card_colour(kit: Kit, card: str) -> Colour | None:
    return kit.delegations[card].colour if card in kit.delegations else None


def _any_die(state: State, seat: int) -> bool:
    """Whether sequence A can be begun. The card may yet pay for an opponent's die."""
    return any(dice.takes(state.players, seat))


def turn_actions(kit: Kit, state: State, turn: Turn) -> list[Action]:
    player = state.players[turn.seat]
    rules = kit.rules
    can_buy = player.goods["resource"] >= rules.die_price
    can_turn = player.goods["debris"] >= rules.turn_over_price
    takes: list[Action] = list(dice.takes(state.players, turn.seat, can_buy, can_turn))
    if turn.played:
        return takes or [Done()]
    lines = [line for line in LINES if line not in player.slots] if _any_die(state, turn.seat) else []
    return [*takes, *(Play(card, line) for card in state.hands[turn.seat] for line in lines), Reset()]


def take_turn(kit: Kit, state: State, turn: Turn, action: Action, events: list[Event]) -> list[Task]:
    match action:
        case Take():
            return _take(kit, state, turn.seat, action, events)
        case Play() if not turn.played:
            return _play(kit, state, turn.seat, action, events)
        case Reset() if not turn.played:
            return _reset(kit, state, turn.seat, action, events)
        case Done() if action in turn_actions(kit, state, turn):
            events.append(Stranded(turn.seat))
            return []
    raise RuleError(
        "You have played a card, so take a die." if turn.played else "Play a card, take a die, or choose sequence B."
    )


def _play(kit: Kit, state: State, seat: int, play: Play, events: list[Event]) -> list[Task]:
    player = state.players[seat]
    if play.card not in state.hands[seat]:
        raise RuleError("You hold no card “{card}”.", card=play.card[:20])
    if play.line in player.slots:
        raise RuleError("That slot has a card until you next choose sequence B.")
    if not _any_die(state, seat):
        raise RuleError("There is no die to take, so you must choose sequence B.")
    state.hands[seat].remove(play.card)
    player.slots[play.line] = play.card
    tiles = activated(kit, player.grid, play.line, card_colour(kit, play.card))
    events.append(Played(seat, play.card, play.line, play.why, tuple(tiles)))
    return [Activating(seat, tiles), Turn(seat, True)]


def _take(kit: Kit, state: State, seat: int, take: Take, events: list[Event]) -> list[Task]:
    dice.check_take(state.players, seat, take)
    price = dice.price_of(kit.rules, seat, take)
    goods.check_payment(kit, state, seat, price)
    from_rival = is_rival(state.rival, take.owner)
    for good, count in price:
        state.players[seat].goods[good] -= count
        if take.owner != seat and not from_rival:
            state.players[take.owner].goods[good] += count
    dice.take_die(kit.rules, state.players, seat, take, from_rival, events)
    return [Spending(seat, take.colour, take.pips), Draw(CARD_DECKS[take.colour], seat)]


def _reset(kit: Kit, state: State, seat: int, reset: Reset, events: list[Event]) -> list[Task]:
    player = state.players[seat]
    left = [(die.colour, die.face) for die in player.dice]
    events.append(ChoseSequenceB(seat, reset.why, left))
    if player.dice:
        lost = min(player.goods["point"], dice.unused_pips(player))
        player.goods["point"] -= lost
        events.append(DiceReturned(seat, lost, len(player.dice)))
    player.dice = []
    if player.slots:
        state.discards += player.slots.values()
        events.append(SlotsCleared(seat, len(player.slots)))
    player.slots = {}
    rolling = dice.start_roll(kit.rules, state.players, seat, events)
    return [rolling, Guarding(seat), Routine("advance")] if rolling else [Routine("advance")]


def spend_actions(kit: Kit, position: Position, hand: Sequence[str], die: Spending) -> list[Action]:
    work = [] if aboard.why_no_work(kit, position, die.colour, die.pips) else [Work()]
    in_space = [*delegations.commands(kit, position, hand, die), *delegations.uses(kit, position, hand, die)]
    return [*work, *in_space, Salvage("resource"), Salvage("ship")]


def spend(kit: Kit, state: State, die: Spending, action: Action, events: list[Event]) -> list[Task]:
    match action:
        case Work():
            return aboard.work(kit, state, die, events)
        case Command():
            return delegations.command(kit, state, die, action, events)
        case Use():
            return delegations.use(kit, state, die, action, events)
        case Salvage(good):
            state.players[die.seat].goods[good] += kit.rules.salvage
            events.append(Salvaged(die.seat, [(good, kit.rules.salvage)]))
            return []
    raise RuleError("Use the die: work aboard, command a ship, use a delegation, or salvage.")
