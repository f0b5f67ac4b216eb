"""Black Angel, as the registry knows it."""

from companion.engine.protocol import Game
from companion.games.black_angel import net_changes, position_checks
from companion.games.black_angel.assist.referee import Assist
from companion.games.black_angel.bots.advice import suggestion
from companion.games.black_angel.bots.play import choose
from companion.games.black_angel.event_counts import tallies
from companion.games.black_angel.tally import calculate
from companion.games.black_angel.tracked.referee import Tracked
from components.black_angel.load import load
from components.black_angel.model import ID, TITLE, Kit
from components.language import kit_text


def seats(kit: Kit) -> range:
    return kit.rules.players


def bot_name(kit: Kit, state: object, seat: int) -> str:
    return str(kit_text(kit.minds[seat].name))


GAME = Game[Kit](
    id=ID,
    title=TITLE,
    kit_type=Kit,
    load_kit=load,
    seats=seats,
    referees={"assist": Assist, "tracked": Tracked},
    bot=choose,
    calculators={"score": calculate},
    tallies=tallies,
    net_changes={"assist": net_changes.assist, "tracked": net_changes.tracked},
    position_checks={"assist": position_checks.assist, "tracked": position_checks.tracked},
    searches={"hint": suggestion},
    own_levels=("deck",),
    bot_name=bot_name,
)
