"""Record the solo deck's worked turns for the Utilizers' rulebook, from simulated games.

It looks for turns that show much and fit a small picture. Run it as `python -m scripts.make_utilizers_examples`
after a change to the rules or to the solo deck.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import count, islice, takewhile
from random import Random
from typing import Any

from msgspec import Raw, json

from companion.engine.events import Event
from companion.engine.parsing import parse_action
from companion.engine.protocol import Action, Setup
from companion.games.utilizers.events import DrawsCard, Happening, changed_cells
from companion.games.utilizers.game import GAME
from companion.games.utilizers.tracked import events as told
from companion.games.utilizers.tracked.referee import Tracked
from companion.games.utilizers.tracked.state import State
from companion.web.games.utilizers.wording.phrasebook import phrasebook
from companion.web.games.utilizers.wording.rolls import working
from components.language import Message, kit_text
from components.utilizers.examples import (
    CARD_TITLE,
    FILE,
    PLAYERS,
    Example,
    Examples,
    Panel,
    Said,
)
from components.utilizers.hexes import BY_NAME, PLACE

KIT = GAME.load_kit()
REFEREE = Tracked(KIT)
PHRASEBOOK = phrasebook(KIT)
SILENT = (told.RoundStarts, told.PhaseEnds, told.GoalsChecked, DrawsCard)
# So many turns that show much are compared, and the one with the smallest pictures is taken.
CANDIDATES = 8


@dataclass
class Recorded:
    start: bytes
    actions: list[Action] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)


def _recorded(fact: Any) -> Any:
    """A message as data, so that the rulebook can say it in any language."""
    if isinstance(fact, Message):
        return Said(fact.english, {name: _recorded(value) for name, value in fact.facts.items()})
    return [_recorded(each) for each in fact] if isinstance(fact, list | tuple) else fact


def _told(event: Event) -> list[Message]:
    """With the sums that a phone leaves out."""
    sentences = list(PHRASEBOOK.sentences(event, PLAYERS))
    if isinstance(event, told.Attacks) and event.modifiers:
        sentences.append(working(event.base, event.modifiers))
    return sentences


def _panel(title: Message, events: list[Happening], pieces: set[tuple[str, str]]) -> Panel:
    """Changes `pieces` as the events did."""
    marked = []
    for event in events:
        pieces.difference_update(event.lifted)
        pieces.update(event.placed)
        marked += changed_cells(event)
        if isinstance(event, told.Attacks):
            marked += [event.cell, *event.cells]
    layers: dict[str, list[str]] = {}
    for cell, piece in sorted(pieces):
        layers.setdefault(piece, []).append(cell)
    sentences = [_told(event) for event in events if not isinstance(event, SILENT)]
    return Panel(_recorded(title), _recorded(sentences), layers, sorted(set(marked)))


def _to_the_turns_end(events: list[Event]) -> list[Event]:
    return list(takewhile(lambda event: not isinstance(event, told.GoalsChecked), events))


def panels(start: bytes, actions: list[Any]) -> list[Panel]:
    """By playing the actions, which are given as JSON, from a saved position."""
    state = json.decode(start, type=State)
    pieces = {(cell, piece) for piece, cells in REFEREE.view(state, None).pieces.items() for cell in cells}
    events = []
    for action in actions:
        events += REFEREE.apply(state, REFEREE.decisions(state)[0], parse_action(action, REFEREE.action_types))
    assert state.deck
    card = KIT.automa_card(state.deck.drawn[-1])
    return [_panel(CARD_TITLE(card=kit_text(card.name)), _to_the_turns_end(events), pieces)]


def _turns(persona: str, seed: int) -> Iterator[Recorded]:
    """Each of the deck's turns in a game."""
    rng = Random(seed)
    state = REFEREE.opening(Setup((None, "federation"), {"persona": persona}, ("deck", "normal")), rng)
    recorded = None
    while decisions := REFEREE.decisions(state):
        decision = decisions[0]
        if decision.kind == "draw":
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
                if any(isinstance(event, told.GoalsChecked) for event in events):
                    yield recorded
                    recorded = None


def _rows_needed(example: Example) -> int:
    rows = [[PLACE[BY_NAME[cell]][1] for cell in panel.marked] for panel in example.panels]
    return sum(max(some) - min(some) for some in rows if some)


def _as_example(recorded: Recorded) -> Example:
    actions = [json.encode(action) for action in recorded.actions]
    made = panels(recorded.start, [json.decode(action) for action in actions])
    card = next((event.card for event in recorded.events if isinstance(event, DrawsCard)), None)
    return Example(Raw(recorded.start), list(map(Raw, actions)), made, card)


def _find(persona: str, shows_much: Callable[[list[Event]], bool]) -> Example:
    turns = (recorded for seed in count() for recorded in _turns(persona, seed))
    rich = (recorded for recorded in turns if shows_much(recorded.events))
    return min(map(_as_example, islice(rich, CANDIDATES)), key=_rows_needed)


def _has(events: list[Event], *kinds: type[Event]) -> bool:
    return set(kinds) <= set(map(type, events))


def _plunders(events: list[Event]) -> bool:
    return any(isinstance(event, told.Hits) and event.income for event in events)


def _is_a_raid(events: list[Event]) -> bool:
    return _plunders(events) and _has(events, told.DeckRaids)


def _is_a_build(events: list[Event]) -> bool:
    return _has(events, told.DeckBuilds, told.DeckEscorts)


def main() -> None:
    cards = [_find("raider", _is_a_raid), _find("builder", _is_a_build)]
    found = Examples(cards)
    FILE.write_bytes(json.encode(found) + b"\n")


if __name__ == "__main__":
    main()
