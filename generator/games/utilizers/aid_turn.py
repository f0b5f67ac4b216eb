"""The aid's half for a Civilization's own turn."""

from components.language import tr
from components.utilizers import summary
from components.utilizers.attacks import counterattack
from components.utilizers.model import COUNTER_TARGETS, TECHNOLOGIES, Kit, Rules
from components.utilizers.words import LABELS
from generator.art.scene import Shape
from generator.games.utilizers import patches, signs
from generator.games.utilizers.aid_layout import BAR, FOOT, TOP, Column

ORDERS, MOVES, ATTACKS = Column(4.5, 65), Column(72.5, 57), Column(132.5, 49)
ICON = 8.6
ORDER_ROW, HUNT_ROW = 10.6, 14.6


def shapes(kit: Kit) -> list[Shape]:
    return [*_collect(kit.rules), *_orders(kit.rules), *_moves(kit.rules), *_attacks(kit.rules)]


def _collect(rules: Rules) -> list[Shape]:
    y = TOP + BAR
    return [
        *ORDERS.bar(TOP, tr("Collect"), 1),
        *signs.coin("+", ORDERS.left + ICON / 2, y + 5.8, ICON),
        *signs.rule(summary.collecting(rules), ORDERS.box(y + 0.4, 11, ICON + 2)),
    ]


def _orders(rules: Rules) -> list[Shape]:
    orders = summary.orders(rules)
    top = FOOT - len(orders) * ORDER_ROW
    found = ORDERS.bar(top - BAR - 0.6, tr("One work order"), 2)
    for index, (piece, text) in enumerate(orders.items()):
        y = top + index * ORDER_ROW
        found += [ORDERS.band(y, ORDER_ROW)] if index % 2 else []
        found.append(signs.token(piece, 0, ORDERS.left + ICON / 2, y + ORDER_ROW / 2, ICON))
        found += signs.named_rule(_order_name(piece), text, ORDERS.box(y, ORDER_ROW, ICON + 2))
    return found


def _order_name(piece: str) -> str:
    """The cards have one price for all technologies."""
    if piece in TECHNOLOGIES:
        return tr("Technology: {name}", name=LABELS[piece])
    return tr("Ship or cruiser") if piece == "ship" else str(LABELS[piece])


def _moves(rules: Rules) -> list[Shape]:
    title = tr("Move {count, plural, one {# ship} other {# ships}}", count=rules.civilization_logistics)
    found = MOVES.bar(TOP, title, 3)
    rows = (
        (patches.WRECKING, tr("Fly"), summary.flying(rules), 14.0),
        (patches.PORTAL_JUMP, tr("Portal jump"), summary.portal_jump(rules), 10.6),
        (patches.PLANET_JUMP, tr("Planet jump"), summary.PLANET_JUMP, 10.6),
    )
    y = TOP + BAR + 1.2
    for patch, name, text, height in rows:
        found.append(patches.placed(patch, MOVES.middle, y + 5.4, 0.33))
        found += signs.named_rule(name, text, MOVES.box(y + 11, height))
        y += 11.6 + height
    return [*found, MOVES.band(y, FOOT - y), *signs.named_rule(tr("Give"), summary.GIVING, MOVES.box(y, FOOT - y, 0.6))]


def _attacks(rules: Rules) -> list[Shape]:
    y = TOP + BAR + 0.4
    found = [*ATTACKS.bar(TOP, tr("All attack"), 4), *signs.rule(summary.ATTACKING, ATTACKS.box(y, 11))]
    y += 11.2
    for index, target in enumerate(COUNTER_TARGETS):
        needed = counterattack(rules, target, rules.mothership_attackers).need
        found += [] if index % 2 else [ATTACKS.band(y, HUNT_ROW)]
        found += [
            patches.placed(patches.HUNTS[target], ATTACKS.left + 13.8, y + 5.7, 0.31),
            *signs.need(needed, ATTACKS.right - 9, y + 5.7, 8.4),
            *signs.rule(summary.hunted(rules, target), ATTACKS.box(y + 10.6, 3.8, 0.6)),
        ]
        y += HUNT_ROW
    return [*found, *signs.rule(summary.CIVILIZATIONS_MODIFIERS, ATTACKS.box(y, FOOT - y))]
