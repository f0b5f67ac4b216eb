"""The game's look, a salvage yard in deep space: steel, rust and hazard stripes, with stencilled capitals."""

from random import Random

from components.language import tr
from generator.art.colour import mix
from generator.art.outlines import chamfered, circle, joined, line, polygon, rect
from generator.art.scene import Anchor, Group, Path, Picture, Shape, Text
from generator.art.type import SANS, SANS_BOLD, SANS_ITALIC, SMALLEST, fitted
from generator.games.utilizers.silhouettes import hull
from generator.model import Theme

STEEL = "#22282e"
GREY = "#59636c"
LINE = "#aab2b5"
PAPER = "#f6f4ec"
RUST = "#b5481c"
HAZARD = "#f4b81c"
INK = "#1b1f23"
SPACE = "#0d1322"
SEAT_COLOURS = ("#1d5fb8", "#0f7a62", "#b02a6e")

MOTHERSHIP_COLOURS = {"attack": "#c62828", "transport": "#f7d433", "supply": "#2f8f3a", "universal": "#7443b0"}

THEME = Theme(INK, RUST, "#efece0", LINE, SANS, SANS_BOLD, SANS_ITALIC)


def stencil(x: float, y: float, text: str, size: float, colour: str = INK, anchor: Anchor = "start") -> Text:
    return Text(x, y, text.upper(), SANS_BOLD, size, colour, anchor, size * 0.02)


def title_lines() -> tuple[str, str]:
    """The game's name, with the line that is set large last."""
    small, _, large = tr("Civilizations against\nthe Utilizers").rpartition("\n")
    return small, large


def piece_id(x: float, y: float, text: str, colour: str = GREY) -> Text:
    return Text(x, y, text, SANS, SMALLEST, colour, "end")


def stripes(x: float, y: float, width: float, height: float) -> Group:
    step = height * 2
    starts = [n * step - height for n in range(int(width / step) + 2)]
    bars = joined([polygon((at, height), (at + height, 0), (at + step, 0), (at + height, height)) for at in starts])
    return Group([Path(rect(0, 0, width, height), HAZARD), Path(bars, STEEL)], x, y, clip=rect(0, 0, width, height))


def plate(width: float, height: float, title: str, size: float = 15, head: float = 14) -> list[Shape]:
    """Chart paper under a riveted steel title bar."""
    rivets = joined([circle(x, head / 2 + 0.8, 0.7) for x in (4.6, width - 4.6)])
    return [
        Path(rect(0, 0, width, height), STEEL),
        Path(chamfered(2.2, head + 2, width - 4.4, height - head - 4.2, 1.6), PAPER),
        stripes(2.2, head - 0.8, width - 4.4, 1.8),
        Path(rivets, GREY),
        stencil(
            width / 2,
            head / 2 + 0.8 + size * 0.12,
            title,
            fitted(title.upper(), SANS_BOLD, size, width * 0.76),
            PAPER,
            "middle",
        ),
    ]


def graph_paper(width: float, height: float, colour: str, step: float = 5) -> Path:
    across = [line((n * step, 0), (n * step, height)) for n in range(1, int(width / step) + 1)]
    down = [line((0, n * step), (width, n * step)) for n in range(1, int(height / step) + 1)]
    return Path(joined(across + down), stroke=colour, width=0.1)


def banner(subtitle: str, width: float, height: float = 42) -> Picture:
    """The game's name, with the salvage fleet bearing down on it."""
    rng, x, y = Random("banner"), width - 0.62 * height, height / 2
    small, large = title_lines()
    sweep = joined([circle(x, y, height * share) for share in (0.36, 0.6, 0.84)])
    swarm = [
        hull("ship", x + dx * height, y + dy * height, height * 0.15, HAZARD, -90 + rng.uniform(-15, 15))
        for dx, dy in ((-0.36, -0.3), (-0.3, 0.31), (0.5, 0.0), (0.42, -0.27), (0.45, 0.25))
    ]
    scene: list[Shape] = [
        graph_paper(width, height, mix(STEEL, LINE, 0.14)),
        Path(sweep, stroke=GREY),
        hull("attack", x, y, height * 0.58, RUST, -90),
        *swarm,
    ]
    return Picture(
        width,
        height,
        [
            Path(rect(0, 0, width, height), STEEL),
            Group(scene, clip=rect(0, 0, width, height)),
            stripes(0, 0, width, 2.5),
            stripes(0, height - 2.5, width, 2.5),
            stencil(9, y - 7, small, 15, PAPER),
            stencil(8.6, y + 4.5, large, 34, HAZARD),
            stencil(9, y + 11.5, subtitle, 10, LINE),
        ],
    )
