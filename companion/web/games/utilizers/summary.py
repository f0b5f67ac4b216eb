"""All that a player has still to carry out, on one screen."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from companion.engine.events import Event
from companion.games.utilizers.events import DrawsCard, Ends, Happening, ReserveIs, RoundIs, TakesRole
from companion.games.utilizers.net_changes import cell_as_it_is
from companion.games.utilizers.tracked import events as told
from companion.games.utilizers.tracked.board import Board
from companion.games.utilizers.tracked.corrections import nation_as_it_is
from companion.games.utilizers.tracked.layout import kind_of, seat_of
from companion.tables.backlog import Instruction
from companion.tables.events import Undo
from companion.web.games.utilizers.net_moves import CellsAreEmpty, net_moves, touched_cells
from companion.web.screens import Moment
from components.utilizers.attacks import PLANET_TARGETS
from components.utilizers.hexes import BY_NAME

# Told as they are, above the moves.
NOTICES = (Undo, DrawsCard, told.Overrules, told.AttackIsOff, told.JumpIsOff, told.TurnSet, Ends)
# Any of these may have changed something of a Civilization's that is not on the map.
OFF_THE_MAP = (told.DeckLoots, told.CivilizationIs, told.Collects, told.PaidOrder, told.Gives)
# The reasons that are worth a line, the weightiest first.
INTENTS = ("wins", "raids", "gathers")


class Line(NamedTuple):
    """Something to do on the map, with its number, or a roll, which has none."""

    event: Event
    number: int | None


class Summary(NamedTuple):
    notices: list[Event]
    # In the order of play: up to the end of what this phone's own last roll did, and the rest. After an undo the
    # numbered ones say how cells must look, and have no arrows.
    own: list[Line]
    rest: list[Line]
    # A new role of the Universal's.
    news: list[Event]
    # Where the markers beside the map now stand.
    counts: list[Event]
    # The event whose reason says most of what the bot is after.
    intent: Event | None
    is_exact: bool

    @property
    def moves(self) -> list[Event]:
        return [line.event for line in self.own + self.rest if line.number]

    @property
    def events(self) -> list[Event]:
        return [*self.notices, *self.moves, *self.news, *self.counts]


def is_on_table(event: Event) -> bool:
    """Whether the app learnt of it from the cardboard."""
    return isinstance(event, told.MapCorrected) or (isinstance(event, Happening) and event.on_table)


def _overtakes_steps(events: Sequence[Event]) -> bool:
    """Whether a correction is about a cell that earlier steps, not yet carried out, would change."""
    pending: set[str] = set()
    for event in events:
        if not is_on_table(event):
            pending |= touched_cells([event])
        elif pending & touched_cells([event]):
            return True
    return False


def role_before(moment: Moment, revision: int) -> str | None:
    """The Universal's role in the turn before."""
    earlier = [each for each in moment.history(revision - 100) if each.revision < revision and not each.taken_back]
    roles = [event.role for entry in earlier for event in entry.events if isinstance(event, TakesRole)]
    return roles[-1] if roles else None


def _news(moment: Moment, instructions: Sequence[Instruction]) -> list[Event]:
    return [
        each.event
        for each in instructions
        if isinstance(each.event, TakesRole) and each.event.role != role_before(moment, each.place.revision)
    ]


def _tells_of_reserve(event: Event) -> bool:
    match event:
        case told.Arrival():
            return event.built is not None
        case told.Reinforces():
            return event.from_reserve
        case told.Landing():
            return event.reserve > 0
    return isinstance(event, ReserveIs | told.Enters | told.DeckLoots)


def _seats_changed(event: Event) -> set[int | None]:
    """Those whose markers beside the map it may have moved."""
    seats: set[int | None] = {event.seat} if isinstance(event, OFF_THE_MAP) else set()
    if isinstance(event, told.Gives):
        seats.add(event.to)
    if isinstance(event, Happening):
        seats |= {seat_of(piece) for _, piece in event.lifted if kind_of(piece) in PLANET_TARGETS}
    return seats


def _counts(moment: Moment, events: Sequence[Event]) -> list[Event]:
    view = moment.view
    counts: list[Event] = []
    if any(isinstance(event, told.RoundStarts | RoundIs) for event in events):
        counts.append(RoundIs(view.round))
    if any(map(_tells_of_reserve, events)):
        counts.append(ReserveIs(view.reserve))
    seats = {seat for event in events for seat in _seats_changed(event)}
    return counts + [nation_as_it_is(moment.kit, each) for each in view.position.board.nations if each.seat in seats]


def _intent(events: Sequence[Event]) -> Event | None:
    reasoned = [event for event in events if isinstance(event, told.Reasoned)]
    return next((event for why in INTENTS for event in reasoned if event.why == why), None)


def _rolls(events: Sequence[Event], held: Sequence[int]) -> list[told.Roll]:
    """All but others' jumps that arrived, which are moves like any other."""
    rolls = [event for event in events if isinstance(event, told.Roll)]
    return [roll for roll in rolls if roll.seat in held or not isinstance(roll, told.Jumped)]


def _numbered(events: Sequence[Event]) -> list[Line]:
    numbers = count(1)
    return [Line(event, None if isinstance(event, told.Roll) else next(numbers)) for event in events]


def _own_length(lines: Sequence[Line], held: Sequence[int]) -> int:
    length = 0
    effects: set[str] = set()
    for at, (event, number) in enumerate(lines):
        if not number and event.seat in held:
            length = at + 1
            effects = touched_cells([event])
        elif number and at == length and touched_cells([event]) & effects:
            length += 1
            effects -= touched_cells([event])
    return length


def _as_they_are(board: Board, cells: set[str]) -> list[Event]:
    """The empty ones share the first line."""
    ordered = sorted(cells, key=BY_NAME.__getitem__)
    empty = [cell for cell in ordered if not board.piece_at(BY_NAME[cell])]
    taken = [cell_as_it_is(board, BY_NAME[cell]) for cell in ordered if cell not in empty]
    return [CellsAreEmpty(tuple(empty)), *taken] if empty else [*taken]


def summary(moment: Moment) -> Summary:
    instructions = moment.backlog.instructions
    events = [each.event for each in instructions]
    everything = [*moment.backlog.abandoned, *events]
    is_exact = not (
        moment.backlog.abandoned or any(each.is_net_change for each in instructions) or _overtakes_steps(events)
    )
    notices = [event for event in events if isinstance(event, NOTICES) or (is_exact and _corrects_map(event))]
    to_do = [event for event in events if not is_on_table(event)]
    rolls = _rolls(to_do, moment.held)
    if is_exact:
        lines = _numbered(net_moves(to_do, rolls))
    else:
        cells = touched_cells(everything) | {event.cell for event in events if isinstance(event, told.CellIs)}
        lines = _numbered([*rolls, *_as_they_are(moment.view.position.board, cells)])
    own = _own_length(lines, moment.held)
    news = _news(moment, instructions)
    return Summary(notices, lines[:own], lines[own:], news, _counts(moment, everything), _intent(events), is_exact)


def _corrects_map(event: Event) -> bool:
    return isinstance(event, told.MapCorrected) and bool(event.lifted or event.placed)
