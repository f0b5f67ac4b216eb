"""Steps gone through one at a time: a turn with its reasons, or after the game the replay."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.games.utilizers.tracked.events import Attacks
from companion.tables.records import Place
from companion.web.games.utilizers import steps
from companion.web.games.utilizers.summary import role_before
from companion.web.screens import Moment


class Walk(NamedTuple):
    steps: list[steps.Step]
    # The step that is shown. At `len(steps)` the table is checked.
    at: int
    # How many have been carried out, and the place after each. A replay has no places.
    done: int = 0
    places: Sequence[Place] = ()

    @property
    def is_replay(self) -> bool:
        return not self.places

    @property
    def aim(self) -> Attacks | None:
        return steps.aim_of(self.steps, self.at)

    def round(self, now: int) -> int:
        return steps.round_of(self.steps, self.at, now)

    def to(self, at: int) -> dict[str, int | None]:
        """The pick that shows a step, without saying that anything has been carried out."""
        if self.is_replay:
            return {"show-replay": at}
        return {"show-step": None if at == self.done else at}


def replay(moment: Moment) -> Walk | None:
    at = moment.picks.number("show-replay")
    if at is None or not moment.view.result:
        return None
    walked = steps.steps_of(steps.standing_events(moment.history(-1)))
    return Walk(walked, min(at, len(walked)))


def turn(moment: Moment) -> Walk | None:
    """From the revision at which the player asked for the steps, so that they keep their numbers."""
    first = moment.picks.number("show-steps")
    if first is None or first > moment.place.revision or not moment.backlog.instructions:
        return None
    since = moment.backlog_from(Place(first)).instructions
    instructions = [each for each in since if not steps.was_done_by_hand(each.event)]
    if any(each.step_kind == "undo" for each in instructions):
        return None
    walked = steps.steps_of((each.event for each in instructions), role_before(moment, first))
    if not walked:
        return None
    places = [*(instructions[step.offset].place for step in walked[1:]), Place(moment.revision + 1)]
    done = sum(place <= moment.place for place in places)
    looking_at = moment.picks.number("show-step")
    return Walk(walked, done if looking_at is None else min(looking_at, len(walked) - 1), done, places)
