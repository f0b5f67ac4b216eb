"""The small choices that follow a card or a die: what each offers, and what an answer does."""

from companion.engine.events import Event
from companion.engine.protocol import Action, RuleError
from companion.games.black_angel import dice
from companion.games.black_angel.dice import Done, Guard
from companion.games.black_angel.tracked import aboard, goods
from companion.games.black_angel.tracked.actions import Activate, Destroy, Discard, Install, Post, Repair
from companion.games.black_angel.tracked.events import Discarded
from companion.games.black_angel.tracked.state import (
    Activating,
    Destroying,
    Discarding,
    Guarding,
    Posting,
    Repairing,
    Researching,
    State,
    Task,
)
from components.black_angel.grid import LINES
from components.black_angel.model import BAYS, Kit
from components.language import Message

Step = Activating | Researching | Repairing | Destroying | Posting | Discarding | Guarding

EXPECTED: dict[type[Step], Message] = {
    Activating: Message("Activate one of the effects on offer, or be done."),
    Researching: Message("Install a technology, or be done."),
    Repairing: Message("Repair a damage, or be done."),
    Destroying: Message("Destroy a Ravager, or be done."),
    Posting: Message("Post a robot to a station, or be done."),
    Discarding: Message("Discard a delegation card from your hand first."),
    Guarding: Message("Guard a die, or be done."),
}


def options(kit: Kit, state: State, step: Step) -> list[Action]:
    """With none, the step is over. All but discarding may also be left with Done."""
    seat = step.seat
    match step:
        case Activating(pieces=pieces):
            held = goods.holdings(kit, state, seat, state.hands[seat])
            return [Activate(piece) for piece in pieces if goods.piece_with_effect(kit, piece).effect.affordable(held)]
        case Researching(pips=pips):
            tiles = [tile for tile, price in aboard.prices(kit, state).items() if price <= pips]
            return [Install(tile, line) for tile in tiles for line in LINES]
        case Guarding():
            player = state.players[seat]
            return dice.guards(player) if player.goods["resource"] >= kit.rules.guard_price else []
        case _ if not step.count:
            return []
        case Repairing():
            return [Repair(bay) for bay in BAYS if state.damage[bay]]
        case Destroying():
            return [Destroy(card) for card in state.aboard]
        case Posting():
            return [Post(colour) for colour in aboard.open_stations(kit, state, seat)]
        case Discarding():
            return [Discard(card) for card in goods.delegations_in(kit, state.hands[seat])]


def answer(kit: Kit, state: State, step: Step, action: Action, events: list[Event]) -> list[Task]:
    """The tasks that take the step's place, itself among them if it goes on."""
    match step, action:
        case _, Done() if not isinstance(step, Discarding):
            return []
        case Activating() as task, Activate(piece):
            return activate(kit, state, task, piece, events)
        case Researching() as task, Install() as chosen:
            aboard.install(kit, state, task, chosen, events)
        case Repairing() as task, Repair(bay):
            aboard.repair(kit, state, task, bay, events)
        case Destroying() as task, Destroy(card):
            aboard.destroy(kit, state, task, card, events)
        case Posting() as task, Post(colour):
            aboard.post(kit, state, task.seat, colour, events)
            task.count -= 1
        case Discarding() as task, Discard(card) if action in options(kit, state, step):
            state.hands[task.seat].remove(card)
            state.discards.append(card)
            task.count -= 1
            events.append(Discarded(task.seat, card, task.price_of))
        case Guarding(seat), Guard() as chosen:
            dice.guard(kit.rules, state.players[seat], seat, chosen, events)
            state.players[seat].goods["resource"] -= kit.rules.guard_price
            return []
        case _:
            raise RuleError(EXPECTED[type(step)])
    return [step]


def activate(kit: Kit, state: State, step: Activating, piece: str, events: list[Event]) -> list[Task]:
    if piece not in step.pieces:
        raise RuleError("“{piece}” is not waiting to be activated.", piece=piece[:20])
    goods.check_payment(kit, state, step.seat, goods.piece_with_effect(kit, piece).effect.pay)
    step.pieces.remove(piece)
    return [*goods.carry_out(kit, state, step.seat, piece, 1, events), step]


def free_effect(kit: Kit, step: Activating) -> str | None:
    """An effect that needs no asking: it costs nothing, and cannot be better for waiting, as a posting can."""
    effects = {piece: goods.piece_with_effect(kit, piece).effect for piece in step.pieces}
    free = [piece for piece, effect in effects.items() if not effect.pay]
    return next((piece for piece in free if len(effects) == 1 or "posting" not in dict(effects[piece].gain)), None)
