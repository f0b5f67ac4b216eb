"""The solo deck's steps in words: short for a card, and whole for the aid and the rulebook."""

from components.language import Message, tr
from components.utilizers.automa import Difficulty, Verb
from components.utilizers.hexes import NAME, SECTOR_NAMES
from components.utilizers.model import Kit
from components.utilizers.star_map import sector_portal, terrain_of
from components.utilizers.summary import supply_yields

VERB_NAMES: dict[Verb, Message] = {
    "salvage": Message("Salvage"),
    "unpack": Message("Unpack"),
    "build": Message("Build"),
    "arrive": Message("Arrive"),
    "escort": Message("Escort"),
    "raid": Message("Raid"),
    "ambush": Message("Ambush"),
    "attack": Message("Attack"),
}
DIFFICULTY_NAMES: dict[Difficulty, Message] = {
    "easy": Message("Easy"),
    "normal": Message("Normal"),
    "hard": Message("Hard"),
}
# By the ids in SECTOR_NAMES, for use inside a sentence.
SECTOR_WORDS = {
    "north-west": Message("north-west"),
    "north-east": Message("north-east"),
    "south-east": Message("south-east"),
    "south-west": Message("south-west"),
}
_ON_CARD: dict[Verb, Message] = {
    "salvage": Message("Blocks by portal {portal}. Each Supply rolls."),
    "unpack": Message("First blocks: {ships, plural, one {# ship} other {# ships}} for each."),
    "build": Message("{chain, plural, other {# blocks}} make a mothership."),
    "arrive": Message("Ships from the box, by portal {portal}."),
    "escort": Message("Fill up round each mothership."),
    "raid": Message("Fill up round the planet to raid."),
    "ambush": Message("Fill up round your first ship."),
    "attack": Message("Every target, but not in round 1."),
}
_IN_FULL: dict[Verb, Message] = {
    "salvage": Message(
        "Put that many blocks by the card's portal. Then roll for the Supply, and then for the Universal: {yields}. "
        "Those blocks go only next to it, in the order 1 to 6, or are lost."
    ),
    "unpack": Message(
        "Take that many first blocks, one at a time. Swap each for a ship from the box, and put {more} more by that "
        "cell."
    ),
    "build": Message(
        "Only with {chain} or more blocks anywhere on the map: remove the first {chain}. Put the next missing "
        "mothership (Supply, Attack, Transport, Universal) by the portal of the first sector with no mothership."
    ),
    "arrive": Message("Put that many ships from the box by the card's portal."),
    "escort": Message("Fill up round each mothership, first to last."),
    "raid": Message(
        "Fill up round the first of your planets that has a Utilizer next to it or, if none has, round the first "
        "of them all. While the Transport is on the map, fill up to 1 more."
    ),
    "ambush": Message("Fill up round the first of your ships and cruisers."),
    "attack": Message(
        "Not in round 1. Attack each of your planets, first to last, and then each of your ships, if enough "
        "Utilizers are next to it. All of those join in, unless they have attacked already. Skip a need above 6. "
        "Put the blocks by the target, starting with a ship's own cell."
    ),
}


def _portal_number(kit: Kit, sector: str) -> int:
    terrain = terrain_of(kit.sites)
    return terrain.numbered.index(sector_portal(terrain, SECTOR_NAMES.index(sector))) + 1


def sector_portals(kit: Kit) -> str:
    terrain = terrain_of(kit.sites)
    return ", ".join(
        tr(
            "{sector} portal {number} ({cell})",
            sector=SECTOR_WORDS[sector],
            number=_portal_number(kit, sector),
            cell=NAME[sector_portal(terrain, index)],
        )
        for index, sector in enumerate(SECTOR_NAMES)
    )


def on_card(kit: Kit, verb: Verb, sector: str) -> str:
    """It follows the step's number, if it has one."""
    rules = kit.rules
    return str(_ON_CARD[verb](portal=_portal_number(kit, sector), ships=rules.unpacked_ships, chain=rules.chain))


def in_full(kit: Kit, verb: Verb) -> str:
    rules = kit.rules
    return str(_IN_FULL[verb](yields=supply_yields(rules), more=rules.unpacked_ships - 1, chain=rules.chain))


def terms() -> dict[str, str]:
    """The words that the steps use, with their meanings."""
    return {
        tr("First"): tr(
            "Look in the card's sector 1, then 2, 3 and 4, and in the centre last. Within one of these, read the rows "
            "as the card's arrow says, like lines of a page. What you meet first is first."
        ),
        tr("By"): tr(
            "On the empty cells next to it, in the card's order 1 to 6. When those are full, go on to the cells two "
            "away, read as the arrow says."
        ),
        tr("Fill up"): tr(
            "Add ships on the empty cells next to it, in the order 1 to 6, until that many ordinary ships are next to "
            "it or no cell is left. Take the first idle ships, and then ships from the box."
        ),
        tr("Idle"): tr(
            "A ship, even one just placed, that is next to no mothership and to no Civilization's ship or planet."
        ),
    }
