"""The facts that rulebook.md is filled in with."""

from itertools import groupby
from pathlib import Path

from msgspec.structs import asdict

from components.ashes.battle import resolve
from components.ashes.examples import ATTACK_DICE, DEFENCE_DICE, example
from components.ashes.fleet_dice import DICE_PER_PLAYER
from components.ashes.model import DIGITS, ID, PLANETS, Kit, Rules
from components.ashes.words import CREDIT, ships
from components.ashes.worked_round import Attack, WorkedRound, worked_round
from components.language import kit_text, tr
from components.origins import closing_page
from components.rulebook import filled


def rulebook_text(kit: Kit, build: str | None = None) -> str:
    facts = asdict(kit.rules) | _general_facts(kit) | _example_facts(kit)
    if worked := worked_round(kit):
        facts |= _round_facts(kit, worked)
    return filled(Path(__file__).with_name("rulebook.md"), facts | {"build": build, "has_worked_round": bool(worked)})


def _general_facts(kit: Kit) -> dict[str, object]:
    rules = kit.rules
    return {
        "credit": CREDIT,
        "origins": closing_page(ID),
        # A table's heading "Move" is one of a turn's four choices here, and not a flight.
        "sense": "turn",
        "planets": PLANETS,
        "dice_each": DICE_PER_PLAYER,
        "letter_planets": len(DIGITS),
        "most_players": rules.most_players,
        "produced": ships(rules.production),
        "neutrals_kept": rules.neutrals_kept,
        "first_start": start_ships(rules, 0),
        "starts": start_ships_by_seat(rules),
        "first_pirates": rules.pirates_after(rules.pirates_from_round),
        "flight_loss": ships(rules.long_range_loss),
    }


def _example_facts(kit: Kit) -> dict[str, object]:
    shown = example(kit)
    attack = Attack(shown.start, shown.target, ATTACK_DICE, DEFENCE_DICE)
    return _battle_facts(kit, attack, "")


def _round_facts(kit: Kit, worked: WorkedRound) -> dict[str, object]:
    return {
        "worked_round": worked.round,
        "first": kit_text(kit.dynasties[0].name),
        "second": kit_text(kit.dynasties[1].name),
        "reinforced": kit_text(kit.planet(worked.reinforced).name),
        "reinforced_number": worked.reinforced,
        "reinforced_ships": ships(worked.first_done.worlds[worked.reinforced][1]),
        "neutrals_left": sum(owner is None for owner, _ in worked.first_done.worlds.values()),
        **_battle_facts(kit, worked.first_attack, "first_"),
        **_battle_facts(kit, worked.second_attack, "second_"),
    }


def _battle_facts(kit: Kit, battle: Attack, prefix: str) -> dict[str, object]:
    attackers = len(battle.attack_dice)
    defenders = len(battle.defence_dice)
    outcome = resolve(kit.rules, attackers, defenders, sum(battle.attack_dice), sum(battle.defence_dice))
    facts = {
        "from": kit_text(kit.planet(battle.start).name),
        "from_number": battle.start,
        "target": kit_text(kit.planet(battle.target).name),
        "target_number": battle.target,
        "target_code": kit.planet(battle.target).code,
        "attackers": ships(attackers),
        "defenders": ships(defenders),
        "attack": sum(battle.attack_dice),
        "defence": sum(battle.defence_dice),
        "attacker_losses": ships(outcome.attacker_losses),
        "defender_losses": ships(outcome.defender_losses),
        "attackers_left": ships(attackers - outcome.attacker_losses),
        "defenders_left": ships(defenders - outcome.defender_losses),
    }
    return {prefix + name: value for name, value in facts.items()}


def start_ships(rules: Rules, seat: int) -> str:
    """What the seat starts with on each home planet (A7)."""
    shares = rules.share_among_homes(rules.fleet_at_start(seat), rules.home_planets)
    return str(shares[0]) if len(set(shares)) == 1 else "/".join(map(str, shares))


def start_ships_by_seat(rules: Rules) -> str:
    phrases = []
    for each, group in groupby(range(1, rules.most_players + 1), lambda seat: start_ships(rules, seat - 1)):
        first, *rest = group
        if not rest:
            phrases.append(tr("{ships} for seat {seat}", ships=each, seat=first))
        elif rest[-1] == rules.most_players:
            phrases.append(tr("{ships} for seats {first} and up", ships=each, first=first))
        elif len(rest) == 1:
            phrases.append(tr("{ships} for seats {first} and {last}", ships=each, first=first, last=rest[-1]))
        else:
            phrases.append(tr("{ships} for seats {first} to {last}", ships=each, first=first, last=rest[-1]))
    return ", ".join(phrases)
