"""What an upgrade may change in this game's old tables. tests/companion/tables/test_saved.py holds all else equal."""

# The kinds of event, old or new, that the migration changes.
CHANGED_EVENTS = set()


def position_today(mode, state):
    """From a state as a release held it to what today's must hold. Fields that are left out are not compared."""
    return state
