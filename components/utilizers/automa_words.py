"""The solo deck's steps in words: short for a card, and whole for the aid and the rulebook."""

from components.utilizers.automa import Verb
from components.utilizers.hexes import NAME, SECTOR_NAMES
from components.utilizers.model import BUILD_ORDER, Kit
from components.utilizers.star_map import sector_portal, terrain_of
from components.utilizers.summary import supply_yields


def portal_name(kit: Kit, sector: str) -> str:
    terrain = terrain_of(kit.sites)
    portal = sector_portal(terrain, SECTOR_NAMES.index(sector))
    return f"portal {terrain.numbered.index(portal) + 1}"


def sector_portals(kit: Kit) -> str:
    terrain = terrain_of(kit.sites)
    return ", ".join(
        f"{sector} {portal_name(kit, sector)} ({NAME[sector_portal(terrain, index)]})"
        for index, sector in enumerate(SECTOR_NAMES)
    )


def on_card(kit: Kit, verb: Verb, sector: str) -> str:
    """It follows the step's number, if it has one."""
    portal = portal_name(kit, sector)
    return {
        "salvage": f"Blocks by {portal}. Each Supply rolls.",
        "unpack": f"First blocks: {kit.rules.unpacked_ships} ships for each.",
        "build": f"{kit.rules.chain} blocks make a mothership.",
        "arrive": f"Ships from the box, by {portal}.",
        "escort": "Fill up round each mothership.",
        "raid": "Fill up round the planet to raid.",
        "ambush": "Fill up round your first ship.",
        "attack": "Every target, but not in round 1.",
    }[verb]


def in_full(kit: Kit, verb: Verb) -> str:
    rules = kit.rules
    kinds = ", ".join(kind.title() for kind in BUILD_ORDER)
    return {
        "salvage": (
            "Put that many blocks by the card's portal. Then roll for the Supply, and then for the Universal: "
            f"{supply_yields(rules)}. Those blocks go only next to it, in the order 1 to 6, or are lost."
        ),
        "unpack": (
            f"Take that many first blocks, one at a time. Swap each for a ship from the box, and put "
            f"{rules.unpacked_ships - 1} more by that cell."
        ),
        "build": (
            f"Only with {rules.chain} or more blocks anywhere on the map: remove the first {rules.chain}. Put the next "
            f"missing mothership ({kinds}) by the portal of the first sector with no mothership."
        ),
        "arrive": "Put that many ships from the box by the card's portal.",
        "escort": "Fill up round each mothership, first to last.",
        "raid": (
            "Fill up round the first of your planets that has a Utilizer next to it or, if none has, round the first "
            "of them all. While the Transport is on the map, fill up to 1 more."
        ),
        "ambush": "Fill up round the first of your ships and cruisers.",
        "attack": (
            "Not in round 1. Attack each of your planets, first to last, and then each of your ships, if enough "
            "Utilizers are next to it. All of those join in, unless they have attacked already. Skip a need above 6. "
            "Put the blocks by the target, starting with a ship's own cell."
        ),
    }[verb]


TERMS = {
    "First": (
        "Look in the card's sector 1, then 2, 3 and 4, and in the centre last. Within one of these, read the rows "
        "as the card's arrow says, like lines of a page. What you meet first is first."
    ),
    "By": (
        "On the empty cells next to it, in the card's order 1 to 6. When those are full, go on to the cells two "
        "away, read as the arrow says."
    ),
    "Fill up": (
        "Add ships on the empty cells next to it, in the order 1 to 6, until that many ordinary ships are next to "
        "it or no cell is left. Take the first idle ships, and then ships from the box."
    ),
    "Idle": "A ship, even one just placed, that is next to no mothership and to no Civilization's ship or planet.",
}
