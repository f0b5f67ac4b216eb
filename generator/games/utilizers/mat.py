"""The Utilizers' mat, with the round track."""

from components.language import tr
from components.utilizers.model import MOST_OPPONENTS, ROLES, Kit
from components.utilizers.summary import rout
from components.utilizers.words import goal_texts, role_text
from generator.art.colour import WHITE, mix
from generator.art.outlines import chamfered
from generator.art.scene import Path, Picture, Point, Shape, Text
from generator.art.type import SANS, SANS_BOLD, fitted, paragraph
from generator.games.utilizers import theme
from generator.games.utilizers.silhouettes import hull
from generator.games.utilizers.theme import GREY, HAZARD, INK, LINE, MOTHERSHIP_COLOURS, RUST, STEEL, stencil
from generator.games.utilizers.tokens import WORDS
from generator.model import Piece, naming

WIDTH, HEIGHT = 186.0, 228.0
SLOT, LEFT = 19.6, 8.0
LONGEST_TRACK = 12
TRACK_TOP = 176.5


def _slot(x: float, y: float, fill: str = WHITE) -> Path:
    return Path(chamfered(x, y, SLOT, SLOT, 1.6), fill, GREY, 0.25)


def _heading(x: float, y: float, title: str, text: str = "") -> list[Shape]:
    return [
        stencil(x, y, title, fitted(title.upper(), SANS_BOLD, 11, 154), RUST),
        *(paragraph(text, (x, y + 1.4, 170, 7), SANS, 8.5, INK) if text else []),
    ]


def mat(kit: Kit) -> Piece:
    with naming("The Utilizers' mat"):
        shapes = theme.plate(WIDTH, HEIGHT, tr("The Utilizers"), 20)
        shapes += [*_goals(kit), *_reserve(kit), *_logistics(kit), *_roles(kit), *_track(kit)]
    face = Picture(WIDTH, HEIGHT, [*shapes, theme.piece_id(WIDTH - 5, HEIGHT - 4, "M1")])
    return Piece("M1", "utilizer-mat", face, edge=STEEL)


def _goals(kit: Kit) -> list[Shape]:
    rules = kit.rules
    shapes = _heading(LEFT, 23, tr("Win at the end of your turn with any one of these"))
    for index, text in enumerate(goal_texts(kit)):
        x = LEFT + index * 57.4
        shapes += [
            Path(chamfered(x, 26, 55.2, 29), STEEL),
            *paragraph(text, (x + 2, 43.5, 51.2, 11), SANS, 9, WHITE, "middle"),
        ]
        if not index:
            shapes += [
                hull("ship", x + 7.4 + n % 10 * 4.5, 32 + n // 10 * 5.6, 3.9, HAZARD)
                for n in range(min(20, rules.fleet))
            ]
            continue
        count, escorts = rules.escorted[index - 1]
        for n, (kind, colour) in enumerate(list(MOTHERSHIP_COLOURS.items())[:count]):
            at = x + 27.6 + (n - (count - 1) / 2) * 50 / count
            shapes.append(hull(kind, at, 32.4, 8, mix(colour, WHITE, 0.25)))
            shapes += [hull("ship", at + (e - (escorts - 1) / 2) * 4.6, 39.6, 3.9, HAZARD) for e in range(escorts)]
    return shapes


def reserve_place(number: int) -> Point:
    """The middle of a space of the reserve, counting from 0."""
    row, column = divmod(number, 5)
    return LEFT + SLOT / 2 + column * (SLOT + 1), 69.5 + SLOT / 2 + row * (SLOT + 1)


def _reserve(kit: Kit) -> list[Shape]:
    rules = kit.rules

    shapes = _heading(
        LEFT,
        61,
        tr("Reserve"),
        tr(
            "At most {most}. Start with {start}. Unpacking a block adds {added}. Up to {entries} enter the map in a "
            "turn, for no logistics.",
            most=rules.reserve,
            start=rules.start_reserve,
            added=rules.unpacked_ships,
            entries=rules.most_entries,
        ),
    )
    for n in range(min(10, rules.reserve)):
        x, y = reserve_place(n)
        shapes += [
            _slot(x - SLOT / 2, y - SLOT / 2, mix(WHITE, HAZARD, 0.25 * (n < rules.start_reserve))),
            hull("ship", x, y, 10, LINE),
        ]
    columns = {
        tr("opponents"): range(1, MOST_OPPONENTS + 1),
        tr("logistics"): rules.logistics,
        tr("reinforce"): rules.reinforcement,
        tr("base need"): rules.base_need,
    }
    shapes.append(Path(chamfered(114, 69.5, 64, 2 * SLOT + 1), WHITE, GREY, 0.25))
    for row, (name, values) in enumerate(columns.items()):
        y, colour = 78 + row * 8.8, INK if row else RUST
        shapes += [
            stencil(117.5, y - 0.4, name, 8.5, colour),
            *(Text(148 + n * 11.5, y, str(value), SANS_BOLD, 15, colour, "middle") for n, value in enumerate(values)),
        ]
    return shapes


def _logistics(kit: Kit) -> list[Shape]:
    most = min(LONGEST_TRACK, max(kit.rules.logistics))
    step = min(21.5, 172 / (most + 1))
    fits = max(kit.rules.logistics) <= most
    shapes = _heading(
        LEFT, 117, tr("Logistics left" if fits else "Logistics left (above {most}, add a second marker)", most=most)
    )
    for n in range(most + 1):
        x, fill = LEFT + n * step, mix(WHITE, HAZARD, 0.25 * (n in kit.rules.logistics))
        shapes += [
            Path(chamfered(x, 119.5, step - 1.9, SLOT, 1.6), fill, GREY, 0.25),
            Text(x + step / 2 - 0.95, 132.5, str(n), SANS_BOLD, 24, GREY, "middle"),
        ]
    return shapes


def _roles(kit: Kit) -> list[Shape]:
    shapes = _heading(LEFT, 146, tr("Motherships: the role marker shows what the Universal is this turn"))
    for index, role in enumerate(ROLES):
        x, colour = LEFT + index * 57.4, MOTHERSHIP_COLOURS[role]
        shapes += [
            _slot(x, 149, mix(WHITE, colour, 0.2)),
            hull(role, x + SLOT / 2, 149 + SLOT / 2, 13, mix(colour, INK, 0.25)),
            stencil(x + SLOT + 2, 152, str(WORDS[role]), 9),
            *paragraph(role_text(kit, role), (x + SLOT + 2, 153.4, 34, 17), SANS, 8.5, INK),
        ]
    return shapes


def _track(kit: Kit) -> list[Shape]:
    rounds = kit.rules.rounds
    columns = -(-rounds // 2)
    step = min(21.5, 171 / columns)
    shapes = _heading(
        LEFT, TRACK_TOP - 2, tr("Round: the Civilizations win if they hold out through round {round}", round=rounds)
    )
    shapes += paragraph(rout(kit.rules), (LEFT, 218.7, 164, 6.6), SANS, 8, INK)
    for n in range(rounds):
        x, y, last = LEFT + n % columns * step, TRACK_TOP + n // columns * 21.5, n + 1 == rounds
        shapes += [
            Path(
                chamfered(x, y, step - 1.9, SLOT, 1.6),
                RUST if last else mix(WHITE, HAZARD, 0.6 * n / rounds),
                GREY,
                0.25,
            ),
            Text(x + step / 2 - 0.95, y + 13, str(n + 1), SANS_BOLD, 24, WHITE if last else STEEL, "middle"),
        ]
    return shapes
