import pytest
from msgspec import json

from components.utilizers.examples import examples
from scripts.make_utilizers_examples import panels


@pytest.mark.parametrize("example", examples().cards, ids=["raid", "build"])
def test_the_rulebooks_examples_are_what_the_engine_plays_today(example):
    """If this fails after a change of rules, run scripts/make_utilizers_examples.py."""
    assert panels(bytes(example.start), [json.decode(action) for action in example.actions]) == example.panels
