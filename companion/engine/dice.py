"""Answers to a roll. The legal list holds each possible sum; the dice one by one say the same more fully."""

from collections.abc import Sequence
from random import Random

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
