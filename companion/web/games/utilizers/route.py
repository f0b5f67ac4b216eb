"""The campaign in the lobby: how each mission went, and where it goes on."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from companion.games.utilizers.sides import UTILIZERS_ENDINGS
from companion.web.games.utilizers.missions import name_of
from components.language import Message
from components.utilizers.missions import Mission
from components.utilizers.model import ID, Kit

if TYPE_CHECKING:
    from companion.web.saved_games import SavedGame

Standing = Literal["won", "lost", "playing", "later"]


class Stop(NamedTuple):
    number: int
    name: Message
    persona: str
    state: Standing = "later"
    # The table at which it was played, if that is still there.
    table_id: str | None = None


class Route(NamedTuple):
    stops: list[Stop]
    # The mission to play, and the table that leads to it. With no table, a campaign has yet to begin.
    next: Stop | None
    table_id: str | None


def table_title(options: Mapping[str, Any]) -> Message | None:
    number = options.get("mission")
    return Message("The Utilizers, mission {number}", number=number) if number else None


def _leading_up_to_the_latest(games: Sequence["SavedGame"]) -> list["SavedGame"]:
    """This phone's latest campaign, or else anybody's, from its last table back to its first."""
    ids = {game.table.id for game in games}
    last_ones = [game for game in games if game.table.rematch not in ids]
    chain = sorted(last_ones, key=lambda game: not game.is_own)[:1]
    before = {game.table.rematch: game for game in games}
    while chain and chain[-1].table.id in before:
        chain.append(before[chain[-1].table.id])
    return chain


def _standing(mission: Mission, latest: "SavedGame") -> Standing:
    if mission.number == latest.table.options["mission"]:
        return "playing" if not latest.result else "lost" if latest.result.ending in UTILIZERS_ENDINGS else "won"
    carried = latest.table.options.get("carried", ())
    if mission.mark and mission.mark.id in carried:
        return "lost"
    return "won" if any(reward.id in carried for reward in mission.rewards) else "later"


def route(kit: Kit, saved: Sequence["SavedGame"]) -> Route:
    stops = [Stop(mission.number, name_of(mission), mission.persona) for mission in kit.missions]
    games = [game for game in saved if game.table.game == ID and game.table.options.get("mission")]
    chain = _leading_up_to_the_latest(games)
    if not chain:
        return Route(stops, next(iter(stops), None), None)
    latest = chain[0]
    tables = {game.table.options["mission"]: game.table.id for game in reversed(chain)}
    stops = [
        stop._replace(state=_standing(mission, latest), table_id=tables.get(stop.number))
        for stop, mission in zip(stops, kit.missions, strict=True)
    ]
    number = latest.table.options["mission"] + latest.is_over
    if number > len(stops):
        return Route(stops, None, None)
    # The next mission is reached through the choice of a reward.
    stops[number - 1] = stops[number - 1]._replace(table_id=latest.table.id)
    return Route(stops, stops[number - 1], latest.table.id)
