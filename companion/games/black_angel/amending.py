"""One correction on its own, in both modes."""

from copy import deepcopy
from typing import TypeVar

from companion.engine.events import Event
from companion.engine.protocol import Action, Amending

StateT = TypeVar("StateT")


def amend_and_resume(referee: Amending[StateT], state: StateT, seat: int, correction: Action) -> list[Event]:
    # Either half may refuse after changing something, so both are first tried on a copy.
    trial = deepcopy(state)
    referee.amend(trial, seat, correction)
    referee.resume(trial)
    return [*referee.amend(state, seat, correction), *referee.resume(state)]
