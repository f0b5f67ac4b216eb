"""A few cells of map with the real tokens on them, to show one rule."""

from collections.abc import Sequence
from typing import NamedTuple

from components.utilizers.model import Site
from generator.art.colour import WHITE
from generator.art.outlines import joined
from generator.art.scene import Group, Path, Picture, Point, Shape
from generator.games.utilizers import arrows, signs
from generator.games.utilizers.cells import ACROSS, RADIUS, hexagon, site_picture
from generator.games.utilizers.theme import LINE

PIECES: dict[str, tuple[str, int | None]] = {
    "u": ("ship", None),
    "b": ("block", None),
    "A": ("attack", None),
    "T": ("transport", None),
    "S": ("supply", None),
    "U": ("universal", None),
    "s": ("ship", 0),
    "c": ("colony", 0),
}
SITES = {
    "c": Site("A1", "rock", 4),
    "p": Site("A1", "rock", 2),
    "1": Site("A1", "blue-portal", 1),
    "4": Site("A1", "blue-portal", 4),
}
EMPTY = "."

# A letter's place in its row, and the row.
Spot = tuple[int, int]


class Patch(NamedTuple):
    """Written row by row, a letter to a cell, with every second row indented."""

    rows: Sequence[str]
    flights: Sequence[Sequence[Spot]] = ()
    jump: tuple[Spot, Spot] | None = None
    # The pieces of the other side that are next to it all fire at this one.
    target: Spot | None = None

    @property
    def letters(self) -> dict[Spot, str]:
        return {(x, y): letter for y, row in enumerate(self.rows) for x, letter in enumerate(row) if letter != " "}

    @property
    def attackers(self) -> list[Spot]:
        if not self.target:
            return []
        x, y = self.target
        letters = self.letters
        enemy = "u" if letters[x, y] in "sc" else "s"
        around = [(x + across, y + down) for across, down in ((-1, -1), (1, -1), (-2, 0), (2, 0), (-1, 1), (1, 1))]
        return [spot for spot in around if letters.get(spot) == enemy]


FLIGHT = Patch(("s p . .", " . . ."), [[(0, 0), (1, 1), (3, 1), (4, 0)]])
WRECKING = Patch(("s . . b",), [[(0, 0), (6, 0)]])
PORTAL_JUMP = Patch(("s 1  4 .",), jump=((0, 0), (7, 0)))
PLANET_JUMP = Patch(("s c  c .",), jump=((0, 0), (7, 0)))
# By the kind of target.
HUNTS = {
    "lone": Patch(("s u .",), target=(2, 0)),
    "grouped": Patch(("s u u",), target=(2, 0)),
    "mothership": Patch(("s A s",), target=(2, 0)),
    "universal": Patch(("s U s",), target=(2, 0)),
}
AMBUSH = Patch((" u u", ". s ."), target=(2, 1))
LARGER_AMBUSH = Patch((" u u", "u s ."), target=(2, 1))
GUARDED_COLONY = Patch((" u u", "u c s", " u ."), target=(2, 1))


def _at(spot: Spot) -> Point:
    return (spot[0] + 1) * ACROSS / 2, RADIUS + spot[1] * RADIUS * 1.5


def picture(patch: Patch, scale: float) -> Picture:
    letters = patch.letters
    shapes: list[Shape] = [Path(joined([hexagon(*_at(spot)) for spot in letters]), WHITE, LINE, 0.7)]
    for spot, letter in letters.items():
        if letter in SITES:
            shapes.append(Group(site_picture(SITES[letter], lettered=False), *_at(spot), 1.3))
        if letter in PIECES:
            shapes.append(signs.token(*PIECES[letter], *_at(spot)))
    for spots in patch.flights:
        shapes += arrows.arrow([_at(spot) for spot in spots], ends_on_piece=letters[spots[-1]] != EMPTY)
    if patch.jump:
        start, end = map(_at, patch.jump)
        shapes += arrows.jump(start, end, rise=15)
    if patch.target:
        shapes += [shape for spot in patch.attackers for shape in arrows.shot(_at(spot), _at(patch.target))]
    right, foot = _at((max(x for x, _ in letters), len(patch.rows) - 1))
    return Picture((right + ACROSS / 2) * scale, (foot + RADIUS) * scale, [Group(shapes, scale=scale)])


def placed(patch: Patch, x: float, y: float, scale: float) -> Group:
    """With its middle on (x, y)."""
    drawn = picture(patch, scale)
    return Group(drawn.shapes, x - drawn.width / 2, y - drawn.height / 2)
