"""The pictures that phones ask for by name."""

from functools import cache
from random import Random

from flask import url_for
from markupsafe import Markup

from companion.web.pictures import inline
from components.ashes.model import ID, Dynasty, Kit
from generator.art import planets
from generator.art.icons import ICONS
from generator.art.outlines import circle, ellipse, joined
from generator.art.photos import own_picture
from generator.art.scene import Group, Path, Picture
from generator.games.ashes import planet_cards, theme
from generator.games.ashes.portraits import portrait


def image(name: str, style: str = "") -> Markup:
    """For decoration only: the words beside it say what it is."""
    return Markup('<img class="{}" src="{}" alt="">').format(style, url_for("reference.art", game_id=ID, name=name))


def _arms(dynasty: Dynasty) -> Picture:
    return Picture(20, 20, [theme.arms(dynasty, 10, 10, 10)])


@cache
def badge(dynasty: Dynasty) -> Markup:
    return inline(_arms(dynasty), "badge")


def _token(icon: str, colour: str) -> Picture:
    """Outlined, so that the darkest colour shows against the night."""
    return Picture(24, 24, [Group([Path(ICONS[icon], colour, theme.STARLIGHT, 0.9)], 12, 12)])


def _sky() -> Picture:
    """What the chart is drawn on: the meridians and parallels of a globe, among stars."""
    meridians = [ellipse(40, 50, width, 62) for width in (12, 28, 44)]
    parallels = [circle(40, y, radius) for y in (-60, 160) for radius in (72, 88, 102)]
    return Picture(
        80,
        100,
        [
            Path(joined([*meridians, *parallels]), stroke=theme.FAINT_GOLD, width=0.1),
            *planets.stars(Random("chart"), 80, 100, theme.STARLIGHT, 1),
        ],
    )


def _of_planet(kit: Kit, kind: str, card: int) -> Picture | None:
    planet = kit.planet(card)
    if kind == "globe":
        return Picture(22, 22, own_picture(planet.picture, 22, 22) or [planets.planet(planet.number, 11, 11, 10)])
    return planet_cards.front(kit, card) if kind == "card" else None


def _of_dynasty(kind: str, dynasty: Dynasty) -> Picture | None:
    match kind:
        case "portrait":
            return portrait(dynasty)
        case "arms":
            return _arms(dynasty)
        case "fleet":
            return _token("frigate", dynasty.colour)
    return None


def picture(kit: Kit, name: str) -> Picture | None:
    match name:
        case "sky":
            return _sky()
        case "back":
            return planet_cards.back()
        case "neutrals":
            return _token("corvette", theme.SAND)
        case "pirates":
            return _token("skull", theme.INK)
    kind, _, number = name.partition("-")
    dynasty = {str(seat): dynasty for seat, dynasty in enumerate(kit.dynasties)}.get(number)
    card = {str(card): card for card in kit.cards(kit.rules.most_players)}.get(number)
    return (_of_dynasty(kind, dynasty) if dynasty else None) or (_of_planet(kit, kind, card) if card else None)
