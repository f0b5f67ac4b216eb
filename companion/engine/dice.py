"""Answers to a roll. The legal list holds each possible sum; the dice one by one say the same more fully."""

from collections.abc import Sequence
from itertools import cycle, islice
from random import Random
from typing import Any

from companion.engine.protocol import Action, RuleError
from components.dice import SIDES
from components.language import Message

FACES = tuple(range(1, SIDES + 1))


class Sum(Action, frozen=True, tag="sum"):
    total: int

    labels = {"total": Message("The sum of the dice")}


class Dice(Action, frozen=True, tag="dice"):
    faces: tuple[int, ...]


def possible_sums(count: int) -> list[Action]:
    return list(map(Sum, range(count, SIDES * count + 1)))


def roll(count: int, rng: Random) -> Dice:
    return Dice(tuple(rng.choices(FACES, k=count)))


class LoadedDice(Random):
    """For lessons. Of six things to choose from, it takes those that these faces count to."""

    def __init__(self, faces: Sequence[int]) -> None:
        super().__init__(0)
        self._faces = faces

    def choices(self, population: Any, *weights: Any, k: int = 1, **other_weights: Any) -> list[Any]:
        return [population[face - 1] for face in islice(cycle(self._faces), k)]

    def choice(self, seq: Any) -> Any:
        return self.choices(seq)[0]


def check_faces(faces: Sequence[int]) -> None:
    for face in faces:
        if not 1 <= face <= SIDES:
            raise RuleError("A die shows 1 to {sides}, not {face}.", sides=SIDES, face=face)


def read_roll(action: Action, count: int) -> tuple[int, tuple[int, ...]]:
    """The sum of a roll of `count` dice, and their faces if those were given."""
    match action:
        case Dice(faces):
            check_faces(faces)
            if len(faces) != count:
                raise RuleError(
                    "The number of dice in this roll is {count}, not {given}.", count=count, given=len(faces)
                )
            return sum(faces), faces
        case Sum(total):
            if not count <= total <= SIDES * count:
                raise RuleError(
                    "This roll comes to between {low} and {high}, not {total}.",
                    low=count,
                    high=SIDES * count,
                    total=total,
                )
            return total, ()
    raise RuleError("The dice must be rolled first.")
