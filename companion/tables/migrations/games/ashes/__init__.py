"""A table of The Ashes of Empire, from either release, to today's rules."""

from companion.tables.migrations.games.ashes.events import EventUpgrade
from companion.tables.migrations.games.ashes.kit import upgrade_kit
from companion.tables.migrations.games.ashes.tracked import upgrade_state
from companion.tables.migrations.saved_table import Json, SavedTable


def upgrade(table: SavedTable) -> list[Json]:
    """Gives the events that tell its players what has changed."""
    kit = table.record["kit"]
    is_solo = len(table.record["seats"]) == 1
    changed = upgrade_kit(kit, is_solo)
    told = [{"kind": "rule-changed", "facts": {"rule": rule}} for rule in changed]
    if table.record["mode"] == "tracked":
        return told + _upgrade_tracked(table, one_fleet="home-ships" in changed)
    if "last-round" in changed:
        for state in table.states():
            state["last_round"] = kit["rules"]["last_round"]
    return [*told, {"kind": "must-share-fleets"}] if "home-ships" in changed else told


def _upgrade_tracked(table: SavedTable, one_fleet: bool) -> list[Json]:
    """Gives what must be done on the cardboard."""
    kit = table.record["kit"]
    had_orders = [seat for seat, player in enumerate(table.state["players"]) if player["order"]]
    for state in table.states():
        upgrade_state(kit, state, one_fleet)
    table.change_events(EventUpgrade(kit["rules"]["home_planets"], one_fleet))
    if not one_fleet:
        return []
    players = table.state["players"]
    rows = [[home["ships"] for home in player["home_row"]] for player in players]
    return [
        {"kind": "must-lay-out-rows"},
        *({"kind": "set-homes", "seat": seat, "facts": {"homes": row}} for seat, row in enumerate(rows)),
        *({"kind": "order-returned", "seat": seat} for seat in had_orders if not players[seat]["order"]),
    ]
