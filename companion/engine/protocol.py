"""What a game gives to be played at a table or simulated.

A position waits on decisions. Each has a list of legal actions, and applying one changes the position and
reports events. Dice and draws are decisions too: people answer them from the real table, or `sample` does.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, ClassVar, Generic, Literal, Protocol, TypeVar, runtime_checkable

from msgspec import Struct

from companion.engine.events import Event
from components.errors import InputError
from components.language import Message

Mode = Literal["assist", "tracked"]
Level = Literal["random", "easy", "normal", "hard", "deck"]
Chance = Literal["dice", "cards"]
# Those that every game has. `Game.own_levels` gives the others.
LEVELS: tuple[Level, ...] = ("random", "easy", "normal", "hard")

StateT = TypeVar("StateT")
AmendedT = TypeVar("AmendedT", contravariant=True)
KitT = TypeVar("KitT")


class Action(Struct, frozen=True, tag_field="type", omit_defaults=True, forbid_unknown_fields=True):
    """An answer to a decision, or a correction. In JSON, `type` says which."""

    # Whether the table is told that this corrects the app. A change of mind that the rules allow is not.
    is_announced: ClassVar[bool] = True


class Decision(Struct, frozen=True):
    """Something that a seat, or anyone if `seat` is None, must answer.

    `moment` tells it from earlier decisions of the same kind. While a decision stays equal, what other seats do
    leaves its prompt valid.
    """

    seat: int | None
    kind: str
    moment: int
    chance: Chance | None = None


class Setup(Struct, frozen=True):
    """What is chosen before play: each seat's side, in games that have sides, and the game's own options."""

    sides: tuple[str | None, ...]
    options: dict[str, Any] = {}
    # Each seat's level, or None for a person. It may be left empty where no seat has one of `Game.own_levels`.
    bots: tuple[Level | None, ...] = ()

    @property
    def seats(self) -> int:
        return len(self.sides)


class Result(Struct, frozen=True):
    """How a game ended. Nobody wins a lost solo game."""

    winners: tuple[int, ...]
    ending: str
    rounds: int


class RuleError(InputError):
    """An action that the rules refuse. It is put into words only when it is shown."""

    def __init__(self, sentence: str | Message, /, **facts: object) -> None:
        self.message = (Message(sentence) if isinstance(sentence, str) else sentence)(**facts)
        super().__init__(self.message)


class Referee(Protocol[StateT]):
    """One game in one mode. `apply` and `correct` change the state in place, or raise and leave it alone."""

    @property
    def state_type(self) -> type[StateT]: ...

    @property
    def action_types(self) -> Sequence[type[Action]]: ...

    @property
    def correction_types(self) -> Sequence[type[Action]]: ...

    @property
    def event_types(self) -> Sequence[type[Event]]:
        """Its own, and those of its mode's net changes."""

    def opening(self, setup: Setup, rng: Random) -> StateT: ...

    def decisions(self, state: StateT) -> list[Decision]:
        """At most one for each seat; none only when the game is over."""

    def actions(self, state: StateT, decision: Decision) -> list[Action]: ...

    def sample(self, state: StateT, decision: Decision, rng: Random) -> Action:
        """A fair answer to a decision of chance."""

    def apply(self, state: StateT, decision: Decision, action: Action) -> list[Event]: ...

    def correct(self, state: StateT, seat: int, correction: Action) -> list[Event]: ...

    def view(self, state: StateT, seat: int | None) -> Struct:
        """All that this seat may know, or with None, an onlooker."""

    def result(self, state: StateT) -> Result | None: ...


@runtime_checkable
class Amending(Protocol[AmendedT]):
    """A referee whose `correct` comes in two halves, so that several corrections can land as one.

    Both work on a copy, which is thrown away if either raises.
    """

    def amend(self, state: AmendedT, seat: int, correction: Action) -> list[Event]:
        """Change only what the correction names, at any moment of play, and do not move the game on.

        Its author sees the result before anyone else is told, so that must not depend on another seat's secrets.
        """

    def resume(self, state: AmendedT) -> list[Event]:
        """After the last amendment: check the whole, mend what is pending, and move on as far as the rules do."""


@dataclass(frozen=True)
class Game(Generic[KitT]):
    """A game's entry in the registry."""

    id: str
    title: Message
    kit_type: type[KitT]
    load_kit: Callable[[], KitT]
    seats: Callable[[KitT], range]
    referees: Mapping[Mode, Callable[[KitT], Referee[Any]]]
    # From one seat's view and its legal actions to the actions that it takes, in order.
    bot: Callable[[KitT, Any, list[Action], Level, Random], list[Action]]
    calculators: Mapping[str, Callable[[KitT, object], Mapping[str, object]]]
    # Counts of what happened in one simulated game, from all its events in order. A report adds them up.
    tallies: Callable[[KitT, Sequence[Event]], Mapping[str, int]] | None = None
    # From two views of one seat, an event for each thing on the table that differs. It says how that thing lies in
    # the second view and nothing of the first, so it is right wherever between the two the cardboard has got to.
    net_changes: Mapping[Mode, Callable[[KitT, Any, Any], list[Event]]] = field(default_factory=dict)
    # Raises InputError for a state, read from a file, that no play or correction could have led to.
    position_checks: Mapping[Mode, Callable[[KitT, Any], None]] = field(default_factory=dict)
    # Levels that the referee plays by itself, in either mode. People answer what is left to decide for such a seat.
    own_levels: tuple[Level, ...] = ()
    # From the opening state and a bot's seat, the name that the bot takes if it was given none.
    bot_name: Callable[[KitT, Any, int], str | None] | None = None
    # From a game's set-up and its last state, the set-up of a rematch: what was drawn for the bots stays.
    same_opponents: Callable[[Setup, Any], Setup] | None = None
    # In a campaign: from the kit, a finished game's set-up and last state, and what its players chose, the next game's.
    sequel: Callable[[KitT, Setup, Any, str | None], Setup] | None = None
    # By name, what advises people at a tracked table. It gets what a bot gets, and runs where bots do.
    searches: Mapping[str, Callable[[KitT, Any, list[Action]], Any]] = field(default_factory=dict)

    @property
    def levels(self) -> tuple[Level, ...]:
        return (*LEVELS, *self.own_levels)

    def check_level(self, name: str) -> Level:
        for level in self.levels:
            if level == name:
                return level
        raise InputError(f"{self.title} has no bot level {name[:20]!r}. Its levels are: {', '.join(self.levels)}.")

    def check_seats(self, kit: KitT, count: int) -> None:
        allowed = self.seats(kit)
        if count not in allowed:
            refusal = Message("{game} takes {least} to {most, plural, other {# seats}}, not {count}.")
            raise InputError(refusal(game=self.title, least=allowed[0], most=allowed[-1], count=count))
