"""Answers that need no table: the bodies and replies of /calc/ashes."""

from msgspec import Struct

from companion.engine.dice import check_faces
from companion.engine.parsing import parse
from companion.engine.protocol import RuleError
from companion.games.ashes.checks import check_card
from companion.games.ashes.victory import standing
from components.ashes import battle as arithmetic
from components.ashes.model import DIGITS, LETTERS, Kit


class OddsQuestion(Struct, forbid_unknown_fields=True):
    attackers: int
    defenders: int
    morale: int = 0


class BattleQuestion(Struct, forbid_unknown_fields=True):
    attacker_dice: list[int]
    defender_dice: list[int]
    morale: int = 0


class VictoryQuestion(Struct, forbid_unknown_fields=True):
    codes: list[str]


class DistanceQuestion(Struct, forbid_unknown_fields=True):
    start: int
    target: int


def check_sides(kit: Kit, attackers: int, defenders: int, morale: int = 0) -> None:
    if not 1 <= attackers <= kit.rules.largest_attack:
        raise RuleError("An attack has 1 to {most} ships, not {ships}.", most=kit.rules.largest_attack, ships=attackers)
    if not 1 <= defenders <= kit.largest_garrison:
        raise RuleError("A planet has 1 to {most} defenders, not {ships}.", most=kit.largest_garrison, ships=defenders)
    most = max(planet.morale for planet in kit.planets)
    if not 0 <= morale <= most:
        raise RuleError("Morale adds 0 to {most}, not {morale}.", most=most, morale=morale)


def odds(kit: Kit, body: object) -> dict[str, object]:
    asked = parse(body, OddsQuestion)
    check_sides(kit, asked.attackers, asked.defenders, asked.morale)
    return arithmetic.odds(kit.rules, asked.attackers, asked.defenders, asked.morale)._asdict()


def battle(kit: Kit, body: object) -> dict[str, object]:
    asked = parse(body, BattleQuestion)
    attack = asked.attacker_dice
    defence = asked.defender_dice
    check_sides(kit, len(attack), len(defence), asked.morale)
    check_faces(attack + defence)
    outcome = arithmetic.resolve(kit.rules, len(attack), len(defence), sum(attack), sum(defence), asked.morale)
    return {
        "winner": "attacker" if outcome.attacker_wins else "defender",
        "attacker_losses": outcome.attacker_losses,
        "defender_losses": outcome.defender_losses,
    }


def victory(kit: Kit, body: object) -> dict[str, object]:
    codes = [code.strip().upper() for code in parse(body, VictoryQuestion).codes]
    for code in codes:
        if code not in kit.by_code:
            raise RuleError(
                "No planet has the code “{code}”. A code is one of {letters} and one of {digits}.",
                code=code[:20],
                letters=LETTERS,
                digits=DIGITS,
            )
    lacks, goal = standing(kit, (kit.by_code[code].number for code in codes))
    return {"won": lacks == 0, "lacks": lacks, "goal": goal}


def distance(kit: Kit, body: object) -> dict[str, object]:
    asked = parse(body, DistanceQuestion)
    for card in (asked.start, asked.target):
        check_card(kit, 1, card)
    return {"steps": kit.distance(asked.start, asked.target)}


CALCULATORS = {"odds": odds, "battle": battle, "victory": victory, "distance": distance}
