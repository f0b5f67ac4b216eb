"""The facts that rulebook.md is filled in with."""

from collections import Counter
from pathlib import Path

from msgspec.structs import asdict

from components.black_angel import checklists, examples, space, words
from components.black_angel.effects import MEANINGS, Good, amount
from components.black_angel.example_round import NAMES, Turn, example_round
from components.black_angel.grid import LINES
from components.black_angel.model import BAY_NAMES, CREDIT, ID, Kit, Rules
from components.black_angel.scoring import STORES
from components.housekit.data_files import read_text
from components.origins import closing_page
from components.rulebook import fill, literal

FOLDER = Path(__file__).parent


def rulebook_text(kit: Kit) -> str:
    rules = kit.rules
    facts = asdict(rules) | _numbers(kit) | _examples(kit) | _worked_round() | _summary(rules)

    return fill(read_text(FOLDER / "rulebook.md"), facts | {"origins": closing_page(ID)})


def _numbers(kit: Kit) -> dict[str, object]:
    rules = kit.rules

    return {
        "credit": CREDIT,
        "strips": space.STRIPS,
        "faces": ", ".join(map(str, rules.faces)),
        "set_ups": "\n".join(_set_up_for(kit, players) for players in rules.players),
        "goods": "\n".join(f"| **{good.capitalize()}** | {meaning} |" for good, meaning in MEANINGS.items()),
        "start_stores": f"{amount('resource', rules.start_resources)}, {amount('debris', rules.start_debris)} "
        f"and {amount('ship', rules.start_ships)}",
        "tile_prices": "For each pip, take a technology from the display."
        if rules.new_price == 1
        else f"A technology from the display takes {words.pips(rules.new_price)}.",
        "advanced_pips": words.pips(rules.advanced_price),
        "heavy_damage_does": f"lose {amount('point', rules.damage_points)}",
    }


def _set_up_for(kit: Kit, players: int) -> str:
    rules = kit.rules
    scores = ", ".join(map(str, rules.start_scores(players)))
    deck = kit.ravager_deck(players) - rules.dealt_ravagers(players)
    return f"| {players} | {rules.voyage_for(players)} | {rules.boxed_for(players)} | {deck} | {scores} |"


def _overrun_costs(kit: Kit) -> str:
    bay, ravagers = examples.overrun(kit)
    owed: Counter[Good] = Counter()
    for card in ravagers:
        owed.update(dict(card.penalty))
    costs = ", ".join(amount(good, count) for good, count in owed.items()) or "nothing"
    return f"To act on {BAY_NAMES[bay]} here, first pay the Ravagers: {costs}."


def _examples(kit: Kit) -> dict[str, object]:
    grid = examples.grid(kit)
    flight = examples.flight(kit)
    score = examples.final_score(kit)
    first, second, other = (kit.tiles[grid[place] or ""] for place in LINES[examples.LINE])
    awards = "\n".join(
        f"| {literal(kit.advanced[award.tile].name)}, {'pushed off' if award.pushed_off else 'on the grid'} "
        f"| {kit.advanced[award.tile].sentence} She has {award.count}, and the limit is "
        f"{kit.rules.kept_cap if award.pushed_off else kit.rules.grid_cap}. | {award.points} |"
        for award in score.awards
    )
    return {
        "line_colour": first.colour,
        "first_tile": f"{literal(first.name)} (*{first.effect.sentence}*)",
        "second_tile": f"{literal(second.name)} (*{second.effect.sentence}*)",
        "other_tile": literal(other.name),
        "other_colour": other.colour,
        "example_damage": f"also lose {amount('point', kit.rules.damage_points)}"
        if kit.rules.heavy_damage <= 2
        else "that is all",
        "overrun_costs": _overrun_costs(kit),
        "flight_card": literal(flight.card.name),
        "flight_colour": flight.card.colour,
        "flight_far": flight.far,
        "flight_points": kit.rules.landing(flight.far),
        "flight_ravagers": flight.ravagers,
        "score_points": score.points,
        "score_awards": awards,
        "score_stores": " + ".join(f"{examples.COUNTS[measure]} {measure}" for measure in STORES),
        "score_bonus": score.bonus,
        "score_total": score.total,
    }


def _told(turn: Turn) -> str:
    name = NAMES[turn.seat]
    if turn.landed_on:
        title, caption = "commands a ship", "The ringed symbols each bring a Ravager aboard."
    elif turn.used:
        title, caption = "uses a delegation", "A permanent delegation acts once for each pip."
    elif turn.die:
        title, caption = "researches", "The frames mark what the card activates, and then the new technologies."
    else:
        title, caption = "chooses sequence B", "The marked strip goes from the rear to the front."
    steps = "\n".join(f"- {literal(step)}" for step in turn.steps)
    return f"### {name} {title}\n\n![{caption}](figure:turn-{turn.seat + 1})\n\n{steps}"


def _worked_round() -> dict[str, object]:
    played = example_round()
    return {"example_round_number": played.number, "example_round": "\n\n".join(map(_told, played.turns))}


def _summary(rules: Rules) -> dict[str, object]:
    def listed(steps: checklists.Steps) -> str:
        return "\n".join(f"{number}. **{name}.** {text}" for number, (name, text) in enumerate(steps.items(), 1))

    actions = checklists.actions(rules)
    return {
        "sequence_a": listed(checklists.sequence_a(rules)),
        "sequence_b": listed(checklists.sequence_b(rules)),
        "actions": "\n".join(f"| **{checklists.ACTION_NAMES[action]}** | {text} |" for action, text in actions.items()),
        "hazards": checklists.hazards(rules),
        "after_landing": checklists.AFTER_LANDING,
    }
