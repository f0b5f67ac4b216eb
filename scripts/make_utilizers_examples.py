"""Record the worked examples of the Utilizers' rulebook from games between bots.

It looks for turns that show much and fit a small picture. Run it as `python -m scripts.make_utilizers_examples`
after a change to the rules or to the solo deck.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import count, islice
from random import Random
from typing import Any

from companion.web.games.utilizers.sentences import phrasebook
from msgspec import Raw, json

from companion.engine.events import Event
from companion.engine.parsing import parse_action
from companion.engine.protocol import Action, Setup
from companion.games.utilizers.game import GAME
from companion.games.utilizers.tracked.referee import Tracked
from companion.games.utilizers.tracked.state import State
from companion.web.wording import Narrator
from components.utilizers.examples import FILE, Example, Examples, Panel
from components.utilizers.hexes import BY_NAME, PLACE
from components.utilizers.words import MODIFIER_NAMES

KIT = GAME.load_kit()
REFEREE = Tracked(KIT)
SAY = Narrator(phrasebook(KIT), ("The Utilizers", "Blue")).line
SILENT = ("round", "done", "goals", "deck-card")
# So many turns that show much are compared, and the one with the smallest pictures is taken.
CANDIDATES = 8
ROUND_TITLES = (
    "1. The Utilizers' income and operations",
    "2. Their attacks and supply",
    "3. Blue's order and moves",
    "4. Blue's attacks",
)


@dataclass
class Recorded:
    start: bytes
    actions: list[Action] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)


def _told(event: Event) -> str:
    """With the sums that a phone leaves out."""
    text = SAY(event).text
    if event.facts.get("refunded"):
        text += " It ends next to a planet of Blue's, so this is free."
    if event.kind == "attack" and event.facts["modifiers"]:
        changes = ", ".join(
            f"{amount:+} for {MODIFIER_NAMES[name]}" for name, amount in event.facts["modifiers"]
        ).replace("-", "−")
        text += f" (That is {event.facts['base']}, {changes}.)"
    return text


def _panel(title: str, events: list[Event], pieces: set[tuple[str, str]]) -> Panel:
    """Changes `pieces` as the events did."""
    marked, arrows = [], []
    for facts in (event.facts for event in events):
        pieces.difference_update(map(tuple, facts.get("lifted", ())))
        pieces.update(map(tuple, facts.get("placed", ())))
        marked += [cell for cell, _ in (*facts.get("lifted", ()), *facts.get("placed", ()))]
        if "start" in facts:
            arrows.append((facts["start"], facts["cell"]))
        if "need" in facts:
            marked += [facts["cell"], *facts["cells"]]
    layers: dict[str, list[str]] = {}
    for cell, piece in sorted(pieces):
        layers.setdefault(piece, []).append(cell)
    sentences = [_told(event) for event in events if event.kind not in SILENT]
    return Panel(title, sentences, layers, sorted(set(marked)), list(dict.fromkeys(arrows)))


def _parts_of_round(events: list[Event]) -> list[list[Event]]:
    parts: list[list[Event]] = [[]]
    for event in events:
        parts[-1].append(event)
        if event.kind == "goals" or (event.kind == "done" and event.facts["phase"] in ("operations", "moves")):
            parts.append([])
    return parts


def panels(start: bytes, actions: list[Any]) -> list[Panel]:
    """By playing the actions, which are given as JSON, from a saved position."""
    state = json.decode(start, type=State)
    pieces = {(cell, piece) for piece, cells in REFEREE.view(state, None).pieces.items() for cell in cells}
    events = []
    for action in actions:
        events += REFEREE.apply(state, REFEREE.decisions(state)[0], parse_action(action, REFEREE.action_types))
    if not state.deck:
        return [_panel(*titled, pieces) for titled in zip(ROUND_TITLES, _parts_of_round(events), strict=False)]
    card = KIT.automa_card(state.deck.drawn[-1])
    return [_panel(f"The map after {card.name}", _parts_of_round(events)[0], pieces)]


def _rounds(level: str, persona: str, seed: int) -> Iterator[Recorded]:
    """Each round of a game. Against the deck, only the Utilizers' turn is recorded."""
    rng = Random(seed)
    state = REFEREE.opening(Setup((None, "federation"), {"persona": persona}, (level, "normal")), rng)
    recorded = None
    while decisions := REFEREE.decisions(state):
        decision = decisions[0]
        if decision.kind in ("income", "draw"):
            recorded = Recorded(json.encode(state))
        if decision.chance:
            plan = [REFEREE.sample(state, decision, rng)]
        else:
            plan = GAME.bot(KIT, REFEREE.view(state, decision.seat), REFEREE.actions(state, decision), "normal", rng)
        for action in plan:
            events = REFEREE.apply(state, REFEREE.decisions(state)[0], action)
            if recorded:
                recorded.actions.append(action)
                recorded.events += events
                if any(event.kind == ("goals" if state.deck else "round") for event in events):
                    yield recorded
                    recorded = None


def _rows_needed(example: Example) -> int:
    rows = [[PLACE[BY_NAME[cell]][1] for cell in panel.marked] for panel in example.panels]
    return sum(max(some) - min(some) for some in rows if some)


def _as_example(recorded: Recorded) -> Example:
    actions = [json.encode(action) for action in recorded.actions]
    made = panels(recorded.start, [json.decode(action) for action in actions])
    card = next((event.facts["card"] for event in recorded.events if event.kind == "deck-card"), None)
    return Example(Raw(recorded.start), list(map(Raw, actions)), made, card)


def _find(level: str, persona: str, shows_much: Callable[[list[Event]], bool]) -> Example:
    rounds = (recorded for seed in count() for recorded in _rounds(level, persona, seed))
    rich = (recorded for recorded in rounds if shows_much(recorded.events))
    return min(map(_as_example, islice(rich, CANDIDATES)), key=_rows_needed)


def _any(events: list[Event], kind: str, fact: str | None = None) -> bool:
    return any(event.kind == kind and (fact is None or event.facts.get(fact)) for event in events)


def _is_a_rich_round(events: list[Event]) -> bool:
    hits_back = any(event.kind == "hit" and event.seat == 1 for event in events)
    return _any(events, "hit", "income") and _any(events, "enter") and _any(events, "work") and hits_back


def _is_a_raid(events: list[Event]) -> bool:
    return _any(events, "deck-raid", "taken") and _any(events, "hit", "income")


def _is_a_build(events: list[Event]) -> bool:
    return _any(events, "deck-build") and _any(events, "deck-escort")


def main() -> None:
    cards = [_find("deck", "raider", _is_a_raid), _find("deck", "builder", _is_a_build)]
    found = Examples(_find("normal", "raider", _is_a_rich_round), cards)
    FILE.write_bytes(json.encode(found) + b"\n")


if __name__ == "__main__":
    main()
