"""Robots, discs, ships, resources and cubes, and the larger markers: all come apart with straight cuts."""

from functools import cache

from components.black_angel.effects import Good
from components.black_angel.model import COLOURS, Colour, Kit, Mind
from components.black_angel.words import COLOUR_NAMES, GOOD_NAMES
from components.language import Message, kit_text, tr
from generator.art.colour import WHITE, legible_on, mix
from generator.art.icons import icon
from generator.art.outlines import chamfered, circle, joined, line, rect
from generator.art.scene import Group, Path, Picture, Shape, Text
from generator.art.type import SANS, SANS_BOLD, centred
from generator.games.black_angel.frigate import frigate, spes
from generator.games.black_angel.glyphs import GOOD_COLOURS, emblem, glyph, good
from generator.games.black_angel.theme import (
    CYAN,
    GOLD,
    INK,
    MIST,
    SQUARE,
    STEEL,
    TEAL,
    TOKEN,
    TONES,
    VOID,
    hexagon,
    label_in,
    sky,
)
from generator.model import Piece

HALF, MIDDLE = TOKEN / 2, SQUARE / 2
STANDEE_FACE, STANDEE_FLAP = 32.0, 14.0
# A track of the quick build counts from 0 to one less than this, and a counter stands for each further so many.
TRACK_LENGTH = 10
# For the quick build, each with some to spare over the most that simulated games needed.
TENS_PER_PLAYER, ROBOTS_IN_SPACE = 5, 8

# Each kind of token, and how many there are.
Stock = list[tuple[Piece, int]]


@cache
def robot(mind: Mind) -> Picture:
    ink = legible_on(mind.colour, INK, WHITE)
    shapes = [glyph("robot", 6.6, 9.4, 9.4, ink), icon(mind.emblem, 11.8, 4.2, 5, ink)]
    return Picture(TOKEN, TOKEN, [Path(rect(0, 0, TOKEN, TOKEN), mind.colour), *shapes])


@cache
def disc(mind: Mind) -> Picture:
    return Picture(TOKEN, TOKEN, [Path(rect(0, 0, TOKEN, TOKEN), WHITE, MIST, 0.1), emblem(mind, HALF, HALF, 6.4)])


@cache
def counter(name: Good) -> Picture:
    colour = GOOD_COLOURS[name]
    ground = [Path(rect(0, 0, TOKEN, TOKEN), mix(colour, WHITE, 0.85))]
    frame = Path(chamfered(0.8, 0.8, TOKEN - 1.6, TOKEN - 1.6, 1.2), stroke=colour)
    return Picture(TOKEN, TOKEN, [*ground, frame, good(name, HALF, HALF, 11)])


@cache
def voyage_marker() -> Picture:
    return Picture(TOKEN, TOKEN, [Path(rect(0, 0, TOKEN, TOKEN), TEAL), glyph("arrow", HALF, HALF, 11, WHITE)])


@cache
def die_counter(colour: Colour) -> Picture:
    tones = TONES[colour]
    face = Path(rect(1.2, 1.2, TOKEN - 2.4, TOKEN - 2.4, 2.6), tones.main, tones.deep, 0.4)
    return Picture(TOKEN, TOKEN, [Path(rect(0, 0, TOKEN, TOKEN), tones.pale), face, glyph(colour, HALF, HALF, 9, INK)])


@cache
def ten() -> Picture:
    worth = Text(HALF, HALF + 2, f"+{TRACK_LENGTH}", SANS_BOLD, 18, INK, "middle")
    return Picture(TOKEN, TOKEN, [Path(rect(0, 0, TOKEN, TOKEN), GOLD), worth])


def tokens(kit: Kit, players: int) -> list[Piece]:
    rules = kit.rules
    cube_names = GOOD_NAMES["debris"], Message("Damage")
    goods = [
        (Piece("ship", "ship", counter("ship"), name=GOOD_NAMES["ship"]), rules.ships),
        (Piece("resource", "resource", counter("resource"), name=GOOD_NAMES["resource"]), rules.resources),
        (Piece("cube", "cube", counter("debris"), name=Message("Cube"), aliases=cube_names), rules.cubes),
    ]
    return _numbered([*_in_both_builds(kit, players, rules.robots), *goods])


def quick_tokens(kit: Kit, players: int) -> list[Piece]:
    """Only what must be told apart. Tracks count the rest, and a robot is needed only in space."""
    tens = Piece("ten", "ten", ten(), name=Message("Counter worth {count}", count=TRACK_LENGTH))
    robots = min(kit.rules.robots, ROBOTS_IN_SPACE)
    return _numbered([*_in_both_builds(kit, players, robots), (tens, TENS_PER_PLAYER * players)])


