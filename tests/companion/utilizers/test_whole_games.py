from collections import Counter

import pytest
from msgspec import json
from msgspec.structs import replace

from companion.engine.simulation import Match, play
from companion.games.utilizers.game import GAME
from companion.games.utilizers.tracked import events as told
from companion.games.utilizers.tracked.state import State
from companion.games.utilizers.tracked.view import view
from companion.web.games.utilizers import steps
from companion.web.games.utilizers.wording.phrasebook import phrasebook
from companion.web.narrator import Narrator

KIT = GAME.load_kit()
SAY = Narrator(phrasebook(KIT), "ABCD", None).line
TABLES = [
    *(["random"] * seats for seats in (2, 3, 4) * 3),
    ["normal", "easy"],
    ["easy", "hard", "normal"],
    ["hard", "random", "easy", "normal"],
]


@pytest.mark.parametrize(("seed", "levels"), list(enumerate(TABLES)))
@pytest.mark.slow
def test_whole_games_keep_the_invariants(seed, levels):
    spent, told, boards = Counter(), [], []

    def watch(state, events):
        seen = view(state, None)
        cells = [cell for piece, some in seen.pieces.items() if not piece.startswith("base") for cell in some]
        assert len(cells) == len(set(cells))
        planets = {site.cell for site in state.sites if "portal" not in site.kind}
        for piece, some in seen.pieces.items():
            grounded = piece.startswith(("colony", "headquarters", "base"))
            assert set(some) <= planets if grounded else not set(some) & {site.cell for site in state.sites}
        assert 0 <= seen.reserve <= 10
        assert len(seen.pieces["ship"]) + seen.reserve <= 20
        for event in events:
            assert SAY(event).text
            spent[state.round, event.seat] += event.kind in ("fly", "hop", "jump", "enter")
        told.extend(events)
        boards.append(state)

    options = {"setup": "by-hand", "map_seed": seed} if seed % 2 else {}
    result = play(Match(GAME, KIT, levels, options), str(seed), watch).result
    assert result.rounds <= 16
    # The logistics and four entries, or three ships and one more for the technology.
    most_for_utilizers = {2: 3, 3: 5, 4: 7}[len(levels)] + 4
    assert all(count <= (most_for_utilizers if seat == 0 else 4) for (_, seat), count in spent.items())
    assert json.decode(json.encode(boards[-1]), type=State) == boards[-1]
    if options:
        # The replay winds back to an empty map.
        assert steps.pieces_before(steps.pieces_now(view(boards[-1], None)), steps.steps_of(told)) == set()


def test_a_seed_gives_the_same_game():
    def story():
        events = []
        play(Match(GAME, KIT, ["normal", "normal"], {}), "same", lambda _, more: events.extend(more))
        return events

    assert story() == story()


def test_no_step_is_said_to_win_while_no_win_is_in_sight():
    reasons = set()

    def watch(state, events):
        # Against one opponent, no goal is within reach in the first two rounds.
        reasons.update(event.why for event in events if isinstance(event, told.Reasoned) and state.round <= 2)

    short = replace(KIT, rules=replace(KIT.rules, rounds=2))
    for seed in range(6):
        play(Match(GAME, short, ["hard", "normal"], {}), f"l{seed}", watch)
    assert len(reasons - {None}) >= 3
    assert "wins" not in reasons
