"""What cannot be read is refused in a sentence that says what to give, and never in the decoder's words."""

from typing import Annotated, Literal

import pytest
from msgspec import Meta, Struct

from companion.engine.parsing import parse, parse_action
from companion.games.registry import GAMES
from components.errors import InputError
from components.language import Message


class Seat(Struct, forbid_unknown_fields=True):
    name: Annotated[str, Meta(max_length=5)]
    side: Literal["left", "right"] | None = None


class Form(Struct):
    score: Annotated[int, Meta(ge=0, le=99)] = 0
    draws: Annotated[int, Meta(ge=1)] = 1
    ships: int | None = None
    ready: bool = False
    seats: Annotated[list[Seat], Meta(max_length=2)] = []
    by_card: dict[int, int] = {}

    labels = {"score": Message("Your score")}


@pytest.mark.parametrize(
    ("raw", "sentence"),
    [
        ({"score": 100}, "For “Your score”, give a whole number from 0 to 99."),
        ({"score": None}, "For “Your score”, give a whole number from 0 to 99."),
        ({"draws": 0}, "For “draws”, give a whole number of 1 or more."),
        ({"ships": 1.5}, "For “ships”, give a whole number."),
        ({"ready": "yes"}, "For “ready”, give true or false."),
        ({"seats": [{"name": "Too long"}]}, "For “name”, give a text of 0 to 5 characters."),
        ({"seats": [{"name": "Ada", "side": "up"}]}, "For “side”, give left or right, and not “up”."),
        ({"seats": [{"name": "Ada", "side": 3}]}, "For “side”, give left or right."),
        ({"seats": [{"name": "Ada"}] * 3}, "For “seats”, give a list of 0 to 2 items."),
        ({"seats": [{}]}, "“name” is missing."),
        ({"seats": [{"name": "Ada", "age": 3}]}, "The request has no field “age”."),
        ({"seats": [3]}, "What was given for “seats” cannot be used."),
        ({"by_card": {1: "x"}}, "For “by_card”, give a whole number."),
        ([], "The request must be a JSON object."),
    ],
)
def test_a_refusal_says_what_to_give(raw, sentence):
    with pytest.raises(InputError) as refusal:
        parse(raw, Form)
    assert str(refusal.value) == sentence


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("value", [None, -1, 99999, 1.5, "x", [[]], {"x": 1}], ids=repr)
def test_no_field_of_any_action_is_refused_in_the_decoders_words(game, value):
    referees = [make(game.load_kit()) for make in game.referees.values()]
    refusals = []
    for kind in {kind for referee in referees for kind in (*referee.action_types, *referee.correction_types)}:
        for field in kind.__struct_encode_fields__:
            try:
                parse_action({"type": kind.__struct_config__.tag, field: value}, [kind])
            except InputError as error:
                refusals.append(str(error))
    assert refusals
    assert [words for words in refusals if "`" in words or "expected" in words.lower()] == []
