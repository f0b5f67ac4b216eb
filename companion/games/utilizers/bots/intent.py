"""What a bot's step is for."""

from typing import NamedTuple

from msgspec.structs import replace

from companion.games.utilizers.tracked.actions import Step, Why
from components.utilizers.hexes import NAME, Cell


class Intent(NamedTuple):
    why: Why
    about: Cell | None = None

    def given_to(self, step: Step) -> Step:
        return replace(step, why=self.why, about=None if self.about is None else NAME[self.about])
