"""A hint, from a game's search of that name. The pick `show-hint` asks for it, and hint.html shows it."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from msgspec import to_builtins

from companion.engine.protocol import Action
from companion.web.screens import Moment
from components.language import Message


class Hint(NamedTuple):
    text: Message
    # What it brings or risks, and then its reason.
    notes: Sequence[Message]
    # What a tap on it sends.
    actions: Sequence[Action]


def hint_variables(moment: Moment, worded: Callable[[Any], Hint]) -> dict[str, Any]:
    """`worded` gets what the search has found. A button asks for it by picking `hint_key`, unless that is None."""
    decision = moment.decision
    if not decision or decision.chance or decision.seat is None:
        return {"hint_key": None, "wants_hint": False, "hint": None}
    wanted = moment.picks.get("show-hint") == str(decision.moment)
    found = moment.found("hint", decision.seat) if wanted else None
    hint = worded(found.value) if found and found.value else None
    return {
        "hint_key": decision.moment,
        "wants_hint": wanted,
        "hint_awaited": not found,
        "hint": hint,
        "hint_actions": hint and to_builtins(hint.actions),
    }
