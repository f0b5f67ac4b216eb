"""A table of format 1, which both releases wrote, to format 2. Each game's module converts what is its own."""

from importlib import import_module

from companion.tables.migrations.saved_table import Json, SavedTable

TABLE_FORMAT = 2


def upgrade_table(table: SavedTable) -> None:
    """A game's `upgrade` changes the table in place, and gives the events that tell its players what has changed."""
    game = import_module(f"companion.tables.migrations.games.{table.record['game'].replace('-', '_')}")
    changes: list[Json] = game.upgrade(table)
    table.record["format"] = TABLE_FORMAT
    table.record["untold_changes"] = changes
