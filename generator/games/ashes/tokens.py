"""Fleet counters, which stand in for dice (A5a), and markers: squares that come apart with straight cuts."""

from functools import cache

from components.ashes.model import Dynasty, Kit
from components.ashes.words import ships
from components.language import Message, kit_text, tr
from generator.art.caching import cache_per_language
from generator.art.colour import legible_on
from generator.art.icons import icon
from generator.art.outlines import rect
from generator.art.scene import Path, Picture, Text
from generator.art.type import SANS, SANS_BOLD, SMALLEST, centred, measure
from generator.games.ashes.theme import GOLD, INK, NIGHT, OXBLOOD, PARCHMENT, STARLIGHT
from generator.model import Piece

SIZE = 16.0
# Each value has a ship and a colour of its own.
SHIPS = {1: ("corvette", PARCHMENT, INK), 3: ("frigate", GOLD, INK), 6: ("dreadnought", NIGHT, STARLIGHT)}
# Counters are common stock, like money. docs/measurements.md shows how often these numbers suffice.
COUNTERS = {1: 52, 3: 22, 6: 14}
COUNTERS_PER_PLAYER = {1: 6, 3: 4, 6: 3}
COINS = {1: 80, 6: 30}
COINS_PER_PLAYER = {1: 10, 6: 5}
MARKERS_PER_PLAYER = 18


def counter_stock(players: int) -> dict[int, int]:
    return {value: COUNTERS[value] + players * COUNTERS_PER_PLAYER[value] for value in SHIPS}


def coin_stock(players: int) -> dict[int, int]:
    """What the quick build asks for instead, by the ships that each coin is worth."""
    return {value: COINS[value] + players * COINS_PER_PLAYER[value] for value in COINS}


def counters(players: int) -> list[Piece]:
    return [
        Piece(
            f"F{value}-{number:03}",
            "fleet-counter",
            counter(value),
            name=Message("Fleet counter"),
            aliases=[ships(value)],
        )
        for value, count in counter_stock(players).items()
        for number in range(1, count + 1)
    ]


def markers(kit: Kit, players: int) -> list[Piece]:
    owners = [
        Piece(f"M{seat:02}-{number:02}", "owner-marker", marker(dynasty))
        for seat, dynasty in enumerate(kit.dynasties[:players], 1)
        for number in range(1, MARKERS_PER_PLAYER + 1)
    ]
    return [
        *owners,
        Piece("M-round", "round-marker", round_marker()),
        Piece("M-first", "first-player-marker", _badge("target", tr("First"), PARCHMENT, OXBLOOD)),
        Piece("M-pirates", "pirate-marker", _badge("skull", tr("Pirates"), PARCHMENT, OXBLOOD)),
    ]


def round_marker() -> Picture:
    return _badge("compass", tr("Round"), PARCHMENT, OXBLOOD)


def _ground(fill: str, ink: str) -> list[Path]:
    return [Path(rect(0, 0, SIZE, SIZE), fill), Path(rect(1, 1, SIZE - 2, SIZE - 2, 1.2), stroke=ink, width=0.2)]


@cache
def counter(value: int) -> Picture:
    ship, fill, ink = SHIPS[value]
    size = {1: 7.0, 3: 7.6, 6: 8.0}[value]
    return Picture(
        SIZE,
        SIZE,
        [
            *_ground(fill, ink),
            icon(ship, 6, SIZE / 2, size, ink),
            Text(12.2, 10.2, str(value), SANS_BOLD, 19, ink, "middle"),
        ],
    )


@cache_per_language
def marker(dynasty: Dynasty) -> Picture:
    return _badge(
        dynasty.emblem, str(kit_text(dynasty.name)), dynasty.colour, legible_on(dynasty.colour, INK, STARLIGHT)
    )


def _badge(emblem: str, name: str, fill: str, ink: str) -> Picture:
    """A name that is too long for capitals is set as it was typed, on two lines if it must be."""
    room = SIZE - 3
    if measure(name.upper(), SANS_BOLD, SMALLEST) <= room - 0.2:
        words = centred(name.upper(), (1.6, 11.3, room - 0.2, 2.9), SANS_BOLD, SMALLEST + 0.5, ink)
        return Picture(SIZE, SIZE, [*_ground(fill, ink), icon(emblem, SIZE / 2, 6.5, 8.4, ink), *words])
    words = centred(name, (1.5, 9.2, room, 4.8), SANS, SMALLEST, ink)
    return Picture(SIZE, SIZE, [*_ground(fill, ink), icon(emblem, SIZE / 2, 5.4, 7, ink), *words])
