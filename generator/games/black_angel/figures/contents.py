"""All that is in the box, counted."""

import math
from collections.abc import Sequence

from msgspec.structs import replace

from components.black_angel import examples, space
from components.black_angel.model import COLOURS, Kit
from components.black_angel.words import amount
from components.language import Message, tr
from generator.art.scene import Group, Picture, Shape
from generator.art.type import SANS, SANS_BOLD, SMALLEST, paragraph
from generator.games.black_angel import (
    aids,
    frigate_board,
    player_boards,
    quick_boards,
    quick_player_boards,
    quick_strips,
    rival_cards,
    strips,
    tokens,
)
from generator.games.black_angel.faces import front
from generator.games.black_angel.figures.common import small
from generator.games.black_angel.theme import INK, placed
from generator.model import TEXT_WIDTH, Build

COLUMNS = 7
CELL_WIDTH, CELL_HEIGHT = TEXT_WIDTH / COLUMNS, 25.0
# The room for a cell's picture.
WIDEST, HIGHEST = CELL_WIDTH - 2, 14.0
# A picture, and its name with perhaps a second line.
Cell = tuple[Picture, str]


def _side_by_side(pictures: Sequence[Picture]) -> Picture:
    step = pictures[0].width * 1.04
    shapes = [placed(picture, number * step, 0) for number, picture in enumerate(pictures)]
    return Picture(step * len(pictures), pictures[0].height, shapes)


def _boards(kit: Kit) -> list[Cell]:
    players = kit.rules.most_players
    return [
        (frigate_board.frigate_board(kit, furnished=False), tr("1 frigate board")),
        (Picture(strips.WIDTH, 3 * strips.HEX, strips.field(kit, examples.STRIPS[:2])), _strips()),
        (player_boards.player_board(kit, 0), tr("{count} player boards", count=players)),
        (aids.aids(kit, 1)[0].front, tr("{count} aids", count=players)),
    ]


def _quick_boards(kit: Kit) -> list[Cell]:
    return [
        (
            _side_by_side([sheet.front for sheet in quick_boards.quick_boards(kit)]),
            tr("1 frigate board\nof two sheets"),
        ),
        (quick_strips.strip(kit.faces[examples.STRIPS[0]]), _strips()),
        (quick_player_boards.quick_player_board(kit, 0), tr("{count} player boards", count=kit.rules.most_players)),
        (aids.aids(kit, 1)[0].front, tr("1 aid\nfor two players")),
    ]


def _strips() -> str:
    return tr("{count} strips\nof space", count=space.STRIPS)


def _cards_and_tiles(kit: Kit) -> list[Cell]:
    piles = (
        (list(kit.delegations), Message("{count} cards\ndelegations")),
        (list(kit.ravagers), Message("{count} cards\nRavagers")),
        (list(kit.technologies), Message("{count} ordinary\ntechnologies")),
        (list(kit.advanced), Message("{count} advanced\ntechnologies")),
        (list(kit.starting), Message("{count} starting\ntechnologies")),
    )
    cells = [(front(kit, pile[0]), str(words(count=len(pile)))) for pile, words in piles if pile]
    rival = rival_cards.back(), tr("{count} cards\nthe rival", count=len(kit.rival))
    return [*cells[:2], rival, *cells[2:]]


def _tokens(kit: Kit, build: Build | None) -> list[Cell]:
    rules, mind = kit.rules, kit.minds[0]
    robots = min(rules.robots, tokens.ROBOTS_IN_SPACE) if build == "quick" else rules.robots
    dice = _side_by_side([tokens.die_counter(colour) for colour in COLOURS])
    in_both = [
        (dice, tr("{count} dice\n{each} of each colour", count=rules.dice * len(COLOURS), each=rules.dice)),
        (tokens.robot(mind), tr("{count} robots\na player", count=robots)),
        (tokens.disc(mind), tr("{count} discs\na player", count=rules.discs)),
    ]
    if build == "quick":
        return [*in_both, (tokens.ten(), tr("{count} counters\na player", count=tokens.TENS_PER_PLAYER))]
    return [
        *in_both,
        (tokens.counter("ship"), str(amount("ship", rules.ships))),
        (tokens.counter("resource"), str(amount("resource", rules.resources))),
        (tokens.counter("debris"), tr("{count} cubes", count=rules.cubes)),
    ]


def _markers() -> list[Cell]:
    return [
        (tokens.frigate_tile(), tr("Frigate")),
        (tokens.spes_planet(), tr("Spes")),
        (tokens.voyage_marker(), tr("Voyage marker")),
        (tokens.first_player(), tr("First-player marker")),
        (tokens.front_edge(), tr("Front-edge marker")),
    ]


def _cell(picture: Picture, words: str) -> list[Shape]:
    scale = min(0.6, WIDEST / picture.width, HIGHEST / picture.height)
    box = (0.4, HIGHEST + 1.2, CELL_WIDTH - 0.8, CELL_HEIGHT - HIGHEST - 1.6)
    first, *others = paragraph(words, box, SANS_BOLD, 7.5, INK, "middle", SMALLEST)
    return [
        small(picture, (CELL_WIDTH - scale * picture.width) / 2, HIGHEST - scale * picture.height, scale),
        first,
        *(replace(line, font=SANS) for line in others),
    ]


def contents(kit: Kit, build: Build | None) -> Picture:
    boards = _quick_boards(kit) if build == "quick" else _boards(kit)
    cells = [*boards, *_cards_and_tiles(kit), *_tokens(kit, build), *_markers()]
    shapes = [Group(_cell(*cell), n % COLUMNS * CELL_WIDTH, n // COLUMNS * CELL_HEIGHT) for n, cell in enumerate(cells)]
    return Picture(TEXT_WIDTH, math.ceil(len(cells) / COLUMNS) * CELL_HEIGHT - 1, shapes)
