"""Why a bot took a step, in words."""

from companion.engine.protocol import Event
from companion.games.utilizers.tracked.actions import Why
from components.utilizers.hexes import BY_NAME, SECTOR_NAMES, SECTOR_OF

# For a step that names the cell which it is about.
ABOUT_A_CELL: dict[Why, str] = {
    "harvests": "Turning the block on {about} into ships.",
    "tends": "Moving up to the block on {about}.",
    "spreads": "The fleet is short of ships in {about:sector}.",
    "posts": "Claiming {about:sector} for a mothership.",
    "escorts": "Shielding the mothership on {about}.",
    "gathers": "Gathering for a raid on the planet on {about}.",
    "raids": "Raiding the planet on {about}.",
    "strikes": "Surrounding the ship on {about}.",
    "hunts": "Going for the Utilizer on {about}.",
    "pairs": "The mothership on {about} takes two attackers.",
    "wrecks": "The block on {about} would have become ships or a mothership.",
    "guards": "Guarding the planet on {about}, where a raid is gathering.",
    "blocks": "The Utilizers need {about} to win in their next turn.",
    "resettles": "A colony on {about} wins back lost income.",
    "fortifies": "The planet on {about} is within the raiders' reach.",
    "evacuates": "A raid is gathering at {about}.",
}
GENERAL: dict[Why, str] = {
    "wins": "This is part of a plan to win in this turn.",
    "harvests": "Turning a block into ships.",
    "chain": "Bringing blocks together for a mothership.",
    "tends": "Moving up to a block.",
    "mothership": "Each mothership brings two of the goals nearer.",
    "fleet": "Bringing the fleet onto the map.",
    "spreads": "The fleet is needed in every sector.",
    "posts": "Motherships need sectors of their own, and escorts.",
    "shelters": "Closing ranks, to be harder to hit.",
    "hides": "Taking the mothership to where it is harder to attack.",
    "strikes": "Lining up an attack.",
    "nears": "Taking up a better place for the next turn.",
    "hunts": "Bringing a target into range.",
    "pairs": "A mothership takes two attackers.",
    "wrecks": "That block would have become ships or a mothership.",
    "guards": "Keeping the Utilizers from a planet.",
    "blocks": "Standing in the way of their nearest goal.",
    "rebuilds": "The fleet is below its limit, and can use another gun.",
    "invests": "Enough of the game is left for this to pay.",
    "saves": "Keeping the credits for something better.",
    "rallies": "There is more to hit than the usual moves can reach.",
    "whim": "It chooses at random.",
}


def sector_of(cell: str) -> str:
    sector = SECTOR_OF.get(BY_NAME[cell])
    return "the centre" if sector is None else f"the {SECTOR_NAMES[sector]}"


def reason_for(why: Why | None, about: str | None) -> str | None:
    """A sentence in which {about} is still to be filled in."""
    if why is None:
        return None
    return ABOUT_A_CELL[why] if about and why in ABOUT_A_CELL else GENERAL.get(why)


def reason(event: Event) -> str | None:
    """An attack speaks for itself."""
    return None if event.kind == "attack" else reason_for(event.facts.get("why"), event.facts.get("about"))
