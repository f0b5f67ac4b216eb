"""The rival in the rulebook: its cards, and one of its turns."""

from components.black_angel import examples, space
from components.black_angel.load import load
from components.black_angel.model import Kit
from components.language import tr
from generator.art.colour import WHITE
from generator.art.outlines import circle, line, rect
from generator.art.scene import Path, Picture, Shape, Text
from generator.art.type import SANS_BOLD
from generator.games.black_angel import dice, rival_cards, strips
from generator.games.black_angel.faces import front
from generator.games.black_angel.figures.common import note, small, step_heading
from generator.games.black_angel.figures.space import with_frigate_and_spes
from generator.games.black_angel.glyphs import glyph, good
from generator.games.black_angel.theme import ALARM, CARD_HEIGHT, CYAN, GOLD, INK, SQUARE, TEAL, placed, shrunk
from generator.model import TEXT_WIDTH


def cards(kit: Kit) -> Picture:
    """A card of each kind that the turn in pictures does not show."""
    shown = list({card.deed: card for card in kit.rival.values() if card.deed != "delegation"}.values())
    faces = [rival_cards.back(), *(rival_cards.front(kit.rules, card) for card in shown)]
    shapes: list[Shape] = [small(face, 28 * number, 0, 0.41) for number, face in enumerate(faces)]
    return Picture(TEXT_WIDTH, 37, shapes)


def _dice(turn: examples.RivalTurn, x: float) -> list[Shape]:
    colour = turn.colour
    return [
        step_heading(x, 3, 1, tr("Take a die")),
        dice.face(colour, turn.guarded, x + 6, 15, 10),
        glyph("guard", x + 10.6, 19.4, 5, INK),
        dice.face(colour, turn.pips, x + 20, 15, 10),
        Path(circle(x + 20, 15, 7.6), stroke=ALARM, width=0.7),
        note(x + 13, 26.6, tr("Ada's")),
        dice.face(colour, turn.own, x + 6, 39, 10),
        note(x + 6, 49, tr("Its own")),
        step_heading(x, 62, 2, tr("Score")),
        Text(x + 2, 75, f"+{turn.points}", SANS_BOLD, 26, INK),
        good("point", x + 20, 72, 10),
    ]


def _landing(kit: Kit, turn: examples.RivalTurn, x: float) -> list[Shape]:
    faces = examples.STRIPS
    cell = space.cell_of(faces, turn.hex)
    at = strips.centre(cell)
    rings = [
        Path(circle(near_x + strips.SYMBOL[0], near_y + strips.SYMBOL[1], 14), stroke=GOLD, width=3.4)
        for near_x, near_y in map(strips.centre, space.symbols_beside(kit, faces, turn.hex, ()))
    ]
    counted = [strips.centre((space.FRIGATE[0] + ahead, space.LANE)) for ahead in range(1, turn.pips + 1)]
    scene: list[Shape] = [
        *with_frigate_and_spes(kit, faces, {}, kit.rules.voyage[0], 0),
        Path(line(counted[-1], at), stroke=CYAN, width=4),
        *(Path(circle(*each, 16), TEAL, CYAN, 2) for each in counted),
        *(Text(cx, cy + 9, str(n), SANS_BOLD, 72, WHITE, "middle") for n, (cx, cy) in enumerate(counted, 1)),
        placed(front(kit, turn.delegation), at[0] - SQUARE / 2, at[1] - CARD_HEIGHT / 2),
        *rings,
    ]
    scale = 0.22
    window = rect(0, 0, strips.WIDTH, 5.6 * strips.HEX)
    return [step_heading(x, 3, 3, tr("Lay a delegation")), shrunk(scene, x, 6, scale, window)]


def turn() -> Picture:
    """With our own cards, as in the worked round."""
    kit = load()
    shown = examples.rival_turn(kit)
    card = placed(rival_cards.front(kit.rules, shown.card), 0, 0)
    return Picture(TEXT_WIDTH, rival_cards.HEIGHT, [card, *_dice(shown, 67), *_landing(kit, shown, 108)])
