"""The games that the companion can run."""

from typing import Any

from companion.engine.protocol import Game
from companion.games.ashes.game import GAME as ASHES
from companion.games.black_angel.game import GAME as BLACK_ANGEL
from companion.games.utilizers.game import GAME as UTILIZERS
from components.errors import InputError

GAMES: dict[str, Game[Any]] = {game.id: game for game in (ASHES, UTILIZERS, BLACK_ANGEL)}


def find_game(name: str) -> Game[Any]:
    if name not in GAMES:
        raise InputError(f"There is no game {name[:40]!r}. The games are: {', '.join(GAMES)}.")
    return GAMES[name]
