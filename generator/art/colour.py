"""Colours are "#rrggbb"."""

from functools import cache

WHITE = "#ffffff"
BLACK = "#000000"


@cache
def channels(colour: str) -> tuple[float, ...]:
    return tuple(part / 255 for part in bytes.fromhex(colour[1:]))


def mix(first: str, second: str, share: float) -> str:
    """`first`, with that share of `second`."""
    parts = zip(channels(first), channels(second), strict=True)
    return "#" + bytes(round(255 * (a + (b - a) * share)) for a, b in parts).hex()


def luminance(colour: str) -> float:
    red, green, blue = (float(part**2.2) for part in channels(colour))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def legible_on(background: str, dark: str = BLACK, light: str = WHITE) -> str:
    return dark if luminance(background) > 0.25 else light
