"""A stretch of history as steps to carry out one at a time, each with the map as it stands after it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from companion.engine.protocol import Event
from companion.games.utilizers.tracked.view import View
from companion.tables.records import Entry

# A cell's name and a piece's.
Placed = tuple[str, str]
# These finish what the event before them began.
SEQUELS = ("put", "no-room", "jumped", "lost", "hit", "miss")
# A person who taps one of these has the piece in hand already.
SELF_EVIDENT = ("set-up", "fly", "hop", "enter", "reinforce", "work", "research", "saves-up", "relocate", "give")
# And these leave nothing to do, so they open the next step.
PRELUDES = ("round", "technology", "saves-up")
UNTOLD = ("goals", "correction", "done")


class Step(NamedTuple):
    events: list[Event]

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


def standing(entries: Iterable[Entry]) -> list[Entry]:
    return [entry for entry in entries if not entry.taken_back and entry.kind != "note"]


def since_last_person(entries: Sequence[Entry]) -> list[Entry]:
    starts = [at for at, entry in enumerate(entries) if entry.kind != "bot"]
    return list(entries[starts[-1] if starts else 0 :])


def _is_prelude(event: Event) -> bool:
    return event.kind in PRELUDES or (event.kind == "supply" and not event.facts["count"])


def steps_of(events: Iterable[Event]) -> list[Step]:
    steps: list[Step] = []
    for event in events:
        if event.kind in UNTOLD:
            continue
        last = steps[-1].events if steps else []
        if last and event.kind == last[-1].kind == "put" and event.facts["piece"] == last[-1].facts["piece"]:
            joined = {fact: [*last[-1].facts[fact], *event.facts[fact]] for fact in ("cells", "placed")}
            last[-1] = Event("put", event.seat, last[-1].facts | joined)
        elif last and (event.kind in SEQUELS or _is_prelude(last[-1])):
            last.append(event)
        else:
            steps.append(Step([event]))
    return steps


def to_carry_out(entries: Sequence[Entry]) -> list[Step]:
    """Of a person's last tap and the bots' answers, what is still to be done on the table."""
    events = [event for entry in entries for event in entry.events]
    own = entries[0].kind == "action" and any(event.kind in SELF_EVIDENT for event in entries[0].events[:1])
    return steps_of(events[own:])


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
