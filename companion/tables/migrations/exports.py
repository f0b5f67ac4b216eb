"""An exported table of version 1 to version 2."""

from companion.tables.migrations.saved_table import Json, SavedStep, SavedTable
from companion.tables.migrations.tables import upgrade_table


def upgraded_export(game: Json) -> Json:
    """`game` is what the file's checksum is of."""
    steps = [SavedStep(record, None, taken_back) for record, taken_back in game["steps"]]
    steps[-1].state = game["state"]
    table = SavedTable(game["table"], steps)
    upgrade_table(table)
    return {
        "table": table.record,
        "steps": [[step.record, step.taken_back] for step in table.steps],
        "state": table.state,
    }
