"""Which data a page is made from. A table's pictures, rules and calculator use the data that it began with."""

from typing import Any

from flask import request

from companion.web import access
from components.language import ENGLISH, current_language


def asked_for(game_id: str) -> Any:
    return access.host().kits.get(game_id, request.args.get("data"))


def add_stamp(endpoint: str, values: dict[str, Any]) -> None:
    """Other data or another language gives a link another address, so no browser shows a picture from before."""
    if "game_id" not in values:
        return
    if endpoint == "reference.art" and current_language() != ENGLISH:
        values.setdefault("lang", current_language())
    host = access.host()
    live = host.live_table_if_loaded((request.view_args or {}).get("table_id", ""))
    stamp = request.args.get("data")
    if live and live.game.id == values["game_id"]:
        stamp = host.kits.stamp(live.kit)
    if stamp := host.kits.link_stamp(values["game_id"], stamp):
        values.setdefault("data", stamp)
