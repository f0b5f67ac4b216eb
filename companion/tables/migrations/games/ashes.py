"""A table of The Ashes of Empire, from either release, to today's rules."""

from companion.tables.migrations.saved_table import Json, SavedTable


def upgrade(table: SavedTable) -> list[Json]:
    """Gives the events that tell its players what has changed."""
    return []
