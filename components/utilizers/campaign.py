"""From a mission, and what was carried to it, to the kit that is played with and the pieces that it starts with."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from components.errors import InputError
from components.language import Message
from components.utilizers.hexes import BIT, BY_NAME, NAME, Cells, cells, first, has, nearest, region_of
from components.utilizers.missions import Carried, Mission, Part, Placed
from components.utilizers.model import CivilizationId, Kit, Prices, Purchase, Site
from components.utilizers.quickstart import quick_pieces
from components.utilizers.star_map import dead_ends, terrain_of

# With no cards in the box, everybody plays as this one, which has no bonus.
PLAIN_SIDE: CivilizationId = "federation"
NEEDS: dict[Purchase, Part] = {"cruiser": "cruisers", "base": "bases", "technology": "technologies"}


def mission_numbered(kit: Kit, number: int) -> Mission:
    if not 1 <= number <= len(kit.missions):
        raise InputError(
            Message("A mission's number is 1 to {last}, not {number}.", last=len(kit.missions), number=number)
        )
    return kit.missions[number - 1]


def check_carried(kit: Kit, ids: Collection[str]) -> None:
    known = [each.id for each in _all_carried(kit)]
    for unknown in (name for name in ids if name not in known):
        raise InputError(
            Message(
                "There is no reward or mark “{name}”. There are: {known}.", name=unknown[:20], known=", ".join(known)
            )
        )
    for mission in kit.missions:
        if sum(reward.id in ids for reward in mission.rewards) > 1:
            raise InputError(Message("Only one reward can be chosen after mission {number}.", number=mission.number))


def _all_carried(kit: Kit) -> list[Carried]:
    return [each for mission in kit.missions for each in (*mission.rewards, mission.mark) if each]


def counting(kit: Kit, number: int | None, ids: Collection[str]) -> list[Carried]:
    """Those of these rewards and marks that count in this mission."""
    return [each for each in _all_carried(kit) if each.id in ids and each.counts_in == number] if ids else []


def closed_cells(mission: Mission, sites: tuple[Site, ...]) -> Cells:
    """A hunted mothership could sit out the mission on these, so they are out of play."""
    return dead_ends(sites, region_of(mission.sheets)) if mission.is_a_hunt else 0


def in_play(kit: Kit, number: int | None, opponents: int, carried: Collection[str] = ()) -> Kit:
    """With no number, or a kit that is a mission's already, it is the same kit."""
    if number is None or kit.mission:
        return kit
    mission, rules, gains = mission_numbered(kit, number), kit.rules, counting(kit, number, carried)
    start_ships = max(0, rules.start_ships + sum(each.enemy_ships for each in gains))
    fleet = mission.fleet or rules.fleet
    reserve = mission.reserve[opponents - 1] if mission.reserve else rules.start_reserve
    rules = replace(
        rules,
        rounds=max(1, mission.rounds + sum(each.rounds for each in gains)),
        fleet=fleet,
        start_ships=min(start_ships, fleet - min(reserve, fleet)),
        start_reserve=min(reserve, rules.reserve),
        logistics=mission.logistics or rules.logistics,
        reinforcement=mission.reinforcement or rules.reinforcement,
        box=mission.box,
        goals=mission.goals[opponents - 1] if mission.goals else None,
    )
    region = region_of(mission.sheets) & ~closed_cells(mission, kit.sites_of(mission))
    return replace(
        kit,
        rules=rules,
        sites=tuple(site for site in kit.sites_of(mission) if has(region, BY_NAME[site.cell])),
        prices=tuple(_prices(prices, mission) for prices in kit.prices),
        automa=mission.cards or kit.automa,
        mission=mission,
        region=region,
    )


def _prices(prices: Prices, mission: Mission) -> Prices:
    if "cards" not in mission.box:
        return Prices(prices.civilization)
    return replace(prices, **{purchase: None for purchase, part in NEEDS.items() if part not in mission.box})


def starting_pieces(kit: Kit, sides: Sequence[CivilizationId], carried: Collection[str] = ()) -> list[Placed]:
    """Of the kit in play. In the whole episode these are the quick start's, and the Utilizers land by a die."""
    if kit.mission and kit.mission.set_ups:
        placed = list(kit.mission.set_ups[len(sides) - 1])
    else:
        by_side = enumerate(quick_pieces(kit, sides), 1)
        placed = [Placed(side, piece, NAME[cell]) for side, pieces in by_side for piece, cell in pieces]
    for gain in counting(kit, kit.mission.number if kit.mission else None, carried):
        for side in range(1, len(sides) + 1):
            placed = _with_ships(kit, placed, side, gain.ships)
        room = (
            kit.rules.fleet - kit.rules.start_reserve - sum((each.side, each.piece) == (0, "ship") for each in placed)
        )
        placed = _with_ships(kit, placed, 0, min(gain.enemy_ships, room))
    return placed


def _with_ships(kit: Kit, placed: list[Placed], side: int, more: int) -> list[Placed]:
    """More go on the empty cells nearest that side's first ship. For fewer, its last stay in the box."""
    own = [each for each in placed if (each.side, each.piece) == (side, "ship")]
    if more < 0 or not own:
        return [each for each in placed if each not in own[more:]]
    for _ in range(more):
        empty = terrain_of(kit.sites, kit.region).space & ~cells(BY_NAME[each.cell] for each in placed)
        placed = [*placed, Placed(side, "ship", NAME[first(nearest(BIT[BY_NAME[own[0].cell]], empty))])]
    return placed
