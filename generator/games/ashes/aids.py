"""Player aids: the turn on the front, with places for the ships at home, and the odds on the back."""

from components.ashes.model import DIGITS, Dynasty, Kit, Rules
from components.language import tr
from generator.art.colour import WHITE, mix
from generator.art.icons import icon
from generator.art.outlines import circle, rect
from generator.art.scene import Path, Picture, Shape, Text
from generator.art.type import (
    SANS_BOLD,
    SERIF,
    SERIF_BOLD,
    SERIF_ITALIC,
    SMALLEST,
    SMALLEST_FOR_RULES,
    centred,
    fitted,
    measure,
    paragraph,
)
from generator.games.ashes import odds_table, round_track, theme
from generator.games.ashes.theme import AID, AID_WIDTH, BRONZE, INK, NIGHT, OXBLOOD, PARCHMENT
from generator.model import Piece, naming

LEFT = 6.0
FOOT = 119.2
# Of the rules' type, and the height that must be left for the places at home.
SIZE, LEAST_PLACE = 8.0, 6.0


def aids(kit: Kit, players: int) -> list[Piece]:
    odds_side = odds_table.card(kit)
    return [piece._replace(back=odds_side) for piece in _fronts(kit, players)]


def one_sided_aids(kit: Kit, players: int) -> list[Piece]:
    """For the quick build: one table of odds for everybody, and the round track that its star chart would have."""
    return [
        *_fronts(kit, players),
        Piece("A-odds", "odds-table", odds_table.card(kit), edge=NIGHT),
        Piece("A-rounds", "round-track", round_track.card(kit), edge=NIGHT),
    ]


def _fronts(kit: Kit, players: int) -> list[Piece]:
    return [
        Piece(f"A{seat + 1:02}", "player-aid", front(kit, seat, dynasty), edge=NIGHT)
        for seat, dynasty in enumerate(kit.dynasties[:players])
    ]


def _production(rules: Rules) -> str:
    return tr(
        "Add {count} to each colony and each home planet. A pip is a ship. A planet holds {limit} × its population.",
        count=rules.production,
        limit=rules.ships_per_population,
    )


def _moves(rules: Rules) -> list[tuple[str, str]]:
    conquer = tr(
        "Send 1–{most} ships from one colony to a neutral or a rival's colony one step away.", most=rules.largest_attack
    )
    exchange = tr(
        "Put a home planet under the deck, and draw until you have {count}. The first keeps the ships. "
        "Any more get 1 each.",
        count=rules.home_planets,
    )
    return [
        (tr("Found"), tr("Turn up a home planet, with its ships.")),
        (tr("Conquer"), conquer),
        (tr("Exchange"), exchange),
        (tr("Reorganise"), tr("Move any ships among all your planets.")),
    ]


def _battle(rules: Rules) -> str:
    return tr(
        "An empty planet turns neutral. Roll a die per ship: the attacker needs the greater sum to take the planet. "
        "Every {pips} in a sum destroy an enemy ship. "
        "A beaten player's ships go to home planets, or with none are lost. "
        "A beaten neutral's join another that the winner picks; "
        "then with under {neutrals} neutrals, lay out one.",
        pips=rules.pips_per_hit,
        neutrals=rules.neutrals_kept,
    )


def front(kit: Kit, seat: int, dynasty: Dynasty) -> Picture:
    rules = kit.rules
    card = f"A{seat + 1:02}"
    title = theme.dynasty_title(dynasty)
    goal = tr(
        "Win with {letter} colonies of a letter, or {digit} of a digit.", letter=len(DIGITS), digit=rules.digit_planets
    )
    shapes: list[Shape] = [*theme.plate(*AID), theme.arms(dynasty, 12.5, 11.5, 6.5)]
    with naming(f"Player aid {card}"):
        shapes += [
            Text(21.5, 10.4, title, SERIF_BOLD, fitted(title, SERIF_BOLD, 15, 61), INK),
            *centred(goal, (21.5, 11.8, 61, 6.6), SERIF_ITALIC, 9, OXBLOOD, "start", SMALLEST_FOR_RULES),
            *theme.divider(AID_WIDTH / 2, 20.3, 76),
        ]
    phases = {
        tr("Produce"): [("", _production(rules))],
        tr("Make one move, or pass"): _moves(rules),
        tr("Revolts and the battle"): [("", _battle(rules))],
    }
    y = 25.8
    for number, (phase, entries) in enumerate(phases.items(), 1):
        shapes += [
            Path(circle(LEFT + 2.2, y - 1.2, 2.2), OXBLOOD),
            Text(LEFT + 2.2, y - 0.2, str(number), SANS_BOLD, 8.5, WHITE, "middle"),
            Text(LEFT + 6, y, phase, SERIF_BOLD, fitted(phase, SERIF_BOLD, 10.5, 70), OXBLOOD),
        ]
        y += 1.9
        indent = max(measure(name, SERIF_BOLD, SIZE) + 1.2 if name else 0 for name, _ in entries)
        for name, text in entries:
            with naming(f"Player aid {card}"):
                lines = paragraph(
                    text, (LEFT + indent, y, 76.5 - indent, min(28, FOOT - LEAST_PLACE - y)), SERIF, SIZE, INK
                )
            if name:
                shapes.append(Text(LEFT, lines[0].y, name, SERIF_BOLD, SIZE, INK))
            shapes += lines
            y = lines[-1].y + 1.7
        y += 3.6
    footer = [
        *centred(
            tr("only if a phone holds your cards: their dice"),
            (5, 120, 72, 2.8),
            SANS_BOLD,
            SMALLEST + 1,
            BRONZE,
            "start",
        ),
        theme.piece_id(AID_WIDTH - 5, 122.2, card),
    ]
    return Picture(*AID, [*shapes, *_places_at_home(rules, dynasty, y - 3), *footer])


def _places_at_home(rules: Rules, dynasty: Dynasty, top: float) -> list[Shape]:
    count = rules.home_planets
    step = (AID_WIDTH - 9) / count
    height = FOOT - top
    shapes: list[Shape] = []
    for place in range(count):
        left = 5 + place * step
        shapes += [
            Path(rect(left, top, step - 1, height, 1.6), mix(PARCHMENT, dynasty.colour, 0.14), BRONZE, 0.25),
            icon(
                "compass",
                left + (step - 1) / 2,
                top + height / 2,
                min(12, step - 3, height - 3),
                mix(PARCHMENT, dynasty.colour, 0.4),
            ),
        ]
    return shapes
