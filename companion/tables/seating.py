"""Changes of seats: each gives the table as it will be, and the events that tell of it.

A phone that loses its seat keeps a claim to it, and can return even if another phone has taken the seat since.
"""

from collections.abc import Collection, Mapping

from msgspec.structs import replace

from companion.engine.events import Event
from companion.engine.protocol import Level
from companion.tables.errors import StaleError, UnknownError
from companion.tables.events import BotStandsIn, Frees, HostFrees, Returns, Shares, Sits, TakesOver
from companion.tables.names import check_name
from companion.tables.records import Seat, Table, digest
from components.errors import InputError
from components.language import Message

Change = tuple[Table, list[Event]]
IS_TAKEN = Message("{player}'s seat is taken. It must be freed first, under Seats.")


def _with_seat(table: Table, number: int, seat: Seat) -> Table:
    return replace(table, seats=(*table.seats[:number], seat, *table.seats[number + 1 :]))


def _persons_seat(table: Table, number: int) -> Seat:
    if number not in table.people:
        raise UnknownError(Message("Seat {number} is not a person's seat at this table.", number=number))
    return table.seats[number]


def taken(table: Table, names: Mapping[int, str], token: str, stuck_bots: Collection[int]) -> Change:
    """A phone takes seats that are free or its own, that a bot keeps for somebody, or whose bot cannot move."""
    before = table
    holder = digest(token)
    # A phone sees the cards of all its seats, so the others are told when it takes one more.
    held = [number for number in table.held_by(token) if number not in names]
    events: list[Event] = []
    for number, name in names.items():
        may_take = number in (*table.open_seats, *stuck_bots, *table.claimed_by(token))
        if not may_take and _persons_seat(table, number).holder != holder:
            raise StaleError(IS_TAKEN(player=table.seats[number].name))
        seat = table.seats[number]
        if seat.bot:
            events.append(TakesOver(number))
        if seat.holder not in (None, holder):
            events.append(Returns(number))
        events.append(Shares(number, held[0]) if held else Sits(number))
        # Those who came after this phone have no claim against it.
        claims = seat.claims[: seat.claims.index(holder)] if holder in seat.claims else seat.claims
        table = _with_seat(table, number, Seat(name, side=seat.side, holder=holder, claims=claims))
    for number, name in names.items():
        # An earlier release allowed any name, and a seat that has one may keep it.
        if name != before.seats[number].name:
            check_name(name, [seat.name for other, seat in enumerate(table.seats) if other != number])
    return table, events


def freed(table: Table, number: int, by: int | None, away: Collection[int]) -> Change:
    """`by` is None for the laptop."""
    seat = _persons_seat(table, number)
    if seat.holder is None:
        return table, []
    if by == number:
        return _with_seat(table, number, replace(seat, holder=None, left_by=seat.holder)), [Frees(by, number)]
    if number not in away:
        raise StaleError(Message("{player}'s phone is connected, so only it can free that seat.", player=seat.name))
    lost = replace(seat, holder=None, claims=(*seat.claims, seat.holder))
    return _with_seat(table, number, lost), [HostFrees(number) if by is None else Frees(by, number)]


def why_no_stand_in(table: Table) -> Message | None:
    if table.mode == "assist":
        return Message("A bot can only play at a tracked table, because it needs to know the whole position.")
    if table.cards == "real":
        return Message("A bot cannot hold real cards, so it can only play where the app deals.")
    if len(table.people) == 1:
        return Message("A table needs at least one person.")
    return None


def given_to_bot(table: Table, number: int, level: Level) -> Change:
    if number in table.open_seats and table.seats[number].stand_in:
        return table, []
    seat = _persons_seat(table, number)
    if seat.holder:
        raise StaleError(IS_TAKEN(player=seat.name))
    if reason := why_no_stand_in(table):
        raise InputError(reason)
    claims = (*seat.claims, seat.left_by) if seat.left_by else seat.claims
    kept = replace(seat, bot=level, stand_in=True, claims=claims, left_by=None)
    return _with_seat(table, number, kept), [BotStandsIn(number, level)]
