"""What a photo shows, assumes and objects to. Each finding is a sentence, and perhaps a note under it."""

from typing import NamedTuple

from companion.games.utilizers.explaining import findings
from companion.games.utilizers.explaining.findings import Finding, Slip, Step
from companion.games.utilizers.tracked.layout import ON_PLANETS, kind_of, seat_of
from companion.web.games.utilizers.wording.pieces import label, noun
from companion.web.narrator import Names
from components.language import Message
from components.utilizers.words import LABELS, TECHNOLOGY_NAMES

# Why a technology is assumed.
WITHOUT = {
    "drives": Message("Without them, a ship has flown too far."),
    "logistics": Message("Without it, one ship too many has moved."),
    "hyperlaser": Message("Without it, a Utilizer that is gone was out of range."),
}


class Words(NamedTuple):
    text: Message
    note: Message | None = None


def _about(finding: Finding, names: Names, words: Words) -> Words:
    """With the facts that every finding has."""
    seat = seat_of(finding.piece) if finding.piece else None
    piece = Message("Utilizer ship") if finding.piece == "ship" else noun(finding.piece) if finding.piece else None
    if isinstance(finding, findings.Order | findings.Hit):
        seat = finding.seat
    facts = {"piece": piece, "start": finding.start, "cell": finding.cell, "player": seat is not None and names[seat]}
    return Words(words.text(**facts), words.note and words.note(**facts | words.note.facts))


def change(finding: Finding, names: Names) -> Words:
    """A difference from the app's map, with no word on how it came about."""
    is_owned = finding.piece is not None and seat_of(finding.piece) is not None
    if finding.start and finding.cell:
        text = Message(
            "{player}'s {piece} has gone from {start} to {cell}."
            if is_owned
            else "The {piece} has gone from {start} to {cell}."
        )
    elif finding.start:
        text = Message("{player}'s {piece} on {start} is gone." if is_owned else "The {piece} on {start} is gone.")
    else:
        text = Message("{player} has a new {piece} on {cell}." if is_owned else "There is a new {piece} on {cell}.")
    return _about(finding, names, Words(text))


def doubted_base(finding: Finding, names: Names) -> Words:
    return change(finding, names)._replace(note=Message("A base is hard to see under its marker. Is that so?"))


def statement(step: Step, names: Names) -> Words:
    match step:
        case findings.Order():
            return _about(step, names, _order(step))
        case findings.Flight(wrecks=True):
            text = Message("{player}'s {piece} has gone from {start} to {cell}, and destroyed the block there.")
        case findings.Jump():
            text = Message("{player}'s {piece} has jumped from {start} to {cell}.")
        case findings.Loss():
            text = Message("{player}'s {piece} on {start} was lost in a jump.")
        case findings.Hit():
            text = Message("{player} destroyed the {piece} on {start}.")
        case findings.Gift():
            text = Message("{player} gave the colony on {start} to {receiver}.", receiver=names[step.receiver])
        case _:
            return change(step, names)
    return _about(step, names, Words(text))


def _order(order: findings.Order) -> Words:
    paid = Message("The work order costs {price, plural, one {# credit} other {# credits}}.", price=order.price)
    if isinstance(order, findings.Researched):
        return Words(Message("{player} researched {technology}.", technology=TECHNOLOGY_NAMES[order.technology]), paid)
    if order.start:
        return Words(Message("{player} moved the {piece} from {start} to {cell}."), paid)
    return Words(Message("{player} has a new {piece} on {cell}."), paid)


def question(step: Step, otherwise: Slip | None, names: Names) -> Words:
    """An assumption, with what is wrong if it is not so."""
    match step:
        case findings.Researched():
            words = _research(step)
        case findings.Order():
            text = Message("Did {player} build a {piece}, and then move it to {cell}?")
            words = Words(text, _order(step).note)
        case findings.Jump():
            words = _jump(step)
        case findings.Loss():
            words = Words(Message("{player}'s {piece} on {start} is gone. Was it lost in a jump?"))
        case findings.Hit():
            note = Message("{player} could attack it from {cells}.", cells=step.attackers)
            words = Words(Message("The {piece} on {start} is gone. Did an attack destroy it?"), note)
        case _:
            words = Words(Message("Did {player}'s {piece} fly from {start} to {cell}, and another take its place?"))
    if otherwise:
        text = Message("{usual} If not: {slip}" if words.note else "If not: {slip}")
        words = words._replace(note=text(usual=words.note, slip=objection(otherwise, names).text))
    return _about(step, names, words)


