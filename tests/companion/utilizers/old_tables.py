"""What an upgrade may change in this game's old tables. tests/companion/tables/test_saved.py holds all else equal."""

from copy import deepcopy

# The kinds of event, old or new, that lose a fact or a name. test_upgrade.py says what becomes of them.
CHANGED_EVENTS = {
    *("attack", "hit", "fly", "hop", "lost", "civilization-is", "deck-card", "deck-build", "plunder"),
    *("came-through", "jumped", "lost-in-portal", "saves-up", "no-order"),
    # For a bot's reasons that are no longer given.
    *("jump", "enter", "put", "reinforce", "work"),
}


def position_today(mode, state):
    """From a state as a release held it to what today's must hold. Fields that are left out are not compared."""
    state = deepcopy(state)
    for nation in state["board"]["nations"] if mode == "tracked" else ():
        nation["card"] = {name: nation["card"][name] for name in ("id", "attack", "defence", "bases", "extra_planet")}
        del nation["saved_up"]
        if not nation["allowance"].get("income"):
            # test_upgrade.py has the fleets and the credits of a table that had no income.
            del nation["allowance"]
            nation.pop("credits", None)
    return state
