"""The game's look, a salvage yard in deep space: steel, rust and hazard stripes, with stencilled capitals."""

from components.language import tr
from generator.art.outlines import chamfered, circle, joined, line, polygon, rect
from generator.art.scene import Anchor, Group, Path, Shape, Text
from generator.art.type import SANS, SANS_BOLD, SANS_ITALIC, SMALLEST, fitted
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
