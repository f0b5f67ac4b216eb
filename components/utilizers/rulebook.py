"""The facts that rulebook.md is filled in with."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from msgspec.structs import asdict

from components.language import kit_text, tr
from components.origins import closing_page
from components.rulebook import Markdown, filled, literal, table_rows
from components.utilizers import automa_words
from components.utilizers.attacks import counterattack
from components.utilizers.automa import LARGEST_NUMBER
from components.utilizers.examples import examples
from components.utilizers.first_round import CIVILIZATION
from components.utilizers.hexes import NAME, Cell
from components.utilizers.load import load
from components.utilizers.model import (
    COUNTER_TARGETS,
    ID,
    LEAST_INCOME,
    MOST_OPPONENTS,
    ROLES,
    TARGETS,
    Kit,
)
from components.utilizers.quickstart import stations
from components.utilizers.words import (
    CREDIT,
    PERSONA_LABELS,
    SEAT_NAMES,
    TARGET_NAMES,
    goal_texts,
    role_text,
    traits,
)


def _named(cells: Iterable[Cell | None]) -> str:
    return ", ".join(NAME[cell] for cell in cells if cell is not None) or "–"


def _entries(entries: Iterable[tuple[str, str]]) -> Markdown:
    return Markdown("\n".join(f"- **{name}.** {text}" for name, text in entries))


def _needs(kit: Kit) -> dict[str, object]:
    rules = kit.rules
    needs = {target: counterattack(rules, target, rules.mothership_attackers).need for target in COUNTER_TARGETS}
    return {f"{target}_need": need for target, need in needs.items()} | {"base_needs": list(map(str, rules.base_need))}


@cache
def _first_round_facts() -> dict[str, object]:
    """Its pictures are of our own kit, so its numbers are too."""
    kit = load()
    return {"example_income": kit.fleet(CIVILIZATION, 1).income, "example_price": kit.prices_of(CIVILIZATION).ship}


def _pictures(name: str, captions: Iterable[str]) -> Markdown:
    numbered = enumerate(captions, 1)
    return Markdown("\n\n".join(f"![{literal(caption)}](figure:{name}-{number})" for number, caption in numbered))


def _worked_examples() -> dict[str, object]:
    of_a_card = tr("A turn from a simulated game against one opponent. The cells that it touched are yellow.")
    return {
        "worked_cards": _pictures("card", [of_a_card] * len(examples().cards)),
    }


def _deck_facts(kit: Kit) -> dict[str, object]:
    personas = (
        (f"**{literal(kit_text(each.name))}**", PERSONA_LABELS[each.id], literal(kit_text(each.character)))
        for each in kit.personas
    )
    return {
        "persona_rows": table_rows(personas),
        "deck_terms": _entries(automa_words.terms().items()),
        "most_added": LARGEST_NUMBER,
        "before_a_win": min(kit.rules.escorted)[0] - 1,
    }


def rulebook_text(kit: Kit, build: str | None = None) -> str:
    rules, ready = kit.rules, stations(kit)
    most = max(fleet.ships + fleet.cruisers for fleet in kit.fleets)
    names = [f"{seat}: {colour}" for seat, colour in enumerate(SEAT_NAMES, 1)]
    seats = zip((*names, tr("The Union, in any seat")), (*ready.seats, ready.union), strict=True)
    facts = {
        "credit": CREDIT,
        "map": "standard" if kit.map_seed is None else kit.map_seed,
        "build": build,
        "upkeep_rows": table_rows(
            zip(range(1, MOST_OPPONENTS + 1), rules.logistics, rules.reinforcement, rules.base_need, strict=True)
        ),
        "target_rows": table_rows(
            (TARGET_NAMES[target], rules.targets[target].attackers, rules.targets[target].blocks) for target in TARGETS
        ),
        "civilization_rows": table_rows(
            (f"**{literal(kit_text(each.name))}**", f"{traits(kit, each)} {literal(kit_text(each.advice))}")
            for each in kit.civilizations
        ),
        "station_rows": table_rows(
            (
                f"**{name}**",
                _named(at.headquarters),
                _named(sorted(at.colonies)),
                _named([at.extra]),
                _named(at.berths[:most]),
            )
            for name, at in seats
        ),
        **{f"{role}_role": role_text(kit, role) for role in ROLES},
        "goal_list": Markdown("\n".join(f"{number}. {goal}" for number, goal in enumerate(goal_texts(kit), 1))),
        **_needs(kit),
        **_first_round_facts(),
        "origins": closing_page(ID),
        "rout_round": rules.rout,
        "least_income": LEAST_INCOME,
        **_deck_facts(kit),
        **_worked_examples(),
    }
    return filled(Path(__file__).with_name("rulebook.md"), asdict(rules) | facts)
