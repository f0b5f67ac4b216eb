"""Both attack tables (U25, U28, U30-U32, U40, U41), shared by the printed aids, the calculators and the engine."""

from typing import Literal, NamedTuple

from components.dice import SIDES
from components.utilizers.model import CounterTarget, Rules, Target

PLANET_TARGETS = ("colony", "headquarters")
# Every bonus in the game is worth one pip.
BONUS = 1


Modifier = Literal[
    "extra-attackers",
    "attack-mothership",
    "defence",
    "cruiser",
    "guard",
    "attack-bonus",
    "universal",
    "hyperlaser",
    "red-portal",
]
Modifiers = tuple[tuple[Modifier, int], ...]


class Need(NamedTuple):
    """The roll that an attack needs: `base`, changed by each named modifier. `bar` says why it cannot be tried."""

    base: int
    modifiers: Modifiers = ()
    bar: str | None = None

    @property
    def need(self) -> int:
        return self.base + sum(amount for _, amount in self.modifiers)

    @property
    def legal(self) -> bool:
        """U43."""
        return self.bar is None and self.need <= SIDES

    @property
    def chance(self) -> float:
        return min(1.0, (SIDES + 1 - self.need) / SIDES) if self.legal else 0.0


def _those_that_apply(modifiers: dict[Modifier, int]) -> Modifiers:
    return tuple((name, amount) for name, amount in modifiers.items() if amount)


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
    """`defence` is that of the target's Civilization and of a base. A cruiser's own is added here."""
    # U31
    extra = attackers - rules.targets[target].attackers
    guarded = guarded and target in PLANET_TARGETS
    bar = "too-few" if extra < 0 else None
    modifiers: dict[Modifier, int] = {
        "extra-attackers": -max(0, extra),
        "attack-mothership": -BONUS if attack_mothership else 0,
        "defence": defence,
        "cruiser": rules.cruiser_defence if target == "cruiser" else 0,
        "guard": rules.guard_defence if guarded else 0,
    }
    return Need(rules.base_need[opponents - 1], _those_that_apply(modifiers), bar)


def counterattack(
    rules: Rules, target: CounterTarget, attackers: int, bonus: int = 0, *, hyperlaser: bool = False
) -> Need:
    if target in ("mothership", "universal"):
        base, least = rules.counter_need.mothership, rules.mothership_attackers
    else:
        base, least = getattr(rules.counter_need, target), 1
    bar = None
    if attackers < least:
        bar = "too-few"
    elif hyperlaser and target in ("mothership", "universal"):
        bar = "hyperlaser"
    modifiers: dict[Modifier, int] = {
        "attack-bonus": -bonus,
        "universal": -BONUS if target == "universal" else 0,
        "hyperlaser": BONUS if hyperlaser else 0,
    }
    return Need(base, _those_that_apply(modifiers), bar)
