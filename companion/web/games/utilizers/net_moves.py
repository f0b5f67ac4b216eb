"""A stretch of events as the fewest things to do by hand: each piece goes once, from where it was to where it ends."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from companion.engine.events import Event
from companion.games.utilizers.events import Happening, changed_cells
from companion.games.utilizers.tracked.events import Arrival, NoRoom, Relocates, Roll
from companion.games.utilizers.tracked.layout import seat_of


class NetMove(Happening, frozen=True):
    """Of these three, the seat is that of the pieces' owner."""

    piece: str
    start: str
    cell: str


class NetPut(Happening, frozen=True):
    piece: str
    cells: tuple[str, ...]


class NetRemoval(Happening, frozen=True):
    piece: str
    cells: tuple[str, ...]


class CellsAreEmpty(Event, frozen=True):
    cells: tuple[str, ...]


@dataclass(eq=False)
class Journey:
    """Of one piece. A start or an end of None is off the map."""

    piece: str
    start: str | None
    end: str | None
    # The number of the last event that it took part in.
    time: int


def touched_cells(events: Iterable[Event]) -> set[str]:
    return {cell for event in events for cell in changed_cells(event)}


def _picked_up(event: Happening) -> list[str]:
    """The cells whose pieces it lifts only to put them down again."""
    if isinstance(event, Arrival):
        return [event.start, *event.towed, *event.carried]
    return [event.start] if isinstance(event, Relocates) else []


def _journeys(events: Sequence[Happening]) -> list[Journey]:
    journeys: list[Journey] = []
    on_map: dict[tuple[str, str], Journey] = {}
    # Cargo is lifted by one event, and put down by later ones.
    in_hand: list[Journey] = []
    for time, event in enumerate(events):
        carried = _picked_up(event)
        for cell, piece in event.lifted:
            journey = on_map.pop((cell, piece), None)
            if not journey:
                journey = Journey(piece, cell, None, time)
                journeys.append(journey)
            journey.end = None
            journey.time = time
            if cell in carried:
                in_hand.insert(carried.index(cell), journey)
        for cell, piece in event.placed:
            journey = next((each for each in in_hand if each.piece == piece), None)
            if journey:
                in_hand.remove(journey)
            else:
                journey = Journey(piece, None, None, time)
                journeys.append(journey)
            journey.end = cell
            journey.time = time
            on_map[cell, piece] = journey
        if isinstance(event, NoRoom):
            in_hand.clear()
    return journeys


def _without_swaps(journeys: list[Journey], rolls: Collection[int]) -> list[Journey]:
    """Pieces of a kind are alike, so none is taken off a cell only for another to be put there.

    One that a roll destroys is, since the player is told of that roll and will reach for it.
    """
    kept = [each for each in journeys if each.start != each.end]
    for removed in [each for each in kept if each.end is None and each.time not in rolls]:
        replacement = next((each for each in kept if (each.piece, each.end) == (removed.piece, removed.start)), None)
        if replacement:
            kept.remove(removed)
            replacement.end = None
    return [each for each in kept if each.start != each.end]


def net_moves(events: Sequence[Event], rolls: Collection[Roll] = ()) -> list[Happening]:
    """In the order of play, with each of these rolls before what it does."""
    happenings = [event for event in events if isinstance(event, Happening)]
    rolled = {time: event for time, event in enumerate(happenings) if any(event is roll for roll in rolls)}
    journeys = _without_swaps(_journeys(happenings), rolled)
    journeys.sort(key=lambda each: (each.time, each.end is not None))

    def line(journey: Journey) -> tuple[object, ...]:
        """Equal for those that can share one, which no roll comes between."""
        stretch = sum(time <= journey.time for time in rolled)
        return journey.piece, not journey.start, not journey.end, stretch, journey.time in rolled

    timed = list(rolled.items())
    for _, group in groupby(journeys, line):
        alike = list(group)
        timed += [(alike[0].time, move) for move in _moves(alike)]
    return [event for _, event in sorted(timed, key=lambda each: each[0])]


def _moves(alike: list[Journey]) -> list[Happening]:
    piece = alike[0].piece
    seat = seat_of(piece)
    starts = tuple(journey.start for journey in alike if journey.start)
    ends = tuple(journey.end for journey in alike if journey.end)
    if not starts:
        return [NetPut(piece, ends, seat=seat, placed=tuple((cell, piece) for cell in ends))]
    if not ends:
        return [NetRemoval(piece, starts, seat=seat, lifted=tuple((cell, piece) for cell in starts))]
    return [
        NetMove(piece, start, end, seat=seat, lifted=((start, piece),), placed=((end, piece),))
        for start, end in zip(starts, ends, strict=True)
    ]
