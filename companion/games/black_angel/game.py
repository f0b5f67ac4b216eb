"""Black Angel, as the registry knows it."""

from companion.engine.protocol import Game
from companion.games.black_angel.assist.referee import Assist
from companion.games.black_angel.bots.play import choose
from companion.games.black_angel.tally import calculate
from companion.games.black_angel.tracked.referee import Tracked
from components.black_angel.load import load
from components.black_angel.model import ID, TITLE, Kit


def seats(kit: Kit) -> range:
    return kit.rules.players


GAME = Game[Kit](
    id=ID,
    title=TITLE,
    kit_type=Kit,
    load_kit=load,
    seats=seats,
    referees={"assist": Assist, "tracked": Tracked},
    bot=choose,
    calculators={"score": calculate},
)
