"""What a Civilization earns from its planets, and what its work orders cost (U42)."""

from companion.games.utilizers.tracked.board import Nation
from components.utilizers.model import Kit, Purchase


def lost_headquarters(kit: Kit, nation: Nation) -> int:
    return max(0, kit.starting_headquarters(nation.card) - nation.headquarters.bit_count())


def lost_planets(kit: Kit, nation: Nation) -> int:
    return nation.lost_colonies + lost_headquarters(kit, nation)


def income(kit: Kit, nation: Nation) -> int:
    return kit.rules.income(nation.allowance.income, lost_planets(kit, nation))


def income_at_stake(kit: Kit, nation: Nation) -> int:
    """What the loss of one more planet would take from the income."""
    return income(kit, nation) - kit.rules.income(nation.allowance.income, lost_planets(kit, nation) + 1)


def collect(kit: Kit, nation: Nation) -> None:
    nation.credits = min(kit.rules.most_credits, nation.credits + income(kit, nation))


def price(kit: Kit, nation: Nation, purchase: Purchase) -> int | None:
    """None if the Civilization can never give this order."""
    return kit.prices_of(nation.card.id).of(purchase)


def can_afford(kit: Kit, nation: Nation, purchase: Purchase) -> bool:
    cost = price(kit, nation, purchase)
    return cost is not None and cost <= nation.credits


def pay(kit: Kit, nation: Nation, purchase: Purchase) -> None:
    nation.credits -= price(kit, nation, purchase) or 0
