"""Playing any game in the registry, by what its tables offer."""

from random import Random

from msgspec import to_builtins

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


def play_to_the_end(live, steps=None, seed=0):
    """As `play`, but at the table itself, which is quicker. Its bots must play before a step returns."""
    rng = Random(seed)
    for number in range(steps or 20_000):
        now = live.now
        if now.step.over:
            return
        assert not now.stuck, now.stuck
        seat = next(seat for seat in now.table.people if now.pending[seat])
        action = any_action(to_builtins(now.actions(seat)), rng)
        live.act(seat, f"{now.step.revision}-{number}", now.step.prompts[seat], action)
    assert steps, "The game does not end."
