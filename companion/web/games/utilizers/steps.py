"""A stretch of history as steps to carry out one at a time, each with the map as it stands after it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from companion.engine.events import Event
from companion.games.utilizers.events import Happening, Placed, TakesRole
from companion.games.utilizers.tracked import events as told
from companion.games.utilizers.tracked.view import View
from companion.tables.events import Corrects, Note
from companion.tables.records import Entry

# These finish what the event before them began.
SEQUELS = (told.Puts, told.NoRoom, told.Jumped, told.Lost, told.Hits, told.Misses)
# These leave nothing to do, so they open the next step.
PRELUDES = (told.RoundStarts, told.Collects, told.NoOrder, told.TurnPlayed)
UNTOLD = (told.GoalsChecked, Corrects, told.PhaseEnds)
BY_HAND = told.Move | told.Fight | told.PaidOrder | told.NoOrder | told.Gives | told.MapCorrected


class Step(NamedTuple):
    events: list[Event]
    # How many of the events that the steps were made from lie before this one.
    offset: int = 0

    @property
    def lead(self) -> Event:
        return next((event for event in self.events if not _is_prelude(event)), self.events[0])

    @property
    def lifted(self) -> list[Placed]:
        return [each for event in self.events if isinstance(event, Happening) for each in event.lifted]

    @property
    def placed(self) -> list[Placed]:
        return [each for event in self.events if isinstance(event, Happening) for each in event.placed]

    @property
    def why(self) -> str | None:
        return self.lead.why if isinstance(self.lead, told.Reasoned) else None

    @property
    def round_begun(self) -> int | None:
        return next((event.round for event in self.events if isinstance(event, told.RoundStarts)), None)

    @property
    def arrows(self) -> list[tuple[str, str, str]]:
        """Each from a cell to a cell, with its kind."""
        lead = self.lead
        if isinstance(lead, told.Fight):
            return [(cell, lead.cell, "attack") for cell in lead.cells]
        if isinstance(lead, told.Move | told.Relocates):
            return [(lead.start, lead.cell, "fly" if isinstance(lead, told.Flies) else "jump")]
        return []


def standing_events(entries: Iterable[Entry[Event]]) -> list[Event]:
    """The game's own, without those that were taken back."""
    standing = (entry for entry in entries if not entry.taken_back and entry.kind != "undo")
    return [event for entry in standing for event in entry.events if not isinstance(event, Note)]


def was_done_by_hand(event: Event) -> bool:
    """A turn that was entered from a photo is on the table already, for every phone."""
    return isinstance(event, BY_HAND) and event.on_table


def _is_prelude(event: Event) -> bool:
    return isinstance(event, PRELUDES) or (isinstance(event, told.SupplyRoll) and not event.count)


def steps_of(events: Iterable[Event], role: str | None = None) -> list[Step]:
    """`role` is the Universal's before these events. Keeping it is no step."""
    steps: list[Step] = []
    for offset, event in enumerate(events):
        if isinstance(event, UNTOLD) or (isinstance(event, TakesRole) and event.role == role):
            continue
        if isinstance(event, TakesRole):
            role = event.role
        last = steps[-1].events if steps else []
        before = last[-1] if last else None
        if isinstance(event, told.Puts) and isinstance(before, told.Puts) and event.piece == before.piece:
            last[-1] = replace(before, cells=before.cells + event.cells, placed=before.placed + event.placed)
        elif before and (isinstance(event, SEQUELS) or _is_prelude(before)):
            last.append(event)
        else:
            steps.append(Step([event], offset))
    return steps


def aim_of(steps: Sequence[Step], at: int) -> told.Attacks | None:
    """The attack that the ship which this step moves or brings goes on to join, if it does so in this round."""
    lead = steps[at].lead
    if not isinstance(lead, told.Move | told.Enters | told.Reinforces):
        return None
    for later in steps[at + 1 :]:
        if later.round_begun:
            break
        attack = later.lead
        if isinstance(attack, told.Attacks) and attack.seat == lead.seat and lead.cell in attack.cells:
            return attack
    return None


def round_of(steps: Sequence[Step], at: int, now: int) -> int:
    return next((step.round_begun - 1 for step in steps[at + 1 :] if step.round_begun), now)


def pieces_now(view: View) -> set[Placed]:
    return {(cell, piece) for piece, cells in view.pieces.items() for cell in cells}


def pieces_before(now: set[Placed], steps: Sequence[Step]) -> set[Placed]:
    """With these last steps taken back."""
    pieces = set(now)
    for event in reversed([event for step in steps for event in step.events]):
        if isinstance(event, Happening):
            pieces = pieces.difference(event.placed).union(event.lifted)
    return pieces
