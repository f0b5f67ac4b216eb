"""The rulebook's counted picture of what is in the box."""

from components.ashes.fleet_dice import DICE_PER_PLAYER
from components.ashes.model import PLANETS, Kit
from components.language import tr
from generator.art.colour import WHITE
from generator.art.outlines import circle, joined, line, polar, rect
from generator.art.scene import Group, Path, Picture, Shape
from generator.art.type import SERIF, SERIF_BOLD, SMALLEST, centred, paragraph
from generator.games.ashes import advanced_cards, theme, tokens
from generator.games.ashes.miniatures import deck, dice, face_up, panel, placed
from generator.games.ashes.theme import BRONZE, GOLD, INK, NIGHT, PARCHMENT, SAND
from generator.model import TEXT_WIDTH, Build

COLUMNS = 4
CELL_WIDTH = TEXT_WIDTH / COLUMNS
CELL_HEIGHT = 38.0


# A drawing, which is centred on x = 0 and at most 24 mm high, with its title and a few words.
Cell = tuple[list[Shape], str, str]


def _cells(kit: Kit, build: Build | None) -> list[Cell]:
    planets = _planets(kit), tr("{count} planet cards", count=PLANETS), tr("and as many in the second deck")
    shared = tr("and {count} to share. Bring your own", count=kit.rules.largest_attack)
    own_dice = _dice(kit), tr("{count} dice each", count=DICE_PER_PLAYER), shared
    rule_cards = _rule_cards(), tr("{count} rule cards", count=len(kit.advanced)), tr("for the advanced rules")
    if build == "quick":
        return [
            planets,
            own_dice,
            (_aid(kit), tr("1 aid each"), tr("with one table of odds, and a round track")),
            rule_cards,
        ]
    counters = tr("{count} fleet counters", count=sum(tokens.counter_stock(2).values()))
    markers = tr("{count} markers each", count=tokens.MARKERS_PER_PLAYER)
    return [
        planets,
        own_dice,
        (_counters(), counters, tr("with two players. They stand in for dice")),
        (_aid(kit), tr("1 aid each"), tr("and a table of battle odds")),
        (_charts(), tr("2 star charts"), tr("with the round track")),
        (_markers(kit), markers, tr("and one each for round, first player and pirates")),
        rule_cards,
        (_slip(kit), tr("1 order slip each"), tr("for one advanced rule")),
    ]


def contents(kit: Kit, build: Build | None) -> Picture:
    cells = _cells(kit, build)
    shapes: list[Shape] = []
    for index, (drawing, title, words) in enumerate(cells):
        row, column = divmod(index, COLUMNS)
        caption = paragraph(words, (2 - CELL_WIDTH / 2, 28.6, CELL_WIDTH - 4, 8.2), SERIF, 8, INK, "middle", SMALLEST)
        cell = [
            *drawing,
            *centred(title, (1 - CELL_WIDTH / 2, 24.2, CELL_WIDTH - 2, 4.2), SERIF_BOLD, 9.5, INK),
            *caption,
        ]
        shapes.append(Group(cell, (column + 0.5) * CELL_WIDTH, 3 + row * CELL_HEIGHT))
    return panel(len(cells) / COLUMNS * CELL_HEIGHT + 2, shapes)


def _planets(kit: Kit) -> list[Shape]:
    return [*deck(kit, (-17, 0), 15.5), face_up(kit, 1, (1, 0), 16)]


def _dice(kit: Kit) -> list[Shape]:
    return [*dice(kit, (6, 3, 1), 0, (0, 6), 9), *dice(kit, (2, 5, 4), 1, (0, 17), 9)]


def _counters() -> list[Shape]:
    scale = 0.72
    return [Group(tokens.counter(value).shapes, -18 + at * 12.2, 6, scale) for at, value in enumerate(tokens.SHIPS)]


def _markers(kit: Kit) -> list[Shape]:
    faces = [tokens.marker(dynasty) for dynasty in kit.dynasties[:2]]
    return [placed(face, -18 + at * 12.2, 6, 0.72) for at, face in enumerate([*faces, tokens.round_marker()])]


def _ruled(top: float, count: int, step: float) -> Path:
    return Path(joined([line((-6, top + n * step), (6, top + n * step)) for n in range(count)]), stroke=BRONZE)


def _aid(kit: Kit) -> list[Shape]:
    return [Group(theme.plate(17, 23, 0.7), -8.5), theme.arms(kit.dynasties[0], 0, 5, 3), _ruled(10.5, 6, 1.9)]


def _slip(kit: Kit) -> list[Shape]:
    return [Path(rect(-8.5, 0, 17, 23, 1), WHITE, GOLD, 0.3), theme.arms(kit.dynasties[0], -4, 4, 2), _ruled(8, 6, 2.4)]


def _charts() -> list[Shape]:
    stars = [polar(4.6, angle, 0, 9) for angle in range(0, 360, 72)]
    sheet: list[Shape] = [
        Path(rect(-8.3, 0, 16.6, 23, 0.6), WHITE, NIGHT, 0.3),
        Path(circle(0, 9, 7), PARCHMENT, BRONZE),
        Path(line(*stars, stars[0], stars[2], stars[4]), stroke=NIGHT, width=0.15),
        Path(joined([circle(x, y, 1) for x, y in stars]), NIGHT),
        Path(joined([rect(-7 + n * 2.8, 18, 2.6, 3) for n in range(5)]), SAND),
    ]
    return [Group(sheet, -8.8), Group(sheet, 8.8)]


def _rule_cards() -> list[Shape]:
    return [placed(advanced_cards.back(), -13 + at * 5, 0, 0.26) for at in range(3)]
