"""The Ashes of Empire, as the web layer's registry knows it."""

from functools import cache
from typing import Any

from markupsafe import Markup
from werkzeug.datastructures import MultiDict

from companion.games.ashes.assist.events import TurnEnds
from companion.games.ashes.tracked.events import Dealt, OrdersShown
from companion.web.games.ashes import pages
from companion.web.games.ashes.phrasebook import phrasebook
from companion.web.pictures import inline
from companion.web.screens import Screens
from components.ashes.model import ID, Dynasty, Kit
from components.language import Message
from generator.art.photos import own_picture
from generator.art.scene import Picture
from generator.games.ashes import planet_cards, theme
from generator.games.ashes.portraits import portrait


def options(form: "MultiDict[str, str]") -> dict[str, Any]:
    return {"advanced": form.getlist("advanced"), "draw": form.get("draw", 0, type=int)}


@cache
def _arms(dynasty: Dynasty) -> Markup:
    return inline(Picture(20, 20, [theme.arms(dynasty, 10, 10, 10)]), "badge")


def art(kit: Kit, name: str) -> Picture | None:
    kind, _, number = name.partition("-")
    dynasty = {str(seat): dynasty for seat, dynasty in enumerate(kit.dynasties)}.get(number)
    if dynasty and kind == "portrait":
        return portrait(dynasty)
    card = {str(card): card for card in kit.cards(kit.rules.most_players)}.get(number)
    if card and kind == "planet":
        planet = kit.planet(card)
        return Picture(36, 36, own_picture(planet.picture, 36, 36) or planet_cards.portrait(planet.number, 36, 36))
    return planet_cards.front(kit, card) if card and kind == "card" else None


SCREENS = Screens(
    id=ID,
    blurb=Message("Build fleets of dice, and conquer a whole letter or six of a digit."),
    has_secrets=True,
    phrasebook=lambda kit, app_deals: phrasebook(kit),
    pages={"assist": pages.assist, "tracked": pages.tracked},
    calculator=pages.calculator,
    options=options,
    badge=lambda kit, seat: _arms(kit.dynasties[seat]),
    art=art,
    unlisted=(Dealt, TurnEnds, OrdersShown),
)
