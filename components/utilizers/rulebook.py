"""The facts that rulebook.md is filled in with."""

from collections.abc import Iterable
from pathlib import Path

from msgspec.structs import asdict

from components.housekit.data_files import read_text
from components.language import tr
from components.origins import closing_page
from components.rulebook import fill, literal
from components.utilizers import automa_words, summary
from components.utilizers.attacks import counterattack, utilizer_attack
from components.utilizers.automa import VERBS
from components.utilizers.examples import examples
from components.utilizers.hexes import NAME, Cell
from components.utilizers.model import (
    COUNTER_TARGETS,
    CREDIT,
    ID,
    LEAST_INCOME,
    MOST_OPPONENTS,
    ROLES,
    TARGETS,
    Kit,
)
from components.utilizers.quickstart import stations
from components.utilizers.words import COUNTER_NAMES, TARGET_NAMES, goal_texts, role_text, traits


def _rows(rows: Iterable[Iterable[object]]) -> str:
    return "\n".join("| " + " | ".join(map(str, row)) + " |" for row in rows)


def _named(cells: Iterable[Cell | None]) -> str:
    return ", ".join(NAME[cell] for cell in cells if cell is not None) or "–"


def _entries(entries: Iterable[tuple[str, str]]) -> str:
    return "\n".join(f"- **{name}.** {text}" for name, text in entries)


def _summary(kit: Kit) -> str:
    rules = kit.rules
    least = ", ".join(f"{TARGET_NAMES[target]} {rules.targets[target].attackers}" for target in TARGETS)
    needs = ". ".join(
        f"{COUNTER_NAMES[target]}: {counterattack(rules, target, rules.mothership_attackers).need}"
        for target in COUNTER_TARGETS
    )
    base_needs = " / ".join(map(str, rules.base_need))
    sections = summary.round_in_short(kit) | {
        "Attacks": [
            ("Utilizers", f"Attackers at least: {least}. Base need {base_needs}. {summary.utilizers_modifiers(rules)}"),
            ("Civilizations", f"{needs}. A mothership takes two ships. {summary.CIVILIZATIONS_MODIFIERS}"),
        ]
    }
    return "\n\n".join(f"**{title}**\n\n{_entries(entries)}" for title, entries in sections.items())


def _worked_round() -> str:
    blocks = [
        "## A round in pictures",
        "This is a round of a simulated game against one opponent: Blue, the Federation, on the standard map. Each "
        "picture shows the pieces after its steps, with the cells that they touched in yellow.",
    ]
    for number, panel in enumerate(examples().round.panels, 1):
        blocks.append(f"![{literal(' '.join(panel.sentences))}](figure:round-{number})")
    return "\n\n".join(blocks)


def _worked_cards() -> str:
    blocks = ["### Two turns in pictures"]
    for number, _ in enumerate(examples().cards, 1):
        caption = "A turn from a simulated game against one opponent. The cells that it touched are yellow."
        blocks.append(f"![{caption}](figure:card-{number})")
    return "\n\n".join(blocks)


def _deck_facts(kit: Kit) -> dict[str, str]:
    personas = ((f"**{literal(each.name)}**", each.id.title(), literal(each.character)) for each in kit.personas)
    return {
        "persona_rows": _rows(personas),
        "deck_terms": _entries(automa_words.terms().items()),
        "sector_portals": automa_words.sector_portals(kit),
        "deck_step_rows": _rows((f"**{verb.title()}**", automa_words.in_full(kit, verb)) for verb in VERBS),
    }


def rulebook_text(kit: Kit) -> str:
    rules, ready = kit.rules, stations(kit)
    most = max(fleet.ships + fleet.cruisers for fleet in kit.fleets)
    seats = zip(("1: Blue", "2: Teal", "3: Pink", "The Union, in any seat"), (*ready.seats, ready.union), strict=True)
    (many, many_escorts), (more, more_escorts) = rules.escorted
    facts = {
        "credit": CREDIT,
        "map": "the standard map" if kit.map_seed is None else f"map {kit.map_seed}",
        "many": many,
        "many_escorts": many_escorts,
        "more": more,
        "more_escorts": more_escorts,
        "upkeep_rows": _rows(
            zip(range(1, MOST_OPPONENTS + 1), rules.logistics, rules.reinforcement, rules.base_need, strict=True)
        ),
        "target_rows": _rows(
            (TARGET_NAMES[target], rules.targets[target].attackers, rules.targets[target].blocks) for target in TARGETS
        ),
        "counter_rows": _rows(
            (COUNTER_NAMES[target], counterattack(rules, target, rules.mothership_attackers).need)
            for target in COUNTER_TARGETS
        ),
        "civilization_rows": _rows(
            (f"**{literal(each.name)}**", f"{traits(kit, each)} {literal(each.advice)}") for each in kit.civilizations
        ),
        "station_rows": _rows(
            (
                f"**{name}**",
                _named(at.headquarters),
                _named(sorted(at.colonies)),
                _named([at.extra]),
                _named(at.berths[:most]),
            )
            for name, at in seats
        ),
        "example_base": rules.base_need[1],
        "example_need": utilizer_attack(rules, 2, "ship", rules.targets["ship"].attackers + 1).need,
        **{f"{role}_role": role_text(kit, role) for role in ROLES},
        "goal_list": "\n".join(f"- {goal}" for goal in goal_texts(kit)),
        "summary": _summary(kit),
        "origins": closing_page(ID),
        "rout": summary.rout(rules),
        "least_income": LEAST_INCOME,
        "lure_times": tr("{count, plural, =1 {Once} =2 {Twice} other {# times}}", count=rules.free_approaches),
        **_deck_facts(kit),
        "worked_round": _worked_round(),
        "worked_cards": _worked_cards(),
    }
    return fill(read_text(Path(__file__).with_name("rulebook.md")), asdict(rules) | facts)
