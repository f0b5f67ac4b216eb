"""Technologies: bright circuit boards, so that no tile is taken for a card."""

from random import Random

from components.black_angel.model import COLOURS, Advanced, Kit, Measure, Mind, Rules, Technology
from components.black_angel.words import text_of
from components.language import Message, tr
from generator.art.caching import cache_per_language
from generator.art.colour import WHITE, mix
from generator.art.outlines import chamfered, circle, joined, line, rect
from generator.art.scene import Path, Picture, Shape, Text
from generator.art.type import SANS_BOLD
from generator.games.black_angel.cards import MIDDLE, SAFE, WIDE, footer, rise, small_print, title, words
from generator.games.black_angel.glyphs import GOOD_COLOURS, emblem, formula, glyph, good
from generator.games.black_angel.theme import ALARM, CYAN, GLASS, INK, SQUARE, TEAL, TONES, label_in, piece_id
from generator.model import Piece, naming

WORDS_FOOT = 33.5
TECHNOLOGY, STARTING = Message("Technology"), Message("Starting")
# What an advanced technology counts, as one or two glyphs.
COUNTED: dict[Measure, tuple[tuple[str, str], ...]] = {
    "robots": (("robot", GOOD_COLOURS["robot"]),),
    "ships": (("ship", GOOD_COLOURS["ship"]),),
    "resources": (("resource", GOOD_COLOURS["resource"]),),
    "debris": (("debris", GOOD_COLOURS["debris"]),),
    "posted": (("posting", GOOD_COLOURS["posting"]),),
    "ravagers": (("ravager", ALARM),),
    "cards": (("card", GOOD_COLOURS["card"]),),
    "dice": (("dice", INK),),
    "in_space": (("card", GOOD_COLOURS["card"]), ("ship", GOOD_COLOURS["ship"])),
    "advanced": (("advanced", TEAL),),
    "kept_orange": (("card", TONES["orange"].main), ("orange", TONES["orange"].deep)),
    "kept_grey": (("card", TONES["grey"].main), ("grey", TONES["grey"].deep)),
    "kept_green": (("card", TONES["green"].main), ("green", TONES["green"].deep)),
    "tiles_orange": (("orange", TONES["orange"].main),),
    "tiles_grey": (("grey", TONES["grey"].deep),),
    "tiles_green": (("green", TONES["green"].main),),
}


def _circuit(seed: str, colour: str, ground: str, top: float, bottom: float) -> list[Shape]:
    """Traces that run out from under the middle of the tile to pads above and below it."""
    rng, traces, pads = Random(seed), [], []
    for edge, inward in ((top, 1), (bottom, -1)):
        bend = rng.choice((-1.2, 1.2))
        for x in (6 + 2.4 * n for n in range(13) if rng.random() < 0.75):
            end = edge + inward * rng.choice((0, 1.1))
            jog = bend if rng.random() < 0.6 else 0
            traces.append(
                line((x, (top + bottom) / 2), (x, end + inward * 2), (x + jog, end + inward * 0.8), (x + jog, end))
            )
            pads.append(circle(x + jog, end, 0.45))
    return [Path(joined(traces), stroke=colour, width=0.25), Path(joined(pads), ground, colour, 0.25)]


def _board(seed: str, frame: str, ground: str, trace: str, up: float) -> list[Shape]:
    return [
        Path(rect(0, 0, SQUARE, SQUARE), frame),
        Path(chamfered(1.4, 7.6, SQUARE - 2.8, 32), ground),
        *([] if up else _circuit(seed, trace, ground, 9.2, 26.2)),
        Path(chamfered(2.6, _formula_at(up) - 5, SQUARE - 5.2, 10, 1.4), WHITE, trace, 0.4),
    ]


def _formula_at(up: float) -> float:
    """A long rule takes the place of the circuit first."""
    return 17.7 - up / 2


