"""The variables for a mission at a table of either mode: its briefing, its ending and what follows it."""

from typing import Any

from companion.games.utilizers.sides import UTILIZERS_ENDINGS, kit_in_play
from companion.tables.records import Place
from companion.web.screens import Moment
from components.language import Message, kit_text
from components.utilizers.campaign import counting
from components.utilizers.missions import Mission
from components.utilizers.words import effect_text, time_limit


def name_of(mission: Mission) -> Message:
    return Message("Mission {number}: {title}", number=mission.number, title=kit_text(mission.title))


def in_play(moment: Moment) -> Moment:
    """With the kit as its mission has it."""
    return moment._replace(kit=kit_in_play(moment.kit, moment.view))


def _is_briefing_due(moment: Moment) -> bool:
    """Until it is put away, or this phone's players have begun."""
    if not moment.seated or moment.view.round > 1 or moment.view.result or "show-begun" in moment.picks:
        return False
    if moment.cardboard and moment.place != Place(0):
        return False
    return not any(entry.kind == "action" and entry.seat in moment.held for entry in moment.history(-1))


def variables(moment: Moment) -> dict[str, Any]:
    """The moment's kit is the one in play."""
    kit, view = moment.kit, moment.view
    mission = kit.mission
    gains = counting(kit, view.mission, view.carried)
    return {
        "kit": kit,
        "mission": mission,
        "mission_name": name_of,
        "next_mission": next(iter(kit.missions[mission.number :]), None) if mission else None,
        "is_briefing_due": bool(mission) and _is_briefing_due(moment),
        "gains": gains,
        "first_credits": sum(gain.credits for gain in gains),
        "effect_text": effect_text,
        "time_limit": time_limit(kit.rules),
        "is_mission_lost": bool(view.result) and view.result.ending in UTILIZERS_ENDINGS,
    }
