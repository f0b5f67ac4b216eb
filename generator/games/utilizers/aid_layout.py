"""Each half of the player aid has three columns under its title."""

from typing import NamedTuple

from generator.art.colour import WHITE, mix
from generator.art.outlines import chamfered
from generator.art.scene import Path, Shape
from generator.art.type import SANS_BOLD, centred
from generator.games.utilizers import signs
from generator.games.utilizers.theme import LINE, PAPER, STEEL

WIDTH, HEIGHT = 186.0, 105.0
HEAD = 9.5
TOP, FOOT = 13.0, 101.4
BAR = 6.0


class Column(NamedTuple):
    left: float
    width: float

    @property
    def middle(self) -> float:
        return self.left + self.width / 2

    @property
    def right(self) -> float:
        return self.left + self.width

    def box(self, top: float, height: float, indent: float = 0) -> tuple[float, float, float, float]:
        return self.left + indent, top, self.width - indent, height

    def bar(self, top: float, title: str, step: int | None = None) -> list[Shape]:
        indent = 7.6 if step else 2
        words = (self.left + indent, top, self.width - indent - 1, BAR)
        return [
            Path(chamfered(self.left, top, self.width, BAR, 1), STEEL),
            *(signs.step_number(step, self.left + 3.6, top + BAR / 2, 5) if step else []),
            *centred(title.upper(), words, SANS_BOLD, 10, WHITE, "start"),
        ]

    def band(self, top: float, height: float) -> Shape:
        """Sets one row apart from the next."""
        return Path(chamfered(self.left - 0.4, top + 0.25, self.width + 0.8, height - 0.5, 1), mix(PAPER, LINE, 0.25))
