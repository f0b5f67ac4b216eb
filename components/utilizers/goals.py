"""Which goals a game is played for (U4, U12, U45). Each counts at the end of its side's turn."""

from typing import Literal

from components.utilizers.model import Rules

Goal = Literal[
    "fleet",
    "three-motherships",
    "four-motherships",
    "empty-box",
    "plunder",
    "swarm",
    "mothership",
    "convoy-lost",
    "convoy",
    "hunt",
]
EPISODE_GOALS: tuple[Goal, ...] = ("fleet", "three-motherships", "four-motherships")
CIVILIZATIONS_GOALS: tuple[Goal, ...] = ("convoy", "hunt")


def goal_counts(rules: Rules) -> dict[Goal, int]:
    """A mission's goals, the Civilizations' first, each with its number."""
    if not (goals := rules.goals):
        return {}
    # With work orders, a cruiser can be built again.
    can_be_lost = goals.convoy and "cards" not in rules.box
    counts: dict[Goal, int] = {
        "convoy": goals.convoy,
        "hunt": goals.hunt,
        "plunder": goals.plunder,
        "swarm": goals.swarm,
        "mothership": goals.motherships,
        "convoy-lost": goals.cruisers - goals.convoy + 1 if can_be_lost else 0,
    }
    return {goal: count for goal, count in counts.items() if count}


def goals_in_play(rules: Rules, against_deck: bool) -> list[Goal]:
    if rules.goals:
        return list(goal_counts(rules))
    return ["empty-box", *EPISODE_GOALS[1:]] if against_deck else list(EPISODE_GOALS)


def ending_at_the_limit(rules: Rules) -> str:
    return "too-late" if rules.goals and rules.goals.are_a_race else "round-limit"
