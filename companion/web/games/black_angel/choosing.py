"""How far a phone has got with a move. A die is only looked at until its use is chosen, and both are sent as one."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeVar

from companion.engine.protocol import Action
from companion.games.black_angel.dice import Die, Take
from companion.games.black_angel.tracked.actions import Command, Install, Play, Use
from companion.games.black_angel.tracked.foresight import after_taking
from companion.games.black_angel.tracked.sequences import spend_actions
from companion.games.black_angel.tracked.state import Spending
from companion.games.black_angel.tracked.view import View
from companion.web.screens import Moment

ActionT = TypeVar("ActionT", bound=Action)
# Which of these a phone is at, if it has picked something: a card's slot, a die's use, the card for a hex, how often
# to use a delegation, or a technology's line.
Stage = Literal["card", "die", "flight", "visit", "tile"]


class Choice(NamedTuple):
    # The position once the die that is being looked at has been paid for, and what can then be done.
    view: View
    legal: Sequence[Action]
    stage: Stage | None = None
    # The card, hex or tile of that stage.
    picked: str = ""
    die: Spending | None = None
    # None if the die has been taken already.
    take: Take | None = None

    def offered(self, kind: type[ActionT]) -> list[ActionT]:
        return [action for action in self.legal if isinstance(action, kind)]

    def sending(self, action: Action) -> Action | list[Action]:
        return [self.take, action] if self.take else action


def die_id(owner: int, die: Die) -> str:
    return f"die-{owner}-{die.colour}-{die.face}{'-guarded' if die.guarded else ''}"


def _picked_take(moment: Moment) -> Take | None:
    wanted = moment.picks.get("die"), "turned" in moment.picks
    takes = (action for action in moment.actions if isinstance(action, Take))
    return next((take for take in takes if (die_id(take.owner, take.die), take.turn_over) == wanted), None)


def _with_die(choice: Choice, hex_: str) -> Choice:
    if any(command.hex == hex_ for command in choice.offered(Command)):
        return choice._replace(stage="flight", picked=hex_)
    if any(use.hex == hex_ for use in choice.offered(Use)):
        return choice._replace(stage="visit", picked=hex_)
    return choice._replace(stage="die")


def choice_at(moment: Moment) -> Choice:
    view: View = moment.view
    picks = moment.picks
    choice = Choice(view, moment.actions)
    if take := _picked_take(moment):
        after, die = after_taking(moment.kit, view, take)
        legal = spend_actions(moment.kit, after, after.hand, die)
        return _with_die(Choice(after, legal, die=die, take=take), picks.get("hex", ""))
    if moment.decision and isinstance(view.task, Spending):
        return _with_die(choice._replace(die=view.task), picks.get("hex", ""))
    if any(play.card == picks.get("card") for play in choice.offered(Play)):
        return choice._replace(stage="card", picked=picks["card"])
    if any(install.tile == picks.get("tile") for install in choice.offered(Install)):
        return choice._replace(stage="tile", picked=picks["tile"])
    return choice
