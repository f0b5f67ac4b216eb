"""An assist table that is told what happens at a tracked one keeps the same counts, and asks in the same order."""

from random import Random

import pytest

from companion.engine.dice import Sum
from companion.engine.protocol import Setup
from companion.engine.simulation import Match, play
from companion.games.utilizers.assist.referee import Assist
from companion.games.utilizers.assist.state import (
    Build,
    Claim,
    Counterattack,
    Jump,
    Next,
    Reinforce,
    Spend,
    TakeRole,
)
from companion.games.utilizers.game import GAME
from components.utilizers.goals import EPISODE_GOALS
from components.utilizers.model import MOTHERSHIPS
from tests.companion.utilizers.positions import KIT


class Reporter:
    """Taps at an assist table what a tracked table's events say."""

    def __init__(self, kit, seats):
        self.referee = Assist(kit)
        self.state = self.referee.opening(Setup((None,) * seats), Random(1))
        self.landing_roll = self.jump = None
        self.scrapped = False
        self.rounds_compared = 0

    def tap(self, *actions):
        for action in actions:
            (decision,) = self.referee.decisions(self.state)
            self.referee.apply(self.state, decision, Sum(action) if isinstance(action, int) else action)

    def skip_to(self, phase):
        """Past the steps in which nothing more was done. A step that takes a roll or a choice cannot be skipped."""
        while self.state.phase != phase:
            self.tap(Next())

    def hear(self, event):
        by_utilizers = event.seat == 0
        match event.kind:
            case "landing":
                self.landing_roll = event.face
            case "put" if event.piece in MOTHERSHIPS:
                self.tap(Build(event.piece), self.landing_roll)
            case "income" | "supply":
                self.skip_to(event.kind)
                self.tap(event.face)
            case "role":
                self.tap(TakeRole(event.role))
            case "fly" | "hop" if by_utilizers:
                self.tap(Spend("move" if event.built is None else "unpack"))
            case "enter":
                self.tap(Spend("enter" if event.built is None else "enter-unpack"))
            case "reinforce":
                self.skip_to("reinforcement")
                self.tap(Reinforce())
            case "scrap" | "build":
                if event.kind == "build":
                    self.tap(Build(event.mothership, self.scrapped))
                self.scrapped = event.kind == "scrap"
            case _:
                self.hear_of_losses(event)

    def hear_of_losses(self, event):
        by_utilizers = event.seat == 0
        match event.kind:
            case "jump" if by_utilizers:
                self.jump = Jump(event.risk > 1, event.piece, len(event.carried))
            case "jumped" | "lost" if by_utilizers:
                self.tap(self.jump, event.face)
            case "hit" if not by_utilizers:
                self.skip_to("civilizations")
                self.tap(Counterattack("lone" if event.piece == "ship" else event.piece), 6)
            case "end" if event.ending in EPISODE_GOALS:
                self.skip_to("victory")
                self.tap(Claim(event.ending))

    def watch(self, tracked, events):
        for event in events:
            self.hear(event)
        if tracked.phase == "operations" and not tracked.tasks:
            board, counted = tracked.board, self.state
            assert (counted.phase, counted.round, counted.left) == ("operations", tracked.round, tracked.left)
            assert (counted.ships, counted.reserve) == (board.ships.bit_count(), board.reserve)
            assert set(counted.motherships) == set(board.motherships)
            self.rounds_compared = tracked.round


@pytest.mark.parametrize(
    "levels", [["random", "easy"], ["random"] * 3, ["normal", "random", "easy", "random"], ["normal", "easy", "easy"]]
)
def test_both_modes_keep_the_same_counts(levels):
    reporter = Reporter(KIT, len(levels))
    result = play(Match(GAME, KIT, levels, {}), "agree", reporter.watch).result
    while not reporter.state.result:
        reporter.tap(Next())
    assert reporter.state.result == result
    # The Civilizations can wipe them out before their turn of the last round.
    assert reporter.rounds_compared == result.rounds - (result.ending == "wiped-out")
