"""Games between bots, written down move by move, so that any change of behaviour shows as a diff.

After a change that is meant, record them again with `python -m tests.recorded_games`.
"""

from pathlib import Path
from random import Random

from msgspec import json

from companion.engine.protocol import Setup
from companion.games.registry import GAMES

FOLDER = Path(__file__).with_name("recorded")
EVERY_ADVANCED_RULE = {"advanced": ["long-range", "morale", "pirates", "simultaneous"]}
# By name: the game, each seat's level, and the options.
MATCHES = {
    "ashes-alone": ("ashes", ["normal"], {}),
    "ashes-three": ("ashes", ["easy", "normal", "hard"], {}),
    "ashes-advanced": ("ashes", ["normal", "random", "normal", "easy"], EVERY_ADVANCED_RULE),
    "utilizers-two": ("utilizers", ["normal", "normal"], {}),
    "utilizers-four": ("utilizers", ["normal", "easy", "normal", "hard"], {}),
    "utilizers-hard": ("utilizers", ["hard", "normal", "random"], {}),
    "utilizers-deck": ("utilizers", ["deck", "normal", "normal"], {}),
    "black-angel-deck": ("black-angel", ["normal", "deck"], {}),
    "black-angel-two": ("black-angel", ["normal", "hard"], {}),
    "black-angel-four": ("black-angel", ["easy", "random", "normal", "normal"], {}),
}


def played(name):
    """A line for each action, and one for the result."""
    game_id, levels, options = MATCHES[name]
    game = GAMES[game_id]
    kit = game.load_kit()
    referee = game.referees["tracked"](kit)
    luck, thoughts = Random(f"{name}/luck"), Random(f"{name}/bots")
    state = referee.opening(Setup((None,) * len(levels), options, tuple(levels)), luck)
    lines = []
    while decisions := referee.decisions(state):
        decision = decisions[0]
        if decision.chance or decision.seat is None:
            plan = [referee.sample(state, decision, luck)]
        else:
            view = referee.view(state, decision.seat)
            plan = game.bot(kit, view, referee.actions(state, decision), levels[decision.seat], thoughts)
        for action in plan:
            answered = referee.decisions(state)[0]
            referee.apply(state, answered, action)
            # A bot's reason is left out: it changes what is said, and not what happens.
            fields = {name: value for name, value in json.decode(json.encode(action)).items() if name != "why"}
            lines.append(f"{answered.seat} {answered.kind} {json.encode(fields).decode()}")
    return [*lines, json.encode(referee.result(state)).decode()]


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for each in MATCHES:
        (FOLDER / f"{each}.txt").write_text("\n".join(played(each)) + "\n", "utf-8")
