"""Small positions to read in a test.

They use a kit of plain pieces, so that reworking a real card breaks no test of a rule. Its field, with the front
at the top, has the frigate on 4A3. A star is a Ravager symbol, and each column lies half a hex behind the one
nearer the lane.

    5A   green      orange*   lane   grey     orange
    4A   orange     grey      LANE   orange   green*
    3A   asteroids  green*    lane   grey     grey

The other strips are grey, grey, lane, green, green, with no symbol, and each side B is all orange.
"""

import pytest
from msgspec import json
from msgspec.structs import replace

from companion.engine.protocol import RuleError, Setup
from companion.games.black_angel.dice import Die, Done, Reset, Shows, Take
from companion.games.black_angel.tracked import rounds
from companion.games.black_angel.tracked.actions import Drawn, Salvage
from companion.games.black_angel.tracked.referee import Tracked
from companion.games.black_angel.tracked.state import Landing
from companion.tables.events import event_reader
from companion.web.games.black_angel.phrasebook import phrasebook
from companion.web.narrator import Narrator
from components.black_angel.effects import GOODS, Effect, read_amounts
from components.black_angel.load import load
from components.black_angel.model import BAYS, COLOURS, Delegation, Face, Hex, Ravager, Technology

KIT = load()
STRIPS = [f"{number}A" for number in range(1, 8)]
MAP = {
    "5A": "green orange* lane grey orange",
    "4A": "orange grey lane orange green*",
    "3A": "asteroids green* lane grey grey",
}
EMPTY_HANDED = {"point": 10, "resource": 0, "debris": 0, "ship": 0, "robot": 0}


def narrator(kit=KIT, app_deals=False, names=("Ada", "Bo", "Cy", "Di")):
    return Narrator(phrasebook(kit, app_deals), names, event_reader(Tracked(kit)))


def effect(text):
    """From "1 ship > 3 point"."""
    return Effect(*(read_amounts(side, GOODS) for side in text.split(">")))


def _face(name):
    text = MAP.get(name, "grey grey lane green green" if name.endswith("A") else "orange orange lane orange orange")
    return Face(name, tuple(Hex(word.rstrip("*"), word.endswith("*")) for word in text.split()))


def plain_kit(**effects):
    """Cards are orange1 to orange9, and 8 and 9 are temporary; tiles are orange-tile1 and so on.

    All gain 2 points, unless named in `effects`. A Ravager is named for its action, and costs 1 resource.
    """

    def does(name):
        return effect(effects.get(name.replace("-", "_"), "> 2 point"))

    cards = [Delegation(f"{c}{n}", "Card", c, n < 8, does(f"{c}{n}")) for c in COLOURS for n in range(1, 10)]
    tiles = [Technology(f"{c}-tile{n}", "Tile", c, does(f"{c}-tile{n}")) for c in COLOURS for n in range(1, 7)]
    ravagers = [
        Ravager(f"{bay}{n}", "Ravager", bay, read_amounts(effects.get(f"{bay}{n}", "1 resource"), GOODS))
        for bay in BAYS
        for n in range(1, 6)
    ]
    return replace(
        KIT,
        delegations={card.id: card for card in cards},
        technologies={tile.id: tile for tile in tiles},
        ravagers={card.id: card for card in ravagers},
        faces={name: _face(name) for name in KIT.faces},
    )


def dice(text):
    """From "orange 3, grey 1 guarded"."""
    return [Die(words[0], int(words[1]), len(words) > 2) for words in map(str.split, text.split(",")) if words]


class Position:
    """Seat 0 is about to begin its turn. Everyone has 10 points and nothing else, unless given it here.

    With `deck`, seat 1 is the rival's.
    """

    def __init__(
        self,
        own="",
        other="",
        hand=(),
        grid=(),
        aboard=(),
        damage=(),
        space=(),
        effects=(),
        seats=2,
        rules=KIT.rules,
        deck=False,
        **held,
    ):
        self.kit = replace(plain_kit(**dict(effects)), rules=rules)
        self.referee, self.events = Tracked(self.kit), []
        self.state = state = self.referee.opening(Setup((None,) * seats, bots=(None, "deck") if deck else ()), None)
        self.me, self.rival, self.clock = state.players[0], state.players[1], state.clock
        for player in state.players:
            player.goods, player.grid = dict(EMPTY_HANDED), [None] * 9
        self.me.goods |= held
        self.me.dice, self.rival.dice = dice(own), dice(other)
        self.me.grid[: len(grid)] = grid
        state.strips, state.hands[0], state.aboard = list(STRIPS), list(hand), list(aboard)
        state.damage = dict.fromkeys(BAYS, 0) | dict(damage)
        state.landings = {hex_: Landing(*landing) for hex_, landing in dict(space).items()}
        state.display = [f"{colour}-tile{n}" for n in (5, 6) for colour in COLOURS]
        state.advanced = ["A06", "A07", "A08", "A09"]
        out = {*hand, *grid, *aboard, *state.display, *state.advanced, *(one.card for one in state.landings.values())}
        state.decks = {deck: [piece for piece in pile if piece not in out] for deck, pile in state.decks.items()}
        state.decks["strips"] = []
        state.opened, state.clock.ravager_deck = True, 10
        rounds.start_turn(state)

    @property
    def decision(self):
        return self.referee.decisions(self.state)[0]

    @property
    def waiting(self):
        return self.decision.seat, self.decision.kind

    def legal(self, kind=object):
        return [action for action in self.referee.actions(self.state, self.decision) if isinstance(action, kind)]

    def do(self, *actions):
        for action in actions:
            assert action in self.legal()
            self.events += self.referee.apply(self.state, self.decision, action)
        return self

    def take(self):
        """Seat 0's first die."""
        return self.do(Take(0, self.me.dice[0].colour, self.me.dice[0].face))

    def draw(self, *pieces):
        return self.do(*map(Drawn, pieces))

    def draw_any(self):
        return self.do(self.legal(Drawn)[0])

    def roll(self, *faces):
        return self.do(*map(Shows, faces))

    def salvage_and_draw(self):
        return self.do(Salvage("ship")).draw_any()

    def reset(self, times=1):
        """Whole sequences B that roll only zeros and guard nothing."""
        for _ in range(times):
            self.do(Reset())
            while self.state.agenda and self.decision.kind in ("roll", "guarding"):
                self.do(Shows(0) if self.decision.chance else Done())
        return self

    def correct(self, correction, by=0):
        self.events += self.referee.correct(self.state, by, correction)
        return self

    def has(self, seat=0):
        """The goods that are not 0."""
        return {good: count for good, count in self.state.players[seat].goods.items() if count}

    def refuses(self, action, cause):
        before = json.encode(self.state)
        assert action not in self.legal()
        with pytest.raises(RuleError, match=cause):
            self.referee.apply(self.state, self.decision, action)
        assert json.encode(self.state) == before
