"""The variables of a tracked table's board, and which part of it a narrow screen shows."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from companion.games.black_angel.tracked import state
from companion.games.black_angel.tracked.view import View
from companion.web.games.black_angel import abouts, art
from companion.web.games.black_angel.choosing import Choice, die_id
from companion.web.games.black_angel.touches import touches
from companion.web.screens import Moment
from components.black_angel import space
from components.black_angel.model import ABOARD, COLOURS, COMMAND

# In two rows, with a column for each colour.
BAY_ORDER = [bays[colour] for bays in (ABOARD, COMMAND) for colour in COLOURS]


def _part_for(moment: Moment, choice: Choice) -> str:
    """The one that the present choice is about."""
    view: View = moment.view
    match view.task:
        case _ if choice.die or not moment.decision:
            return "frigate"
        case state.Researching():
            return "research"
        case state.Destroying():
            return "ravagers"
        case state.Discarding():
            return "hand"
        case state.Activating(seat, pieces) if pieces[0] in moment.kit.tiles:
            return f"seat-{seat}"
        case state.Turn(seat) | state.Posting(seat) | state.Guarding(seat):
            return f"seat-{seat}"
    return "frigate"


def variables(moment: Moment, choice: Choice) -> dict[str, Any]:
    kit = moment.kit
    view: View = moment.view
    asked = moment.picks.get("show-part")
    usual = _part_for(moment, choice)
    tabs = ["frigate", *(f"seat-{seat}" for seat in range(view.clock.seats))]
    return {
        "part": asked if asked in tabs else usual,
        "usual_part": usual,
        "touches_for": partial(touches, kit, choice),
        "about": abouts,
        # A seat's board is drawn again only when something on it has changed.
        "without_dice": lambda player: replace(player, dice=[]),
        "die_id": die_id,
        "bay_order": BAY_ORDER,
        "ravagers_on": {bay: [card for card in view.aboard if kit.ravagers[card].bay == bay] for bay in BAY_ORDER},
        "place_of": lambda hex_: art.spot(space.cell_of(view.strips, hex_)),
        "frigate_place": art.spot(space.FRIGATE),
        "spes_place": art.spot((space.spes_row(kit.rules, view.clock.to_go), space.LANE)),
    }
