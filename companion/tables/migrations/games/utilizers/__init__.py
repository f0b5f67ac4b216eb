"""A table of the Utilizers, from either release, to today's rules."""

from companion.tables.migrations.games.utilizers import states
from companion.tables.migrations.games.utilizers.events import History
from companion.tables.migrations.games.utilizers.kit import upgrade_kit
from companion.tables.migrations.saved_table import Json, SavedTable

# What has changed for every table, in the order in which its players are told.
CHANGED_FOR_ALL = ("order", "work_orders", "plunder", "fleets")
CHANGED_WITHOUT_THE_DECK = ("most_entries", "rout")


def upgrade(table: SavedTable) -> list[Json]:
    """Gives the events that tell its players what has changed."""
    kit = table.record["kit"]
    lacked = upgrade_kit(kit)
    old_round = table.state["round"]
    states.upgrade_all(table, lacked)
    table.change_events(History(kit, table.state).upgraded)
    table.change_drafts(lambda correction: [_correction(correction)])
    further = ("deck",) if table.state.get("deck") else CHANGED_WITHOUT_THE_DECK
    changed = dict.fromkeys([*lacked, *CHANGED_FOR_ALL, *further])
    notes: list[Json] = [{"kind": "rule-changed", "seat": None, "facts": {"rule": rule}} for rule in changed]
    if table.state["round"] != old_round:
        notes.append({"kind": "round-is", "seat": None, "facts": {"round": table.state["round"]}})
    return notes + _treasuries(table)


def _correction(old: Json) -> Json:
    new = {name: value for name, value in old.items() if name not in ("saved_up", "researching")}
    if old.get("researching") and "technologies" in old:
        new["technologies"] = [*old["technologies"], old["researching"]]
    return new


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
