"""Player aids: the order of a round on the front, and both attack tables on the back."""

from components.language import Message, tr
from components.utilizers import summary
from components.utilizers.attacks import counterattack, utilizer_attack
from components.utilizers.model import COUNTER_TARGETS, MOST_OPPONENTS, TARGETS, Kit
from components.utilizers.words import COUNTER_NAMES, TARGET_NAMES, goal_texts
from generator.art.colour import WHITE
from generator.art.outlines import line, rect
from generator.art.scene import Path, Picture, Shape, Text
from generator.art.type import SANS, SANS_BOLD, paragraph
from generator.games.utilizers import theme
from generator.games.utilizers.theme import GREY, INK, LINE, RUST, STEEL, stencil
from generator.model import Piece, naming

SIZE = WIDTH, HEIGHT = 88.0, 126.0
LEFT = 5.5


def aids(kit: Kit, players: int) -> list[Piece]:
    """Every second aid is printed the other way round, so that a kit without backs still has both sides."""
    with naming("The player aid"):
        faces = _turn(kit), _tables(kit)
    return [
        Piece(
            f"A{n + 1}",
            "player-aid",
            _with_id(faces[n % 2], f"A{n + 1}"),
            _with_id(faces[1 - n % 2], f"A{n + 1}"),
            STEEL,
            aliases=[Message("Player aid")],
        )
        for n in range(players)
    ]


def _with_id(face: Picture, name: str) -> Picture:
    return Picture(*SIZE, [*face.shapes, theme.piece_id(WIDTH - 4.4, HEIGHT - 3.7, name)])


def _entries(title: str, entries: summary.Entries, y: float) -> tuple[list[Shape], float]:
    """Gives the height at which the next heading can stand, too."""
    shapes: list[Shape] = [stencil(LEFT, y, title, 8.5, RUST)]
    y += 1.3
    for name, text in entries:
        lines = paragraph(text, (LEFT + 15, y, 63, 16), SANS, 8, INK)
        shapes += [Text(LEFT, lines[0].y, name, SANS_BOLD, 8, INK), *lines]
        y = lines[-1].y + 1.15
    return shapes, y + 3.7


def _turn(kit: Kit) -> Picture:
    sections = summary.round_in_short(kit) | {tr("The Utilizers win with"): [(tr("One of"), " ".join(goal_texts(kit)))]}
    shapes, y = theme.plate(*SIZE, tr("A round"), 14, 11.5), 17.8
    for title, entries in sections.items():
        more, y = _entries(title, entries, y)
        shapes += more
    return Picture(*SIZE, shapes)


def _rows(top: float, columns: list[float], rows: list[list[str]]) -> list[Shape]:
    shapes: list[Shape] = [Path(rect(LEFT, top, WIDTH - 2 * LEFT, 4.4 * len(rows)), WHITE)]
    for n, (name, *values) in enumerate(rows):
        y = top + 4.4 * n
        shapes += [Path(line((LEFT, y), (WIDTH - LEFT, y)), stroke=LINE), Text(LEFT + 1, y + 3.2, name, SANS, 8.5, INK)]
        shapes += [
            Text(x, y + 3.3, value, SANS_BOLD, 9.5, INK, "middle") for x, value in zip(columns, values, strict=True)
        ]
    return shapes


def _tables(kit: Kit) -> Picture:
    rules, counts = kit.rules, range(1, MOST_OPPONENTS + 1)
    attacks = [
        [
            str(TARGET_NAMES[target]),
            str(prize.attackers),
            *(str(utilizer_attack(rules, n, target, prize.attackers).base) for n in counts),
            str(prize.blocks),
        ]
        for target, prize in ((target, rules.targets[target]) for target in TARGETS)
    ]
    counters = [
        [
            str(COUNTER_NAMES[target]),
            str(1 if target in ("lone", "grouped") else rules.mothership_attackers),
            str(counterattack(rules, target, rules.mothership_attackers).need),
        ]
        for target in COUNTER_TARGETS
    ]
    headings = [(35, 23.6, tr("ships")), (56, 21, tr("base need, by opponents")), (77, 23.6, tr("blocks"))]
    headings += [(47 + 9 * n, 23.6, str(n + 1)) for n in range(MOST_OPPONENTS)]
    headings += [(61, 69, tr("ships")), (75, 69, tr("need"))]
    improvements, _ = _entries(tr("Technologies"), summary.improvements(rules), 96.5)
    return Picture(
        *SIZE,
        [
            *theme.plate(*SIZE, tr("Roll the need or more"), 14, 11.5),
            stencil(LEFT, 17.8, tr("Utilizers attack"), 8.5, RUST),
            stencil(LEFT, 69, tr("Civilizations attack"), 8.5, RUST),
            *(stencil(x, y, text, 6, GREY, "middle") for x, y, text in headings),
            *_rows(24.6, [35, 47, 56, 65, 77], attacks),
            *paragraph(summary.utilizers_modifiers(rules), (LEFT, 47.6, 77, 17), SANS, 8, INK),
            *_rows(70.2, [61, 75], counters),
            *paragraph(str(summary.CIVILIZATIONS_MODIFIERS), (LEFT, 88.8, 77, 4), SANS, 8, INK),
            *improvements,
        ],
    )