def _research(order: findings.Researched) -> Words:
    text = Message("Did {player} research {technology}, for {price, plural, one {# credit} other {# credits}}?")
    return Words(text(technology=TECHNOLOGY_NAMES[order.technology], price=order.price), WITHOUT[order.technology])


def _jump(jump: findings.Jump) -> Words:
    if jump.risk:
        text = Message("Did {player}'s {piece} get to {cell} through a portal, with a roll of {need} or more?")
    else:
        text = Message("Did {player}'s {piece} get to {cell} by a jump between its own planets?")
    if jump.length is None:
        note = Message("No flight leads there from {start}.")
    else:
        note = Message("From {start} that is {length, plural, one {# cell} other {# cells}}; it may fly {allowed}.")
    return Words(text(need=jump.risk + 1), note(length=jump.length, allowed=jump.allowed))


def early_hit(hit: Finding, names: Names) -> Words:
    note = Message("Attacks come after every Civilization has moved, so the next photo will ask about it.")
    return _about(hit, names, Words(Message("The {piece} on {start} is gone."), note))


def objection(slip: Slip, names: Names) -> Words:
    match slip:
        case findings.LongFlight():
            words = _long_flight(slip)
        case findings.TooManyMoves():
            text = Message("{count, plural, one {# ship has} other {# ships have}} moved; {allowed} may.")
            note = Message("The moves end on {cells}.", cells=slip.cells) if slip.cells else None
            words = Words(text(count=slip.moves, allowed=slip.allowed), note)
        case findings.SecondOrder():
            words = Words(Message("The new {piece} on {cell} is a second work order."), _first_order(slip.first))
        case findings.Forbidden():
            words = Words(Message("{player}'s {piece} on {cell} breaks a rule."), slip.rule)
        case findings.CannotLie():
            words = _cannot_lie(slip)
        case _:
            return change(slip, names)._replace(note=_about(slip, names, Words(_remedy(slip))).text)
    return _about(slip, names, words)


def forbidden_alike(first: findings.Forbidden, cells: list[str | None], names: Names) -> Words:
    """Of several pieces of one kind that break one rule."""
    assert first.piece
    text = Message("{player}'s {pieces} on {cells} break a rule.", pieces=noun(first.piece, len(cells)), cells=cells)
    return _about(first, names, Words(text, first.rule))


def _long_flight(slip: findings.LongFlight) -> Words:
    if slip.length is None:
        text = Message("The {piece} on {start} cannot have got to {cell}.")
        return Words(text, Message("Nothing moves through planets, portals, ships or blocks."))
    text = Message("The {piece} on {start} flew {length, plural, one {# cell} other {# cells}}; it may fly {allowed}.")
    note = Message("It is now on {cell}, and the straight way is blocked." if slip.detour else "It is now on {cell}.")
    return Words(text(length=slip.length, allowed=slip.allowed), note)


def _first_order(first: findings.Order | None) -> Message:
    if not first:
        return Message("A Civilization gives one work order in a turn, before it moves.")
    if first.cell and first.piece:
        return Message(
            "A turn has one, and the {other} on {there} is new too.", other=noun(first.piece), there=first.cell
        )
    return Message("A turn has one, and this turn's was: {order}.", order=LABELS[first.purchase])


def _cannot_lie(slip: findings.CannotLie) -> Words:
    if slip.piece and kind_of(slip.piece) in ON_PLANETS:
        text = Message("The {piece} on {cell} is not on a planet.")
    else:
        text = Message("The {piece} on {cell} is on a planet or a portal.")
    return Words(text, Message("The app has it on {start}.") if slip.start else None)


def _remedy(slip: Slip) -> Message:
    if isinstance(slip, findings.Misplaced) and slip.other_start:
        text = Message("Put it back on {start}. If it came from {other} instead, say No to the attack on {other}.")
        return text(other=slip.other_start)
    if slip.start and slip.cell:
        return Message("Nothing in this turn moves it. Put it back on {start}.")
    if slip.start:
        return Message("Nothing in this turn removes it. It was knocked off or never put down, and belongs on {start}.")
    return Message("Nothing in this turn brings it. Take it off {cell}.")


def contents(pieces: list[str], names: Names) -> Message:
    """Of a cell, for a button."""
    if not pieces:
        return Message("Nothing")
    seat = seat_of(pieces[0])
    if seat is None:
        return Message("Utilizer ship") if pieces[0] == "ship" else label(pieces[0])
    text = Message("{player}'s {piece}, on a base" if pieces[1:] else "{player}'s {piece}")
    return text(player=names[seat], piece=noun(pieces[0]))
