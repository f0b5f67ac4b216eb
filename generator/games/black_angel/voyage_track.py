"""The voyage track: how many advances are left, and how far ahead of the frigate Spes lies at each."""

from itertools import groupby

from components.black_angel import space
from components.black_angel.model import Rules
from components.language import tr
from generator.art.colour import WHITE, mix
from generator.art.outlines import chamfered
from generator.art.scene import Path, Shape, Text
from generator.art.type import SANS, SANS_BOLD, fitted
from generator.games.black_angel.frigate import spes
from generator.games.black_angel.theme import CYAN, GLASS, INK, PANEL, TEAL

HEADING, HEIGHT = 5.5, 22.0
GAP = 0.8


def space_centre(rules: Rules, width: float, advances_left: int) -> float:
    longest = max(rules.voyage)
    return (longest - advances_left + 0.5) * width / (longest + 1)


def _space(rules: Rules, left: int, x: float, pitch: float, fill: str) -> list[Shape]:
    box = chamfered(x - pitch / 2, HEADING + GAP, pitch - GAP, HEIGHT - HEADING - GAP, 1.4)
    middle = x - GAP / 2
    if not left:
        return [Path(box, GLASS, CYAN, 0.3), spes(middle, (HEIGHT + HEADING + GAP) / 2, min(6.2, pitch / 2 - 1.4))]
    shapes: list[Shape] = [Path(box, fill), Text(middle, 15, str(left), SANS_BOLD, 18, INK, "middle")]
    starting = ", ".join(str(players) for players in rules.players if rules.voyage_for(players) == left)
    if starting:
        words = tr("{counts} players", counts=starting) if pitch > 10.5 + 2 * len(starting) - 2 else starting
        shapes.append(Text(middle, 19.6, words, SANS, fitted(words, SANS, 8, pitch - 1.4), INK, "middle"))
    return shapes


def _heading(hexes: int, has_room: bool) -> str:
    if not hexes:
        return tr("Spes")
    if has_room:
        return tr("Spes lies {hexes, plural, one {# hex} other {# hexes}} ahead", hexes=hexes)
    return tr("{hexes} ahead", hexes=hexes)


def voyage_track(rules: Rules, width: float) -> list[Shape]:
    longest = max(rules.voyage)
    pitch = width / (longest + 1)
    shapes: list[Shape] = []
    for hexes, stretch in groupby(range(longest, -1, -1), key=lambda left: space.hexes_to_spes(rules, left)):
        spaces = list(stretch)
        start = space_centre(rules, width, spaces[0]) - pitch / 2
        length = len(spaces) * pitch - GAP
        heading = _heading(hexes, has_room=length > 30)
        shapes += [
            Path(chamfered(start, 0, length, HEADING, 1.2), mix(TEAL, GLASS, hexes / 5), CYAN, 0.2),
            Text(
                start + length / 2,
                3.9,
                heading,
                SANS_BOLD,
                fitted(heading, SANS_BOLD, 9, length - 0.6),
                WHITE,
                "middle",
            ),
        ]
        for left in spaces:
            fill = mix(CYAN, PANEL, hexes / space.AHEAD)
            shapes += _space(rules, left, space_centre(rules, width, left), pitch, fill)
    return shapes
