"""What an upgrade may change in this game's old tables. tests/companion/tables/test_saved.py holds all else equal.

test_upgrade.py has the values that these are changed to.
"""

# The kinds of event, old or new, that the migration changes.
CHANGED_EVENTS = {
    *("cast-off", "spes-ahead", "spes-lies", "lay-marker", "lay-planet", "voyage", "advances", "must-clear"),
    *("set-clock", "move-piece", "misread", "move-secret", "work", "work-hampered", "gain", "retire"),
    "unnoticed",
    # A bot's reason "points" is no longer told.
    *("take", "buy", "turn-over"),
}


def position_today(mode, state):
    """From a state as a release held it to what today's must hold. Fields that are left out are not compared."""
    if mode == "assist":
        return state
    return state | {"agenda": [{name: task[name] for name in task if name != "old"} for task in state["agenda"]]}
