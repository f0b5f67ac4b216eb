"""Civilizations against the Utilizers, as the web layer's registry knows it."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from werkzeug.datastructures import MultiDict

from companion.engine.protocol import Level
from companion.games.utilizers.assist.state import Position
from companion.games.utilizers.tracked.events import GoalsChecked, PhaseEnds
from companion.games.utilizers.tracked.view import View
from companion.web.games.utilizers import art, assist, tracked
from companion.web.games.utilizers.beats import beats
from companion.web.games.utilizers.missions import in_play
from companion.web.games.utilizers.route import route, table_title
from companion.web.games.utilizers.tips import tips
from companion.web.games.utilizers.turning_points import turning_points
from companion.web.games.utilizers.wording.phrasebook import phrasebook
from companion.web.screens import Screens
from companion.web.teaching import FirstGame
from components.errors import InputError
from components.language import Message, kit_text
from components.utilizers.model import ID, PERSONAS, Kit
from generator.art.scene import Picture
from generator.games.utilizers import automa_cards
from generator.games.utilizers.portraits import portrait


def options(form: "MultiDict[str, str]") -> dict[str, Any]:
    number = form.get("map_seed", "").strip()
    if number and not (number.isdecimal() and len(number) < 10):
        raise InputError(
            Message("“{text}” is not a map's number. It is printed at the foot of the map.", text=number[:20])
        )
    mission = form.get("mission", "")
    return {
        **({"mission": int(mission)} if mission.isdecimal() and len(mission) < 10 else {}),
        "map_seed": int(number) if number else None,
        "setup": form.get("setup", "quick"),
        "persona": form.get("persona") or None,
        "difficulty": form.get("difficulty", "normal"),
    }


def picture(kit: Kit, name: str) -> Picture | None:
    portraits = {f"portrait-{persona}": persona for persona in PERSONAS}
    cards = {f"automa-{card.id}": card for card in kit.all_solo_cards}
    if name in portraits:
        return portrait(portraits[name])
    return automa_cards.front(kit, cards[name]) if name in cards else art.picture(kit, name)


def opponent(kit: Kit, view: View | Position, bots: Sequence[Level | None]) -> str | None:
    """Whom the lobby keeps the score against."""
    persona, level = kit.persona(view.persona), bots[view.utilizers]
    if not (persona and level):
        return None
    sentence = Message(
        "{name}'s deck, {level, select, easy {easy} hard {hard} other {normal}}"
        if view.deck
        else "{name}, {level, select, random {random} easy {easy} hard {hard} other {normal}}"
    )
    return str(sentence(name=kit_text(persona.name), level=view.deck.difficulty if view.deck else level))


SCREENS = Screens(
    id=ID,
    blurb=Message("Stand together against a salvage fleet, played by a friend or by the app, in five missions."),
    has_secrets=False,
    phrasebook=lambda kit, app_deals: phrasebook(kit),
    pages={"assist": assist.page, "tracked": tracked.page},
    calculator=assist.calculator,
    options=options,
    badge=lambda kit, seat: art.badge(seat, 0),
    art=picture,
    unlisted=(GoalsChecked, PhaseEnds),
    badges=lambda view: partial(art.badge, utilizers=view.utilizers),
    usual_bots=("easy",),
    first_game=FirstGame([("easy", "utilizers"), (None, "federation")], {"mission": 1}),
    beats=beats,
    table_title=table_title,
    in_lobby=route,
    tips=lambda moment: tips(in_play(moment)),
    turning_points=lambda moment, names: turning_points(in_play(moment), names),
    opponent=opponent,
)
