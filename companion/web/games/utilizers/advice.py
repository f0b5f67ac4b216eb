"""The variables for what a tracked table tells its players: the enemy's remark, a warning, a hint, the chart."""

from functools import partial
from typing import Any

from companion.engine.events import Event
from companion.games.utilizers.events import DrawsCard
from companion.games.utilizers.tracked import treasury
from companion.games.utilizers.tracked.actions import Attack, Enter, Go, Place, Select, Work
from companion.games.utilizers.tracked.deck.turn import card_in_play
from companion.games.utilizers.tracked.events import GoalsChecked, RoundStarts
from companion.games.utilizers.tracked.state import CIVILIZATIONS_PHASES
from companion.web.games.utilizers.hints import hint
from companion.web.games.utilizers.overlay import Overlay
from companion.web.games.utilizers.remarks import remark
from companion.web.games.utilizers.warning import warning
from companion.web.hints import Hint, hint_variables
from companion.web.screens import Moment

# More steps than a round has.
LONGEST_ROUND = 200


def _events_since(moment: Moment, revision: int) -> list[Event]:
    entries = moment.history(revision)
    return [event for entry in entries if not entry.taken_back and entry.kind != "undo" for event in entry.events]


def _since_last_turn(moment: Moment) -> list[Event]:
    """From the end of the Utilizers' last turn but one, so that it takes in the attacks on them and their answer."""
    events = _events_since(moment, moment.revision - LONGEST_ROUND)
    ends = [at for at, event in enumerate(events) if isinstance(event, GoalsChecked)]
    return events[ends[-2] :] if len(ends) > 1 else events


def _since_draw(moment: Moment) -> list[Event]:
    """What the deck's latest card has led to."""
    events = _since_last_turn(moment)
    draws = [at for at, event in enumerate(events) if isinstance(event, DrawsCard)]
    return [event for event in events[draws[-1] + 1 :] if event.seat == moment.view.utilizers] if draws else []


def _chances(moment: Moment) -> list[tuple[int, float]]:
    """The Utilizers' chance at the start of each round, and then the result."""
    result = moment.view.result
    rounds = [event for event in _events_since(moment, -1) if isinstance(event, RoundStarts)]
    by_round = {each.round: each.chance for each in rounds if each.chance is not None and each.round <= result.rounds}
    return [*sorted(by_round.items()), (result.rounds + 1, float(moment.view.utilizers in result.winners))]


def _hint(moment: Moment) -> dict[str, Any]:
    def worded(steps: Any) -> Hint:
        assert moment.decision
        assert moment.decision.seat is not None
        return hint(moment.kit, moment.view.position, moment.decision.seat, steps)

    return hint_variables(moment, worded)


def with_hint(overlay: Overlay, given: Hint) -> Overlay:
    """The map shows what the hint would do."""
    match given.actions:
        case [Select(start), *_, Go(cell)]:
            arrows = [(start, cell, "jump")]
        case [Attack(cell, ships)]:
            arrows = [(ship, cell, "attack") for ship in ships]
        case [*_, Place(cell) | Enter(cell) | Go(cell) | Work(_, cell)]:
            arrows = []
        case _:
            return overlay
    named = [cell, *(start for start, _, _ in arrows)]
    return overlay._replace(ringed=[cell], arrows=arrows, focus=named, labels=dict.fromkeys(named))


def variables(moment: Moment) -> dict[str, Any]:
    kit, view = moment.kit, moment.view
    state = view.position
    warns = view.phase in CIVILIZATIONS_PHASES and not (view.result or moment.drafting)
    found = moment.found("warning", None) if warns else None
    win_warning = warning(found.value, state.board) if found and found.value else None
    persona = kit.persona(view.persona) if moment.bots[view.utilizers] else None
    said = ""
    # With no work order, a turn begins with its first move.
    is_turn_beginning = view.phase == "work" or (
        view.phase == "moves" and "cards" not in kit.rules.box and not view.moved
    )
    if persona and (is_turn_beginning or (view.result and not kit.mission)):
        latest = moment.for_everyone("latest events", partial(_since_last_turn, moment))
        said = remark(persona, view.utilizers, latest, view.result, bool(win_warning))
    return {
        **_hint(moment),
        "persona": persona,
        "remark": said,
        "win_warning": win_warning,
        "warning_awaited": warns and not found,
        "warning_failed": found and found.failed,
        "chances": _chances(moment) if view.result and not view.deck else [],
        "card": card_in_play(kit, state),
        "card_events": _since_draw(moment) if view.deck else [],
        "income": partial(treasury.income, kit),
        "price": partial(treasury.price, kit),
    }
