"""Both attack tables (U25, U28, U30-U32, U41), shared by the printed aids, the calculators and the engine."""

from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from components.dice import SIDES
from components.utilizers.model import CounterNeed, CounterTarget, Rules, Target

PLANET_TARGETS = ("colony", "headquarters")
# Every bonus in the game is worth one pip.
BONUS = 1


class Need(NamedTuple):
    """The roll that an attack needs: `base`, changed by each named modifier. `bar` says why it cannot be tried."""

    base: int
    modifiers: tuple[tuple[str, int], ...] = ()
    bar: str | None = None

    @property
    def need(self) -> int:
        need = self.base
        for _, amount in self.modifiers:
            need += amount
        return need

    @property
    def legal(self) -> bool:
        return self.bar is None and self.need <= SIDES

    @property
    def chance(self) -> float:
        return min(1.0, (SIDES + 1 - self.need) / SIDES) if self.legal else 0.0


def _named(*modifiers: tuple[str, int]) -> tuple[tuple[str, int], ...]:
    return tuple(filter(itemgetter(1), modifiers))


def utilizer_attack(
    rules: Rules,
    opponents: int,
    target: Target,
    attackers: int,
    *,
    attack_mothership: bool = False,
    defence: int = 0,
    guarded: bool = False,
) -> Need:
    extra = attackers - rules.targets[target].attackers
    bar = "too-few" if extra < 0 else "guarded" if guarded and target in PLANET_TARGETS else None
    modifiers = _named(
        ("extra attackers", -max(0, extra)), ("Attack mothership", -BONUS * attack_mothership), ("defence", defence)
    )
    return Need(rules.base_need[opponents - 1], modifiers, bar)


def counterattack(
    rules: Rules, target: CounterTarget, attackers: int, bonus: int = 0, *, hyperlaser: bool = False
) -> Need:
    return _counterattack(rules.counter_need, rules.mothership_attackers, target, attackers, bonus, hyperlaser)


@lru_cache(maxsize=1024)
def _counterattack(
    needs: CounterNeed, against_heavy: int, target: CounterTarget, attackers: int, bonus: int, hyperlaser: bool
) -> Need:
    heavy = target in ("mothership", "universal")
    bar = "too-few" if attackers < (against_heavy if heavy else 1) else "hyperlaser" if heavy and hyperlaser else None
    modifiers = _named(
        ("attack bonus", -bonus),
        ("the Universal's thin hull", -BONUS * (target == "universal")),
        ("hyperlaser", BONUS * hyperlaser),
    )
    return Need(needs.mothership if heavy else needs.lone if target == "lone" else needs.grouped, modifiers, bar)
