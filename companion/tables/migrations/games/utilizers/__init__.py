"""A table of the Utilizers, from either release, to today's rules."""

from companion.tables.migrations.games.utilizers import states
from companion.tables.migrations.games.utilizers.events import History
from companion.tables.migrations.games.utilizers.kit import upgrade_kit
from companion.tables.migrations.saved_table import Json, SavedTable


def upgrade(table: SavedTable) -> list[Json]:
    """Gives the events that tell its players what has changed."""
    kit = table.record["kit"]
    changed = upgrade_kit(kit)
    if table.record["mode"] == "tracked":
        states.upgrade_all(table, changed)
    table.change_events(History(kit, table.state).upgraded)
    table.change_drafts(lambda correction: [{name: value for name, value in correction.items() if name != "saved_up"}])
    notes: list[Json] = [{"kind": "rule-changed", "seat": None, "facts": {"rule": rule}} for rule in changed]
    return notes + _treasuries(table) if "most_credits" in changed else notes


def _treasuries(table: SavedTable) -> list[Json]:
    """An assist table does not know which planets were lost, so its players count that themselves."""
    kit, state = table.record["kit"], table.state
    if table.record["mode"] == "tracked":
        return [
            {
                "kind": "treasury-is",
                "seat": nation["seat"],
                "facts": {"income": states.income(kit, nation), "credits": nation["credits"]},
            }
            for nation in state["board"]["nations"]
        ]
    sides = state["civilizations"]
    return [
        {
            "kind": "first-income-is",
            "seat": int(seat),
            "facts": {"income": states.fleet(kit, side, len(sides))["income"]},
        }
        for seat, side in sides.items()
    ]
