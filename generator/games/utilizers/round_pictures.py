"""The worked round, in pairs of windows on one corner of the standard map."""

from collections.abc import Callable
from functools import cache, partial

from components.utilizers.first_round import SCENES, Attack, Scene
from components.utilizers.hexes import BY_NAME
from components.utilizers.load import load
from generator.art.colour import WHITE, mix
from generator.art.icons import die
from generator.art.outlines import chamfered, joined, line, rect
from generator.art.scene import Group, Path, Picture, Point, Shape
from generator.games.utilizers import arrows, signs
from generator.games.utilizers.cells import ACROSS, RADIUS, centre, hexagon, site_picture
from generator.games.utilizers.theme import GREY, HAZARD, INK, LINE, PAPER, RUST, STEEL
from generator.model import TEXT_WIDTH

WINDOW = WIDTH, HEIGHT = 81.0, 45.0
SCALE = 0.35
MIDDLE_CELL = "E14"
# The rolls are shown in a column on the right.
ROLLS_WIDTH = 22.0

_standard_kit = cache(load)


def figures() -> dict[str, Callable[[], Picture]]:
    return {f"round-{first // 2 + 1}": partial(_pair, first) for first in range(0, len(SCENES), 2)}


def _pair(first: int) -> Picture:
    windows = [Group(_window(first + side), side * (TEXT_WIDTH - WIDTH)) for side in range(2)]
    return Picture(TEXT_WIDTH, HEIGHT, windows)


def _at(name: str) -> Point:
    (x, y), (middle_x, middle_y) = (centre(BY_NAME[each]) for each in (name, MIDDLE_CELL))
    return x - middle_x, y - middle_y


def _shows(name: str) -> bool:
    x, y = _at(name)
    return abs(x) < WIDTH / SCALE / 2 + ACROSS and abs(y) < 3 * RADIUS + 1


def _window(index: int) -> list[Shape]:
    scene = SCENES[index]
    frame = chamfered(0, 0, *WINDOW)
    shapes = Group([*_ground(scene), *_pieces(scene), *_actions(scene)], WIDTH / 2 + 1, HEIGHT / 2, SCALE)
    rolls = [Group(_roll(attack), WIDTH - ROLLS_WIDTH - 1, HEIGHT - 11 * row) for row, attack in _rows(scene)]
    return [
        Path(frame, mix(PAPER, LINE, 0.3)),
        Group([shapes], clip=frame),
        *rolls,
        Path(frame, stroke=STEEL, width=0.4),
        *signs.step_number(index + 1, 5, 5, 7),
    ]


def _rows(scene: Scene) -> list[tuple[int, Attack]]:
    """Counted from the foot."""
    return list(enumerate(reversed(scene.attacks), 1))


def _ground(scene: Scene) -> list[Shape]:
    cells = [_at(name) for name in BY_NAME if _shows(name)]
    shapes: list[Shape] = [Path(joined([hexagon(*at) for at in cells]), WHITE, LINE, 0.7)]
    shapes += [Path(hexagon(*_at(name)), mix(WHITE, HAZARD, 0.6), GREY, 0.7) for name in scene.new.split()]
    sites = [site for site in _standard_kit().sites if _shows(site.cell)]
    return shapes + [Group(site_picture(site, lettered=False), *_at(site.cell), 1.25) for site in sites]


def _pieces(scene: Scene) -> list[Shape]:
    return [
        signs.token(piece.removesuffix("-1"), 0 if piece.endswith("-1") else None, *_at(name))
        for piece, cells in scene.pieces.items()
        for name in cells.split()
    ]


def _actions(scene: Scene) -> list[Shape]:
    shapes: list[Shape] = []
    for flight in scene.flights:
        cells = flight.split()
        shapes += arrows.arrow([_at(name) for name in cells], ends_on_piece=True)
        if not any(site.cell == cells[0] for site in _standard_kit().sites):
            x, y = _at(cells[0])
            shapes.append(Path(rect(x - 7, y - 7, 14, 14), stroke=RUST, width=1, dash=(2, 2)))
    if scene.jump:
        start, end = map(_at, scene.jump.split())
        shapes += arrows.jump(start, end, rise=-26)
    for attack in scene.attacks:
        x, y = target = _at(attack.target)
        shapes += [shape for name in attack.attackers.split() for shape in arrows.shot(_at(name), target)]
        if attack.roll >= attack.need:
            cross = line((x - 7, y - 7), (x + 7, y + 7)) + line((x - 7, y + 7), (x + 7, y - 7))
            shapes += [Path(cross, stroke=WHITE, width=4), Path(cross, stroke=arrows.FIRE, width=2.4)]
    return shapes


def _roll(attack: Attack) -> list[Shape]:
    """The need, the die, and a tick or a dash."""
    outcome = line((17.4, 5), (18.6, 6.8), (20.8, 3)) if attack.roll >= attack.need else line((17.6, 5), (20.6, 5))
    return [
        Path(chamfered(0, 0, ROLLS_WIDTH, 10, 1), STEEL),
        *signs.need(attack.need, 4.8, 5, 7),
        die(attack.roll, 12.8, 5, 7, HAZARD, INK),
        Path(outcome, stroke=WHITE, width=0.8),
    ]
