"""From a finished mission to the next. The whole campaign so far travels in each table's options."""

from msgspec.structs import replace

from companion.engine.protocol import RuleError, Setup
from companion.games.utilizers.assist.state import Position
from companion.games.utilizers.sides import UTILIZERS, UTILIZERS_ENDINGS
from companion.games.utilizers.tracked.state import State
from components.language import kit_text
from components.utilizers.missions import Mission
from components.utilizers.model import Kit


def _sides(setup: Setup, mission: Mission, state: State | Position) -> tuple[str | None, ...]:
    """A Civilization that was drawn stays, once it has been played with its card."""
    if isinstance(state, Position):
        drawn = state.civilizations
    else:
        drawn = {nation.seat: nation.card.id for nation in state.board.nations}
    kept = drawn if "cards" in mission.box else dict(enumerate(setup.sides))
    return tuple(UTILIZERS if seat == state.utilizers else kept[seat] for seat in range(setup.seats))


def sequel(kit: Kit, setup: Setup, state: State | Position, reward: str | None) -> Setup:
    if state.mission is None or state.mission == len(kit.missions) or not state.result:
        raise RuleError("No game follows this one.")
    mission = kit.missions[state.mission - 1]
    gained = [each.id for each in mission.rewards if each.id == reward]
    if mission.rewards and not gained:
        raise RuleError("Choose a reward: {names, list, or}.", names=[kit_text(each.name) for each in mission.rewards])
    if mission.mark and state.result.ending in UTILIZERS_ENDINGS:
        gained.append(mission.mark.id)
    # A script may have begun this mission with what is gained only after it.
    own = [each.id for each in (*mission.rewards, mission.mark) if each]
    carried = [*(name for name in state.carried if name not in own), *gained]
    options = {name: value for name, value in setup.options.items() if name == "difficulty"}
    return replace(
        setup, sides=_sides(setup, mission, state), options=options | {"mission": state.mission + 1, "carried": carried}
    )
