"""Small positions to read in a test.

The planets that they use:  1 A1 (population 3, morale 3) is one step from 3 C1 (3, 6), 11 A2 (2, 1), 29 I3 (3, 1),
31 A4 (2, 6) and 38 H4; two from 2 B1; three from 7 G1 (1, 5); and four from 17 G2. 21 is A3 (1, 4).
As home planets, 5, 6 and 9 hold 12 ships, and 8, 10 and 12 hold 6.
"""

import pytest
from msgspec import json

from companion.engine.dice import Sum
from companion.engine.protocol import RuleError
from companion.games.ashes.tracked import rounds
from companion.games.ashes.tracked.actions import Choose, Pass
from companion.games.ashes.tracked.corrections import SetTurn
from companion.games.ashes.tracked.referee import Tracked
from companion.games.ashes.tracked.state import Home, Orders, World
from companion.tables.events import event_reader
from companion.web.games.ashes.phrasebook import phrasebook
from companion.web.narrator import Narrator
from components.ashes.load import load

KIT = load()
REFEREE = Tracked(KIT)
NEUTRAL = None


def told(event, names=("Someone",) * 16):
    """What a phone says of it."""
    return Narrator(phrasebook(KIT), names, event_reader(REFEREE)).line(event).text


class Position:
    """Seat 0 is about to move, with its production done. `worlds` gives (owner, ships) by card.

    `at_home` gives each seat's ships on each home planet, which are 2 unless it says otherwise.
    """

    def __init__(
        self,
        worlds=None,
        homes=([5, 6, 8], [9, 10, 12]),
        *,
        at_home=None,
        advanced=(),
        deck=None,
        round=1,
        kit=KIT,
    ):
        self.referee = Tracked(kit)
        self.state = state = rounds.opening(kit, len(homes), advanced)
        state.worlds = {card: World(*world) for card, world in (worlds or {}).items()}
        for seat, (player, cards) in enumerate(zip(state.players, homes, strict=True)):
            ships = (at_home or {}).get(seat, [2] * len(cards))
            player.home_row = [Home(*home) for home in zip(cards, ships, strict=True)]
        used = {*state.worlds, *(card for cards in homes for card in cards)}
        state.unseen = [card for card in state.unseen if card not in used] if deck is None else list(deck)
        state.agenda = [Orders([0])]
        state.round = 1
        self.referee.correct(state, 0, SetTurn(round, 0))
        self.events = []

    @property
    def waiting(self):
        return [(decision.seat, decision.kind) for decision in self.referee.decisions(self.state)]

    @property
    def legal(self):
        return self.referee.actions(self.state, self.referee.decisions(self.state)[0])

    def do(self, *actions, seat=None):
        for action in actions:
            decision = next(one for one in self.referee.decisions(self.state) if seat in (None, one.seat))
            self.events += self.referee.apply(self.state, decision, action)
        return self

    def roll(self, *sums):
        return self.do(*map(Sum, sums))

    def draw(self, *cards):
        return self.do(*map(Choose, cards))

    def everyone_passes(self):
        return self.do(*[Pass()] * len(self.state.players))

    def world(self, card):
        return self.state.worlds[card].owner, self.state.worlds[card].ships

    def at_home(self, seat):
        return self.state.players[seat].home_ships

    def hand(self, seat):
        return [home.card for home in self.state.players[seat].home_row]

    def view(self, seat):
        return self.referee.view(self.state, seat)

    def corrected(self, *corrections, seat=0):
        """As one draft."""
        for correction in corrections:
            self.events += self.referee.amend(self.state, seat, correction)
        self.events += self.referee.resume(self.state)
        return self

    def refuses(self, action, cause):
        before = json.encode(self.state)
        assert action not in self.legal
        with pytest.raises(RuleError, match=cause):
            self.do(action)
        assert json.encode(self.state) == before
