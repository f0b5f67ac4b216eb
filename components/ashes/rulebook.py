"""The facts that rulebook.md is filled in with."""

from itertools import groupby
from pathlib import Path

from msgspec.structs import asdict

from components.ashes.battle import resolve
from components.ashes.examples import ATTACK_DICE, DEFENCE_DICE, example
from components.ashes.fleet_dice import DICE_PER_PLAYER
from components.ashes.model import CREDIT, DIGITS, ID, PLANETS, Kit, Rules
from components.ashes.worked_round import Attack, WorkedRound, worked_round
from components.housekit.data_files import read_text
from components.origins import closing_page
from components.rulebook import fill, literal


def rulebook_text(kit: Kit) -> str:
    # Printing a deck alone does not wait for this import.
    from jinja2 import StrictUndefined, Template

    rules = kit.rules
    worked = worked_round(kit)
    template = Template(read_text(Path(__file__).with_name("rulebook.md")), trim_blocks=True, undefined=StrictUndefined)
    text = template.render(has_worked_round=bool(worked))
    facts = asdict(rules) | _general_facts(kit) | _example_facts(kit)
    return fill(text, facts | _round_facts(kit, worked) if worked else facts)


def _ships(count: int) -> str:
    return "1 ship" if count == 1 else f"{count} ships"


def _general_facts(kit: Kit) -> dict[str, object]:
    rules = kit.rules
    return {
        "credit": CREDIT,
        "origins": closing_page(ID),
        "planets": PLANETS,
        "dice_each": DICE_PER_PLAYER,
        "letter_planets": len(DIGITS),
        "most_players": rules.most_players,
        "produced": _ships(rules.production),
        "neutrals_kept": rules.neutrals_kept,
        "first_start": start_ships(rules, 0),
        "starts": start_ships_by_seat(rules),
        "first_pirates": rules.pirates_after(rules.pirates_from_round),
        "flight_loss": _ships(rules.long_range_loss),
    }


def _example_facts(kit: Kit) -> dict[str, object]:
    shown = example(kit)
    attack = Attack(shown.start, shown.target, ATTACK_DICE, DEFENCE_DICE)
    return _battle_facts(kit, attack, "")


def _round_facts(kit: Kit, worked: WorkedRound) -> dict[str, object]:
    return {
        "worked_round": worked.round,
        "first": literal(kit.dynasties[0].name),
        "second": literal(kit.dynasties[1].name),
        "reinforced": literal(kit.planet(worked.reinforced).name),
        "reinforced_number": worked.reinforced,
        "reinforced_ships": _ships(worked.first_done.worlds[worked.reinforced][1]),
        "neutrals_left": sum(owner is None for owner, _ in worked.first_done.worlds.values()),
        **_battle_facts(kit, worked.first_attack, "first_"),
        **_battle_facts(kit, worked.second_attack, "second_"),
    }


def _battle_facts(kit: Kit, battle: Attack, prefix: str) -> dict[str, object]:
    attackers = len(battle.attack_dice)
    defenders = len(battle.defence_dice)
    outcome = resolve(kit.rules, attackers, defenders, sum(battle.attack_dice), sum(battle.defence_dice))
    facts = {
        "from": literal(kit.planet(battle.start).name),
        "from_number": battle.start,
        "target": literal(kit.planet(battle.target).name),
        "target_number": battle.target,
        "target_code": kit.planet(battle.target).code,
        "attackers": _ships(attackers),
        "defenders": _ships(defenders),
        "attack": sum(battle.attack_dice),
        "defence": sum(battle.defence_dice),
        "attacker_losses": _ships(outcome.attacker_losses),
        "defender_losses": _ships(outcome.defender_losses),
        "attackers_left": _ships(attackers - outcome.attacker_losses),
        "defenders_left": _ships(defenders - outcome.defender_losses),
    }
    return {prefix + name: value for name, value in facts.items()}


def start_ships(rules: Rules, seat: int) -> str:
    """What the seat starts with on each home planet (A7)."""
    ships = rules.fleet_at_start(seat)

    shares = rules.share_among_homes(ships, rules.home_planets)
    return str(shares[0]) if len(set(shares)) == 1 else "/".join(map(str, shares))


def start_ships_by_seat(rules: Rules) -> str:
    phrases = []
    for ships, group in groupby(range(1, rules.most_players + 1), lambda seat: start_ships(rules, seat - 1)):
        first, *rest = group
        if not rest:
            who = f"seat {first}"
        elif rest[-1] == rules.most_players:
            who = f"seats {first} and up"
        elif len(rest) == 1:
            who = f"seats {first} and {rest[0]}"
        else:
            who = f"seats {first} to {rest[-1]}"
        phrases.append(f"{ships} for {who}")
    return ", ".join(phrases)
