"""The parts of the printed kit."""

import math
from functools import cache, partial

from components.dice import SIDES
from components.utilizers.load import load
from components.utilizers.maps import with_map
from components.utilizers.model import CREDIT, ID, MOST_OPPONENTS, MOTHERSHIPS, TITLE, Kit
from components.utilizers.rulebook import rulebook_text
from generator.art.outlines import rect
from generator.art.scene import Group, Path, Picture
from generator.documents import tiled_boards
from generator.documents.sign import sign
from generator.games.utilizers import (
    aids,
    automa_aid,
    automa_cards,
    cards,
    figures,
    mat,
    star_map,
    theme,
    tokens,
    treasury,
)
from generator.games.utilizers.board_layout import CELL_CENTRES, HEAD, HEIGHT, SEAMS, SIDE, WIDTH
from generator.model import CARD_STOCK, PLAIN_PAPER, Booklet, Edition, Envelope, HouseholdPart, Job, Part, Piece
from generator.sheets.paper import Paper


def rulebook(kit: Kit) -> Booklet:
    return Booklet(
        rulebook_text(kit), figures.figures(kit), partial(theme.banner, "Rules of play", height=50), contents=True
    )


def _assembly(kit: Kit, paper: Paper) -> Booklet:
    def tiles() -> Picture:
        sketch = Picture(WIDTH, HEIGHT, [Group(star_map.field(kit, lettered=False).shapes, SIDE, HEAD)])
        return tiled_boards.assembly_picture(sketch, paper, 150, sketch, SEAMS)

    text = f"### Joining the map\n\n{tiled_boards.HOW}\n\n![{star_map.map_name(kit)}, with its tiles.](figure:tiles)"
    return Booklet(text, {"tiles": tiles}, partial(theme.banner, "The map"))


def _opponents(job: Job) -> int:
    """Every person may play a Civilization, with the companion or the solo deck for the Utilizers."""
    return min(MOST_OPPONENTS, job.players or MOST_OPPONENTS)


def parts(kit: Kit, job: Job) -> list[Part]:
    kit = with_map(kit, job.map_seed)
    return _quick_parts(kit, job) if job.build == "quick" else _full_parts(kit, job)


def _solo_deck(kit: Kit) -> Part:
    return Part("automa", "The solo deck", CARD_STOCK, lambda: automa_cards.pieces(kit), deck=True)


def _full_parts(kit: Kit, job: Job) -> list[Part]:
    opponents = _opponents(job)
    paper = job.printer.paper
    board = cache(partial(star_map.board, kit))

    def tiles() -> list[Piece]:
        return tiled_boards.board_tiles("map", board(), paper, SEAMS)

    def poster() -> list[Piece]:
        return [Piece("poster", "poster", board(), cells=CELL_CENTRES)]

    def mats() -> list[Piece]:
        colours = range(opponents)
        return [mat.mat(kit), *(treasury.treasury(kit, colour) for colour in colours)]

    def all_aids() -> list[Piece]:
        return [*aids.aids(kit, opponents + 1), automa_aid.aid(kit)]

    table_sign = partial(sign, job.companion_url, theme.THEME, theme.banner)
    return [
        Part("assembly", "How to join the map", PLAIN_PAPER, lambda: _assembly(kit, paper), optional=True),
        Part("map", star_map.map_name(kit), CARD_STOCK, tiles, how=tiled_boards.HOW),
        Part("tokens", "Ships, blocks and markers", CARD_STOCK, lambda: tokens.all_tokens(kit, opponents), mixed=True),
        Part("civilizations", "Civilization cards", CARD_STOCK, lambda: cards.deck(kit, opponents), deck=True),
        _solo_deck(kit),
        Part("mat", "Utilizer mat, with the round track, and treasuries", CARD_STOCK, mats, mixed=True),
        Part("aids", "Player aids", CARD_STOCK, all_aids, mixed=True),
        Part("sign", "Table sign", PLAIN_PAPER, table_sign, optional=True),
        Part("rulebook", "Rulebook", PLAIN_PAPER, lambda: rulebook(kit)),
        Part("poster", "The map in one piece", "Poster, at a print shop", poster, optional=True, poster=True),
    ]


