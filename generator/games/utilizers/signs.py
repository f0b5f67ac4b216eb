"""Small signs that mean the same on the cards, the aid and the rulebook's pictures."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from generator.art.colour import WHITE, legible_on, mix
from generator.art.outlines import chamfered, circle, rect
from generator.art.scene import POINTS_PER_MM, Group, Path, Shape, Text
from generator.art.type import CAPITAL, SANS, SANS_BOLD, SMALLEST_FOR_RULES, centred, measure, paragraph
from generator.games.utilizers import tokens
from generator.games.utilizers.silhouettes import hull
from generator.games.utilizers.theme import HAZARD, INK, MOTHERSHIP_COLOURS, RUST, SEAT_COLOURS, STEEL


def figure(text: object, x: float, y: float, height: float, colour: str = INK) -> Text:
    """A number of this height in millimetres, centred on (x, y)."""
    return Text(x, y + height / 2, str(text), SANS_BOLD, height / CAPITAL * POINTS_PER_MM, colour, "middle")


def coin(amount: object, x: float, y: float, size: float) -> list[Shape]:
    return [
        Path(circle(x, y, size / 2), HAZARD, mix(HAZARD, INK, 0.55), 0.25),
        Path(circle(x, y, size * 0.41), mix(HAZARD, WHITE, 0.45)),
        figure(amount, x, y, size * (0.44 if len(str(amount)) == 1 else 0.36)),
    ]


def need(number: int, x: float, y: float, size: float) -> list[Shape]:
    """The roll that succeeds."""
    body = Path(rect(x - size / 2, y - size / 2, size, size, size / 5), WHITE, STEEL, size / 16)
    return [body, figure(f"{number}+", x, y, size * 0.46)]


def step_number(number: int, x: float, y: float, size: float = 5.4) -> list[Shape]:
    return [Path(circle(x, y, size / 2), RUST, WHITE, 0.35), figure(number, x, y, size * 0.5, WHITE)]


def token(piece: str, colour: int | None, x: float, y: float, size: float = tokens.SIZE) -> Group:
    """Centred on (x, y). One that bears a word is drawn without it, since that would be too small to read."""
    scale = size / tokens.SIZE
    if piece not in tokens.WORDS:
        return Group(tokens.face(piece, colour).shapes, x - size / 2, y - size / 2, scale)
    fill = MOTHERSHIP_COLOURS.get(piece) or (STEEL if colour is None else SEAT_COLOURS[colour])
    tile = Path(chamfered(-9.5, -9.5, 19, 19, 1.6), fill, INK, 0.6)
    return Group([tile, hull(piece, 0, 0, 13.5, legible_on(fill, INK))], x, y, scale)


def rule(text: object, box: Sequence[float], size: float = 8.5, colour: str = INK) -> list[Text]:
    """A rule's few lines, beside the picture that they explain."""
    return centred(str(text), box, SANS, size, colour, "start", SMALLEST_FOR_RULES)


def named_rule(name: object, text: object, box: Sequence[float], size: float = 8.5) -> list[Text]:
    """The same, after its name in bold."""
    return _named(name, text, box, size, centred)


def named_paragraph(name: object, text: object, box: Sequence[float], size: float) -> list[Text]:
    """From the top of its box."""
    return _named(name, text, box, size, paragraph)


def _named(
    name: object, text: object, box: Sequence[float], size: float, set_in: Callable[..., list[Text]]
) -> list[Text]:
    lead = f"{name}."
    x, y, width, height = box
    bolder = measure(lead, SANS_BOLD, size) - measure(lead, SANS, size)
    first, *rest = set_in(
        f"{lead} {text}", (x, y, width - bolder, height), SANS, size, INK, "start", SMALLEST_FOR_RULES
    )
    if not first.text.startswith(lead):
        return [first, *rest]
    after = replace(first, x=x + measure(f"{lead} ", SANS_BOLD, first.size), text=first.text[len(lead) + 1 :])
    return [replace(first, text=lead, font=SANS_BOLD), after, *rest]
