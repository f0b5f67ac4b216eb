"""Black Angel, as the web layer's registry knows it."""

from companion.games.black_angel.events import TurnEnds
from companion.web.games.black_angel import art, pages, scoring
from companion.web.games.black_angel.phrasebook import phrasebook
from companion.web.screens import Screens
from components.black_angel.model import ID
from components.language import Message

SCREENS = Screens(
    id=ID,
    blurb=Message("Run a frigate with dice that you roll or buy, court three peoples, and fight off the Ravagers."),
    has_secrets=True,
    phrasebook=phrasebook,
    pages={"assist": pages.assist, "tracked": pages.tracked},
    calculator=scoring.calculator,
    options=lambda form: {},
    badge=lambda kit, seat: art.emblem(kit.minds[seat]),
    art=art.picture,
    unlisted=(TurnEnds,),
)
