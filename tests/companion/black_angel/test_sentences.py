"""The steps tell people to do each thing once, and nothing that cannot be done."""

import pytest

from companion.games.black_angel.dice import Take
from companion.games.black_angel.tracked.actions import Destroy, Discard, Salvage, Use, Work
from tests.companion.black_angel.positions import Position, narrator


def told(game, *kinds, app_deals=False):
    lines = map(narrator(game.kit, app_deals).line, game.events)
    return " ".join(line.text for line in lines if not kinds or line.event.kind in kinds)


@pytest.mark.parametrize(
    ("effect", "words"),
    [
        ("> 2 repair", "Card acts for Ada. There is no damage to repair."),
        ("1 ship > 2 repair + 1 point", "Ada pays 1 ship, and gains 1 point from Card. There is no damage to repair."),
        ("> 1 robot + 1 ship", "Ada gains 1 ship from Card. They have no spare robot left."),
        ("1 ship > 1 card + 1 posting", "Ada pays 1 ship for Card."),
    ],
)
def test_an_effect_promises_nothing_that_is_not_to_be_had_or_that_a_later_step_tells(effect, words):
    game = Position("grey 1", space={"1A1": ("grey1", 0)}, effects={"grey1": effect}, ship=1, robot=12)
    assert told(game.take().do(Use("1A1", 1)), "gain", "trade") == words


@pytest.mark.parametrize(("app_deals", "step"), [(True, "Sort their discards back"), (False, "Shuffle their discards")])
def test_an_empty_deck_does_not_say_to_shuffle_what_the_app_is_dealing(app_deals, step):
    game = Position("green 1")
    game.state.decks["green-cards"], game.state.discards = [], ["green2"]
    words = told(game.take().do(Salvage("ship")), "reshuffle", app_deals=app_deals)
    assert words.startswith(f"The green delegations have run out. {step}")


@pytest.mark.parametrize("take", [Take(0, "grey", 1), Take(0, "grey", 1, turn_over=True), Take(1, "green", 2)])
def test_a_die_that_is_used_goes_back_to_the_supply(take):
    game = Position("grey 1", "green 2", resource=1, debris=1).do(take)
    assert told(game).endswith("Put the die back in the supply.")


def paying_with_cards():
    effects = {"grey1": "1 ship + 1 card > 3 point"}
    game = Position("grey 2", hand=["green1", "green2"], space={"1A1": ("grey1", 0)}, effects=effects, ship=2)
    return game.take().do(Use("1A1", 2))


def test_b28_the_whole_price_is_paid_before_anything_is_gained():
    game = paying_with_cards().do(Discard("green1"))
    assert game.has() == {"point": 10}
    assert game.do(Discard("green2")).has() == {"point": 10 + 2 * 3}
    assert told(game, "pay", "discard", "gain", "trade") == (
        "Ada pays 2 ships for Card. Ada discards Card (green1) to pay for Card. "
        "Ada discards Card (green2) to pay for Card. Ada gains 6 points from Card."
    )


@pytest.mark.parametrize("app_deals", [True, False])
def test_a_hand_on_the_phone_is_not_treated_as_cardboard(app_deals):
    discarding = paying_with_cards().do(Discard("green1"))
    assert ("only on the phone, so nothing moves" in told(discarding, "discard", app_deals=app_deals)) is app_deals
    destroying = Position("green 1", aboard=["repair1"]).take().do(Work(), Destroy("repair1"))
    assert ("put it back in the box" in told(destroying, "destroy", app_deals=app_deals)) is app_deals
