"""Every dynasty and every mind has a face of its own, which a phone can fetch at once."""

import pytest
from msgspec.structs import replace

from companion.web.games.registry import find_screens
from components.ashes.model import Dynasty
from components.emblems import EMBLEMS
from generator.art.scene import Path, walk
from generator.art.svg import to_svg
from generator.games.ashes.portraits.sitters import bust
from generator.games.registry import EDITIONS

MOST_BYTES = 7500


def drawing(shapes):
    """Without its colours."""
    return tuple(shape.outline for shape in walk(shapes) if isinstance(shape, Path))


@pytest.mark.parametrize(("game", "seats"), [("ashes", 16), ("black-angel", 4)])
def test_each_seat_has_a_light_portrait_unlike_the_others(game, seats):
    kit, art = EDITIONS[game].load_kit(), find_screens(game).art
    portraits = [art(kit, f"portrait-{seat}") for seat in range(seats)]
    assert len({drawing(portrait.shapes) for portrait in portraits}) == seats
    assert max(len(to_svg(portrait)) for portrait in portraits) < MOST_BYTES
    assert [art(kit, f"portrait-{name}") for name in (seats, -1, "", "²")] == [None] * 4


def test_every_emblem_that_a_house_kit_may_choose_has_a_sitter_of_its_own():
    assert len({drawing(bust(Dynasty("Ours", emblem, "#123456"))) for emblem in EMBLEMS}) == len(EMBLEMS)


def test_a_house_kits_mind_wears_its_own_colour():
    kit = EDITIONS["black-angel"].load_kit()
    ours = replace(kit.minds[0], name="Hal", emblem="skull", colour="#123456")
    assert "#123456" in to_svg(find_screens("black-angel").art(replace(kit, minds=(ours,)), "portrait-0"))
