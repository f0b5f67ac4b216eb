"""Making several games in one go."""

from collections.abc import Sequence
from typing import Any

from generator.build import Made, Progress, make_game
from generator.parts import Edition, Job


def make_games(games: Sequence[tuple[Edition, Any]], job: Job, only: Sequence[str], progress: Progress) -> list[Made]:
    return [make_game(edition, job, only, kit, lambda share: progress(share / len(games))) for edition, kit in games]
