"""What an upgrade may change in this game's old tables. tests/companion/tables/test_saved.py holds all else equal."""

from copy import deepcopy

# The kinds of event, old or new, that lose a fact or a name. test_upgrade.py says what becomes of them.
CHANGED_EVENTS = {
    *("attack", "hit", "fly", "hop", "lost", "civilization-is", "deck-card", "deck-build", "plunder"),
    *("came-through", "jumped", "lost-in-portal", "saves-up", "no-order"),
    *("collects", "technology", "refund"),
    *("deck-unpack", "deck-escort", "deck-raid", "deck-ambush", "deck-spread", "deck-arrive", "deck-salvage"),
    # For a bot's reasons that are no longer given.
    *("jump", "enter", "put", "reinforce", "work", "rally"),
}


def position_today(mode, state):
    """From a state as a release held it to what today's must hold. Fields that are left out are not compared."""
    state = deepcopy(state)
    if state["phase"] in ("work", "moves", "counterattacks", "civilizations") and not state["result"]:
        state["round"] += 1
    holder = state["board"] if mode == "tracked" else state
    holder.pop("approached", None)
    if mode == "tracked":
        state["tasks"] = [task for task in state["tasks"] if task["type"] != "play-step"]
    for nation in state["board"]["nations"] if mode == "tracked" else ():
        nation["card"] = {name: nation["card"][name] for name in ("id", "attack", "defence", "bases", "extra_planet")}
        nation["technologies"] += filter(None, [nation.pop("researching")])
        del nation["saved_up"]
        nation.pop("rallied", None)
        # test_upgrade.py has the fleets, and the credits of a table that had no income.
        if not nation.pop("allowance").get("income"):
            nation.pop("credits", None)
    return state
