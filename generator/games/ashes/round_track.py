"""The round track: at the foot of the star chart, or in the quick build on a card of its own."""

import math

from components.ashes.model import Kit, Rules
from components.language import Message, tr
from generator.art.icons import icon
from generator.art.outlines import rect
from generator.art.scene import Group, Path, Picture, Shape, Text
from generator.art.type import SANS_BOLD, SERIF_BOLD
from generator.games.ashes import theme
from generator.games.ashes.theme import AID, AID_WIDTH, BRONZE, INK, NIGHT, OXBLOOD, PARCHMENT, SAND

KEY = Message("skull: the pirates' ships after that round")


def _note(rules: Rules, round_: int) -> str:
    if round_ == rules.last_round:
        return tr("the end")
    return tr("solo end") if round_ == rules.solo_rounds else ""


def _cell(rules: Rules, round_: int, width: float, height: float) -> list[Shape]:
    note = _note(rules, round_)
    middle = width / 2
    shapes: list[Shape] = [
        Path(rect(0.3, 0.3, width - 0.6, height - 0.6, 1.2), SAND if note else PARCHMENT, BRONZE, 0.25),
        Text(middle, height * 0.61, str(round_), SERIF_BOLD, min(18, height * 1.05), NIGHT, "middle"),
    ]
    if note:
        shapes += theme.label_in((0.5, 0.8, width - 1, 2.4), note, OXBLOOD, "middle")
    pirates = rules.pirates_after(round_)
    if pirates:
        shapes.append(icon("skull", middle - 1.5, height - 2.3, 2.5, BRONZE))
        shapes.append(Text(middle + 0.5, height - 1.4, str(pirates), SANS_BOLD, 7.5, INK))
    return shapes


def grid(rules: Rules, rounds: range, columns: int, width: float, height: float) -> list[Shape]:
    """Cells of this size, from the top left corner."""
    shapes: list[Shape] = []
    for index, round_ in enumerate(rounds):
        row, column = divmod(index, columns)
        shapes.append(Group(_cell(rules, round_, width, height), column * width, row * height))
    return shapes


def card(kit: Kit) -> Picture:
    rounds = range(1, kit.rules.last_round + 1)
    columns = 5 if len(rounds) <= 50 else 6
    height = min(16, 101 / math.ceil(len(rounds) / columns))
    return Picture(
        *AID,
        [
            *theme.plate(*AID),
            Text(AID_WIDTH / 2, 11, tr("The rounds"), SERIF_BOLD, 15, INK, "middle"),
            *theme.divider(AID_WIDTH / 2, 14.6, 76),
            Group(grid(kit.rules, rounds, columns, 78 / columns, height), 5, 17.5),
            *theme.label_in((5, 119.8, AID_WIDTH - 10, 2.8), str(KEY), anchor="middle"),
        ],
    )
