"""All that a player has still to carry out, on one screen."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.engine.protocol import Event
from companion.games.utilizers.net_changes import cell_as_it_is
from companion.games.utilizers.tracked.board import Board
from companion.games.utilizers.tracked.corrections import nation_as_it_is
from companion.tables.backlog import Instruction
from companion.web.games.utilizers.net_moves import net_moves, touched_cells
from companion.web.screens import Moment
from components.utilizers.hexes import BY_NAME

# Told as they are, above the moves.
NOTICES = ("undo", "deck-card", "overruled", "attack-is-off", "jump-is-off", "set-turn", "end")
# Any of these may have changed something of a Civilization's that is not on the map.
OFF_THE_MAP = ("civilization-is", "collects", "technology", "research", "rally", "work", "relocate", "give")
# The reasons that are worth a line, the weightiest first.
INTENTS = ("wins", "raids", "gathers")


class Summary(NamedTuple):
    notices: list[Event]
    # What to do on the map, numbered from 1. After an undo these say how cells must look, and have no arrows.
    moves: list[Event]
    # How the rolls that moved nothing came out, and a new role.
    news: list[Event]
    # Where the markers beside the map now stand.
    counts: list[Event]
    # The event whose reason says most of what the bot is after.
    intent: Event | None
    is_exact: bool

    @property
    def events(self) -> list[Event]:
        return [*self.notices, *self.moves, *self.news, *self.counts]


def is_on_table(event: Event) -> bool:
    """Whether the app learnt of it from the cardboard."""
    return event.kind == "corrected" or event.facts.get("on_table", False)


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
    roles = [event.facts["role"] for entry in earlier for event in entry.events if event.kind == "role"]
    return roles[-1] if roles else None


def _news(moment: Moment, instructions: Sequence[Instruction]) -> list[Event]:
    news = []
    attacked = {}
    for each in instructions:
        event = each.event
        if event.kind == "attack":
            attacked[event.facts["cell"]] = event.facts["piece"]
        elif event.kind == "miss" and event.facts["cell"] in attacked:
            news.append(Event("attack-missed", None, event.facts | {"piece": attacked[event.facts["cell"]]}))
        elif event.kind == "role" and event.facts["role"] != role_before(moment, each.place.revision):
            news.append(event)
    return news


def _counts(moment: Moment, events: Sequence[Event]) -> list[Event]:
    view = moment.view
    counts = []
    if any(event.kind in ("round", "round-is") for event in events):
        counts.append(Event("round-is", None, {"round": view.round}))
    if any("reserve" in event.facts or event.facts.get("from_reserve") for event in events):
        counts.append(Event("reserve-is", None, {"reserve": view.reserve}))
    seats = {event.seat for event in events if event.kind in OFF_THE_MAP}
    seats |= {event.facts.get(fact) for event in events for fact in ("owner", "to")}
    seats |= {int(piece[-1]) for event in events for _, piece in event.facts.get("lifted", ()) if "colony" in piece}
    return counts + [nation_as_it_is(moment.kit, each) for each in view.position.board.nations if each.seat in seats]


def _intent(events: Sequence[Event]) -> Event | None:
    with_reasons = (event for why in INTENTS for event in events if event.facts.get("why") == why)
    return next((event for event in with_reasons if event.kind != "attack"), None)


def _as_they_are(board: Board, cells: set[str]) -> list[Event]:
    """The empty ones share the first line."""
    ordered = sorted(cells, key=BY_NAME.__getitem__)
    empty = [cell for cell in ordered if not board.piece_at(BY_NAME[cell])]
    taken = [cell_as_it_is(board, BY_NAME[cell]) for cell in ordered if cell not in empty]
    return [Event("cells-are-empty", None, {"cells": empty}), *taken] if empty else taken


def summary(moment: Moment) -> Summary:
    instructions = moment.backlog.instructions
    events = [each.event for each in instructions]
    everything = [*moment.backlog.abandoned, *events]
    is_exact = not (
        moment.backlog.abandoned or any(each.is_net_change for each in instructions) or _overtakes_steps(events)
    )
    notices = [event for event in events if event.kind in NOTICES or (is_exact and _corrects_map(event))]
    if is_exact:
        moves = net_moves([event for event in events if not is_on_table(event)])
    else:
        cells = touched_cells(everything) | {event.facts["cell"] for event in events if event.kind == "cell-is"}
        moves = _as_they_are(moment.view.position.board, cells)
    return Summary(notices, moves, _news(moment, instructions), _counts(moment, everything), _intent(events), is_exact)


def _corrects_map(event: Event) -> bool:
    return event.kind == "corrected" and bool(touched_cells([event]))
