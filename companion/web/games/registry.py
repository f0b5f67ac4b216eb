"""The games that have phone pages."""

from companion.tables.errors import UnknownError
from companion.web.games.ashes.screens import SCREENS as ASHES
from companion.web.games.black_angel.screens import SCREENS as BLACK_ANGEL
from companion.web.games.utilizers.screens import SCREENS as UTILIZERS
from companion.web.screens import Screens

SCREENS = {screens.id: screens for screens in (ASHES, UTILIZERS, BLACK_ANGEL)}


def find_screens(game_id: str) -> Screens:
    if game_id not in SCREENS:
        raise UnknownError(f"There is no game {game_id[:40]!r}. The games are: {', '.join(SCREENS)}.")
    return SCREENS[game_id]
