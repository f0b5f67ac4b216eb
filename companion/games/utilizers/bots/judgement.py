"""What each level of bot takes into account. Rules and dice are the same for all."""

from typing import NamedTuple

from companion.engine.protocol import Level


class Judgement(NamedTuple):
    # How much the other side's likely reply counts.
    caution: float
    # Whether it sees steps that pay only together: a tow, a scrap, surrounding, pairing up on a mothership.
    combines: bool
    # How many cells it weighs for each purpose.
    breadth: int
    # How many of its best next steps it plays out to the end of the turn before choosing.
    lines: int


JUDGEMENTS: dict[Level, Judgement] = {
    "easy": Judgement(caution=0.0, combines=False, breadth=1, lines=1),
    "normal": Judgement(caution=1.0, combines=True, breadth=2, lines=1),
    "hard": Judgement(caution=1.0, combines=True, breadth=3, lines=4),
}
