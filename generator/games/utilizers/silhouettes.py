"""Silhouettes, each within a square from -10 to 10. The Utilizers' are all claws and girders."""

# ruff: noqa: E501 (an outline reads best on one line)

from generator.art.icons import ICONS, symbol
from generator.art.outlines import circle, cog, joined, mirrored, rect, traced
from generator.art.scene import Group, Outline

HULLS: dict[str, Outline] = {
    "ship": mirrored((0, -1.5), (3, -2.5), (4, -5.5), (2, -10), (7, -7), (8.2, -2), (5.2, 1.8), (5.2, 5), (7.5, 9.5), (3, 7.6), (2, 9.5)) + circle(0, 3, 1.9),
    "attack": mirrored((0, -10), (1.5, -4), (3.4, -3), (4.6, -9), (6.2, -2.5), (8.6, -6.5), (10, 2), (6.5, 5), (7.5, 9.8), (3.6, 7), (2, 10)) + mirrored((0, -1.2), (2.6, 2.3), (0, 5.6)),
    "transport": mirrored((1.6, -10), (3.4, -8), (3.4, -6), (9.5, -6), (9.5, 6.5), (4, 6.5), (5, 10), (1.2, 10), (1, 8)) + joined([rect(x, y, 4.6, 2.7) for x in (-7.9, 3.3) for y in (-4.6, -1.1, 2.4)]) + rect(-1, -7.6, 2, 2.4),
    "supply": mirrored((10, -9), (10, -6.4), (4.4, 1), (4.4, 3), (8.4, 3), (8.4, 9.5), (5.6, 9.5), (5.6, 6), (2.6, 6), (2.6, 9.5)) + rect(-5, -7.2, 3.6, 3.2) + rect(1.4, -7.2, 3.6, 3.2) + rect(-1.8, -3, 3.6, 3.2),
    "universal": cog() + circle(0, 0, 5) + mirrored((0, -3.9), (3.4, 2)),
    "block": traced("M0 -10 L8.6 -5.4 0 -0.8 -8.6 -5.4 Z M-9.2 -4.2 L-0.6 0.4 -0.6 10 -9.2 5.4 Z M9.2 -4.2 L0.6 0.4 0.6 10 9.2 5.4 Z M-7.2 -0.9 L-2.6 1.6 -2.6 3.1 -7.2 0.6 Z M7.2 2.7 L2.6 5.2 2.6 6.7 7.2 4.2 Z"),
    "fighter": ICONS["corvette"],
    "cruiser": ICONS["dreadnought"],
    "colony": traced("M-9.5 5 C-9.5 -8.5 9.5 -8.5 9.5 5 Z M-6 1 L-3.4 1 -3.4 3.4 -6 3.4 Z M-1.3 -1.6 L1.3 -1.6 1.3 3.4 -1.3 3.4 Z M3.4 1 L6 1 6 3.4 3.4 3.4 Z") + rect(-10, 6.2, 20, 2.2) + rect(-0.6, -9.5, 1.2, 4.2),
    "headquarters": mirrored((0, -10), (2.4, -5), (2.4, 1), (4.4, 1), (4.4, -2), (6.3, -5), (8.2, -2), (8.2, 6.5), (10, 6.5), (10, 9.5)) + rect(-1.5, 4, 3, 5.4) + rect(-0.7, -4.4, 1.4, 3.4),
    "base": traced("M0 -10 C3 -8 6 -7.4 8.5 -7.4 8.5 2 6 7 0 10 -6 7 -8.5 2 -8.5 -7.4 -6 -7.4 -3 -8 0 -10 Z M0 -7.2 L0 7.4 C4.2 5 6 1.5 6.2 -5.2 4 -5.4 2 -6 0 -7.2 Z"),
    "hyperlaser": circle(-6, 0, 4) + circle(-6, 0, 1.8) + traced("M-1.4 -1 L10 -0.3 10 0.3 -1.4 1 Z M-1 -3.4 L6 -7.4 0 -2.2 Z M-1 3.4 L6 7.4 0 2.2 Z"),
    "drives": joined([mirrored((0, y), (8, y + 5), (8, y + 8.4), (0, y + 3.4)) for y in (-10, -4.2, 1.6)]),
    "logistics": joined([rect(x, y, 8, 8) + rect(x + 2.8, y, 2.4, 3) for x, y in ((-4, -8.6), (-8.6, 0.6), (0.6, 0.6))]),
    "credits": circle(0, 0, 10) + circle(0, 0, 8.2) + circle(0, 0, 7) + traced("M3.6 -3.2 C1 -6.6 -4.4 -4.6 -4.4 0 -4.4 4.6 1 6.6 3.6 3.2 L2 1.8 C0.6 3.8 -2.2 2.6 -2.2 0 -2.2 -2.6 0.6 -3.8 2 -1.8 Z"),
    "income": mirrored((0, -10), (7, -3), (2.6, -3), (2.6, 1)) + rect(-8, 2.4, 16, 3.1, 1.5) + rect(-8, 6.7, 16, 3.1, 1.5),
    "marker": ICONS["target"],
    "drop": traced("M0 -10 C3 -5 7 -1 7 3.2 7 12 -7 12 -7 3.2 -7 -1 -3 -5 0 -10 Z"),
    "jump": ICONS["compass"],
}  # fmt: skip


def hull(name: str, x: float, y: float, size: float, colour: str, turn: float = 0.0) -> Group:
    return symbol(HULLS[name], x, y, size, colour, turn)
