"""A picture for each turn of the worked round. It was played with our own kit, so it is drawn with that too."""

from functools import cache

from components.black_angel import space
from components.black_angel.example_round import NAMES, DieFace, Snapshot, Turn
from components.black_angel.grid import LINES, SIDE, Grid
from components.black_angel.load import load
from components.black_angel.model import Kit
from components.language import tr
from generator.art.outlines import chamfered, line, rect
from generator.art.scene import Group, Path, Picture, Shape, Text
from generator.art.type import SANS, SANS_BOLD, SMALLEST, centred, paragraph
from generator.games.black_angel import dice, strips
from generator.games.black_angel.faces import front
from generator.games.black_angel.figures.common import note, small, step_heading
from generator.games.black_angel.figures.space import around, flight_over, with_frigate_and_spes
from generator.games.black_angel.glyphs import glyph, good
from generator.games.black_angel.theme import ALARM, CARD_HEIGHT, INK, MIST, PANEL, SQUARE, STEEL, TEAL, place_box
from generator.model import TEXT_WIDTH

HEIGHT = 58.0
BLUE = "#1565d8"


@cache
def _our_kit() -> Kit:
    return load()


def _grid(tiles: Grid, marked: list[str], x: float, y: float, size: float) -> list[Shape]:
    shapes: list[Shape] = []
    frames: list[Shape] = []
    for place, tile in enumerate(tiles):
        left = x + place % SIDE * size
        top = y + place // SIDE * size
        if not tile:
            shapes.append(place_box(left, top, size - 0.4, size - 0.4, PANEL))
            continue
        shapes.append(small(front(_our_kit(), tile), left, top, (size - 0.4) / SQUARE))
        if tile in marked:
            frames.append(Path(rect(left - 0.1, top - 0.1, size - 0.2, size - 0.2, 0.6), stroke=ALARM, width=0.8))
    return [*shapes, *frames]


def _card_step(turn: Turn) -> list[Shape]:
    if not (turn.card and turn.line):
        return [step_heading(0, 3, 1, tr("No card")), *_grid(turn.before.grid, [], 4, 6, 11)]
    size = 11.0
    scale = (size - 0.4) / SQUARE
    card = front(_our_kit(), turn.card)
    first = LINES[turn.line][0]
    if turn.line.startswith("row"):
        left = CARD_HEIGHT * scale + 1
        lying = Group([small(card, 0, 0, scale)], 0, 6 + (first // SIDE + 1) * size - 0.4, turn=-90)
    else:
        left = 4
        lying = small(card, left + first % SIDE * size, 6.6 + SIDE * size, scale)
    return [step_heading(0, 3, 1, tr("Card")), lying, *_grid(turn.before.grid, turn.activated, left, 6, size)]


def _die_step(turn: Turn, die: DieFace) -> list[Shape]:
    whose = tr("own die" if turn.die_from == turn.seat else "from {player}", player=NAMES[turn.die_from or 0])
    return [
        step_heading(53, 3, 2, tr("Die")),
        dice.face(*die, 60, 16, 12),
        *paragraph(whose, (51, 23.6, 18, 10), SANS, 8, INK, "middle", SMALLEST),
    ]


def _action_step(turn: Turn, x: float) -> list[Shape]:
    kit = _our_kit()
    if turn.landed_on:
        card = turn.after.landings[turn.landed_on]
        before = turn.before
        field = with_frigate_and_spes(
            kit, before.strips, before.landings, kit.rules.voyage_for(len(NAMES)), before.advances
        )
        flown = flight_over(kit, field, before.strips, before.landings, turn.landed_on, card)
        scene = around(flown, space.cell_of(before.strips, turn.landed_on), 0.165, 51)
        ravagers = [small(front(kit, ravager), x + 45, 6 + n * 16, 0.36) for n, ravager in enumerate(turn.boarded[:3])]
        return [step_heading(x, 3, 3, tr("Command a ship")), Group(scene.shapes, x, 6), *ravagers]
    if turn.used:
        times = Text(x + 35, 32, f"× {turn.times}", SANS_BOLD, 20, INK)
        return [step_heading(x, 3, 3, tr("Use a delegation")), small(front(kit, turn.used), x, 6, 0.8), times]
    return [step_heading(x, 3, 3, tr("Research")), *_grid(turn.after.grid, turn.installed, x, 6, 16.6)]


def _dice(faces: list[DieFace], y: float) -> list[Shape]:
    if not faces:
        return [note(8, y + 1, tr("none left"), STEEL)]
    return [dice.face(*face, 5 + n % 4 * 11, y + n // 4 * 11, 10) for n, face in enumerate(faces)]


def _field(position: Snapshot, marked_row: int, x: float, y: float) -> Group:
    kit = _our_kit()
    voyage = kit.rules.voyage_for(len(NAMES))
    scene = with_frigate_and_spes(kit, position.strips, position.landings, voyage, position.advances)
    marked = Group([Path(strips.outline(), stroke=ALARM, width=8)], 0, strips.HEX * (space.STRIPS - 1 - marked_row))
    return small(Picture(strips.WIDTH, strips.FIELD_HEIGHT, [*scene, marked]), x, y, 0.09)


def _sequence_b(turn: Turn) -> list[Shape]:
    return [
        step_heading(0, 3, 1, tr("Lose unused dice")),
        *_dice(turn.before.dice, 12),
        step_heading(0, 25, 2, tr("Roll")),
        *_dice(turn.after.dice, 34),
        step_heading(0, 51, 3, tr("Discard")),
        *centred(tr("the cards at the slots"), (0, 52.4, 55, 4), SANS, 9, STEEL, "start"),
        step_heading(58, 3, 4, tr("Advance")),
        _field(turn.before, 0, 58, 11),
        glyph("arrow", 89, 32, 7, TEAL),
        _field(turn.after, space.STRIPS - 1, 96, 5.3),
    ]


def _stores(turn: Turn) -> list[Shape]:
    shapes: list[Shape] = [
        Path(chamfered(136, 0, 30, HEIGHT - 1, 2), PANEL),
        *centred(tr("{player}, before and after", player=NAMES[turn.seat]), (137.5, 1, 27, 6.4), SANS, 7.5, INK),
        Path(line((139, 7.6), (163, 7.6)), stroke=MIST),
    ]
    for number, (name, before) in enumerate(turn.before.goods.items()):
        y = 13.6 + number * 9.2
        after = turn.after.goods[name]
        shapes += [
            good(name, 141.6, y, 6),
            note(149, y + 1.2, str(before), size=10),
            glyph("arrow", 154.4, y, 3, STEEL),
            Text(160.4, y + 1.2, str(after), SANS_BOLD, 10, INK if after == before else BLUE, "middle"),
        ]
    return shapes


def turn_picture(turn: Turn) -> Picture:
    steps = [*_card_step(turn), *_die_step(turn, turn.die), *_action_step(turn, 72)] if turn.die else _sequence_b(turn)
    return Picture(TEXT_WIDTH, HEIGHT, [*steps, *_stores(turn)])
