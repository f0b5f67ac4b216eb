"""What an upgrade may change in this game's old tables. tests/companion/tables/test_saved.py holds all else equal.

test_upgrade.py has the values that these are changed to.
"""

# The kinds of event, old or new, that the migration changes.
CHANGED_EVENTS = {
    *("draw", "deal", "production", "reorganise", "set-home", "no-refuge", "no-home", "no-room", "orders-returned"),
    *("start-fleet", "start-homes", "set-fleet", "set-homes", "retreat", "must-retreat", "shelter", "set-planet"),
    *("misread", "redraw-home"),
}


def position_today(mode, state):
    """From a state as a release held it to what today's must hold. Fields that are left out are not compared."""
    if mode == "assist":
        return state | {"last_round": 50 if state["last_round"] == 40 else state["last_round"]}
    agenda = [task for task in state["agenda"] if task.get("step") != "resettle"]
    players = [
        _player_today(player, agenda.count({"type": "draw", "seat": seat}))
        for seat, player in enumerate(state["players"])
    ]
    return state | {"agenda": agenda, "players": players}


def _player_today(player, to_draw):
    if player.get("home_row"):
        return {name: player[name] for name in ("home_row", "order", "out")}
    return {"out": player["out"], "home_row": [{"card": card} for card in [*player["homes"], *[None] * to_draw]]}
