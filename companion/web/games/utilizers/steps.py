"""A stretch of history as steps to carry out one at a time, each with the map as it stands after it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from companion.engine.protocol import Event
from companion.games.utilizers.tracked.view import View
from companion.tables.events import NOTES
from companion.tables.records import Entry

# A cell's name and a piece's.
Placed = tuple[str, str]
# These finish what the event before them began.
SEQUELS = ("put", "no-room", "jumped", "lost", "hit", "miss", "came-through", "lost-in-portal")
# These leave nothing to do, so they open the next step.
PRELUDES = ("round", "technology", "collects", "no-order", "played")
UNTOLD = ("goals", "correction", "done")


class Step(NamedTuple):
    events: list[Event]
    # How many of the events that the steps were made from lie before this one.
    offset: int = 0

    @property
    def lead(self) -> Event:
        return next((event for event in self.events if not _is_prelude(event)), self.events[0])

    def changes(self, fact: str) -> list[Placed]:
        return [(cell, piece) for event in self.events for cell, piece in event.facts.get(fact, ())]

    @property
    def arrows(self) -> list[tuple[str, str, str]]:
        """Each from a cell to a cell, with its kind."""
        lead = self.lead
        if lead.kind == "attack":
            return [(cell, lead.facts["cell"], "attack") for cell in lead.facts["cells"]]
        kind = "fly" if lead.kind == "fly" else "jump"
        return [(lead.facts["start"], lead.facts["cell"], kind)] if "start" in lead.facts else []


def standing_events(entries: Iterable[Entry[Event]]) -> list[Event]:
    """The game's own, without those that were taken back."""
    standing = (entry for entry in entries if not entry.taken_back and entry.kind != "undo")
    return [event for entry in standing for event in entry.events if event.kind not in NOTES]


def _is_prelude(event: Event) -> bool:
    return event.kind in PRELUDES or (event.kind == "supply" and not event.facts["count"])


def steps_of(events: Iterable[Event], role: str | None = None) -> list[Step]:
    """`role` is the Universal's before these events. Keeping it is no step."""
    steps: list[Step] = []
    for offset, event in enumerate(events):
        if event.kind in UNTOLD or (event.kind == "role" and event.facts["role"] == role):
            continue
        if event.kind == "role":
            role = event.facts["role"]
        last = steps[-1].events if steps else []
        if last and event.kind == last[-1].kind == "put" and event.facts["piece"] == last[-1].facts["piece"]:
            joined = {fact: [*last[-1].facts[fact], *event.facts[fact]] for fact in ("cells", "placed")}
            last[-1] = Event("put", event.seat, last[-1].facts | joined)
        elif last and (event.kind in SEQUELS or _is_prelude(last[-1])):
            last.append(event)
        else:
            steps.append(Step([event], offset))
    return steps


def aim_of(steps: Sequence[Step], at: int) -> Event | None:
    """The attack that the ship which this step moves or brings goes on to join, if it does so in this round."""
    lead = steps[at].lead
    for later in steps[at + 1 :] if lead.kind != "attack" else ():
        if any(event.kind == "round" for event in later.events):
            break
        if (
            later.lead.kind == "attack"
            and later.lead.seat == lead.seat
            and lead.facts.get("cell") in later.lead.facts["cells"]
        ):
            return later.lead
    return None


def round_of(steps: Sequence[Step], at: int, now: int) -> int:
    later = (event.facts["round"] - 1 for step in steps[at + 1 :] for event in step.events if event.kind == "round")
    return int(next(later, now))


def pieces_now(view: View) -> set[Placed]:
    return {(cell, piece) for piece, cells in view.pieces.items() for cell in cells}


def pieces_before(now: set[Placed], steps: Sequence[Step]) -> set[Placed]:
    """With these last steps taken back."""
    pieces = set(now)
    for event in reversed([event for step in steps for event in step.events]):
        pieces -= set(Step([event]).changes("placed"))
        pieces |= set(Step([event]).changes("lifted"))
    return pieces
