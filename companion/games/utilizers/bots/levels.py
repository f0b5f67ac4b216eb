"""What each level of bot takes into account. Rules, dice and the worth of things are the same for all."""

from typing import NamedTuple

from companion.engine.protocol import Level


class Skill(NamedTuple):
    # Whether it weighs the other side's likely reply.
    cautious: bool
    # Whether it sees steps that pay only together: a tow, a scrap, an ambush, pairing up on a mothership.
    combines: bool
    # Whether it looks past the reply. The Utilizers then trace the enemy's ways anew on each board that they weigh,
    # and look for cells out of reach. A Civilization works out what each order would add to its moves.
    looks_ahead: bool
    # How many cells or targets it weighs for each purpose.
    breadth: int
    # How many ways of playing the whole turn it keeps in mind at once.
    lines: int
    # The budgets of its searches, in boards: for a win in this turn, and for the best turn.
    win_budget: int
    turn_budget: int


SKILLS: dict[Level, Skill] = {
    "easy": Skill(
        cautious=False, combines=False, looks_ahead=False, breadth=1, lines=1, win_budget=10, turn_budget=1000
    ),
    "normal": Skill(
        cautious=True, combines=True, looks_ahead=False, breadth=2, lines=1, win_budget=40, turn_budget=2000
    ),
    "hard": Skill(cautious=True, combines=True, looks_ahead=True, breadth=3, lines=3, win_budget=400, turn_budget=8000),
}
