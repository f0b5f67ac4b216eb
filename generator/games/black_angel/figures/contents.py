"""All that is in the box, counted."""

from components.black_angel import examples, space
from components.black_angel.model import COLOURS, Kit
from components.black_angel.words import amount
from components.language import Message, tr
from generator.art.scene import Group, Picture, Shape, Text
from generator.art.type import SANS_BOLD
from generator.games.black_angel import (
    aids,
    dice,
    frigate_board,
    player_boards,
    quick_boards,
    quick_player_boards,
    quick_strips,
    strips,
    tokens,
)
from generator.games.black_angel.faces import front
from generator.games.black_angel.figures.common import note, small
from generator.games.black_angel.theme import INK
from generator.model import TEXT_WIDTH, Build


def _counted(x: float, y: float, words: str) -> list[Shape]:
    """A bold line, and perhaps a plain one under it."""
    count, _, what = words.partition("\n")
    return [Text(x, y, count, SANS_BOLD, 8, INK, "middle"), note(x, y + 3.1, what, size=7.5)]


def _boards(kit: Kit) -> list[Shape]:
    return [
        small(frigate_board.frigate_board(kit), 0, 0, 0.082),
        *_counted(22, 25, tr("1 frigate board")),
        Group(strips.field(kit, examples.STRIPS[:2]), 47.5, 1, 0.105),
        small(player_boards.player_board(kit, 0), 79, 0, 0.105),
        *_counted(112, 25, tr("{count} aids", count=kit.rules.most_players)),
    ]


def _quick_boards(kit: Kit) -> list[Shape]:
    sheets = quick_boards.quick_boards(kit)
    faces = [quick_strips.strip(kit.faces[face]) for face in examples.STRIPS[:2]]
    return [
        *(small(sheet.front, 22.2 * number, 4, 0.082) for number, sheet in enumerate(sheets)),
        *_counted(22, 25, tr("1 frigate board\nof two sheets")),
        *(small(face, 47.5, 5 + 7.4 * number, 0.105) for number, face in enumerate(faces)),
        small(quick_player_boards.quick_player_board(kit, 0), 81.5, 0, 0.081),
        *_counted(112, 25, tr("1 aid\nfor two players")),
    ]


def _in_both_builds(kit: Kit) -> list[Shape]:
    shapes: list[Shape] = [
        *_counted(61.5, 25, tr("{count} strips\nof space", count=space.STRIPS)),
        *_counted(89, 25, tr("{count} player boards", count=kit.rules.most_players)),
        small(aids.aids(kit, 1)[0].front, 102, 4, 0.105),
    ]
    decks = (
        (127, list(kit.delegations), Message("{count} cards\ndelegations")),
        (149, list(kit.ravagers), Message("{count} cards\nRavagers")),
    )
    for x, cards, words in decks:
        shapes += [small(front(kit, cards[0]), x, 0, 0.34), *_counted(x + 7, 25, str(words(count=len(cards))))]
    tiles = (
        (list(kit.technologies), Message("{count} ordinary\ntechnologies")),
        (list(kit.advanced), Message("{count} advanced\ntechnologies")),
        (list(kit.starting), Message("{count} starting\ntechnologies")),
    )
    for number, (pile, words) in enumerate(tiles):
        shapes += [small(front(kit, tile), 2 + 19 * number, 31, 0.32) for tile in pile[:1]]
        shapes += _counted(8.5 + 19 * number, 47.6, str(words(count=len(pile))))
    return shapes


def _tokens_and_dice(kit: Kit) -> list[Shape]:
    rules, mind = kit.rules, kit.minds[0]
    counters = (
        (tokens.robot(mind), tr("{count} robots\na player", count=rules.robots)),
        (tokens.disc(mind), tr("{count} discs\na player", count=rules.discs)),
        (tokens.counter("ship"), str(amount("ship", rules.ships))),
        (tokens.counter("resource"), str(amount("resource", rules.resources))),
        (tokens.counter("debris"), tr("{count} cubes", count=rules.cubes)),
    )
    shapes: list[Shape] = []
    for number, (face, words) in enumerate(counters):
        shapes += [small(face, 61 + 16.5 * number, 33, 0.6), *_counted(65.8 + 16.5 * number, 47.6, words)]
    shapes += [dice.face(colour, n + 1, 146 + 7.8 * n, 38, 7.2) for n, colour in enumerate(COLOURS)]
    words = tr("{count} dice\n{each} of each colour", count=rules.dice * len(COLOURS), each=rules.dice)
    return [*shapes, *_counted(154, 47.6, words)]


def _markers(with_voyage_marker: bool, left: float, top: float, step: float) -> list[Shape]:
    markers = [
        (tr("Frigate"), tokens.frigate_tile()),
        (tr("Spes"), tokens.spes_planet()),
        *([(tr("Voyage marker"), tokens.voyage_marker())] if with_voyage_marker else []),
        (tr("First-player marker"), tokens.first_player()),
        (tr("Front-edge marker"), tokens.front_edge()),
    ]
    shapes: list[Shape] = []
    for number, (name, face) in enumerate(markers):
        x = left + step * number
        shapes += [small(face, x - 5, top, 10 / face.width), *_counted(x, top + 13.4, name)]
    return shapes


def contents(kit: Kit, build: Build | None) -> Picture:
    if build == "quick":
        return Picture(TEXT_WIDTH, 52, [*_quick_boards(kit), *_in_both_builds(kit), *_markers(False, 70, 34.2, 27)])
    shapes = [*_boards(kit), *_in_both_builds(kit), *_tokens_and_dice(kit), *_markers(True, 27, 53, 28)]
    return Picture(TEXT_WIDTH, 68, shapes)
