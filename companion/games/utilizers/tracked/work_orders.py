"""A Civilization's work orders (U34, U36, U37, U39a), and giving a planet away (U2)."""

from companion.engine.protocol import Action, RuleError
from companion.games.utilizers.tracked import treasury
from companion.games.utilizers.tracked.actions import Give, Order, Relocate, Research, Work
from companion.games.utilizers.tracked.board import Nation
from companion.games.utilizers.tracked.events import Gives, Relocates, Researches, Works
from companion.games.utilizers.tracked.state import Log, State
from components.language import Message
from components.utilizers.hexes import BIT, NAME, Cells, around, cell_named, has, names
from components.utilizers.model import PURCHASES, TECHNOLOGIES, Kit, Purchase, Technology
from components.utilizers.words import TECHNOLOGY_NAMES

ORDERS: tuple[Order, ...] = ("ship", "cruiser", "colony", "base")
WHERE: dict[Order, Message] = {
    "ship": Message("A ship is built on an empty cell next to one of your planets."),
    "cruiser": Message("A cruiser is built on an empty cell next to one of your planets."),
    "colony": Message("A colony goes on a neutral planet next to one of your ships, and the Union's only on water."),
    "base": Message("A base goes on one of your planets that has none."),
}


def settleable(state: State, nation: Nation) -> Cells:
    """The neutral planets next to its ships that it could live on."""
    suitable = state.terrain.water if nation.card.is_union else state.terrain.planets
    return suitable & ~state.board.settled & around(nation.fleet)


def moves_allowed(kit: Kit, nation: Nation) -> int:
    """U35, with one more for the logistics technology. The Union's number never changes."""
    if nation.card.is_union:
        return kit.rules.civilization_logistics
    return kit.rules.civilization_logistics + ("logistics" in nation.technologies)


def researchable(nation: Nation) -> list[Technology]:
    barred = (*nation.technologies, "logistics") if nation.card.is_union else nation.technologies
    return [technology for technology in TECHNOLOGIES if technology not in barred]


def has_room_for(nation: Nation, purchase: Purchase) -> bool:
    """Whether the fleet is below its limit of ships, or of cruisers."""
    if purchase == "cruiser":
        return nation.cruisers.bit_count() < nation.allowance.most_cruisers
    return nation.ships.bit_count() < nation.allowance.most_ships


def rule_against(kit: Kit, nation: Nation, purchase: Purchase) -> Message | None:
    """What forbids this order, wherever it would be carried out and whatever it costs."""
    match purchase:
        case "ship" if not has_room_for(nation, "ship"):
            return Message("Your fleet has all the ships that it may have.")
        case "cruiser" if not has_room_for(nation, "cruiser"):
            return Message("Your fleet may not have another cruiser.")
        case "colony" if not treasury.lost_planets(kit, nation):
            return Message("A new colony needs a marker that was plundered earlier.")
        case "base" if not nation.card.bases:
            return Message("Your Civilization cannot build bases.")
        case "base" if nation.bases.bit_count() >= kit.rules.bases:
            return Message("All your bases are built.")
        case "technology" if not researchable(nation):
            return Message("You have every technology.")
    return None


def _obstacle(kit: Kit, nation: Nation, purchase: Purchase) -> RuleError | None:
    price = treasury.price(kit, nation, purchase)
    if rule := rule_against(kit, nation, purchase):
        return RuleError(rule)
    if price is None:
        return RuleError("Your Civilization cannot give this order.")
    if price > nation.credits:
        return RuleError(
            "It costs {price, plural, one {# credit} other {# credits}}, and you have {credits}.",
            price=price,
            credits=nation.credits,
        )
    return None


def sites(state: State, nation: Nation, order: Order) -> Cells:
    match order:
        case "ship" | "cruiser":
            return around(nation.planets) & state.board.empty(state.terrain)
        case "colony":
            return settleable(state, nation)
        case "base":
            return nation.planets & ~nation.bases


def _can_relocate(kit: Kit, nation: Nation) -> bool:
    """It costs the Union what a colony does."""
    return nation.card.is_union and treasury.can_afford(kit, nation, "colony")


def work_orders(kit: Kit, state: State, nation: Nation) -> list[Action]:
    found: list[Action] = []
    for order in ORDERS:
        if not _obstacle(kit, nation, order):
            found += [Work(order, cell) for cell in names(sites(state, nation, order))]
    if not _obstacle(kit, nation, "technology"):
        found += [Research(technology) for technology in researchable(nation)]
    if _can_relocate(kit, nation):
        found += [Relocate(start, cell) for cell in names(settleable(state, nation)) for start in names(nation.planets)]
    return found


