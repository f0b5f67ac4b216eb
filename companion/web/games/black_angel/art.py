"""The printed art on the phone: pictures to fetch, icons to inline, and where things lie on the field."""

from collections.abc import Callable
from functools import cache, partial

from flask import url_for
from markupsafe import Markup

from companion.web.games.black_angel import small_art
from companion.web.pictures import inline
from components.black_angel import space
from components.black_angel.effects import GOODS
from components.black_angel.model import CARD_DECKS, COLOURS, ID, Colour, Delegation, Kit, Mind
from generator.art.scene import Picture
from generator.games.black_angel import cards, dice, glyphs, rival_cards, strips, tokens
from generator.games.black_angel.faces import front
from generator.games.black_angel.frigate import frigate, spes
from generator.games.black_angel.portraits import portrait


def _die(colour: Colour, pips: int) -> Picture:
    return Picture(20, 20, [dice.face(colour, pips, 10, 10, 20)])


def _pictures(kit: Kit) -> dict[str, Callable[[], Picture]]:
    chips = [piece for piece in kit.pieces.values() if not isinstance(piece, Delegation)]
    return {
        **{f"piece-{id_}": partial(front, kit, id_) for id_ in kit.pieces},
        **{f"chip-{piece.id}": partial(small_art.chip, piece) for piece in chips},
        **{f"rival-{card.id}": partial(rival_cards.front, kit.rules, card) for card in kit.rival.values()},
        **{f"strip-{face.id}": partial(small_art.strip_on_its_side, face) for face in kit.faces.values()},
        **{f"portrait-{seat}": partial(portrait, mind, seat) for seat, mind in enumerate(kit.minds)},
        **{f"back-{CARD_DECKS[colour]}": partial(cards.delegation_back, colour) for colour in COLOURS},
        **{f"die-{colour}-{pips}": partial(_die, colour, pips) for colour in COLOURS for pips in kit.rules.faces},
        **{f"token-{good}": partial(tokens.counter, good) for good in GOODS},
        "rival-back": rival_cards.back,
        "frigate": lambda: Picture(40, 40, [frigate(20, 20, 40, 90)]),
        "planet": lambda: Picture(40, 40, [spes(20, 20, 17)]),
    }


def picture(kit: Kit, name: str) -> Picture | None:
    """`field-8-1A-2B-…` is space with those strips, and that many advances to go."""
    match name.split("-"):
        case ["field", to_go, *faces] if to_go in map(str, range(max(space.VOYAGES) + 1)):
            is_whole = len(faces) == space.STRIPS and set(faces) <= kit.faces.keys()
            return small_art.field(kit, faces, int(to_go)) if is_whole else None
    draw = _pictures(kit).get(name)
    return draw() if draw else None


def image(name: str, style: str = "") -> Markup:
    """For decoration only: the words beside it say what it is."""
    source = url_for("reference.art", game_id=ID, name=name)
    return Markup('<img class="{}" src="{}" alt="" loading="lazy">').format(style, source)


@cache
def glyph(name: str) -> Markup:
    return inline(Picture(20, 20, [glyphs.glyph(name, 10, 10, 20, "currentColor")]), f"icon glyph-{name}")


@cache
def die_face(colour: Colour, pips: int) -> Markup:
    return inline(_die(colour, pips), "face")


@cache
def emblem(mind: Mind) -> Markup:
    return inline(Picture(20, 20, [glyphs.emblem(mind, 10, 10, 10)]), "badge")


@cache
def spot(cell: space.Cell) -> str:
    """The centre of a hex, as CSS."""
    x, y = small_art.centre(cell)
    return f"left:{x / strips.FIELD_HEIGHT:.2%};top:{y / strips.WIDTH:.2%}"
