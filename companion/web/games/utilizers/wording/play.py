"""The turns of a tracked table, apart from their rolls and the solo deck."""

from collections.abc import Sequence

from companion.engine.events import Event
from companion.games.utilizers.tracked import events
from companion.games.utilizers.tracked.layout import seat_of
from companion.web.games.utilizers.wording.pieces import noun
from companion.web.games.utilizers.wording.rolls import LOST_ON
from companion.web.narrator import Names
from components.language import Message
from components.utilizers.model import MOTHERSHIPS
from components.utilizers.words import TECHNOLOGY_NAMES

# By the kind of move, and whether the ship is a Civilization's.
MOVES: dict[tuple[type[events.Move], bool], Message] = {
    (events.Flies, False): Message("Move the {piece} on {start} to {cell}."),
    (events.Flies, True): Message("Move {player}'s {piece} on {start} to {cell}."),
    (events.Hops, False): Message("Jump the {piece} on {start} to {cell}, from planet to planet."),
    (events.Hops, True): Message("Jump {player}'s {piece} on {start} to {cell}, from planet to planet."),
    (events.Jumps, False): Message("Jump the {piece} on {start} to {cell}, through the portals."),
    (events.Jumps, True): Message("Jump {player}'s {piece} on {start} to {cell}, through the portals."),
}
PHASE_ENDS = {
    "operations": Message("{player} ends their operations."),
    "reinforcement": Message("{player} ends their reinforcement."),
    "attacks": Message("{player} ends their attacks."),
    "moves": Message("{player} ends their moves."),
}
TOWS = Message("It tows the {count, plural, =1 {block} other {blocks}} on {cells}.")
CARRIES = Message("It carries the {count, plural, =1 {ship} other {ships}} on {cells}.")


def put(piece: str, cells: Sequence[str]) -> Message:
    """A piece of the Utilizers', or a block."""
    if piece in MOTHERSHIPS:
        sentence = Message("Put the {piece} on {cells}.")
    else:
        sentence = Message("{count, plural, =1 {Put a {piece} on {cells}.} other {Put {piece} on {cells}.}}")
    return sentence(piece=noun(piece, len(cells)), count=len(cells), cells=cells)


def cargo(towed: Sequence[str], carried: Sequence[str]) -> list[Message]:
    return [sentence(count=len(cells), cells=cells) for sentence, cells in ((TOWS, towed), (CARRIES, carried)) if cells]


def _unpacked(built: int | None) -> list[Message]:
    if built is None:
        return []
    sentence = Message("Remove the block there, and add {count, plural, one {# ship} other {# ships}} to the reserve.")
    return [sentence(count=built)]


def _move(move: events.Move, names: Names) -> list[Message]:
    if not isinstance(move, events.Jumped):
        lead = MOVES[type(move), seat_of(move.piece) is not None]
    elif move.face:
        lead = Message("The die shows {face}: it arrives on {cell}.", face=move.face)
    else:
        lead = Message("It arrives on {cell}.")
    found = [lead(player=names[move.seat], piece=noun(move.piece), start=move.start, cell=move.cell)]
    if isinstance(move, events.Jumps):
        found += [*cargo((), move.carried), LOST_ON(risk=move.risk)]
    if isinstance(move, events.Arrival):
        found += cargo(move.towed, move.carried)
        found += [Message("Remove the block there.")] if move.wrecked else _unpacked(move.built)
    return found


def operations(event: Event, names: Names) -> list[Message]:
    match event:
        case events.Arrival() | events.Jumps():
            return _move(event, names)
        case events.Puts():
            return [put(event.piece, event.cells)]
        case events.NoRoom(count=count):
            return [Message("There is no room for {count, plural, one {# block} other {# blocks}}.", count=count)]
        case events.Enters():
            return [Message("Put a ship from the reserve on {cell}.", cell=event.cell), *_unpacked(event.built)]
        case events.Reinforces(from_reserve=True):
            return [Message("Reinforcement: put a ship from the reserve on {cell}.", cell=event.cell)]
        case events.Reinforces():
            return [Message("Reinforcement: put a ship from the box on {cell}.", cell=event.cell)]
        case events.Scraps(cell=cell, other=other):
            return [
                Message("Scrap the ships on {cell} and {other}, and put a block on {cell}.", cell=cell, other=other)
            ]
        case events.Builds():
            sentence = Message("Remove the blocks on {cells}, and put the {piece} on {cell}.")
            return [sentence(cells=event.cells, piece=noun(event.mothership), cell=event.cell)]
    return []


def upkeep(event: Event, names: Names) -> list[Message]:
    match event:
        case events.SetsUp():
            sentence = Message("{player} puts a {piece} on {cell}.")
            return [sentence(player=names[event.seat], piece=noun(event.piece), cell=event.cell)]
        case events.RoundStarts():
            return [Message("Round {round} begins.", round=event.round)]
        case events.Landing(face=face, cell=cell):
            return [Message("The die shows {face}: the Utilizers land at the portal on {cell}.", face=face, cell=cell)]
        case events.Income():
            return [Message("Income: the die shows {face}.", face=event.face)]
        case events.SupplyRoll(count=0):
            return [Message("The Supply on {cell} rolls {face}: no blocks.", cell=event.cell, face=event.face)]
        case events.SupplyRoll():
            return [Message("The Supply on {cell} rolls {face}.", cell=event.cell, face=event.face)]
        case events.PhaseEnds():
            return [PHASE_ENDS[event.phase](player=names[event.seat])]
        case events.GoalsChecked():
            return [Message("The Utilizers' turn ends.")]
    return []


def _paid_order(order: events.PaidOrder, player: str) -> list[Message]:
    match order:
        case events.Works():
            lead = Message("{player} builds a {piece}: put it on {cell}.", piece=noun(order.piece), cell=order.cell)
        case events.Researches():
            lead = Message("{player} researches {technology}.", technology=TECHNOLOGY_NAMES[order.technology])
        case events.Relocates():
            lead = Message("Move {player}'s marker from {start} to {cell}.", start=order.start, cell=order.cell)
        case _:
            lead = Message("{player} calls a rally.")
    left = Message("That leaves {count, plural, one {# credit} other {# credits}}.", count=order.credits)
    found = [lead(player=player), left]
    if isinstance(order, events.Works) and order.income is not None:
        found.append(Message("Their income is now {income}.", income=order.income))
    return found


def work_orders(event: Event, names: Names) -> list[Message]:
    match event:
        case events.Collects():
            sentence = Message(
                "{player} collects {income, plural, one {# credit} other {# credits}}, and now has {credits}."
            )
            return [sentence(player=names[event.seat], income=event.income, credits=event.credits)]
        case events.NoOrder():
            return [Message("{player} gives no work order.", player=names[event.seat])]
        case events.PaidOrder():
            return _paid_order(event, names[event.seat])
        case events.Gives():
            gift = Message("{player} gives the colony on {cell} to {other}.", cell=event.cell)
            incomes = Message(
                "{player}'s income is now {income}, and {other}'s is {others}.",
                income=event.income,
                others=event.their_income,
            )
            return [sentence(player=names[event.seat], other=names[event.to]) for sentence in (gift, incomes)]
    return []