def obstacles(kit: Kit, state: State, nation: Nation) -> dict[Purchase, str]:
    """Why each order that this Civilization could give at other times is not offered now."""
    found: dict[Purchase, str] = {}
    for order in ORDERS:
        if not sites(state, nation, order):
            found[order] = str(WHERE[order])
    for purchase in PURCHASES:
        if obstacle := _obstacle(kit, nation, purchase):
            found[purchase] = str(obstacle)
    return {purchase: why for purchase, why in found.items() if treasury.price(kit, nation, purchase) is not None}


def _check(kit: Kit, nation: Nation, purchase: Purchase) -> None:
    if obstacle := _obstacle(kit, nation, purchase):
        raise obstacle


def work(kit: Kit, state: State, nation: Nation, action: Work, log: Log) -> None:
    cell = cell_named(action.cell)
    _check(kit, nation, action.order)
    if not has(sites(state, nation, action.order), cell):
        raise RuleError(WHERE[action.order])
    treasury.pay(kit, nation, action.order)
    piece: str = action.order
    match action.order:
        case "ship":
            nation.ships |= BIT[cell]
        case "cruiser":
            nation.cruisers |= BIT[cell]
        case "base":
            nation.bases |= BIT[cell]
        case "colony" if nation.lost_colonies:
            nation.colonies |= BIT[cell]
            nation.lost_colonies -= 1
        case "colony":
            # A headquarters comes back last, since it does no more than a colony and is a richer prize.
            nation.headquarters |= BIT[cell]
            piece = "headquarters"
    income = treasury.income(kit, nation) if action.order == "colony" else None
    log.tell_why(Works(nation.seat, nation.credits, piece, NAME[cell], income), action)


def research(kit: Kit, nation: Nation, action: Research, log: Log) -> None:
    if action.technology not in researchable(nation):
        raise RuleError("You cannot research {technology}.", technology=TECHNOLOGY_NAMES[action.technology])
    _check(kit, nation, "technology")
    nation.technologies = (*nation.technologies, action.technology)
    treasury.pay(kit, nation, "technology")
    log.tell_why(Researches(nation.seat, nation.credits, action.technology), action)


def relocate(kit: Kit, state: State, nation: Nation, action: Relocate, log: Log) -> None:
    start, cell = cell_named(action.start), cell_named(action.cell)
    if not (nation.card.is_union and has(nation.planets, start) and has(settleable(state, nation), cell)):
        raise RuleError(
            "Only the Union moves a piece, from one of its planets to a neutral water planet next to its ship."
        )
    if not _can_relocate(kit, nation):
        raise RuleError("Moving a piece costs as much as a colony, and you have too few credits.")
    if has(nation.colonies, start):
        nation.colonies = nation.colonies & ~BIT[start] | BIT[cell]
    else:
        nation.headquarters = nation.headquarters & ~BIT[start] | BIT[cell]
    treasury.pay(kit, nation, "colony")
    log.tell_why(Relocates(nation.seat, nation.credits, NAME[start], NAME[cell]), action)


def gifts(state: State, nation: Nation) -> list[Give]:
    found = []
    for other in state.board.nations:
        if other is not nation:
            suitable = state.terrain.water if other.card.is_union else state.terrain.planets
            found += [Give(cell, other.seat) for cell in names(nation.colonies & suitable & around(other.fleet))]
    return found


def give(kit: Kit, state: State, nation: Nation, action: Give, log: Log) -> None:
    cell = cell_named(action.cell)
    if Give(NAME[cell], action.seat) not in gifts(state, nation):
        raise RuleError(
            "A colony can be given only to a Civilization with a ship next to it, and to the Union only on water."
        )
    receiver = state.board.nation_in(action.seat)
    state.board.clear(BIT[cell])
    receiver.colonies |= BIT[cell]
    # The giver has lost a planet, and the receiver has made good one of its own losses, if it has any.
    nation.lost_colonies += 1
    receiver.lost_colonies = max(0, receiver.lost_colonies - 1)
    log.tell(Gives(nation.seat, NAME[cell], action.seat, treasury.income(kit, nation), treasury.income(kit, receiver)))
