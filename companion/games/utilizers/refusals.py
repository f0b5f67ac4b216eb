"""Refusals, in the same words for both modes."""

from companion.engine.protocol import RuleError
from components.utilizers.attacks import Need
from components.utilizers.model import Kit, Target

NOUNS: dict[Target, str] = {
    "ship": "A ship",
    "cruiser": "A cruiser",
    "union-ship": "A Union ship",
    "colony": "A colony",
    "headquarters": "A headquarters",
}


def check_attack(kit: Kit, need: Need, target: Target, attackers: int) -> None:
    if need.bar == "too-few":
        sentence = "{target} takes {least} attackers; {count} are next to it."
        if attackers == 1:
            sentence = "{target} takes {least} attackers; 1 is next to it."
        raise RuleError(sentence, target=NOUNS[target], least=kit.rules.targets[target].attackers, count=attackers)
    _check_reach(need)


def check_counterattack(kit: Kit, need: Need) -> None:
    if need.bar == "too-few":
        raise RuleError(
            "An attack on a mothership takes {least} ships next to it.", least=kit.rules.mothership_attackers
        )
    if need.bar == "hyperlaser":
        raise RuleError("The hyperlaser does nothing to a mothership.")
    _check_reach(need)


def _check_reach(need: Need) -> None:
    if not need.legal:
        raise RuleError("This attack would need {need}, which no die shows.", need=need.need)


def check_round(kit: Kit, round_: int) -> None:
    if not 1 <= round_ <= kit.rules.rounds:
        raise RuleError("The rounds run from 1 to {last}, not {round}.", last=kit.rules.rounds, round=round_)


def check_fleet(kit: Kit, on_map: int, reserve: int) -> None:
    rules = kit.rules
    if not (0 <= reserve <= rules.reserve and 0 <= on_map <= rules.fleet - reserve):
        sentence = "The reserve holds 0 to {reserve} ships, and map and reserve together at most {fleet}."
        raise RuleError(sentence, reserve=rules.reserve, fleet=rules.fleet)
