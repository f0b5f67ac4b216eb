"""Cardboard that follows the steps, the corrections and the net changes stays equal to the app's position."""

from contextlib import suppress
from copy import deepcopy
from functools import reduce
from operator import or_
from random import Random

import msgspec
import pytest

from companion.engine.protocol import RuleError, Setup
from companion.games.black_angel.game import GAME
from companion.games.black_angel.tracked.state import Landing
from components.errors import InputError
from tests.companion.black_angel.cardboard import MODELS
from tests.companion.black_angel.positions import KIT, narrator

NARRATOR = narrator()


def random_steps(mode, seed, count):
    """The state after each step, with the step's events. Every fourth step or so is a correction."""
    rng, referee = Random(seed), GAME.referees[mode](KIT)
    state = referee.opening(Setup((None,) * 3), rng)
    yield state, []
    for _ in range(count):
        if not referee.decisions(state):
            return
        decision = referee.decisions(state)[0]
        if rng.random() < 0.25:
            seat = rng.randrange(3)
            asked = MODELS[mode].correction(KIT, referee.view(state, seat), rng)
            with suppress(RuleError):
                yield state, referee.correct(state, seat, msgspec.convert(asked, reduce(or_, referee.correction_types)))
        else:
            yield state, referee.apply(state, decision, rng.choice(referee.actions(state, decision)))


def follow(mode, table, events):
    for event in events:
        assert NARRATOR.line(event).text.endswith(".")
        MODELS[mode].carry_out(KIT, table, event)
    return table


@pytest.mark.parametrize("mode", MODELS)
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
def test_the_steps_keep_the_cardboard_right_and_net_changes_lead_to_any_other_position(mode, seed):
    referee, rng, model = GAME.referees[mode](KIT), Random(seed), MODELS[mode]
    table, views = None, []
    for number, (state, events) in enumerate(random_steps(mode, seed, 350)):
        view = referee.view(state, None)
        table = follow(mode, table or model.laid_out(KIT, view), events)
        if getattr(state, "opened", True):
            assert table == model.laid_out(KIT, view), events
        if number % 10 == 0:
            GAME.position_checks[mode](KIT, state)
            views.append(deepcopy(view))
    for _ in range(20):
        before, after = rng.sample(views, 2)
        changes = GAME.net_changes[mode](KIT, before, after)
        twice_in_any_order = rng.sample(changes * 2, 2 * len(changes))
        assert follow(mode, model.laid_out(KIT, before), twice_in_any_order) == model.laid_out(KIT, after)


def test_net_changes_from_the_middle_of_the_set_up_tell_what_was_drawn_but_not_yet_laid_out():
    referee, model = GAME.referees["tracked"](KIT), MODELS["tracked"]
    views = [deepcopy(referee.view(state, None)) for state, _ in random_steps("tracked", 0, 70)]
    half_drawn = next(view for view in views if view.aboard)
    changes = GAME.net_changes["tracked"](KIT, half_drawn, views[-1])
    assert follow("tracked", model.laid_out(KIT, views[0]), changes) == model.laid_out(KIT, views[-1])


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda state: state.hands[0].append("D99"), "'D99' is unknown"),
        (lambda state: state.discards.append(state.display[0]), "in two places"),
        (lambda state: state.display.pop(), "is missing"),
        (lambda state: state.aboard.append(state.display.pop()), "lies where it cannot"),
        (lambda state: state.landings.update({"9A1": Landing(state.decks["grey-cards"].pop(), 0)}), "outside space"),
        (lambda state: state.strips.pop(), "strip is missing"),
        (lambda state: setattr(state.clock, "turn", 3), "seat that is not there"),
        (lambda state: state.agenda.clear(), "waits for nothing"),
    ],
)
def test_an_impossible_imported_position_is_refused(spoil, cause):
    state = next(state for state, _ in random_steps("tracked", 0, 200) if state.opened)
    spoil(state)
    with pytest.raises(InputError, match=cause):
        GAME.position_checks["tracked"](KIT, state)
