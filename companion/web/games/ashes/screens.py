"""The Ashes of Empire, as the web layer's registry knows it."""

from typing import Any

from werkzeug.datastructures import MultiDict

from companion.games.ashes.assist.events import TurnEnds
from companion.games.ashes.tracked.events import Dealt, OrdersShown
from companion.web.games.ashes import art, pages
from companion.web.games.ashes.beats import beats
from companion.web.games.ashes.phrasebook import phrasebook
from companion.web.games.ashes.tips import tips
from companion.web.games.ashes.turning_points import turning_points
from companion.web.screens import Screens
from companion.web.teaching import AGAINST_AN_EASY_BOT
from components.ashes.model import ID
from components.language import Message


def options(form: "MultiDict[str, str]") -> dict[str, Any]:
    return {"advanced": form.getlist("advanced"), "draw": form.get("draw", 0, type=int)}


SCREENS = Screens(
    id=ID,
    blurb=Message("Build fleets of dice, and conquer a whole letter or six of a digit."),
    has_secrets=True,
    phrasebook=lambda kit, app_deals: phrasebook(kit),
    pages={"assist": pages.assist, "tracked": pages.tracked},
    calculator=pages.calculator,
    options=options,
    badge=lambda kit, seat: art.badge(kit.dynasties[seat]),
    art=art.picture,
    first_game=AGAINST_AN_EASY_BOT,
    beats=beats,
    tips=tips,
    turning_points=turning_points,
    unlisted=(Dealt, TurnEnds, OrdersShown),
)
