"""The solo deck in words: each step as its card says it, and the few rules that hold for all cards."""

from components.language import Message, tr
from components.utilizers.automa import AutomaCard, Difficulty, Verb
from components.utilizers.missions import Mission
from components.utilizers.model import Kit
from components.utilizers.words import noun

VERB_NAMES: dict[Verb, Message] = {
    "arrive": Message("Arrive"),
    "salvage": Message("Salvage", sense="step"),
    "unpack": Message("Unpack"),
    "build": Message("Build"),
    "land": Message("Land"),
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
# "This many" is the number beside the step's name.
_STEPS: dict[Verb, Message] = {
    "arrive": Message("Put this many Utilizer ships next to portal {portal}."),
    "salvage": Message("Put this many blocks next to portal {portal}."),
    "unpack": Message("Swap every block on the map for a Utilizer ship."),
    "build": Message(
        "With {chain, plural, other {# or more blocks}} on the map, swap the {chain} nearest portal {portal} for the "
        "{piece}, if it is in the box. Put it next to the portal."
    ),
    "land": Message("If the {piece} is in the box, put it next to portal {portal}."),
    "escort": Message("Add Utilizer ships until each mothership has this many next to it."),
    "raid": Message("Put this many Utilizer ships next to your colony or headquarters nearest portal {portal}."),
    "ambush": Message("Put this many Utilizer ships next to your ship or cruiser nearest portal {portal}."),
}
# By the step that gives the target.
_ATTACKS: dict[Verb, Message] = {
    "raid": Message(
        "If {least} or more Utilizers are next to it, they attack. Loot: {loot} (headquarters {heavy_loot})."
    ),
    "ambush": Message(
        "If {least} or more Utilizers are next to it, they attack. Loot: {loot}. (Cruiser or Union ship: {heavy} or "
        "more, loot {heavy_loot}.)"
    ),
}
_ALL_ATTACK = Message(
    "If {least} or more Utilizers are next to it, they all attack it with one roll.{heavy, select, "
    "cruiser { A cruiser takes {more} or more.} union { A cruiser or a Union ship takes {more} or more.} other {}}"
)
READING_ORDER = Message("Every tie goes by reading order: top row first, and left to right.")


def step_text(kit: Kit, card: AutomaCard, index: int) -> str:
    step, targets = card.steps[index], kit.rules.targets
    mission = kit.missions[card.mission - 1] if card.mission else None
    if mission and mission.set_ups and (words := _in_a_mission(kit, mission, card, index)):
        return str(words)
    if step.verb != "attack":
        piece = step.mothership and noun(step.mothership)
        return str(_STEPS[step.verb](piece=piece, portal=card.portal, chain=kit.rules.chain))
    aim = card.steps[index - 1].verb
    usual, heavy = (
        (targets["colony"], targets["headquarters"]) if aim == "raid" else (targets["ship"], targets["cruiser"])
    )
    loot = Message("{count, plural, one {# ship} other {# ships}} to the reserve", count=usual.blocks)
    return str(_ATTACKS[aim](least=usual.attackers, loot=loot, heavy=heavy.attackers, heavy_loot=heavy.blocks))


def _in_a_mission(kit: Kit, mission: Mission, card: AutomaCard, index: int) -> Message | None:
    """A mission with a set-up has no headquarters and no loot, and may lack cruisers and the Union."""
    targets = kit.rules.targets
    match card.steps[index].verb:
        case "raid":
            return Message(
                "Put this many Utilizer ships next to your colony nearest portal {portal}.", portal=card.portal
            )
        case "ambush" if "cruisers" not in mission.box:
            return Message(
                "Put this many Utilizer ships next to your ship nearest portal {portal}.", portal=card.portal
            )
        case "attack" if card.steps[index - 1].verb == "raid":
            return _ALL_ATTACK(least=targets["colony"].attackers, heavy="none")
        case "attack":
            return _ALL_ATTACK(
                least=targets["ship"].attackers, heavy=_heavy_ships(mission), more=targets["cruiser"].attackers
            )
    return None


def _heavy_ships(mission: Mission) -> str:
    """Which ships that take more attackers it can have, as _ALL_ATTACK selects them. The Union needs its card."""
    if "cards" in mission.box:
        return "union"
    return "cruiser" if "cruisers" in mission.box else "none"


def terms(with_loot: bool = True) -> dict[str, str]:
    """The words that the steps use, with their meanings."""
    found = {
        tr("Next to"): tr(
            "On the empty cells next to it, in reading order. Pieces come from the box. With no room, they stay in "
            "the box."
        ),
        tr("Nearest"): tr(
            "Count the cells from the portal, through whatever lies between. It is the target even if it has no room."
        ),
        tr("Your"): tr("That of any Civilization."),
    }
    if with_loot:
        found[tr("Loot")] = tr(
            "The deck takes ships in place of blocks. They go from the box to the reserve, up to its limit, and never "
            "leave it."
        )
    found[tr("Ties")] = str(READING_ORDER)
    return found
