"""The steps of the Utilizers' turn, which both of the companion's modes and the printed aids follow."""

from typing import Literal, get_args

from components.utilizers.model import Rules

# U3a
TurnStep = Literal["income", "operations", "reinforcement", "attacks", "supply", "victory"]
TURN: tuple[TurnStep, ...] = get_args(TurnStep)


def step_after(step: TurnStep) -> TurnStep:
    return TURN[TURN.index(step) + 1]


def allowance(rules: Rules, step: TurnStep, opponents: int) -> int:
    """The logistics (U17) or the reinforcements (U29) that a step begins with."""
    if step == "operations":
        return rules.logistics[opponents - 1]
    if step == "reinforcement":
        return rules.reinforcement[opponents - 1]
    return 0


def reinforcement_source(rules: Rules, on_map: int, reserve: int) -> Literal["box", "reserve"] | None:
    """Where the next reinforcement comes from, if there is a ship for it (U29a)."""
    if on_map + reserve < rules.fleet:
        return "box"
    return "reserve" if reserve else None


def is_last_round(rules: Rules, round_: int) -> bool:
    """U1, U5."""
    return round_ >= rules.rounds