def _in_both_builds(kit: Kit, players: int, robots: int) -> Stock:
    rules, minds = kit.rules, list(enumerate(kit.minds[:players], 1))
    return [
        *((_owned(f"robot-{seat}", "robot", robot(mind), GOOD_NAMES["robot"], mind), robots) for seat, mind in minds),
        *((_owned(f"disc-{seat}", "disc", disc(mind), Message("Disc"), mind), rules.discs) for seat, mind in minds),
        *((_die(colour), rules.dice) for colour in COLOURS),
        (Piece("voyage-marker", "voyage-marker", voyage_marker(), name=Message("Voyage marker")), 1),
    ]


def _die(colour: Colour) -> Piece:
    name = Message("{colour} die", colour=COLOUR_NAMES[colour])
    return Piece(f"counter-{colour}", "die-counter", die_counter(colour), name=Message("Die counter"), aliases=[name])


def _numbered(stock: Stock) -> list[Piece]:
    return [token._replace(id=f"{token.id}-{n + 1:02}") for token, count in stock for n in range(count)]


def _owned(id_: str, kind: str, face: Picture, name: Message, mind: Mind) -> Piece:
    return Piece(id_, kind, face, name=name, aliases=[Message("{mind} {piece}", mind=kit_text(mind.name), piece=name)])


def _marker(name: Message, *art: Shape) -> Picture:
    return Picture(
        SQUARE,
        SQUARE,
        [
            sky(SQUARE, SQUARE, name.english),
            *art,
            *label_in((3.2, 32.2, SQUARE - 6.4, 5.2), str(name), WHITE, 8, "middle"),
        ],
    )


def spes_planet() -> Picture:
    return _marker(Message("Spes"), spes(MIDDLE, 17.5, 13.5))


def first_player() -> Picture:
    return _marker(
        Message("First player"),
        Path(hexagon(MIDDLE, 17.5, 14), TEAL, CYAN, 0.5),
        Text(MIDDLE, 23.4, "1", SANS_BOLD, 50, WHITE, "middle"),
    )


def front_edge() -> Picture:
    bar = Path(line((4, 19), (SQUARE - 4, 19)), stroke=CYAN, width=1.4)
    return _marker(
        Message("Front edge"),
        bar,
        *label_in((3.2, 5, SQUARE - 6.4, 7), tr("Rear strip"), MIST, 7, "middle"),
        glyph("arrow", MIDDLE, 27, 9, CYAN, -90),
    )


def frigate_tile() -> Picture:
    return _marker(Message("Frigate"), Path(circle(MIDDLE, 17.5, 14), CYAN), frigate(MIDDLE, 17.5, 27))


def markers(quick: bool = False) -> list[Piece]:
    """The quick build's frigate lies flat."""
    faces = {"spes-planet": spes_planet(), "first-player-marker": first_player(), "front-edge-marker": front_edge()}
    if quick:
        faces["frigate"] = frigate_tile()
    flat = [Piece(kind, kind, face, edge=VOID) for kind, face in faces.items()]
    return flat if quick else [*flat, standee()]


def standee() -> Piece:
    """A tent with the frigate on both slopes, flying the same way."""
    ridge, height = STANDEE_FLAP + STANDEE_FACE, 2 * (STANDEE_FLAP + STANDEE_FACE)
    folds = joined([line((0, y), (SQUARE, y)) for y in (STANDEE_FLAP, ridge, height - STANDEE_FLAP)])

    def slope(turn: float) -> list[Shape]:
        return [sky(SQUARE, STANDEE_FACE, "standee", "#24406b"), frigate(MIDDLE, STANDEE_FACE / 2, 36, turn)]

    shapes: list[Shape] = [
        Path(rect(0, 0, SQUARE, height), WHITE, MIST),
        Group(slope(-90), SQUARE, ridge, turn=180),
        Group(slope(90), 0, ridge),
        Path(folds, stroke=MIST, dash=(1.5, 1)),
        *centred(tr("Fold back on the dashes."), (3.2, 3.2, SQUARE - 6.4, 10), SANS, 8, STEEL),
        *centred(tr("Glue this flap to the other."), (3.2, height - 13.4, SQUARE - 6.4, 10), SANS, 8, STEEL),
    ]
    return Piece("frigate", "frigate", Picture(SQUARE, height, shapes), folds=folds, joints=1, name=Message("Frigate"))
