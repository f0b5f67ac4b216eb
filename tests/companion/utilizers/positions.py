"""Small positions on the standard map, to read in a test.

Rows 2 and 4 are open space from E to P. In an odd row, F3 touches E2, F2, E4 and F4; in an even one, F4 touches F3,
G3, F5 and G5. Blue portals 1 to 6 are E5, K3, Q5, Q13, K15 and E13, and L6 and H10 are red. G3, D7, M3 and T10 are
purple. The sectors meet between columns J and K, and around row 9.
"""

from copy import copy, deepcopy

import pytest
from msgspec import json
from msgspec.structs import replace

from companion.engine.dice import Sum
from companion.engine.protocol import RuleError
from companion.games.utilizers.tracked import rounds
from companion.games.utilizers.tracked.actions import Attack, Done, Go, Load, Select
from companion.games.utilizers.tracked.board import Board, Nation
from companion.games.utilizers.tracked.corrections import PutPiece
from companion.games.utilizers.tracked.referee import Tracked
from companion.games.utilizers.tracked.state import State
from companion.web.games.utilizers.wording.phrasebook import phrasebook
from companion.web.narrator import Narrator
from components.utilizers.load import load
from components.utilizers.model import Prices


def untuned(kit):
    """2 ships and a cruiser and at most one ship more, or the Union's 3 and 4. An income of 4, and the same prices."""
    usual = {"ships": 2, "cruisers": 1, "most_ships": 3, "most_cruisers": 1, "income": 4}
    union = {"ships": 3, "cruisers": 0, "most_ships": 4, "most_cruisers": 0, "income": 4}
    fleets = [replace(fleet, **union if fleet.civilization == "union" else usual) for fleet in kit.fleets]
    prices = [Prices(card.id, ship=4, cruiser=8, colony=3, base=2, technology=7) for card in kit.civilizations]
    return replace(kit, fleets=tuple(fleets), prices=tuple(prices))


KIT = untuned(load())
REFEREE = Tracked(KIT)
SAY = Narrator(phrasebook(KIT), ("Brass", "Ada", "Bo", "Cy"), None).line


class Position:
    """Seat 0 has the Utilizers. Pieces are named as in the view, with _1 for -1: ship="F4 G4", cruiser_1="H4"."""

    def __init__(
        self,
        sides="federation",
        phase="operations",
        reserve=0,
        round=2,
        left=None,
        role=None,
        credits=0,
        kit=KIT,
        **pieces,
    ):
        self.kit, self.referee = kit, Tracked(kit)
        sides = sides.split()
        nations = [
            Nation(seat, kit.civilization(side).abilities, kit.fleet(side, len(sides)), credits=credits)
            for seat, side in enumerate(sides, 1)
        ]
        self.state = state = State(kit.sites, None, 0, Board(nations), round, "operations")
        for piece, cells in pieces.items():
            for cell in cells.split():
                assert piece.startswith("base") or not self.at(cell), f"{cell} is used twice"
                self.referee.amend(state, 0, PutPiece(cell, piece.replace("_", "-")))
        state.phase, state.board.reserve, state.board.role = phase, reserve, role
        usual = {"operations": (3, 5, 7), "reinforcement": (0, 1, 2), "moves": (3, 3, 3)}.get(phase, (0, 0, 0))
        state.left = usual[len(sides) - 1] if left is None else left
        self.events = []

    def copy(self):
        other = copy(self)
        other.state, other.events = deepcopy(self.state), []
        return other

    @property
    def decision(self):
        return self.referee.decisions(self.state)[0]

    @property
    def legal(self):
        return self.referee.actions(self.state, self.decision)

    @property
    def board(self):
        return self.state.board

    @property
    def nation(self):
        return self.board.nations[0]

    @property
    def ending(self):
        return self.state.result and self.state.result.ending

    def cells(self, piece):
        return set(self.referee.view(self.state, None).pieces.get(piece, []))

    def at(self, cell):
        return {piece for piece, cells in self.referee.view(self.state, None).pieces.items() if cell in cells}

    def offered(self, kind):
        return {action.cell for action in self.legal if isinstance(action, kind)}

    def do(self, *actions):
        """A number is a die."""
        for action in actions:
            self.events = self.referee.apply(
                self.state, self.decision, Sum(action) if isinstance(action, int) else action
            )
        return self

    def move(self, start, to, *cargo):
        return self.do(Select(start), *map(Load, cargo), Go(to))

    def reach(self, start, *cargo):
        return self.copy().do(Select(start), *map(Load, cargo)).offered(Go)

    def need(self, target, ships):
        return self.copy().do(Attack(target, tuple(ships.split()))).events[0].need

    def end_turn(self):
        """Passes through the rest of the Utilizers' turn, with every die a 1."""
        while not self.state.result and self.state.phase != "work":
            self.do(1 if self.decision.chance else Done())
        return self

    def next_work(self, index=0):
        rounds.begin_work(self.kit, self.state, index, rounds.Log(self.state))
        self.board.moved = self.board.fired = 0
        return self

    def refuses(self, action, words):
        before = json.encode(self.state)
        with pytest.raises(RuleError, match=words):
            self.do(action)
        assert json.encode(self.state) == before
        return self


def fleet(nw=5, ne=5, se=5, sw=5):
    """That many ships in each sector, out of everything's way."""
    rows = (
        "A1 B1 A2 B2 A3 D1 E1 F1 G1 H1 E2 F2 G2 H2",
        "N1 P1 Q1 R1 S1 N2 P2 R2 S2 T2 U1 U3 T3 S3",
        "U17 T17 T16 S16 U15 T15 R17 Q17 P17 N17",
        "A17 A16 B16 C16 A15 C17 D17 E17 F17 A14",
    )
    return " ".join(cell for row, count in zip(rows, (nw, ne, se, sw), strict=True) for cell in row.split()[:count])
