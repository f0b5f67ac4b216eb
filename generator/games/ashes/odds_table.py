"""The attacker's chances, as the rulebook and the aids show them."""

from components.ashes.battle import odds
from components.ashes.model import Kit
from components.dice import SIDES, percent
from components.language import tr
from generator.art.colour import WHITE, mix
from generator.art.outlines import rect
from generator.art.scene import Group, Path, Picture, Shape, Text
from generator.art.type import SANS, SANS_BOLD, SERIF_BOLD, SERIF_ITALIC, centred, fitted, paragraph
from generator.games.ashes import theme
from generator.games.ashes.theme import AID, AID_WIDTH, GOLD, INK, NIGHT, OXBLOOD, PARCHMENT, SAND, label


def table(kit: Kit, most_defenders: int, room: float) -> Picture:
    """The attacker's chance, darker as it grows. It is at most `room` wide."""
    height = 6.2
    left = 9.0
    top = 9.5
    attackers = range(1, kit.rules.largest_attack + 1)
    width = min(11.0, (room - left) / len(attackers))
    size = fitted(">99%", SANS_BOLD, 9, width - 0.5)
    shapes: list[Shape] = [
        label(left + width * len(attackers) / 2, 2.4, tr("attacking ships"), anchor="middle", size=7),
        Group(
            [label(0, 0, tr("defending ships"), anchor="middle", size=7)],
            2,
            top + height * most_defenders / 2,
            turn=-90,
        ),
        *(Text(left + (n - 0.5) * width, top - 1.8, str(n), SANS_BOLD, 11, OXBLOOD, "middle") for n in attackers),
    ]
    for defenders in range(1, most_defenders + 1):
        y = top + (defenders - 1) * height
        shapes.append(Text(left - 1.3, y + 4.3, str(defenders), SANS_BOLD, 11, OXBLOOD, "end"))
        for ships in attackers:
            chance = odds(kit.rules, ships, defenders).win
            x = left + (ships - 1) * width
            likely = chance > 0.5
            fill = mix(NIGHT, SAND, 0.75 * (1 - chance)) if likely else mix(PARCHMENT, GOLD, 1.6 * chance)
            shapes += [
                Path(rect(x + 0.2, y + 0.2, width - 0.4, height - 0.4), fill, SAND, 0.12),
                Text(
                    x + width / 2,
                    y + 4.2,
                    percent(chance) if chance else "–",
                    SANS_BOLD if likely else SANS,
                    size,
                    WHITE if likely else INK,
                    "middle",
                ),
            ]
    return Picture(left + width * len(attackers), top + height * most_defenders, shapes)


def _toll(pips_per_hit: int) -> str:
    """A rule of thumb, from a die's average."""
    ships = pips_per_hit / ((SIDES + 1) / 2)
    if round(ships) > 1:
        return tr("Win or lose, about one enemy falls for every {count} ships.", count=round(ships))
    return tr(
        "Win or lose, about {count, plural, =1 {one enemy falls} other {# enemies fall}} for every ship.",
        count=round(1 / ships),
    )


def card(kit: Kit) -> Picture:
    chances = table(kit, 12, AID_WIDTH - 7.5)
    note = " ".join([tr("A tie goes to the defender. Morale is not counted."), _toll(kit.rules.pips_per_hit)])
    return Picture(
        *AID,
        [
            *theme.plate(*AID),
            *centred(tr("Will the attack succeed?"), (5, 6.4, AID_WIDTH - 10, 7.6), SERIF_BOLD, 15, INK),
            *theme.divider(AID_WIDTH / 2, 16.5, 76),
            Group(chances.shapes, (AID_WIDTH - chances.width) / 2, 21),
            *paragraph(note, (6, 110, AID_WIDTH - 12, 12), SERIF_ITALIC, 8.5, INK, "middle"),
        ],
    )
