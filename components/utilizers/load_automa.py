"""Reading automa.csv into the solo deck's cards, and mission_cards.csv into the missions' own."""

import re
from collections.abc import Iterator
from itertools import product
from typing import Annotated, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from components.dice import SIDES
from components.housekit.cells import UPPER_CASE
from components.housekit.lists import Listed
from components.utilizers.automa import (
    AIMING,
    DIFFICULTIES,
    MOST_CARDS,
    MOST_STEPS,
    MOTHERSHIPS,
    WITH_BLOCKS,
    AutomaCard,
    CardStep,
    Difficulty,
    deck_for,
    read_step,
)
from components.utilizers.hexes import BY_NAME, has, region_of
from components.utilizers.missions import Mission
from components.utilizers.model import PERSONAS, Kit, PersonaId
from components.utilizers.star_map import portal_numbers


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


class MissionCardRow(Struct):
    mission: int
    name: str
    portal: Annotated[int, Meta(ge=1, le=SIDES)]
    step1: str
    step2: str | None = None
    step3: str | None = None


CardRow = TypeVar("CardRow", AutomaRow, MissionCardRow)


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


def with_cards(kit: Kit, mission: Mission, rows: Listed[MissionCardRow]) -> Mission:
    """The mission with its solo deck. One with a set-up and no rows gets its persona's normal deck."""
    own = [row for row in rows if row.mission == mission.number]
    cards = [AutomaCard("", row.name, None, DIFFICULTIES, row.portal, _steps(rows, row)) for row in own]
    if mission.set_ups and not cards:
        cards = deck_for(kit.automa, mission.persona, "normal")
    fitted = tuple(_fitted(kit, mission, cards))
    if len(fitted) > MOST_CARDS:
        rows.complain(None, None, f"mission {mission.number} has {len(fitted)} cards, and room for {MOST_CARDS}.")
    if cards and not fitted:
        rows.complain(None, None, f"mission {mission.number} needs a card with a step whose pieces are in its box.")
    return replace(mission, cards=fitted)


def _fitted(kit: Kit, mission: Mission, cards: list[AutomaCard]) -> Iterator[AutomaCard]:
    """Each names a portal on the mission's sheets, and keeps only the steps whose pieces are in its box."""
    region = region_of(mission.sheets)
    portals = portal_numbers(tuple(site for site in kit.sites_of(mission) if has(region, BY_NAME[site.cell])))
    playable = [(card, steps) for card in cards if (steps := _in_the_box(mission, card.steps))]
    for place, (card, steps) in enumerate(playable, 1):
        # Sheets with no portal are reported with the set-up.
        portal = portals[card.portal - 1] if portals else card.portal
        card_id = f"M{mission.number}-{place}"
        yield AutomaCard(card_id, card.name, mission.persona, DIFFICULTIES, portal, steps, mission.number)


def _in_the_box(mission: Mission, steps: tuple[CardStep, ...]) -> tuple[CardStep, ...]:
    def has_pieces(step: CardStep) -> bool:
        if step.verb in WITH_BLOCKS and "blocks" not in mission.box:
            return False
        if step.verb == "escort":
            return any(kind in mission.box for kind in MOTHERSHIPS)
        return step.mothership in (None, *mission.box)

    return tuple(filter(has_pieces, steps))


def _difficulties(rows: Listed[AutomaRow], row: AutomaRow) -> tuple[Difficulty, ...]:
    named = set(re.findall(r"\w+", (row.difficulties or "").lower()))
    if not named <= set(DIFFICULTIES):
        rows.complain(row, "difficulties", f"name some of {', '.join(DIFFICULTIES)}, or leave it empty for all.")
        return DIFFICULTIES
    return tuple(difficulty for difficulty in DIFFICULTIES if difficulty in named or not named)


def _steps(rows: Listed[CardRow], row: CardRow) -> tuple[CardStep, ...]:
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
