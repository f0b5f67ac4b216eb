"""Why a bot took a step, in words."""

from companion.games.utilizers.tracked.actions import Why
from components.language import Message
from components.utilizers.hexes import BY_NAME, SECTOR_NAMES, SECTOR_OF

# For a step that names the cell which it is about.
ABOUT_A_CELL: dict[Why, Message] = {
    "harvests": Message("Turning the block on {about} into ships."),
    "tends": Message("Moving up to the block on {about}."),
    "spreads": Message("The fleet is short of ships in {region}."),
    "posts": Message("Claiming {region} for a mothership."),
    "escorts": Message("Shielding the mothership on {about}."),
    "gathers": Message("Gathering for a raid on the planet on {about}."),
    "raids": Message("Raiding the planet on {about}."),
    "strikes": Message("Surrounding the ship on {about}."),
    "hunts": Message("Going for the Utilizer on {about}."),
    "pairs": Message("The mothership on {about} takes two attackers."),
    "wrecks": Message("The block on {about} would have become ships or a mothership."),
    "guards": Message("Guarding the planet on {about}, where a raid is gathering."),
    "blocks": Message("The Utilizers need {about} to win in their next turn."),
    "resettles": Message("A colony on {about} wins back lost income."),
    "fortifies": Message("The planet on {about} is within the raiders' reach."),
    "evacuates": Message("A raid is gathering at {about}."),
}
SECTORS = {
    "north-west": Message("the north-west"),
    "north-east": Message("the north-east"),
    "south-east": Message("the south-east"),
    "south-west": Message("the south-west"),
}
GENERAL: dict[Why, Message] = {
    "wins": Message("This is part of a plan to win in this turn."),
    "chain": Message("Bringing blocks together for a mothership."),
    "mothership": Message("Each mothership brings two of the goals nearer."),
    "fleet": Message("Bringing the fleet onto the map."),
    "shelters": Message("Closing ranks, to be harder to hit."),
    "hides": Message("Taking the mothership to where it is harder to attack."),
    "nears": Message("Taking up a better place for the next turn."),
    "rebuilds": Message("The fleet is below its limit, and can use another gun."),
    "invests": Message("Enough of the game is left for this to pay."),
    "saves": Message("Keeping the credits for something better."),
    "convoys": Message("Taking the convoy on towards its row."),
    "whim": Message("It chooses at random."),
}


def _region(cell: str) -> Message:
    sector = SECTOR_OF.get(BY_NAME[cell])
    return Message("the centre") if sector is None else SECTORS[SECTOR_NAMES[sector]]


def reason(why: Why | None, about: str | None) -> Message | None:
    if about and why in ABOUT_A_CELL:
        return ABOUT_A_CELL[why](about=about, region=_region(about))
    return GENERAL.get(why) if why else None
