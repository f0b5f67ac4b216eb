"""The rulebook's pictures of the rules, made from the real pieces."""

from collections.abc import Callable
from functools import partial

from components.ashes.battle import resolve
from components.ashes.examples import ATTACK_DICE, DEFENCE_DICE, example
from components.ashes.model import CODES, DIGITS, LETTERS, Kit
from components.ashes.words import ships as ships_in_words
from components.language import kit_text, tr
from generator.art.colour import WHITE, legible_on
from generator.art.icons import icon
from generator.art.outlines import circle, line, rect
from generator.art.scene import Group, Path, Picture, Shape, Text
from generator.art.type import SANS_BOLD, SERIF, SERIF_BOLD, centred, paragraph
from generator.games.ashes import odds_table, planet_cards, star_chart, theme, tokens
from generator.games.ashes.contents_figure import contents
from generator.games.ashes.miniatures import arrow, deck, dice, face_down, face_up, fleet, note, panel, placed
from generator.games.ashes.round_figures import round_figures
from generator.games.ashes.theme import BRONZE, GOLD, INK, NIGHT, OXBLOOD, PARCHMENT, SAND, label
from generator.model import CARD, TEXT_WIDTH, Build


def figures(kit: Kit, build: Build | None) -> dict[str, Callable[[], Picture]]:
    drawn: dict[str, Callable[[Kit], Picture]] = {
        "contents": partial(contents, build=build),
        "fleets": partial(fleets, build=build),
        "card": card,
        "set-up": set_up,
        "found": founding,
        "conquer": conquest,
        "exchange": exchange,
        "battle": battle,
        "odds": partial(odds_table.table, most_defenders=8, room=TEXT_WIDTH),
        "victory": victory,
        "chart": chart,
        "kinds": kinds,
    }
    return {name: partial(draw, kit) for name, draw in drawn.items()} | round_figures(kit)


def _coins() -> list[Shape]:
    return [Path(circle(126, 11, 6.5), GOLD, BRONZE, 0.4), Path(circle(140, 11, 4), GOLD, BRONZE, 0.4)]


def _counters() -> list[Shape]:
    return [Group(tokens.counter(value).shapes, 119 + at * 14.5, 4.3, 0.85) for at, value in enumerate((6, 1))]


def fleets(kit: Kit, build: Build | None) -> Picture:
    is_quick = build == "quick"
    return panel(
        28,
        [
            *fleet(kit, 4, 0, (14, 11), 11),
            note(14, 23.5, str(ships_in_words(4))),
            *fleet(kit, 6, 0, (39, 11), 11),
            note(39, 23.5, str(ships_in_words(6))),
            *arrow((48, 12), 22, tr("add a ship")),
            *fleet(kit, 7, 0, (85, 11), 11),
            note(85, 23.5, str(ships_in_words(7))),
            *(_coins() if is_quick else _counters()),
            note(133, 23.5, tr("7 ships, in coins" if is_quick else "7 ships, in counters")),
        ],
    )


def card(kit: Kit) -> Picture:
    shown = example(kit).start
    left = (TEXT_WIDTH - CARD[0]) / 2
    planet = kit.planet(shown)
    near = min(kit.neighbours(shown), default=example(kit).target)
    # Each note's side and height, and the place on the card that it points at.
    notes = (
        (-1, 9.4, (4, 9.4), tr("Number"), tr("Names this planet in every distance table.")),
        (1, 8, (58.5, 8), tr("Code"), tr("A letter and a digit. Collect them to win.")),
        (-1, 46, (8, 46), tr("Population"), tr("The fewest ships that it has while it is neutral.")),
        (1, 52.2, (38.5, 52.2), tr("Ship limit"), tr("The most ships that it can hold.")),
        (1, 34, (55, 45), tr("Morale"), tr("Only for the advanced rule of that name.")),
        (
            -1,
            68,
            (5.6, 68),
            tr("Distance table"),
            tr(
                "Dark cells are one step away: planet {number} is one step from {planet}.",
                number=near,
                planet=kit_text(planet.name),
            ),
        ),
        (1, 68, (59, 68), tr("Dots"), tr("One for each step. The red target is this planet itself.")),
    )
    shapes: list[Shape] = [placed(planet_cards.front(kit, shown), left, 3)]
    for side, y, (across, down), title, text in notes:
        edge = 4.0 if side < 0 else TEXT_WIDTH - 46
        tip = (left + across, down + 3)
        bend = (edge + 42, y + 3) if side < 0 else (edge, y + 3)
        shapes += [
            Path(line((edge if side < 0 else edge + 42, y + 3), bend, tip), stroke=BRONZE, width=0.25),
            Path(circle(*tip, 0.6), BRONZE, WHITE, 0.15),
            Text(edge, y + 1.8, title, SERIF_BOLD, 10, OXBLOOD),
            *paragraph(text, (edge, y + 4.2, 42, 16), SERIF, 8.5, INK),
        ]
    return panel(94, shapes)


