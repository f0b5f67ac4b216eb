from collections import Counter
from itertools import takewhile
from random import Random

import pytest
from msgspec import json

from companion.engine.events import stored
from companion.engine.simulation import Match, play
from companion.games.black_angel.bots.grid_values import pushes_to_leave
from companion.games.black_angel.dice import Die, Reset, Take
from companion.games.black_angel.events import Took
from companion.games.black_angel.game import GAME
from companion.games.black_angel.tracked.actions import Play, Use
from companion.games.black_angel.tracked.referee import Tracked
from companion.games.black_angel.tracked.state import State, Turn
from tests.companion.black_angel.positions import KIT, Position, narrator

REFEREE = Tracked(KIT)
NARRATOR = narrator()
THINKING = ["easy", "normal", "hard"]


def box(seats):
    counts = {"A": 16, "D": 60, "R": 30, "S": 3 * seats, "T": 48}
    return [f"{letter}{number + 1:02}" for letter, count in counts.items() for number in range(count)]


def check_pieces(state):
    piles = [pile for deck, pile in state.decks.items() if deck != "strips"]
    piles += [*state.hands, state.discards, state.aboard, state.display, state.advanced]
    piles.append([landing.card for landing in state.landings.values()])
    for seat, player in enumerate(state.players):
        piles += [filter(None, player.grid), player.slots.values(), player.kept, player.pushed_off]
        flown = sum(landing.owner == seat for landing in state.landings.values())
        assert player.goods["robot"] + sum(player.stations.values()) + flown <= 16
        assert min(player.goods.values()) >= 0
        assert sum(die.guarded for die in player.dice) <= 1
    assert sorted(piece for pile in piles for piece in pile) == box(len(state.players))
    assert max(Counter(die.colour for player in state.players for die in player.dice).values(), default=0) <= 6


def check_secrecy(state, seat):
    """Dealing the cards that a seat cannot see differently, behind the same backs, changes nothing for it."""
    other, rng = json.decode(json.encode(state), type=State), Random(state.moment)
    for hand in (hand for holder, hand in enumerate(other.hands) if holder != seat):
        for at, card in enumerate(hand):
            deck = other.decks[KIT.deck_of[card]]
            deck.append(card)
            hand[at] = deck.pop(rng.randrange(len(deck)))
    assert REFEREE.view(other, seat) == REFEREE.view(state, seat)
    if (decision := REFEREE.decisions(state)[0]).seat == seat:
        assert REFEREE.actions(other, decision) == REFEREE.actions(state, decision)


class Auditor:
    """Keeps the table from the events alone, as people who follow the steps would."""

    def __init__(self):
        self.dice, self.robots = Counter(), None

    def follow(self, event):
        facts = stored(event).facts
        if event.kind == "rolled":
            self.dice[event.seat] += len(facts["dice"])
        elif event.kind in ("take", "turn-over", "buy", "unused"):
            self.dice[facts.get("owner", event.seat)] -= facts.get("count", 1)
        elif event.kind in ("pay", "gain", "trade", "penalty"):
            gained, paid = (dict(facts.get(side, ())).get("robot", 0) for side in ("gained", "paid"))
            self.robots[event.seat] += gained - paid

    def __call__(self, state, events):
        self.robots = self.robots or [3 + 2] * len(state.players)
        check_pieces(state)
        for event in events:
            self.follow(event)
            assert NARRATOR.line(event).text.endswith(".")
            if event.kind in ("draw", "deal"):
                assert not any(card in str(stored(event).facts) for card in state.hands[event.seat])
        for seat, player in enumerate(state.players):
            flown = sum(landing.owner == seat for landing in state.landings.values())
            assert player.goods["robot"] + sum(player.stations.values()) + flown == self.robots[seat]
            assert len(player.dice) == self.dice[seat]
        if state.agenda and isinstance(turn := state.agenda[0], Turn) and not turn.played:
            assert all(sum(card[0] == "D" for card in hand) <= 6 for hand in state.hands)
        if state.agenda and state.moment % 3 == 0:
            check_secrecy(state, REFEREE.decisions(state)[0].seat)


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.slow
def test_random_games_conserve_cards_dice_and_robots_and_leak_nothing(seats):
    for seed in range(5):
        assert play(Match(GAME, KIT, ["random"] * seats, {}), f"test/{seed}", Auditor()).result


@pytest.mark.parametrize("levels", [["hard", "easy"], THINKING, ["normal", "hard", "random", "hard"]], ids="-".join)
@pytest.mark.slow
def test_thinking_bots_play_legally_to_the_end(levels):
    for seed in range(2):
        assert play(Match(GAME, KIT, levels, {}), f"test/{seed}", Auditor()).result


def test_a_seed_gives_the_same_game():
    match = Match(GAME, KIT, ["normal", "hard"], {})
    assert play(match, "a")[:2] == play(match, "a")[:2] != play(match, "b")[:2]


def move_of(level, game):
    return GAME.bot(game.kit, game.referee.view(game.state, 0), game.legal(), level, Random(0))[0]


@pytest.mark.parametrize("level", THINKING)
def test_a_bot_buys_the_die_that_pays_best_and_says_why(level):
    game = Position("green 0", "grey 3", space={"7A1": ("grey1", 0)}, effects={"grey1": "> 5 point"}, resource=1)
    take = move_of(level, game)
    assert (take.owner, take.die, take.why) == (1, Die("grey", 3), "delegation")
    assert take.aim.amounts == (("point", 15),)
    assert move_of(level, game.do(Take(1, "grey", 3))) == Use("7A1", 3)


def test_what_a_bot_says_it_takes_a_die_for_is_what_it_then_does():
    told = []
    for seed in range(3):
        play(Match(GAME, KIT, THINKING, {}), f"test/{seed}", lambda *step: told.extend(step[-1]))
    deeds = {"technology": "install", "advanced": "install", "landing": "land", "delegation": "use", "blank": "salvage"}
    whys = set()
    for at, event in enumerate(told):
        if event.kind in ("take", "buy", "turn-over"):
            whys.add(why := event.why)
            turn = takewhile(lambda later: later.kind != "turn-ends", told[at:])
            done = [later for later in turn if later.kind == deeds.get(why, why)]
            assert done
            if aim := event.aim:
                assert (done[0].piece, KIT.pieces[aim].name in NARRATOR.line(event).reason) == (aim, True)
            elif points := dict(event.amounts).get("point"):
                assert sum(each.points for each in done) == points
                assert f"{points} point" in NARRATOR.line(event).reason
    assert whys >= {*deeds, "repair", "destroy"}


@pytest.mark.parametrize("aim", [None, "nothing"])
def test_a_scripts_reason_that_names_no_piece_is_not_told(aim):
    assert NARRATOR.line(Took(seat=0, die=("orange", 2), why="technology", aim=aim)).reason is None


@pytest.mark.parametrize("level", THINKING)
def test_a_bot_plays_its_card_on_its_best_line_and_rolls_when_it_has_no_die(level):
    game = Position("green 1", hand=["grey1"], grid=[None] * 3 + ["grey-tile1", "grey-tile2", "grey-tile3"])
    assert move_of(level, game) == Play("grey1", "row-2", "combination")
    assert move_of(level, Position()) == Reset("no-dice")


@pytest.mark.parametrize(("grid", "pushes"), [("xxA......", 1), ("x.A......", 2), ("....A....", 3), ("......A..", 3)])
def test_a_bot_knows_how_many_tiles_push_one_off(grid, pushes):
    assert pushes_to_leave([place.strip(".") or None for place in grid], grid.index("A")) == pushes
