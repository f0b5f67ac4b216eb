"""What `simulate --json` counts in a game."""

from collections import Counter
from collections.abc import Sequence

from companion.engine.events import Event
from companion.games.black_angel.events import Bought, ChoseSequenceB, Guarded, RivalTakes, TurnedOver, TurnEnds
from companion.games.black_angel.tracked.events import (
    Installed,
    Landed,
    PenaltyPaid,
    Played,
    Posted,
    PushedOff,
    RivalLands,
    Salvaged,
    TollPaid,
    Used,
    Worked,
)
from components.black_angel.model import Kit

COUNTED: dict[type[Event], str] = {
    Played: "cards_played",
    Bought: "dice_bought",
    TurnedOver: "dice_turned_over",
    Guarded: "dice_guarded",
    Installed: "technologies_installed",
    PushedOff: "advanced_pushed_off",
    Landed: "delegations_laid",
    Used: "delegations_used",
    Salvaged: "salvage",
    ChoseSequenceB: "sequence_b",
    Posted: "robots_posted",
    PenaltyPaid: "penalties_paid",
    TurnEnds: "turns",
    RivalLands: "rival_delegations_laid",
    TollPaid: "rival_delegations_used",
}


def tallies(kit: Kit, events: Sequence[Event]) -> Counter[str]:
    """Research, repair and destroy are counted once for each die spent on them."""
    counts = Counter(COUNTED[type(event)] for event in events if type(event) in COUNTED)
    counts.update(event.bay for event in events if isinstance(event, Worked))
    counts.update("rival_dice_bought" for event in events if isinstance(event, RivalTakes) and event.price)
    counts.update("rival_dice_sold" for event in events if isinstance(event, Bought) and event.from_rival)
    return counts