def set_up(kit: Kit) -> Picture:
    rules = kit.rules
    shapes: list[Shape] = [
        label(30, 33.5, tr("neutral planets: each has ships equal to its population"), INK, size=7),
        label(5, 33.5, tr("deck"), INK, size=7),
        *deck(kit, (5, 35.5), 15),
    ]
    step = min(16.5, 132 / rules.neutral_planets)
    for at in range(rules.neutral_planets):
        number = (at * 11 + 5) % len(kit.planets) + 1
        shapes.append(face_up(kit, number, (30 + at * step, 35.5), 15))
    for seat, y in ((0, 63.0), (1, 4.0)):
        shapes.append(Group(_seat_at_start(kit, seat), 0, y))
    return panel(89, shapes)


def _seat_at_start(kit: Kit, seat: int) -> list[Shape]:
    rules = kit.rules
    ships = rules.fleet_at_start(seat)
    step = min(18, 60 / rules.home_planets)
    shapes: list[Shape] = [
        theme.arms(kit.dynasties[seat % len(kit.dynasties)], 19, 11, 6),
        Text(28, 12.3, tr("Seat {number}", number=seat + 1), SERIF_BOLD, 11, INK),
    ]
    for place, share in enumerate(rules.share_among_homes(ships, rules.home_planets)):
        shapes.append(face_down(kit, (52 + place * step, 0), 16, share, seat))
    return [*shapes, *paragraph(tr("Home planets, face down, with a die on each"), (116, 7, 42, 12), SERIF, 9, INK)]


def founding(kit: Kit) -> Picture:
    start = example(kit).start
    ships = len(ATTACK_DICE)

    return panel(
        38,
        [
            face_down(kit, (36, 3), 20, ships, 0),
            note(46, 35.3, tr("A home planet"), SERIF_BOLD),
            *arrow((63, 18), 40, tr("turn it face up")),
            face_up(kit, start, (110, 3), 20, ships, 0),
            note(120, 35.3, tr("Your colony"), SERIF_BOLD),
        ],
    )


def conquest(kit: Kit) -> Picture:
    shown = example(kit)
    sent = len(ATTACK_DICE)
    return panel(
        38,
        [
            face_up(kit, shown.start, (26, 3), 20, 1, 0),
            note(36, 35.3, tr("Your colony"), SERIF_BOLD),
            *arrow(
                (52, 11), 62, tr("{target} is dark on planet {start}'s table", target=shown.target, start=shown.start)
            ),
            *fleet(kit, sent, 0, (83, 19), 9),
            note(83, 29, tr("{count} ships fly, and 1 stays behind", count=sent)),
            face_up(kit, shown.target, (120, 3), 20),
            note(130, 35.3, tr("A neutral planet"), SERIF_BOLD),
        ],
    )


def exchange(kit: Kit) -> Picture:
    """For a player with one home planet left."""
    added = min(2, kit.rules.home_planets - 1)
    shapes: list[Shape] = [
        face_down(kit, (14, 3), 20, 4, 0),
        note(24, 35.3, tr("Your only home planet"), SERIF_BOLD),
        *arrow((40, 18), 44, tr("swap the card, and draw up")),
        face_down(kit, (90, 3), 20, 4, 0),
        note(100, 35.3, tr("In its place"), SERIF_BOLD),
        *(face_down(kit, (116 + at * 22, 3), 20, 1, 0) for at in range(added)),
    ]
    if added:
        shapes.append(note(115 + added * 11, 35.3, tr("Added"), SERIF_BOLD))
    return panel(38, shapes)


