"""The whole game on its table, to scale: the set-up picture, and the proof that it all fits."""

from components.black_angel import examples
from components.black_angel.grid import starting_grid
from components.black_angel.model import BAYS, COLOURS, Kit
from generator.art.colour import WHITE
from generator.art.outlines import joined, line, rect
from generator.art.scene import Group, Path, Picture, Shape
from generator.games.black_angel import aids, bays, cards, dice, frigate_board, player_boards, strips, tiles, tokens
from generator.games.black_angel.faces import front
from generator.games.black_angel.figures.common import numbered
from generator.games.black_angel.figures.space import with_frigate_and_spes
from generator.games.black_angel.theme import CARD_HEIGHT, GLASS, MIST, SQUARE, TOKEN, placed, shrunk
from generator.games.black_angel.voyage_track import space_centre
from generator.model import TEXT_WIDTH
from generator.sheets.paper import Box

TABLE = Box(0, 0, 1200, 800)
BOARD = Box(70, 400 - frigate_board.HEIGHT / 2, frigate_board.WIDTH, frigate_board.HEIGHT)
# With room for the strip that is laid in front before the field slides back.
FIELD = Box(BOARD.x + BOARD.width, 400 - strips.WIDTH / 2, strips.FIELD_HEIGHT + strips.HEX, strips.WIDTH)
DECKS = Box(500, 60, 4 * (SQUARE + 6), CARD_HEIGHT + SQUARE + 8)
# With room for cards on the left of the board and below it.
SEATS = [
    Box(x, y, CARD_HEIGHT + player_boards.WIDTH + 14 + aids.WIDTH, player_boards.HEIGHT + CARD_HEIGHT)
    for x, y in ((30, 532.5), (30, 0.5), (710, 0.5), (710, 532.5))
]
SCALE = TEXT_WIDTH / TABLE.width
# Where each step's number stands.
STEPS = {1: (1160, 400), 2: (595, 215), 3: (45, 480), 4: (45, 400), 5: (62, 670), 6: (510, 740), 7: (62, 585)}


def _frigate_board(kit: Kit) -> list[Shape]:
    rules = kit.rules
    stacks = [[tile.id for tile in kit.technologies.values() if tile.colour == colour] for colour in COLOURS]
    ordinary = [tile for turn in zip(*stacks, strict=False) for tile in turn][: rules.display]
    shapes: list[Shape] = [*frigate_board.frigate_board(kit).shapes]
    for advanced, row in ((False, ordinary), (True, list(kit.advanced)[: rules.advanced_display])):
        shapes += [placed(front(kit, tile), *frigate_board.display_place(n, advanced)) for n, tile in enumerate(row)]
    one_each = {card.bay: card.id for card in kit.ravagers.values()}
    for bay in BAYS:
        on_it = []
        if rules.start_damage:
            on_it.append(placed(tokens.counter("debris"), bays.DAMAGE[0] + 1, bays.DAMAGE[1]))
        if bay in list(one_each)[: rules.most_players * rules.start_ravagers]:
            on_it.append(placed(front(kit, one_each[bay]), *bays.ravager_place(0)))
        shapes.append(Group(on_it, *frigate_board.bay_box(bay)[:2]))
    for seat, mind in enumerate(kit.minds[: rules.most_players]):
        x, y = frigate_board.rest_place(seat)
        places = [frigate_board.station_place(colour, seat) for colour in COLOURS]
        places += [(x + TOKEN * (n % 2), y + TOKEN * (n // 2)) for n in range(min(6, rules.start_robots))]
        shapes += [placed(tokens.robot(mind), *place) for place in places]
    start = space_centre(rules, frigate_board.VOYAGE_WIDTH, rules.voyage_for(rules.most_players))
    shapes.append(placed(tokens.voyage_marker(), frigate_board.VOYAGE_LEFT + start - 8, frigate_board.VOYAGE_TOP + 6))
    return shapes


def _seat(kit: Kit, seat: int) -> Group:
    grid = [
        placed(front(kit, tile), *player_boards.place(n)) for n, tile in enumerate(starting_grid(kit, seat)) if tile
    ]
    backs = [*map(cards.delegation_back, COLOURS), cards.ravager_back()]
    shapes = [
        *player_boards.player_board(kit, seat).shapes,
        *grid,
        *(dice.face(colour, 1, 22 + 20 * n, 54, 16) for n, colour in enumerate(COLOURS)),
        *(placed(back, 200 + 46 * n, 190) for n, back in enumerate(backs)),
        *(placed(tokens.robot(kit.minds[seat]), 200 + 17 * n, 152) for n in range(11)),
        Path(rect(200, 4, aids.WIDTH, aids.HEIGHT, 4), WHITE, GLASS, 5),
        Path(joined([line((x, y), (x + 72, y)) for x in (212, 300) for y in range(26, 125, 13)]), stroke=MIST, width=4),
    ]
    return Group(shapes, CARD_HEIGHT)


def set_up(kit: Kit) -> Picture:
    players = kit.rules.most_players
    field = with_frigate_and_spes(kit, examples.STRIPS, {}, kit.rules.voyage_for(players), 0)
    decks = [*map(cards.delegation_back, COLOURS), cards.ravager_back()]
    stacks = {tile.colour: tiles.technology_back(tile) for tile in kit.technologies.values()}
    scene: list[Shape] = [
        Path(rect(*TABLE, 20), "#e6dfd2"),
        Group(_frigate_board(kit), BOARD.x, BOARD.y),
        Group(field, FIELD.x + strips.FIELD_HEIGHT, FIELD.y, turn=90),
    ]
    for top, piles in ((DECKS.y, decks), (DECKS.y + CARD_HEIGHT + 8, [*stacks.values(), tiles.advanced_back()])):
        scene += [placed(pile, DECKS.x + (SQUARE + 6) * n, top) for n, pile in enumerate(piles)]
    for seat, box in enumerate(SEATS[:players]):
        if box.y < BOARD.y:
            scene.append(Group([_seat(kit, seat)], box.x + box.width, box.y + box.height, turn=180))
        else:
            scene.append(Group([_seat(kit, seat)], box.x, box.y))
    marks = [numbered(step, x * SCALE, y * SCALE) for step, (x, y) in STEPS.items()]
    return Picture(TABLE.width * SCALE, TABLE.height * SCALE, [shrunk(scene, 0, 0, SCALE), *marks])
