"""The rulebook's pictures, by the names that its text gives them."""

from collections.abc import Callable
from functools import partial

from components.black_angel.example_round import example_round
from components.black_angel.model import Kit
from generator.art.scene import Picture
from generator.games.black_angel import dice
from generator.games.black_angel.figures import rival, rules, space
from generator.games.black_angel.figures.contents import contents
from generator.games.black_angel.figures.example_round import turn_picture
from generator.games.black_angel.figures.set_up import set_up
from generator.model import Build


def figures(kit: Kit, build: Build | None) -> dict[str, Callable[[], Picture]]:
    of_the_kit: dict[str, Callable[[Kit], Picture]] = {
        "contents": partial(contents, build=build),
        "set-up": set_up,
        "pieces": rules.pieces,
        "activate": rules.activate,
        "push": rules.push,
        "penalties": rules.penalties,
        "strip": space.quick_strip if build == "quick" else space.strip,
        "flight": space.flight,
        "quick-build": space.quick_build,
        "voyage": space.voyage,
        "rival-cards": rival.cards,
    }
    return {
        **{name: partial(draw, kit) for name, draw in of_the_kit.items()},
        **{f"turn-{turn.seat + 1}": partial(turn_picture, turn) for turn in example_round().turns},
        "dice": partial(dice.ordinary_table, kit.rules),
        "goods": rules.goods,
        "rival-turn": rival.turn,
    }