def battle(kit: Kit) -> Picture:
    rules = kit.rules
    outcome = resolve(rules, len(ATTACK_DICE), len(DEFENCE_DICE), sum(ATTACK_DICE), sum(DEFENCE_DICE))
    headings = ((30, tr("a die per ship")), (76, tr("sum")), (92, tr("destroys")), (128, tr("ships left")))
    shapes: list[Shape] = [label(x, 6, text, size=7) for x, text in headings]
    for y, name, faces, colour, hits, lost in (
        (14, tr("Attacker"), ATTACK_DICE, OXBLOOD, outcome.defender_losses, outcome.attacker_losses),
        (26, tr("Defender"), DEFENCE_DICE, NIGHT, outcome.attacker_losses, outcome.defender_losses),
    ):
        left = len(faces) - lost
        destroyed = ships_in_words(hits)
        shapes += [
            *centred(name, (4, y - 4, 24.5, 8), SERIF_BOLD, 11, colour, "start"),
            *dice(kit, faces, None, (29.5 + len(faces) * 4.8, y), 8.6),
            Text(76, y + 2, str(sum(faces)), SANS_BOLD, 18, colour),
            Text(92, y + 1.3, f"{sum(faces)} ÷ {rules.pips_per_hit}: {destroyed}", SERIF, 11, INK),
        ]
        for ship in range(len(faces)):
            x = 131.5 + ship * 8
            shapes.append(icon("corvette", x, y, 7, colour if ship < left else SAND))
            if ship >= left:
                shapes.append(Path(line((x - 3, y + 3), (x + 3, y - 3)), stroke=INK, width=0.35))
    return panel(34, shapes)


def _held_code(kit: Kit, seat: int, code: str, x: float, y: float) -> list[Shape]:
    colour = kit.dynasties[seat % len(kit.dynasties)].colour
    return [
        Path(rect(x, y, 6.8, 6.8, 0.5), colour, INK, 0.5),
        Text(x + 3.4, y + 4.6, code, SANS_BOLD, 9, legible_on(colour, INK, WHITE), "middle"),
    ]


def victory(kit: Kit) -> Picture:
    by_letter = {f"C{digit}" for digit in DIGITS}
    by_digit = {f"{letter}2" for letter in "ABDFHKCEGI"[: kit.rules.digit_planets]}
    shapes: list[Shape] = []
    for seat, left, held, words in (
        (0, 6, by_letter, tr("All {count} of one letter", count=len(DIGITS))),
        (1, 87, by_digit, tr("Any {count} of one digit", count=len(by_digit))),
    ):
        shapes.append(Text(left + 36.5, 7.5, words, SERIF_BOLD, 10.5, INK, "middle"))
        for index, code in enumerate(CODES):
            row, column = divmod(index, len(LETTERS))
            x = left + column * 7.3
            y = 11 + row * 7.3
            empty: list[Shape] = [
                Path(rect(x, y, 6.8, 6.8, 0.5), PARCHMENT, SAND),
                Text(x + 3.4, y + 4.4, code, SANS_BOLD, 7.5, BRONZE, "middle"),
            ]
            shapes += _held_code(kit, seat, code, x, y) if code in held else empty
    return panel(45, shapes)


def chart(kit: Kit) -> Picture:
    return panel(54, [Group(star_chart.neighbourhood(kit, example(kit).start), TEXT_WIDTH / 2, 27)])


def kinds(kit: Kit) -> Picture:
    def caption(x: float, words: str) -> list[Text]:
        return paragraph(words, (x - 25.5, 36.7, 51, 6.6), SERIF, 9, INK, "middle")

    shown = example(kit)
    return panel(
        44,
        [
            face_down(kit, (20, 3), 20, 2, 0),
            face_up(kit, shown.start, (73, 3), 20, 8, 0),
            face_up(kit, shown.target, (126, 3), 20),
            note(30, 35.3, tr("Home planet"), SERIF_BOLD),
            *caption(30, tr("Secret and safe")),
            note(83, 35.3, tr("Colony"), SERIF_BOLD),
            *caption(83, tr("Attacks, and counts towards victory")),
            note(136, 35.3, tr("Neutral planet"), SERIF_BOLD),
            *caption(136, tr("Has at least its population")),
        ],
    )
