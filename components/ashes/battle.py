"""The arithmetic of a battle (A12, A13, A22), shared by the printed odds table, the rulebook and the phones."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from components.ashes.model import Rules
from components.dice import SIDES, ways_to_roll


class Outcome(NamedTuple):
    attacker_wins: bool
    attacker_losses: int
    defender_losses: int


class Odds(NamedTuple):
    win: float
    attacker_losses: float
    defender_losses: float


def resolve(rules: Rules, attackers: int, defenders: int, attack: int, defence: int, morale: int = 0) -> Outcome:
    """What follows from the two sums."""
    return Outcome(
        attacker_wins=attack > defence + morale,
        attacker_losses=min(attackers, defence // rules.pips_per_hit),
        defender_losses=min(defenders, attack // rules.pips_per_hit),
    )


@cache
def _tally(rules: Rules, attackers: int, defenders: int, morale: int) -> Counter[Outcome]:
    # Whole numbers of rolls, so that the odds are exact and a certain result is exactly 1.
    tally: Counter[Outcome] = Counter()
    for attack, attack_ways in enumerate(ways_to_roll(attackers)):
        for defence, defence_ways in enumerate(ways_to_roll(defenders)):
            if ways := attack_ways * defence_ways:
                tally[resolve(rules, attackers, defenders, attack, defence, morale)] += ways
    return tally


@cache
def odds(rules: Rules, attackers: int, defenders: int, morale: int = 0) -> Odds:
    """The chance that the attacker wins, and each side's expected losses."""
    tally, rolls = _tally(rules, attackers, defenders, morale), SIDES ** (attackers + defenders)
    return Odds(*(sum(outcome[part] * ways for outcome, ways in tally.items()) / rolls for part in range(3)))
