"""Random play with corrections at any moment. The position stays sound, and the cardboard follows it."""

import copy
from random import Random

import pytest
from msgspec import json

from companion.engine.parsing import parse_action
from companion.engine.protocol import RuleError, Setup
from companion.games.ashes.game import GAME
from companion.games.ashes.tracked.state import Home, World
from components.errors import InputError
from tests.companion.ashes.cardboard import MODELS
from tests.companion.ashes.positions import KIT, Position, told
from tests.storms import storm

ALL = ["long-range", "simultaneous", "pirates", "morale"]


def rough_steps(kit, mode, seats, advanced, seed, steps):
    """Yields the state and the events after each action or correction."""
    rng = Random(seed)
    referee = GAME.referees[mode](kit)
    state = referee.opening(Setup((None,) * seats, {"advanced": advanced}), rng)
    yield state, []
    for _ in range(steps):
        if referee.result(state):
            return
        if rng.random() < 0.25:
            seat = rng.randrange(seats)
            raw = MODELS[mode].correction(kit, referee.view(state, seat), rng)
            before = json.encode(state)
            try:
                yield state, referee.correct(state, seat, parse_action(raw, referee.correction_types))
            except RuleError:
                assert json.encode(state) == before
            continue
        decision = rng.choice(referee.decisions(state))
        legal = referee.actions(state, decision)
        if mode == "tracked" and decision.kind == "move" and rng.random() < 0.2:
            plan = GAME.bot(kit, referee.view(state, decision.seat), legal, "normal", rng)
        else:
            kind = rng.choice(sorted({type(action).__name__ for action in legal}))
            plan = [rng.choice([action for action in legal if type(action).__name__ == kind])]
        for action in plan:
            yield state, referee.apply(state, decision, action)


def follow(kit, mode, seats, advanced, seed, steps=150):
    model = MODELS[mode]
    referee = GAME.referees[mode](kit)
    views = []
    for state, events in rough_steps(kit, mode, seats, advanced, seed, steps):
        GAME.position_checks[mode](kit, state)
        views.append(referee.view(state, None))
        if len(views) == 1:
            cardboard = model.laid_out(kit, views[0])
        earlier = views[len(views) * 3 // 4]
        changes = GAME.net_changes[mode](kit, earlier, views[-1])
        assert all(told(event).endswith(".") for event in events + changes)
        restored = copy.deepcopy(model.laid_out(kit, earlier))
        for table, instructions in ((cardboard, events), (restored, changes)):
            for event in instructions:
                model.carry_out(kit, table, event)
            assert table == model.laid_out(kit, views[-1]), instructions


@pytest.mark.parametrize("mode", MODELS)
@pytest.mark.parametrize(("seats", "advanced"), [(1, []), (2, []), (3, ALL), (8, ["simultaneous"])])
@pytest.mark.slow
def test_instructions_and_net_changes_lead_to_the_apps_position(mode, seats, advanced):
    follow(KIT, mode, seats, advanced, "rough")


@pytest.mark.slow
def test_a_storm_with_every_advanced_rule_and_the_real_deck(tmp_path):
    assert "correction" in storm(tmp_path, "ashes", "tracked", 1, options={"advanced": ALL}, cards="real")


DAMAGE = {
    "unknown planet": lambda state: state.worlds.update({99: World(0, 1)}),
    "unknown owner": lambda state: state.worlds.update({1: World(2, 1)}),
    "too many ships": lambda state: state.worlds.update({1: World(0, 19)}),
    "a card twice": lambda state: state.unseen.append(1),
    "a card missing": lambda state: state.unseen.pop(),
    "a home planet twice": lambda state: state.players[0].home_row.append(Home(5, 1)),
    "unknown seat to move": lambda state: state.agenda[0].seats.append(5),
    "nothing to do": lambda state: state.agenda.clear(),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_an_impossible_position_is_refused(damage):
    state = Position({1: (0, 2)}).state
    GAME.position_checks["tracked"](KIT, state)
    damage(state)
    with pytest.raises(InputError):
        GAME.position_checks["tracked"](KIT, state)
