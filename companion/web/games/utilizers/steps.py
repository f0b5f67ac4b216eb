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
UNTOLD = ("goals", "correction")


class Step(NamedTuple):
    events: list[Event]

    def changes(self, fact: str) -> list[Placed]:
        return [(cell, piece) for event in self.events for cell, piece in event.facts.get(fact, ())]

    @property
    def arrows(self) -> list[tuple[str, str, str]]:
        """Each from a cell to a cell, with its kind."""
        lead = self.events[0]
        if lead.kind == "attack":
            return [(cell, lead.facts["cell"], "attack") for cell in lead.facts["cells"]]
        kind = "fly" if lead.kind == "fly" else "jump"
        return [(lead.facts["start"], lead.facts["cell"], kind)] if "start" in lead.facts else []


def standing(entries: Iterable[Entry]) -> list[Entry]:
    return [entry for entry in entries if not entry.taken_back and entry.kind != "note"]


def since_last_person(entries: Sequence[Entry]) -> list[Entry]:
    starts = [at for at, entry in enumerate(entries) if entry.kind != "bot"]
    return list(entries[starts[-1] if starts else 0 :])


def steps_of(events: Iterable[Event]) -> list[Step]:
    steps: list[Step] = []
    for event in events:
        if event.kind in UNTOLD:
            continue
        last = steps[-1].events if steps else []
        if last and event.kind == last[-1].kind == "put" and event.facts["piece"] == last[-1].facts["piece"]:
            joined = {fact: [*last[-1].facts[fact], *event.facts[fact]] for fact in ("cells", "placed")}
            last[-1] = Event("put", event.seat, last[-1].facts | joined)
        elif last and (event.kind in SEQUELS or last[-1].kind == "round"):
            last.append(event)
        else:
            steps.append(Step([event]))
    return steps


def to_carry_out(entries: Sequence[Entry]) -> list[Step]:
    """Of a person's last tap and the bots' answers, what is still to be done on the table."""
    steps = steps_of(event for entry in entries for event in entry.events)
    own = bool(steps and entries[0].kind == "action" and entries[0].events and steps[0].events[0].kind in SELF_EVIDENT)
    return steps[own:]


def pieces_now(view: View) -> set[Placed]:
    return {(cell, piece) for piece, cells in view.pieces.items() for cell in cells}


def pieces_before(now: set[Placed], steps: Sequence[Step]) -> set[Placed]:
    """With these last steps taken back."""
    pieces = set(now)
    for event in reversed([event for step in steps for event in step.events]):
        pieces -= set(Step([event]).changes("placed"))
        pieces |= set(Step([event]).changes("lifted"))
    return pieces
