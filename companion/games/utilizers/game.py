"""Civilizations against the Utilizers, as the registry knows it."""

from companion.engine.protocol import Game, Setup
from companion.games.utilizers import net_changes, position_checks
from companion.games.utilizers.assist.referee import Assist
from companion.games.utilizers.assist.state import Position
from companion.games.utilizers.bots.advice import next_win, suggestion
from companion.games.utilizers.bots.play import choose
from companion.games.utilizers.calculators import CALCULATORS
from companion.games.utilizers.estimating import Estimating
from companion.games.utilizers.sequel import sequel
from companion.games.utilizers.sides import Sides, keeping_bots
from companion.games.utilizers.tallies import tallies
from companion.games.utilizers.tracked.state import State
from components.language import kit_text
from components.utilizers.load import load
from components.utilizers.model import ID, MOST_OPPONENTS, TITLE, Kit


def seats(kit: Kit) -> range:
    return range(2, MOST_OPPONENTS + 2)


def bot_name(kit: Kit, state: State | Position, seat: int) -> str | None:
    persona = kit.persona(state.persona)
    return str(kit_text(persona.name)) if persona and seat == state.utilizers else None


def same_opponents(setup: Setup, state: State | Position) -> Setup:
    if isinstance(state, Position):
        civilizations = state.civilizations
    else:
        civilizations = {nation.seat: nation.card.id for nation in state.board.nations}
    return keeping_bots(setup, Sides(state.utilizers, civilizations), state.persona)


GAME = Game[Kit](
    id=ID,
    title=TITLE,
    kit_type=Kit,
    load_kit=load,
    seats=seats,
    referees={"assist": Assist, "tracked": Estimating},
    bot=choose,
    calculators=CALCULATORS,
    tallies=tallies,
    net_changes={"assist": net_changes.assist, "tracked": net_changes.tracked},
    position_checks={"assist": position_checks.assist, "tracked": position_checks.tracked},
    bot_name=bot_name,
    same_opponents=same_opponents,
    sequel=sequel,
    searches={"hint": suggestion, "warning": next_win},
    own_levels=("deck",),
)
