"""Refusals, in the same words for both modes."""

from companion.engine.protocol import RuleError
from components.utilizers.attacks import Need
from components.utilizers.model import Kit, Target
from components.utilizers.words import noun


def check_attack(kit: Kit, need: Need, target: Target, attackers: int) -> None:
    if need.bar == "too-few":
        raise RuleError(
            "A {target} takes {least, plural, one {# attacker} other {# attackers}}; "
            "{count, plural, one {# is} other {# are}} next to it.",
            target=noun(target),
            least=kit.rules.targets[target].attackers,
            count=attackers,
        )
    _check_reach(need)


def check_counterattack(kit: Kit, need: Need) -> None:
    if need.bar == "too-few":
        raise RuleError(
            "An attack on a mothership takes {least, plural, one {# ship} other {# ships}} next to it.",
            least=kit.rules.mothership_attackers,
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
        raise RuleError(
            "The reserve holds 0 to {reserve, plural, one {# ship} other {# ships}}, and map and reserve together at "
            "most {fleet}.",
            reserve=rules.reserve,
            fleet=rules.fleet,
        )
