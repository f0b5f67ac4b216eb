"""The Ashes of Empire, as the registry knows it."""

from companion.engine.protocol import Game
from companion.games.ashes.assist.referee import Assist
from companion.games.ashes.bots.play import choose
from companion.games.ashes.calculators import CALCULATORS
from companion.games.ashes.tracked.referee import Tracked
from components.ashes.load import load
from components.ashes.model import ID, TITLE, Kit


def seats(kit: Kit) -> range:
    return range(1, kit.rules.most_players + 1)


GAME = Game[Kit](
    id=ID,
    title=TITLE,
    kit_type=Kit,
    load_kit=load,
    seats=seats,
    referees={"assist": Assist, "tracked": Tracked},
    bot=choose,
    calculators=CALCULATORS,
)
