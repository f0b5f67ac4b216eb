"""A Civilization's treasury: the track for its credits."""

from components.language import tr
from components.utilizers.model import LEAST_INCOME, Kit
from components.utilizers.words import SEAT_NAMES
from generator.art.colour import WHITE, mix
from generator.art.outlines import chamfered
from generator.art.scene import Path, Picture, Shape, Text
from generator.art.type import SANS, SANS_BOLD, paragraph
from generator.games.utilizers import theme
from generator.games.utilizers.silhouettes import hull
from generator.games.utilizers.theme import GREY, INK, SEAT_COLOURS, STEEL
from generator.model import Piece

TREASURY_SIZE = 148.0, 66.0
LEFT = 5.5


def _spaces(numbers: range, top: float, width: float, columns: int, colour: str) -> list[Shape]:
    """Square spaces in rows, darker as they go."""
    step = width / columns
    shapes: list[Shape] = []
    for index, number in enumerate(numbers):
        row, column = divmod(index, columns)
        x, y = LEFT + column * step, top + row * step
        shapes += [
            Path(
                chamfered(x, y, step - 0.8, step - 0.8, step / 12),
                mix(WHITE, colour, 0.45 * index / len(numbers)),
                GREY,
                0.25,
            ),
            Text(x + step / 2 - 0.4, y + step * 0.62, str(number), SANS_BOLD, step * 1.25, STEEL, "middle"),
        ]
    return shapes


def treasury(kit: Kit, colour: int) -> Piece:
    """For the credits marker."""
    width, height = TREASURY_SIZE
    name = f"T{colour + 1}"
    text = tr(
        "Each turn, move your credits up by your income. "
        "Your income is the number on your card, less {loss} for each planet's marker that lies on the card, but at "
        "least {least}.",
        loss=kit.rules.income_per_planet,
        least=LEAST_INCOME,
    )
    shapes = [
        *theme.plate(width, height, tr("{colour} treasury", colour=SEAT_NAMES[colour]), 12, 10),
        *_spaces(range(kit.rules.most_credits + 1), 14, width - 2 * LEFT + 0.8, 7, SEAT_COLOURS[colour]),
        hull("credits", width - 15, 43, 13, SEAT_COLOURS[colour]),
        *paragraph(text, (LEFT, 54.4, width - 16, 8), SANS, 8, INK),
        theme.piece_id(width - 4.4, height - 3.7, name),
    ]
    return Piece(name, "treasury", Picture(width, height, shapes), edge=STEEL)
