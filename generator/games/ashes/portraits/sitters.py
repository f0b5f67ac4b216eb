"""Who sits for each emblem, and the whole miniature."""

from collections.abc import Callable
from typing import NamedTuple

from components.ashes.model import Dynasty
from generator.art.colour import mix
from generator.art.outlines import circle, joined, rect, star
from generator.art.scene import Group, Path, Picture, Shape
from generator.games.ashes.portraits import features, headdresses
from generator.games.ashes.portraits.features import armour, ermine, gown, high_collar, inked, ruff, uniform
from generator.games.ashes.theme import BRONZE, GOLD, NIGHT, STARLIGHT, arms

SIZE = 100.0
PALE, FAIR, OLIVE, TAN, BROWN, DARK = "#f6e0cf", "#f0c6a4", "#d9ac7c", "#c48a5c", "#9a6340", "#74482f"
JET, CHESTNUT, COPPER, FLAXEN, GREY, SNOW = "#241f2e", "#5e3620", "#b8481f", "#e8c870", "#9a9aa4", "#f0eee8"


class Sitter(NamedTuple):
    face: str
    skin: str
    mood: str
    hair: str
    hair_colour: str
    headdress: Callable[[str], headdresses.Headdress]
    dress: Callable[[str], list[Shape]]
    beard: str = ""
    has_painted_lips: bool = False


SITTERS = {
    "sun": Sitter("square", BROWN, "calm", "cropped", JET, headdresses.sunburst, gown, "full"),
    "crescent": Sitter("oval", PALE, "sly", "long", JET, headdresses.moon_horns, gown, "", True),
    "crown": Sitter("round", FAIR, "merry", "mane", SNOW, headdresses.crown, ermine, "whiskers"),
    "leaf": Sitter("oval", TAN, "calm", "braids", CHESTNUT, headdresses.wreath, gown, "", True),
    "tower": Sitter("square", OLIVE, "stern", "cropped", GREY, headdresses.battlements, armour, "forked"),
    "flame": Sitter("gaunt", FAIR, "stern", "cropped", COPPER, headdresses.flames, high_collar, "", True),
    "wave": Sitter("oval", OLIVE, "merry", "waves", "#1f6f86", headdresses.shell, gown, "", True),
    "sword": Sitter("square", FAIR, "stern", "none", JET, headdresses.closed_helm, armour),
    "star": Sitter("oval", DARK, "merry", "cloud", JET, headdresses.diadem, ruff, "", True),
    "key": Sitter("gaunt", FAIR, "sly", "mane", CHESTNUT, headdresses.chancellors_cap, ruff, "pointed"),
    "eye": Sitter("gaunt", BROWN, "calm", "none", JET, headdresses.seers_hood, gown, "", True),
    "bolt": Sitter("square", TAN, "sly", "none", JET, headdresses.winged_helm, uniform),
    "gem": Sitter("oval", PALE, "calm", "bob", FLAXEN, headdresses.jewelled_fan, ermine, "", True),
    "anchor": Sitter("round", TAN, "stern", "cropped", SNOW, headdresses.bicorne, uniform, "chops"),
    "hourglass": Sitter("gaunt", PALE, "weary", "coils", GREY, headdresses.veil, high_collar, "", True),
    "mountain": Sitter("square", FAIR, "merry", "mane", COPPER, headdresses.fur_cap, ermine, "long"),
    # Only a house kit has these.
    "person": Sitter("oval", BROWN, "merry", "cropped", JET, headdresses.wreath, ermine, "pointed"),
    "banner": Sitter("oval", FAIR, "stern", "braids", FLAXEN, headdresses.winged_helm, armour, "", True),
    "skull": Sitter("gaunt", OLIVE, "sly", "waves", JET, headdresses.eye_patch, high_collar, "forked"),
    "seal": Sitter("round", DARK, "weary", "coils", SNOW, headdresses.chancellors_cap, ruff, "", True),
    "compass": Sitter("gaunt", TAN, "calm", "none", SNOW, headdresses.turban, gown, "long"),
    "target": Sitter("oval", PALE, "stern", "bob", COPPER, headdresses.eye_patch, uniform, "", True),
    "corvette": Sitter("oval", OLIVE, "merry", "long", CHESTNUT, headdresses.peaked_cap, uniform, "", True),
    "frigate": Sitter("oval", DARK, "sly", "braids", JET, headdresses.bicorne, high_collar, "", True),
    "dreadnought": Sitter("square", PALE, "stern", "none", GREY, headdresses.peaked_cap, armour, "whiskers"),
}


def bust(dynasty: Dynasty) -> list[Shape]:
    """About 84 wide, from 40 above the origin to 50 below it."""
    sitter = SITTERS[dynasty.emblem]
    hair = features.HAIR[sitter.hair]
    headdress = sitter.headdress(dynasty.colour)
    layers = [
        *headdress.behind,
        *sitter.dress(dynasty.colour),
        inked(hair.behind, sitter.hair_colour),
        *features.face(sitter.face, sitter.skin),
        inked(features.BEARDS.get(sitter.beard, ()), sitter.hair_colour),
        *features.expression(sitter.mood, sitter.hair_colour, sitter.has_painted_lips),
        inked(hair.in_front, sitter.hair_colour),
        *headdress.in_front,
    ]
    return [layer for layer in layers if not isinstance(layer, Path) or layer.outline]


def portrait(dynasty: Dynasty) -> Picture:
    """All that matters lies within the round frame, so that it may be cropped to that."""
    window = circle(0, 0, 47.5)
    sky = mix(dynasty.colour, "#5a6a9a", 0.55)
    corner_stars = joined([star(x, y, 5, 1.2) for x in (-42.5, 42.5) for y in (-42.5, 42.5)])
    scene: list[Shape] = [
        Path(rect(-50, -50, SIZE, SIZE), NIGHT),
        Path(corner_stars, GOLD),
        Path(window, mix(sky, NIGHT, 0.45)),
        Path(circle(0, -4, 36), sky),
        features.beads("-39 -12, -33 -27, -41 7, 40 -8, 36 14, 27 -34", 1.2, STARLIGHT),
        Group([Group(bust(dynasty), 0, 0, 1.06)], clip=window),
        Path(window, None, BRONZE, 4.4),
        Path(window, None, GOLD, 2.6),
        Path(circle(0, 41.5, 8.2), GOLD),
        arms(dynasty, 0, 41.5, 7.2),
    ]
    return Picture(SIZE, SIZE, [Group(scene, SIZE / 2, SIZE / 2, role="painting")])
