"""Where a player's dice lie. A counter that stands in for a die shows its pips by the box that it is in."""

from components.black_angel.model import Mind, Rules
from components.black_angel.words import amount
from components.language import tr
from generator.art.colour import WHITE, mix
from generator.art.icons import die
from generator.art.scene import Shape, Text
from generator.art.type import SANS, SANS_BOLD, SMALLEST_FOR_RULES, centred
from generator.games.black_angel.glyphs import glyph, good
from generator.games.black_angel.theme import INK, MIST, VOID, label_in, place_box

HEIGHT, HEADING = 31.0, 6.6
GAP = 1.0


def panel(mind: Mind, x: float, y: float, width: float, height: float) -> Shape:
    return place_box(x, y, width, height, mix(mind.colour, VOID, 0.8), mix(mind.colour, WHITE, 0.3))


def _box(mind: Mind, x: float, y: float, width: float, height: float) -> Shape:
    return place_box(x, y, width - GAP, height - GAP, mix(mind.colour, VOID, 0.6), mix(mind.colour, VOID, 0.3))


def open_zone(rules: Rules, mind: Mind, x: float, y: float, width: float) -> list[Shape]:
    """Each box also shows the rolls of an ordinary die that stand for its pips."""
    price = tr("An opponent may buy one for {price}.", price=amount("resource", rules.die_price))
    shapes = [
        panel(mind, x, y, width, HEIGHT),
        *label_in((x + 3, y, 38, HEADING), tr("Open dice"), WHITE, 9),
        *centred(price, (x + 42, y, width - 45, HEADING), SANS, 9, MIST, "end", SMALLEST_FOR_RULES),
    ]
    faces = sorted(set(rules.faces))
    step = (width - GAP) / len(faces)
    for number, pips in enumerate(faces):
        left = x + GAP + number * step
        rolls = [roll for roll, face in enumerate(rules.faces, 1) if face == pips]
        shapes += [
            _box(mind, left, y + HEADING, step, HEIGHT - HEADING),
            Text(left + 2, y + HEADING + 6.4, str(pips), SANS_BOLD, 20, WHITE),
            *(
                die(roll, left + step - 4.6 - 5.2 * at, y + HEADING + 3.8, 4.6, WHITE, INK)
                for at, roll in enumerate(rolls[::-1])
            ),
        ]
    return shapes


def guarded_zone(rules: Rules, mind: Mind, x: float, y: float, width: float) -> list[Shape]:
    shapes = [
        panel(mind, x, y, width, HEIGHT),
        *label_in((x + 3, y, width - 14, HEADING), tr("Guarded"), WHITE, 9),
        place_box(x + width - 10.6, y + 1, 9.6, 4.8),
        Text(x + width - 5.8, y + 4.5, f"−{rules.guard_price}", SANS_BOLD, 9, INK, "end"),
        good("resource", x + width - 3.6, y + 3.4, 3.8),
    ]
    across, down = (width - GAP) / 2, (HEIGHT - HEADING) / 2
    for number, pips in enumerate(sorted(set(rules.faces))):
        left, top = x + GAP + number % 2 * across, y + HEADING + number // 2 * down
        shapes += [
            _box(mind, left, top, across, down),
            Text(left + 2, top + 7.4, str(pips), SANS_BOLD, 16, WHITE),
            glyph("guard", left + across - 7, top + 5.6, 8, mix(mind.colour, WHITE, 0.2)),
        ]
    return shapes
