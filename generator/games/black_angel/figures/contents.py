"""All that is in the box, counted."""

from components.black_angel import examples, space
from components.black_angel.model import COLOURS, Kit
from generator.art.scene import Group, Picture, Shape, Text
from generator.art.type import SANS_BOLD
from generator.games.black_angel import aids, dice, frigate_board, player_boards, strips, tokens
from generator.games.black_angel.faces import front
from generator.games.black_angel.figures.common import note, small
from generator.games.black_angel.theme import INK
from generator.model import TEXT_WIDTH


def _counted(x: float, y: float, count: str, what: str) -> list[Shape]:
    return [Text(x, y, count, SANS_BOLD, 8, INK, "middle"), note(x, y + 3.1, what, size=7.5)]


def contents(kit: Kit) -> Picture:
    rules = kit.rules
    mind = kit.minds[0]
    boards = rules.most_players
    shapes: list[Shape] = [
        small(frigate_board.frigate_board(kit), 0, 0, 0.082),
        *_counted(22, 25, "1 frigate board", ""),
        Group(strips.field(kit, examples.STRIPS[:2]), 47.5, 1, 0.105),
        *_counted(61.5, 25, f"{space.STRIPS} strips", "of space"),
        small(player_boards.player_board(kit, 0), 79, 0, 0.105),
        *_counted(89, 25, f"{boards} player boards", ""),
        small(aids.aids(kit, 1)[0].front, 102, 4, 0.105),
        *_counted(112, 25, f"{boards} aids", ""),
    ]
    for x, cards, what in ((127, kit.delegations, "delegations"), (149, kit.ravagers, "Ravagers")):
        shapes.append(small(front(kit, next(iter(cards))), x, 0, 0.34))
        shapes += _counted(x + 7, 25, f"{len(cards)} cards", what)
    tiles = (
        (list(kit.technologies), f"{len(kit.technologies)} ordinary"),
        (list(kit.advanced), f"{len(kit.advanced)} advanced"),
        (list(kit.starting), f"{len(kit.starting)} starting"),
    )
    for number, (pile, count) in enumerate(tiles):
        shapes += [small(front(kit, tile), 2 + 19 * number, 31, 0.32) for tile in pile[:1]]
        shapes += _counted(8.5 + 19 * number, 47.6, count, "technologies")
    counters = (
        (tokens.robot(mind), f"{rules.robots} robots", "a player"),
        (tokens.disc(mind), f"{rules.discs} discs", "a player"),
        (tokens.counter("ship"), f"{rules.ships} ships", ""),
        (tokens.counter("resource"), f"{rules.resources} resources", ""),
        (tokens.counter("debris"), f"{rules.cubes} cubes", ""),
    )
    for number, (face, count, what) in enumerate(counters):
        shapes += [small(face, 61 + 16.5 * number, 33, 0.6), *_counted(65.8 + 16.5 * number, 47.6, count, what)]
    shapes += [dice.face(colour, n + 1, 146 + 7.8 * n, 38, 7.2) for n, colour in enumerate(COLOURS)]
    shapes += _counted(154, 47.6, f"{rules.dice * len(COLOURS)} dice", f"{rules.dice} of each colour")
    markers = {
        "frigate": tokens.frigate_tile(),
        "Spes": tokens.spes_planet(),
        "voyage marker": tokens.voyage_marker(),
        "first-player marker": tokens.first_player(),
        "front-edge marker": tokens.front_edge(),
    }

    for number, (name, face) in enumerate(markers.items()):
        x = 27 + 28 * number
        shapes += [small(face, x - 5, 53, 10 / face.width), *_counted(x, 66.4, name.capitalize(), "")]
    return Picture(TEXT_WIDTH, 68, shapes)
