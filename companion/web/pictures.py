"""The printed art as inline SVG."""

from functools import cache

from markupsafe import Markup

from generator.art import icons
from generator.art.qr import qr_code
from generator.art.scene import Picture
from generator.art.svg import to_svg


def inline(picture: Picture, style: str) -> Markup:
    """For decoration only: the words beside it say what it is."""
    return Markup(to_svg(picture).replace("<svg", f'<svg class="{style}" aria-hidden="true"', 1))


@cache
def icon(name: str) -> Markup:
    return inline(Picture(20, 20, [icons.icon(name, 10, 10, 20, "currentColor")]), "icon")


@cache
def die(face: int) -> Markup:
    return inline(Picture(20, 20, [icons.die(face, 10, 10, 20, "currentColor", "#fff")]), "die")


def qr(text: str) -> Markup:
    return inline(Picture(100, 100, [qr_code(text, 0, 0, 100)]), "qr")