def _quick_parts(kit: Kit, job: Job) -> list[Part]:
    """Whatever stands on the map is printed, since a photo must show it. Small things fill the room beside large."""
    opponents = _opponents(job)
    printed = [token for token in tokens.all_tokens(kit, opponents) if token.kind not in _household_kinds(kit, job)]
    ships = [token for token in printed if token.kind == "ordinary-ship"]
    colonies = [token for token in printed if token.kind == "colony"]
    others = [token for token in printed if token.kind not in ("ordinary-ship", "colony")]

    def tiles() -> list[Piece]:
        return tiled_boards.board_tiles("map", star_map.board(kit), job.printer.paper, SEAMS, hinged=True)

    def cards_and_colonies() -> list[Piece]:
        return [*(card._replace(back=None) for card in cards.deck(kit, opponents)), *colonies]

    return [
        Part("map", star_map.map_name(kit), CARD_STOCK, tiles, how=tiled_boards.HOW_TO_HINGE),
        Part("mat", "Utilizer mat and ships", CARD_STOCK, lambda: [mat.mat(kit), *ships], mixed=True),
        Part("tokens", "Other tokens, and the aid", CARD_STOCK, lambda: [*others, _both_aids(kit)], mixed=True),
        _solo_deck(kit),
        Part("civilizations", "Civilization cards and colonies", CARD_STOCK, cards_and_colonies, mixed=True),
        Part("rulebook", "Rulebook", PLAIN_PAPER, lambda: rulebook(kit)),
    ]


def _both_aids(kit: Kit) -> Piece:
    """The solo deck's aid, with the two sides of the player aid next to each other on its back."""
    solo = automa_aid.aid(kit)
    (player,) = aids.aids(kit, 1)
    width, height = solo.size
    left = width / 2 - player.front.width
    sides = [Group(player.face("front").shapes, left), Group(player.face("back").shapes, width / 2)]
    return solo._replace(back=Picture(width, height, [Path(rect(0, 0, width, height), theme.STEEL), *sides]))


def household(kit: Kit, job: Job) -> list[HouseholdPart]:
    die = HouseholdPart(1, "ordinary die", "Attacks, jumps and arrivals. A phone can roll instead.")
    if job.build == "full":
        return [die]
    for_credits = math.ceil(kit.rules.most_credits / SIDES)
    each_has = f"Credits, as pips: {for_credits} for each Civilization, with none on show for no credits."
    return [
        die,
        HouseholdPart(1, "coin", "The round, on the mat's track.", "round-marker"),
        HouseholdPart(1, "coin", "The logistics that are left, on the mat's track.", "logistics-marker"),
        HouseholdPart(1, "coin", "The Universal's role, on the mat.", "role-marker"),
        HouseholdPart(_opponents(job), "dice", "Income, as pips: one on each Civilization's card.", "income-marker"),
        HouseholdPart(for_credits * _opponents(job), "more dice", each_has, "credits-marker"),
    ]


def _household_kinds(kit: Kit, job: Job) -> set[str]:
    return {each.kind for each in household(kit, job)}


def envelopes(kit: Kit, job: Job) -> list[Envelope]:
    contents = f"{kit.rules.fleet} ships, {len(MOTHERSHIPS)} motherships, {tokens.BLOCKS} blocks and the mat's markers"
    faces = [tokens.face(piece) for piece in ("ship", "attack", "supply", "block")]
    found = [Envelope("The Utilizers", contents, theme.RUST, faces)]
    for colour in range(_opponents(job)):
        faces = [tokens.face(piece, colour) for piece in ("ship", "cruiser", "colony", "base")]
        contents = "Ships, cruisers, headquarters, colonies, bases and markers"
        found.append(Envelope(theme.SEAT_NAMES[colour], contents, theme.SEAT_COLOURS[colour], faces))
    return found


def bring(kit: Kit) -> str:
    return f"""
- **Scissors**, and **sticky tape** or a glue stick for the map.
- **A table** for a map of {WIDTH / 10:.0f} × {HEIGHT / 10:.0f} cm, with room beside it.
- **Someone to play the Utilizers**: a friend, the solo deck, or the companion, which needs a laptop and a phone.
- For another map, give any number on the companion's Print page, or to `starfold print --map-seed`.
  Start the table with the same number.
"""


EDITION = Edition(ID, TITLE, CREDIT, theme.THEME, load, parts, rulebook, theme.banner, bring, household, envelopes)
