"""The aid's half for the Utilizers' turn, their attacks and their goals."""

from components.language import tr
from components.utilizers import summary
from components.utilizers.model import TARGETS, Kit, Rules
from components.utilizers.words import TARGET_NAMES, goal_texts
from generator.art.colour import WHITE
from generator.art.outlines import chamfered
from generator.art.scene import Group, Path, Shape
from generator.art.type import SANS, centred
from generator.games.utilizers import signs
from generator.games.utilizers.aid_layout import BAR, FOOT, TOP, Column
from generator.games.utilizers.automa_cards import people
from generator.games.utilizers.goal_pictures import goal_pictures
from generator.games.utilizers.silhouettes import hull
from generator.games.utilizers.theme import GREY, RUST, STEEL

STEPS, ATTACKS, GOALS = Column(4.5, 57), Column(64.5, 64), Column(131.5, 50)
ICON = 7.4
STEP_ICONS = {"income": "block", "enter": "ship", "move": "drives", "unpack": "logistics", "build": "attack"}
STEP_ICONS |= {"reinforce": "ship", "attack": "hyperlaser"}
ENTER_ROW, TARGET_ROW, GOAL_ROW = 14.4, 7.0, 22.4


def shapes(kit: Kit) -> list[Shape]:
    return [*_steps(kit.rules), *_targets(kit.rules), *_needs(kit.rules), *_goals(kit)]


def _steps(rules: Rules) -> list[Shape]:
    steps = summary.utilizers_turn(rules)
    y = TOP + BAR + 0.6
    usual = (FOOT - y - ENTER_ROW) / (len(steps) - 1)
    found = STEPS.bar(TOP, tr("The Utilizers' turn"))
    for index, (step, (name, text)) in enumerate(steps.items()):
        height = ENTER_ROW if step == "enter" else usual
        found += [STEPS.band(y, height)] if index % 2 else []
        found.append(signs.token(STEP_ICONS[step], None, STEPS.left + ICON / 2, y + height / 2, ICON))
        found += signs.named_rule(name, text, STEPS.box(y, height, ICON + 1.8))
        y += height
    return found


def _row_of(silhouette: str, count: int, x: float, y: float, width: float, colour: str) -> list[Shape]:
    step = min(4.6, width / max(1, count))
    return [hull(silhouette, x + (index + 0.5) * step, y, 0.9 * step, colour) for index in range(count)]


def _targets(rules: Rules) -> list[Shape]:
    y = TOP + BAR + 0.4
    attackers, loot = ATTACKS.left + 27, ATTACKS.left + 46
    found = [
        *ATTACKS.bar(TOP, tr("They surround you")),
        *centred(tr("least attackers"), (attackers - 8, y, 26, 3.6), SANS, 7.5, GREY, "end"),
        *centred(tr("loot"), (loot + 2, y, 16, 3.6), SANS, 7.5, GREY, "start"),
    ]
    y += 3.8
    for index, target in enumerate(TARGETS):
        middle, prize = y + TARGET_ROW / 2, rules.targets[target]
        found += [] if index % 2 else [ATTACKS.band(y, TARGET_ROW)]
        found += [
            signs.token(target.removeprefix("union-"), 0, ATTACKS.left + 3, middle, 5.6),
            *centred(str(TARGET_NAMES[target]), (ATTACKS.left + 6.6, y, 20.4, TARGET_ROW), SANS, 8.5, STEEL, "start"),
            *_row_of("ship", prize.attackers, attackers, middle, 18, STEEL),
            *_row_of("block", prize.blocks, loot + 0.6, middle, 17.4, RUST),
        ]
        y += TARGET_ROW
    return found


def _needs(rules: Rules) -> list[Shape]:
    y = TOP + BAR + 4.6 + len(TARGETS) * TARGET_ROW
    found: list[Shape] = [*signs.rule(tr("Roll this or more:"), (ATTACKS.left, y, 27, 10.6))]
    for opponents, needed in enumerate(rules.base_need, 1):
        x = ATTACKS.left + 22 + 12 * opponents
        found += [Group([people(opponents, 0, 0, STEEL)], x, y + 1.5, 1.3), *signs.need(needed, x, y + 6.8, 7)]
    y += 11
    for change, text in summary.attack_changes(rules):
        found += [
            Path(chamfered(ATTACKS.left, y + 2.4, 7, 5.6, 1), STEEL),
            signs.figure(change, ATTACKS.left + 3.5, y + 5.2, 2.8, WHITE),
            *signs.rule(text, ATTACKS.box(y, 10.4, 8.6)),
        ]
        y += 10.4
    return [*found, ATTACKS.band(y, FOOT - y), *signs.rule(summary.PLUNDER, ATTACKS.box(y, FOOT - y, 0.6))]


def _goals(kit: Kit) -> list[Shape]:
    found = GOALS.bar(TOP, tr("They win with"))
    y = TOP + BAR + 1.2
    for picture, text in zip(goal_pictures(kit), goal_texts(kit), strict=True):
        scale = 10.8 / picture.height
        found.append(Group(picture.shapes, GOALS.middle - picture.width * scale / 2, y, scale))
        found += signs.rule(text, GOALS.box(y + 11, 10.6))
        y += GOAL_ROW - 0.6
    return [*found, GOALS.band(y, FOOT - y), *signs.rule(summary.holding_out(kit.rules), GOALS.box(y, FOOT - y, 0.6))]
