"""The printed art on the phone: pictures to fetch, icons to inline, and where things lie on the field."""

from functools import cache

from markupsafe import Markup

from companion.web.pictures import inline
from components.black_angel import space
from components.black_angel.model import Colour, Kit, Mind
from components.language import tr
from generator.art.scene import Picture
from generator.games.black_angel import dice, glyphs, strips, tokens
from generator.games.black_angel.faces import front
from generator.games.black_angel.frigate import banner, frigate
from generator.games.black_angel.portraits import portrait


def picture(kit: Kit, name: str) -> Picture | None:
    kind, _, id_ = name.partition("-")
    if kind == "piece" and id_ in kit.pieces:
        return front(kit, id_)
    if kind == "strip" and id_ in kit.faces:
        return Picture(strips.WIDTH, strips.HEIGHT, strips.strip(kit.faces[id_]))
    if kind == "portrait" and id_ in map(str, range(len(kit.minds))):
        return portrait(kit.minds[int(id_)], int(id_))
    others = {
        "banner": lambda: banner(tr("Carry the sleepers to Spes"), 166, 52),
        "frigate": lambda: Picture(40, 40, [frigate(20, 20, 40)]),
        "planet": tokens.spes_planet,
    }
    return others[name]() if name in others else None


@cache
def glyph(name: str) -> Markup:
    return inline(Picture(20, 20, [glyphs.glyph(name, 10, 10, 20, "currentColor")]), f"icon glyph-{name}")


@cache
def die_face(colour: Colour, pips: int) -> Markup:
    return inline(Picture(20, 20, [dice.face(colour, pips, 10, 10, 20)]), "face")


@cache
def emblem(mind: Mind) -> Markup:
    return inline(Picture(20, 20, [glyphs.emblem(mind, 10, 10, 10)]), "badge")


def spot(cell: space.Cell) -> str:
    """The centre of a hex, as CSS."""
    x, y = strips.centre(cell)
    return f"left: {x / strips.WIDTH:.2%}; top: {y / strips.FIELD_HEIGHT:.2%}"
