"""Exact chances for six-sided dice."""

from functools import cache

from components.language import tr

SIDES = 6


@cache
def ways_to_roll(dice: int) -> tuple[int, ...]:
    """At index n, how many of the 6**dice rolls add up to n."""
    if dice == 0:
        return (1,)
    fewer = ways_to_roll(dice - 1)
    return tuple(sum(fewer[max(0, total - SIDES) : total]) for total in range(SIDES * dice + 1))


def percent(chance: float) -> str:
    """A chance for people to read, which never rounds the possible to 0% or the uncertain to 100%."""
    if 0 < chance < 0.01:
        return "<" + tr("{number}%", number=1)
    if 0.99 < chance < 1:
        return ">" + tr("{number}%", number=99)
    return tr("{number}%", number=round(100 * chance))
