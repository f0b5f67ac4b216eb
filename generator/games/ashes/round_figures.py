"""The rulebook's pictures of a whole round."""

from collections.abc import Callable, Collection
from functools import partial

from components.ashes.model import Kit
from components.ashes.worked_round import Attack, Layout, worked_round
from components.language import kit_text, tr
from generator.art.outlines import line, rect
from generator.art.scene import Group, Path, Picture, Shape, Text
from generator.art.type import SANS_BOLD, SERIF_BOLD
from generator.games.ashes import theme
from generator.games.ashes.miniatures import CARD_SHAPE, dice, face_down, face_up, panel
from generator.games.ashes.theme import GOLD, INK, SAND
from generator.model import TEXT_WIDTH

WIDTH = 13.6
STEP = 15.4
NEUTRAL_TOP = 3.0
PLAYER_TOP = 32.0
HEIGHT = 54.0


def round_figures(kit: Kit) -> dict[str, Callable[[], Picture]]:
    worked = worked_round(kit)
    if not worked:
        return {}
    first = worked.first_attack
    second = worked.second_attack
    return {
        "round-start": partial(position, kit, worked.start),
        "round-first-attack": partial(attack, kit, worked.first_produced, first),
        "round-first-done": partial(position, kit, worked.first_done, (first.target, worked.reinforced)),
        "round-second-attack": partial(attack, kit, worked.second_produced, second),
        "round-end": partial(position, kit, worked.end, (second.target,), worked.retreat_place),
    }


def position(kit: Kit, layout: Layout, changed: Collection[int] = (), changed_home: int | None = None) -> Picture:
    """`changed_home` is a place in the first player's row."""
    neutrals = [card for card, (owner, _) in layout.worlds.items() if owner is None]
    shapes: list[Shape] = [
        *theme.label_in((3, 9, 17.5, 6), tr("neutral"), INK),
        Path(line((3, 24.5), (TEXT_WIDTH - 3, 24.5)) + line((83, 26), (83, HEIGHT - 3)), stroke=SAND, width=0.3),
    ]
    for at, card in enumerate(neutrals):
        shapes += _planet(kit, layout, card, 22 + at * STEP, card in changed)
    for seat, left in enumerate((4.0, 86.0)):
        dynasty = kit.dynasties[seat]
        shapes += [
            theme.arms(dynasty, left + 2.2, 28.2, 2.2),
            Text(left + 5.5, 29.3, str(kit_text(dynasty.name)), SERIF_BOLD, 9, INK),
        ]
        for place, ships in enumerate(layout.homes[seat]):
            x = left + place * STEP
            if seat == 0 and place == changed_home:
                shapes.append(_frame(x, PLAYER_TOP))
            shapes.append(face_down(kit, (x, PLAYER_TOP), WIDTH, ships, seat))
        colonies = [card for card, (owner, _) in layout.worlds.items() if owner == seat]
        for at, card in enumerate(colonies, len(layout.homes[seat])):
            shapes += _planet(kit, layout, card, left + at * STEP, card in changed)
    return panel(HEIGHT, shapes)


def attack(kit: Kit, layout: Layout, battle: Attack) -> Picture:
    """The position with the fleet gone from its start, and under it the two rolls."""
    owner, ships = layout.worlds[battle.start]
    flown = Layout(layout.worlds | {battle.start: (owner, ships - len(battle.attack_dice))}, layout.homes)
    shapes = list(position(kit, flown, (battle.start, battle.target)).shapes[1:])
    shapes.append(Path(line((3, HEIGHT), (TEXT_WIDTH - 3, HEIGHT)), stroke=SAND, width=0.3))
    for left, name, faces in (
        (4, tr("attack rolls"), battle.attack_dice),
        (86, tr("defence rolls"), battle.defence_dice),
    ):
        width = len(faces) * 6.2
        roll = [
            *theme.label_in((0, -3, 22, 6), name, INK),
            *dice(kit, faces, None, (23 + width / 2, 0), 5.5),
            Text(25 + width, 1.5, f"= {sum(faces)}", SANS_BOLD, 12, INK),
        ]
        shapes.append(Group(roll, left, HEIGHT + 5))
    return panel(HEIGHT + 10, shapes)


def _frame(x: float, y: float) -> Path:
    return Path(rect(x - 0.6, y - 0.6, WIDTH + 1.2, WIDTH * CARD_SHAPE + 1.2, 1.4), stroke=GOLD, width=1.4)


def _planet(kit: Kit, layout: Layout, card: int, x: float, changed: bool) -> list[Shape]:
    owner, ships = layout.worlds[card]
    y = NEUTRAL_TOP if owner is None else PLAYER_TOP
    needs_dice = owner is not None or ships > kit.planet(card).population
    drawn = face_up(kit, card, (x, y), WIDTH, ships if needs_dice else 0, owner)
    return [_frame(x, y), drawn] if changed else [drawn]
