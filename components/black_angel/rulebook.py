"""The facts that rulebook.md is filled in with."""

from collections import Counter
from pathlib import Path

from msgspec.structs import asdict

from components.black_angel import checklists, examples, rival_words, space, words
from components.black_angel.effects import Good
from components.black_angel.example_round import NAMES, Turn, example_round
from components.black_angel.grid import LINES
from components.black_angel.load import load
from components.black_angel.model import ID, Kit, Rules
from components.black_angel.scoring import STORES
from components.black_angel.words import BAY_NAMES, COLOUR_NAMES, CREDIT, GOOD_NAMES, MEANINGS, amounts, text_of
from components.language import Message, kit_text, tr
from components.origins import closing_page
from components.rulebook import Markdown, filled, literal, table_rows

# The example of penalties shows this many.
CUBES_SHOWN = 2
STORE_GOODS: dict[str, Good] = {"robots": "robot", "ships": "ship", "resources": "resource"}


def rulebook_text(kit: Kit, build: str | None = None) -> str:
    rules = kit.rules
    facts = asdict(rules) | _numbers(kit) | _examples(kit) | _overrun(kit) | _score(kit)
    facts |= _worked_round() | _rival(kit) | _summary(rules) | {"origins": closing_page(ID), "build": build}
    return filled(Path(__file__).with_name("rulebook.md"), facts)


def _numbers(kit: Kit) -> dict[str, object]:
    rules = kit.rules
    return {
        "credit": CREDIT,
        "strips": space.STRIPS,
        "faces": ", ".join(map(str, rules.faces)),
        "set_ups": table_rows(_set_up_for(kit, players) for players in rules.players),
        "goods": table_rows((f"**{GOOD_NAMES[good]}**", meaning) for good, meaning in MEANINGS.items()),
        "start_stores": checklists.start_stores(rules),
        "tile_price": rules.technology_price,
        "advanced_pips": words.pips(rules.advanced_price),
    }


def _set_up_for(kit: Kit, players: int) -> list[object]:
    rules = kit.rules
    scores = ", ".join(map(str, rules.start_scores(players)))
    deck = kit.ravager_deck(players) - rules.dealt_ravagers(players)
    return [players, rules.voyage_for(players), rules.boxed_for(players), deck, scores]


def _overrun(kit: Kit) -> dict[str, object]:
    bay, ravagers = examples.overrun(kit)
    owed: Counter[Good] = Counter()
    for card in ravagers:
        owed.update(dict(card.penalty))
    return {
        "overrun_action": BAY_NAMES[bay],
        "overrun_costs": amounts(owed.items()) or Message("nothing"),
        "overrun_is_heavy": kit.rules.heavy_damage <= CUBES_SHOWN,
    }


def _examples(kit: Kit) -> dict[str, object]:
    grid = examples.grid(kit)
    flight = examples.flight(kit)
    first, second, other = (kit.tiles[grid[place] or ""] for place in LINES[examples.LINE])
    return {
        "line_colour": COLOUR_NAMES[first.colour],
        "first_tile": kit_text(first.name),
        "first_effect": text_of(first),
        "second_tile": kit_text(second.name),
        "second_effect": text_of(second),
        "other_tile": kit_text(other.name),
        "other_colour": COLOUR_NAMES[other.colour],
        "flight_card": kit_text(flight.card.name),
        "flight_colour": COLOUR_NAMES[flight.card.colour],
        "flight_far": flight.far,
        "flight_points": kit.rules.landing(flight.far),
        "flight_ravagers": flight.ravagers,
    }


def _score(kit: Kit) -> dict[str, object]:
    score = examples.final_score(kit)
    awards = []
    for award in score.awards:
        tile = kit.advanced[award.tile]
        where = tr("{tile}, pushed off" if award.pushed_off else "{tile}, on the grid", tile=kit_text(tile.name))
        limit = kit.rules.kept_cap if award.pushed_off else kit.rules.grid_cap
        count = tr("She has {count}, and the limit is {limit}.", count=award.count, limit=limit)
        awards.append((literal(where), f"{text_of(tile)} {count}", award.points))
    stores = amounts((STORE_GOODS[measure], examples.COUNTS[measure]) for measure in STORES)
    return {
        "score_points": score.points,
        "score_awards": table_rows(awards),
        "score_stores": " + ".join(map(str, stores)),
        "score_bonus": score.bonus,
        "score_total": score.total,
    }


def _told(turn: Turn) -> str:
    if turn.landed_on:
        title, caption = Message("{player} commands a ship"), tr("The ringed symbols each bring a Ravager aboard.")
    elif turn.used:
        title, caption = Message("{player} uses a delegation"), tr("A permanent delegation acts once for each pip.")
    elif turn.die:
        title = Message("{player} researches")
        caption = tr("The frames mark what the card activates, and then the new technologies.")
    else:
        title = Message("{player} chooses sequence B")
        caption = tr("The marked strip goes from the rear to the front.")
    steps = "\n".join(f"- {literal(step)}" for step in turn.told())
    return f"### {title(player=NAMES[turn.seat])}\n\n![{caption}](figure:turn-{turn.seat + 1})\n\n{steps}"


def _worked_round() -> dict[str, object]:
    played = example_round()
    return {"example_round_number": played.number, "example_round": Markdown("\n\n".join(map(_told, played.turns)))}


def _rival(kit: Kit) -> dict[str, object]:
    ours = load()
    turn = examples.rival_turn(ours)
    details = (f"- **{title}.** {text}" for title, text in rival_words.details(kit.rules).items())
    return {
        "rival_details": Markdown("\n".join(details)),
        "rival_card": kit_text(turn.card.name),
        "rival_guarded": words.die_name(turn.colour, turn.guarded),
        "rival_die": words.die_name(turn.colour, turn.pips),
        "rival_own": turn.own,
        "rival_pips": turn.pips,
        "rival_price": words.amount("resource", ours.rules.die_price),
        "rival_points": words.amount("point", turn.points),
        "rival_delegation": kit_text(ours.delegations[turn.delegation].name),
        "rival_ravagers": turn.ravagers,
    }


def _summary(rules: Rules) -> dict[str, object]:
    def numbered(steps: checklists.Steps) -> Markdown:
        lines = (f"{number}. **{name}.** {text}" for number, (name, text) in enumerate(steps.items(), 1))
        return Markdown("\n".join(lines))

    actions = checklists.actions(rules)
    return {
        "sequence_a": numbered(checklists.sequence_a(rules)),
        "sequence_b": numbered(checklists.sequence_b(rules)),
        "actions": table_rows((f"**{checklists.ACTION_NAMES[action]}**", text) for action, text in actions.items()),
        "hazards": checklists.hazards(rules),
        "after_landing": checklists.AFTER_LANDING,
    }
