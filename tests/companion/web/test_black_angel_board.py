"""The board offers every legal move by a touch, and the coach, the hints and the ending speak of the position."""

import json
import re
from random import Random

import pytest
from msgspec import to_builtins

from companion.engine.events import RoundBegins
from companion.engine.simulation import Match, play
from companion.games.black_angel.bots.advice import suggestion
from companion.games.black_angel.dice import Take
from companion.games.black_angel.events import TurnEnds
from companion.games.black_angel.game import GAME
from companion.games.black_angel.tracked.actions import Use
from companion.games.black_angel.tracked.events import Dealt, DiceReturned, Traded
from companion.games.black_angel.tracked.referee import Tracked
from companion.web.games.black_angel.hints import hint
from companion.web.games.black_angel.tips import TIPS
from companion.web.games.black_angel.turning_points import turns_of
from tests.companion.black_angel.positions import KIT, Position
from tests.pages import offered, words
from tests.playing import any_action

CARDBOARD_WORDS = r"\b(Put|Lay|Discard it|Shuffle|back in the|marker|hex \d)"


def alone(client):
    return client.table(["Ada", {"name": "Brass", "bot": "easy"}], game="black-angel", cardboard=False, seed=1)


def reachable(table, picks, seen):
    """The first action of all that the page, or one that its picks lead to, can send."""
    seen.append(picks)
    page = table.page(0, **picks)
    found = {json.dumps(sent[0] if isinstance(sent, list) else sent, sort_keys=True) for sent in offered(page, "act")}
    for pick in offered(page, "pick"):
        following = {name: value for name, value in (picks | pick).items() if value and not name.startswith("show-")}
        if following not in seen and not {"die", "hex"} <= following.keys():
            found |= reachable(table, following, seen)
    return found


@pytest.mark.slow
def test_each_kind_of_decision_offers_just_its_legal_actions_and_none_speaks_of_cardboard(client):
    table, rng, met = alone(client), Random(2), set()
    table.act(0, [to_builtins(Take(0, "orange", 3)), {"type": "work"}])
    while not set().union(*met) >= {"play", "take", "reset", "guard", "work", "command", "use", "install", "repair"}:
        position = table.next_up()[1]
        assert not position["over"]
        kinds = frozenset(action["type"] for action in position["actions"])
        if kinds not in met:
            met.add(kinds)
            assert reachable(table, {}, []) == {json.dumps(each, sort_keys=True) for each in position["actions"]}
        busy = [action for action in position["actions"] if action["type"] not in ("reset", "salvage")]
        table.act(0, any_action(busy or position["actions"], rng))
    history = words(table.page(0, "/history"))
    assert re.findall(CARDBOARD_WORDS, history) == []


def test_a_die_shows_its_uses_and_a_card_its_effect_before_either_is_taken(client):
    table = alone(client)
    before = table.see(0)["revision"]
    die = table.page(0, die="die-1-orange-3")
    assert "Spend 3 pips on technologies. You first lose 2 points." in words(die)
    assert "None of this colour lies in space." in words(die)
    assert [to_builtins(Take(1, "orange", 3)), {"type": "work"}] in offered(die, "act")
    assert "Row 3: Gain 1 resource." in words(table.page(0, card="D03"))
    assert table.see(0)["revision"] == before


def test_a_die_that_cannot_be_bought_says_why(client):
    table = alone(client)
    table.send(0, "corrections", correction={"type": "set-goods", "seat": 0, "good": "resource", "count": 0})
    assert re.search(r'data-about="Another player&#39;s die costs 1 resource[^>]*aria-disabled', table.page(0))


def test_a_bot_takes_its_minds_name_greets_and_minds_the_loss_of_a_three(client):
    page = client.phone().post("/play/black-angel", follow_redirects=True).text
    assert "Oracle I already know how this ends." in words(page)
    table = client.table(["Ada", "Bo", {"name": "Brass", "bot": "deck"}], game="black-angel", seed=1)
    three = {"type": "set-die", "seat": 2, "old": None, "new": {"colour": "grey", "face": 3}}
    table.send(0, "corrections", correction=three)
    table.act(0, [to_builtins(Take(2, "grey", 3)), {"type": "salvage", "good": "ship"}])
    assert "Brass I should have locked that up." in words(table.page(1))


def test_a_hint_names_the_best_die_and_what_it_brings_and_leaves_no_bots_reason():
    game = Position("green 0", "grey 3", space={"7A1": ("grey1", 0)}, effects={"grey1": "> 5 point"}, resource=1)
    view = game.referee.view(game.state, 0)
    given = hint(game.kit, view, suggestion(game.kit, view, game.legal()))
    assert " ".join(map(str, [given.text, *given.notes])) == "Buy the grey 3. Use Card. Gain 15 points."
    assert given.actions == [Take(1, "grey", 3), Use("7A1", 3)]


@pytest.mark.slow
def test_every_hint_of_a_game_is_legal_and_has_a_reason():
    referee, rng = Tracked(KIT), Random(1)
    state = referee.opening(Match(GAME, KIT, ["normal"] * 2, {}).setup, rng)
    while decisions := referee.decisions(state):
        if decisions[0].chance:
            referee.apply(state, decisions[0], referee.sample(state, decisions[0], rng))
            continue
        view = referee.view(state, decisions[0].seat)
        given = hint(KIT, view, suggestion(KIT, view, referee.actions(state, decisions[0])))
        assert all(str(sentence).endswith(".") for sentence in (given.text, given.notes[0]))
        for action in given.actions:
            referee.apply(state, referee.decisions(state)[0], action)


def test_a_turns_points_are_its_gains_less_its_losses():
    events = [
        *(Dealt(0, 5), RoundBegins(1), Traded(0, "T15", [("point", 1)], [("point", 4)]), TurnEnds(0)),
        *(RoundBegins(2), DiceReturned(0, 2, 1), TurnEnds(0)),
    ]
    assert [(turn.round, turn.points, turn.scores[0]) for turn in turns_of(events)] == [(1, 3, 8), (2, -2, 6)]


def test_the_scores_behind_the_turning_points_are_the_referees():
    events, last = [], []
    play(
        Match(GAME, KIT, ["easy", "random", "deck"], {}),
        "a",
        lambda state, told: (events.extend(told), last.append(state)),
    )
    *_, turn = turns_of(events)
    assert [turn.scores[seat] for seat in range(3)] == [score.points for score in last[0].scores]


def test_every_tip_links_to_a_heading_of_the_rulebook(client):
    headings = set(re.findall(r'<h\d id="([^"]+)"', client.http.get("/rules/black-angel").text))
    assert {anchor for anchor, _ in TIPS.values()} - headings == set()
