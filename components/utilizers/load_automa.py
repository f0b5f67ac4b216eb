"""Reading automa.csv into the solo deck's cards."""

import re
from itertools import product
from typing import Annotated

from msgspec import Meta, Struct

from components.dice import SIDES
from components.housekit.cells import UPPER_CASE
from components.housekit.lists import Listed
from components.utilizers.automa import (
    AIMING,
    DIFFICULTIES,
    MOST_CARDS,
    MOST_STEPS,
    AutomaCard,
    CardStep,
    Difficulty,
    deck_for,
    read_step,
)
from components.utilizers.model import PERSONAS, PersonaId


class AutomaRow(Struct):
    id: Annotated[str, UPPER_CASE]
    name: str
    portal: Annotated[int, Meta(ge=1, le=SIDES)]
    step1: str
    persona: PersonaId | None = None
    # Those at which it is shuffled in. If none is named, it always is.
    difficulties: str | None = None
    step2: str | None = None
    step3: str | None = None


def automa_cards(rows: Listed[AutomaRow]) -> tuple[AutomaCard, ...]:
    rows.unique("id")
    cards = tuple(
        AutomaCard(row.id, row.name, row.persona, _difficulties(rows, row), row.portal, _steps(rows, row))
        for row in rows
    )
    if len(cards) > MOST_CARDS:
        rows.complain(None, None, f"there are {len(cards)} cards, and the deck has room for {MOST_CARDS}.")
    for persona, difficulty in product(PERSONAS, DIFFICULTIES):
        if not deck_for(cards, persona, difficulty):
            rows.complain(None, None, f"the {persona} would have no card at the difficulty {difficulty}. Add one.")
    return cards


def _difficulties(rows: Listed[AutomaRow], row: AutomaRow) -> tuple[Difficulty, ...]:
    named = set(re.findall(r"\w+", (row.difficulties or "").lower()))
    if not named <= set(DIFFICULTIES):
        rows.complain(row, "difficulties", f"name some of {', '.join(DIFFICULTIES)}, or leave it empty for all.")
        return DIFFICULTIES
    return tuple(difficulty for difficulty in DIFFICULTIES if difficulty in named or not named)


def _steps(rows: Listed[AutomaRow], row: AutomaRow) -> tuple[CardStep, ...]:
    steps: list[CardStep] = []
    for column in (f"step{number}" for number in range(1, MOST_STEPS + 1)):
        if text := getattr(row, column):
            try:
                steps.append(read_step(text))
            except ValueError as error:
                rows.complain(row, column, str(error))
                break
            if steps[-1].verb == "attack" and not (steps[:-1] and steps[-2].verb in AIMING):
                rows.complain(row, column, "attack comes right after a raid or an ambush, which gives its target.")
    return tuple(steps)
