"""The quick build, with its household parts, holds all that games need."""

from collections import Counter

import pytest

from companion.engine.simulation import Match, play
from companion.games.black_angel.game import GAME
from components.black_angel import space
from generator.games.black_angel import quick_strips
from generator.games.black_angel.edition import EDITION
from generator.games.black_angel.frigate_board import LAPS, TRACK
from generator.games.black_angel.quick_player_boards import TRACKS
from generator.games.black_angel.tokens import TRACK_LENGTH
from generator.model import Job
from generator.sheets.paper import Printer

KIT = GAME.load_kit()


def job_for(players):
    return Job(Printer(), "http://127.0.0.1", players, build="quick")


def printed_ids(players):
    parts = [part for part in EDITION.parts(KIT, job_for(players)) if part.name != "rulebook"]
    return {piece.id for part in parts for piece in part.make()}


def supplies(players):
    """By kind. Each player's robots are counted apart."""
    listed = Counter({part.kind: part.number for part in EDITION.household(KIT, job_for(players))})
    return listed + Counter(id_.rpartition("-")[0] for id_ in printed_ids(players))


def needs(state):
    """In one position."""
    players = state.players
    return Counter(
        {
            "cube": sum(state.damage.values()),
            # Four stores and three stations each.
            "track-marker": 7 * len(players),
            "ten": sum(player.goods[good] // TRACK_LENGTH for player in players for good in TRACKS),
            **Counter(f"counter-{die.colour}" for player in players for die in player.dice),
            **Counter(f"robot-{landing.owner + 1}" for landing in state.landings.values()),
        }
    )


def test_two_players_fetch_at_most_40_things():
    assert sum(part.number for part in EDITION.household(KIT, job_for(2))) <= 40


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 4])
def test_simulated_games_need_no_more_than_is_printed_or_listed(players):
    listed = supplies(players)
    ids = printed_ids(players)
    most, seen = Counter(), set()

    def watch(state, events):
        nonlocal most
        most |= needs(state)
        seen.update(state.display, state.advanced, state.aboard, *state.hands)
        seen.update(tile for player in state.players for tile in player.grid if tile)
        seen.update(f"strip-{face[:-1]}" for face in state.strips)
        assert max(player.goods["point"] for player in state.players) < LAPS * TRACK

    for number, level in enumerate(["hard", "normal", "easy", "random"] * 2):
        play(Match(GAME, KIT, [level] * players, {}), f"quick/{number}", watch)
    assert most <= listed
    assert seen | {"frigate", "spes-planet", *(f"B{seat + 1}" for seat in range(players))} <= ids


def test_nothing_is_printed_for_absent_players():
    counters = {f"ten-{n}" for n in range(11, 21)}
    counters |= {
        f"{kind}-{seat}-0{n + 1}" for kind, each in (("robot", 8), ("disc", 2)) for seat in (3, 4) for n in range(each)
    }
    assert printed_ids(4) - printed_ids(2) == {"B3", "B4", "H3", "S07", "S08", "S09", "S10", "S11", "S12", *counters}


def test_the_lines_on_plain_strips_join_just_the_hexes_that_touch_on_vs():
    def cell_at(x, y):
        return -int(y // quick_strips.HEIGHT), int(x // quick_strips.CELL)

    joined = {(cell_at(*start), cell_at(*end)) for start, end in quick_strips.links()}
    # A V points forwards, so an outer hex also touches the inner hex of the strip behind its own.
    sideways = {((0, a), (0, b)) for a in range(5) for b in (a - 1, a + 1) if 0 <= b < 5}
    along = {((0, column), (row, column)) for column in range(5) for row in (-1, 1)}
    outwards = {((0, inner), (1, outer)) for inner, outer in ((2, 1), (1, 0), (2, 3), (3, 4))}
    inwards = {((0, outer), (-1, inner)) for (_, inner), (_, outer) in outwards}
    assert joined == sideways | along | outwards | inwards
    assert len(joined) == sum(len(space.neighbours((3, column))) for column in range(5))