def technology_front(tile: Technology, mind: Mind | None = None) -> Picture:
    """A starting technology has the `mind` that it belongs to."""
    tones = TONES[tile.colour]
    with naming(f"Technology {tile.id}"):
        rule = words(str(text_of(tile)), WORDS_FOOT)
        shapes: list[Shape] = [
            *_board(tile.name, tones.main, tones.pale, mix(tones.main, tones.deep, 0.2), rise(rule)),
            *title(tile.name, tile.colour, INK, INK, WIDE - (9 if mind else 4.6)),
            formula(tile.effect, MIDDLE, _formula_at(rise(rule)), WIDE - 1.6, 1.25),
            *rule,
            *footer("research", str(STARTING if mind else TECHNOLOGY), tile.id, tones.deep),
            *([emblem(mind, SQUARE - SAFE - 2, 5.1, 2)] if mind else []),
        ]
    return Picture(SQUARE, SQUARE, shapes)


def advanced_front(rules: Rules, tile: Advanced) -> Picture:
    limits = tr("Up to {on_grid}; pushed off, {kept}", on_grid=rules.grid_cap, kept=rules.kept_cap)
    signs = COUNTED[tile.counts]
    left = MIDDLE - 8.6 - 3.6 * len(signs)
    with naming(f"Advanced technology {tile.id}"):
        rule = words(str(text_of(tile)), WORDS_FOOT)
        y = _formula_at(rise(rule))
        shapes: list[Shape] = [
            *_board(tile.name, GLASS, "#dff6fa", TEAL, rise(rule)),
            *title(tile.name, "advanced", CYAN),
            Text(left + 1.5, y + 2, str(tile.points), SANS_BOLD, 16, INK, "middle"),
            good("point", left + 7.4, y, 7),
            Text(left + 14.2, y + 1.7, "×", SANS_BOLD, 14, TEAL, "middle"),
            *(glyph(sign, left + 20.6 + 7.2 * n, y, 6.8, colour) for n, (sign, colour) in enumerate(signs)),
            *rule,
            small_print(limits, SAFE, 37.2, tile.id, TEAL),
            piece_id(SQUARE - SAFE, 37.2, tile.id, TEAL),
        ]
    return Picture(SQUARE, SQUARE, shapes)


@cache_per_language
def back(sign: str, name: Message, ground: str, ink: str) -> Picture:
    shapes: list[Shape] = [
        Path(rect(0, 0, SQUARE, SQUARE), ground),
        *_circuit(name.english + sign, mix(ground, ink, 0.5), ground, 5, 30),
        Path(chamfered(10.5, 9.5, 20, 16), ground, ink, 0.5),
        glyph(sign, MIDDLE, 17.5, 11, ink),
        *label_in((SAFE, 32.4, WIDE, 5), str(name), ink, 8, "middle"),
    ]
    return Picture(SQUARE, SQUARE, shapes)


def technology_back(tile: Technology, name: Message = TECHNOLOGY) -> Picture:
    return back(tile.colour, name, TONES[tile.colour].main, INK)


def advanced_back() -> Picture:
    return back("advanced", Message("Advanced"), GLASS, CYAN)


def owner(kit: Kit, tile: str) -> Mind | None:
    return kit.minds[list(kit.starting).index(tile) // len(COLOURS)] if tile in kit.starting else None


def technologies(kit: Kit, players: int) -> list[Piece]:
    starting = [tile for seat in range(players) for tile in kit.starting_set(seat)]
    return [
        *(
            Piece(tile.id, "technology", technology_front(tile), technology_back(tile), TONES[tile.colour].main)
            for tile in kit.technologies.values()
        ),
        *(
            Piece(
                tile.id,
                "starting-technology",
                technology_front(tile, owner(kit, tile.id)),
                technology_back(tile, STARTING),
                TONES[tile.colour].main,
            )
            for tile in (kit.starting[id_] for id_ in starting)
        ),
        *(
            Piece(tile.id, "advanced-technology", advanced_front(kit.rules, tile), advanced_back(), GLASS)
            for tile in kit.advanced.values()
        ),
    ]


def quick_technologies(kit: Kit, players: int) -> list[Piece]:
    """Nobody holds one in secret, so a plain back will do."""
    return [piece._replace(back=None) for piece in technologies(kit, players)]
