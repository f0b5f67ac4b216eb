"""Playing any game in the registry, by what its tables offer."""

from random import Random

from companion.games.registry import GAMES

TABLES = [(game.id, mode) for game in GAMES.values() for mode in game.referees]
TABLE_IDS = ["-".join(table) for table in TABLES]


def any_action(actions, rng):
    """The type is chosen first, or the many ways to make one move would keep a game from ending."""
    kind = rng.choice(sorted({action["type"] for action in actions}))
    return rng.choice([action for action in actions if action["type"] == kind])


def moves(table, seed=0):
    """Yields (seat, position, action) until the game is over. The caller takes the action."""
    rng = Random(seed)
    while not (turn := table.next_up())[1]["over"]:
        yield *turn, any_action(turn[1]["actions"], rng)


def play(table, steps=20_000, seed=0):
    """That many random steps, or to the end."""
    for _, (seat, position, action) in zip(range(steps), moves(table, seed), strict=False):
        response = table.send(seat, "actions", prompt=position["prompt"], action=action)
        assert response.status_code == 200, response.json
    return table
