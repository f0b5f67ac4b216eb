"""Black Angel, as the web layer's registry knows it."""

from collections.abc import Sequence

from companion.engine.protocol import Level
from companion.games.black_angel.assist.state import Position
from companion.games.black_angel.events import TurnEnds
from companion.games.black_angel.tracked.view import View
from companion.web.games.black_angel import art, pages, scoring
from companion.web.games.black_angel.beats import beats
from companion.web.games.black_angel.phrasebook import phrasebook
from companion.web.games.black_angel.tips import tips
from companion.web.games.black_angel.turning_points import turning_points
from companion.web.screens import Screens
from components.black_angel.model import ID, Kit
from components.language import Message


def opponent(kit: Kit, view: View | Position, bots: Sequence[Level | None]) -> str | None:
    """Whom the lobby keeps the score against."""
    sentence = Message("The rival, {level, select, easy {easy} hard {hard} other {normal}}")
    return str(sentence(level=view.rival.difficulty)) if view.rival else None


SCREENS = Screens(
    id=ID,
    blurb=Message("Run a frigate with dice that you roll or buy, court three peoples, and fight off the Ravagers."),
    has_secrets=True,
    phrasebook=phrasebook,
    pages={"assist": pages.assist, "tracked": pages.tracked},
    calculator=scoring.calculator,
    options=lambda form: {"difficulty": form.get("difficulty", "normal")},
    badge=lambda kit, seat: art.emblem(kit.minds[seat]),
    art=art.picture,
    beats=beats,
    tips=tips,
    turning_points=turning_points,
    unlisted=(TurnEnds,),
    usual_bots=(None, "deck"),
    opponent=opponent,
)
