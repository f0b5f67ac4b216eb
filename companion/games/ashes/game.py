"""The Ashes of Empire, as the registry knows it."""

from companion.engine.protocol import Game
from companion.games.ashes.assist import net_changes as assist_changes
from companion.games.ashes.assist import position_check as assist_check
from companion.games.ashes.assist.referee import Assist
from companion.games.ashes.bots.advice import suggestion
from companion.games.ashes.bots.play import choose
from companion.games.ashes.calculators import CALCULATORS
from companion.games.ashes.tallies import tallies
from companion.games.ashes.tracked import net_changes as tracked_changes
from companion.games.ashes.tracked import position_check as tracked_check
from companion.games.ashes.tracked.referee import Tracked
from components.ashes.load import load
from components.ashes.model import ID, TITLE, Kit
from components.language import kit_text


def seats(kit: Kit) -> range:
    return range(1, kit.rules.most_players + 1)


def bot_name(kit: Kit, state: object, seat: int) -> str | None:
    ruler = kit.dynasties[seat].ruler
    return str(kit_text(ruler)) if ruler else None


GAME = Game[Kit](
    id=ID,
    title=TITLE,
    kit_type=Kit,
    load_kit=load,
    seats=seats,
    referees={"assist": Assist, "tracked": Tracked},
    bot=choose,
    calculators=CALCULATORS,
    tallies=tallies,
    net_changes={"assist": assist_changes.net_changes, "tracked": tracked_changes.net_changes},
    position_checks={"assist": assist_check.check_position, "tracked": tracked_check.check_position},
    bot_name=bot_name,
    searches={"hint": suggestion},
)
