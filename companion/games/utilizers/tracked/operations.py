"""What the Utilizers do besides moving and attacking: entering, reinforcing, scrapping and building."""

from companion.engine.protocol import Action, RuleError
from companion.games.utilizers.tracked import motherships, travel
from companion.games.utilizers.tracked.actions import Build, Enter, Pick, Place, Scrap
from companion.games.utilizers.tracked.events import Builds, Enters, Reinforces, Scraps
from companion.games.utilizers.tracked.state import Choice, Launch, Log, State
from components.utilizers.hexes import NAME, Cell, Cells, cell_named, cells, has, names
from components.utilizers.model import Kit, Mothership
from components.utilizers.words import noun


def enter(kit: Kit, state: State, action: Enter, log: Log) -> None:
    board, cell = state.board, cell_named(action.cell)
    if not board.reserve:
        raise RuleError("The reserve is empty.")
    if not travel.can_enter(kit.rules, board):
        raise RuleError(
            "At most {count, plural, one {# ship enters} other {# ships enter}} in a turn.",
            count=kit.rules.most_entries,
        )
    if not has(travel.entry_cells(kit.rules, state.terrain, board), cell):
        raise RuleError(
            "An entering ship flies up to {cells, plural, one {# cell} other {# cells}} out of a blue portal, or out "
            "of a neutral purple planet with no enemy beside it.",
            cells=kit.rules.entry_move,
        )
    built = travel.enter(kit.rules, board, cell)
    log.tell_why(Enters(state.utilizers, NAME[cell], board.reserve, built), action)


def reinforce(kit: Kit, state: State, action: Place, log: Log) -> None:
    cell = cell_named(action.cell)
    if not has(travel.reinforcement_cells(kit.rules, state.terrain, state.board), cell):
        raise RuleError("A reinforcement arrives on an empty cell next to a blue portal.")
    from_reserve = travel.reinforce(kit.rules, state.board, cell)
    state.left -= 1
    log.tell_why(Reinforces(state.utilizers, NAME[cell], from_reserve), action)


def scrap(kit: Kit, state: State, action: Scrap, log: Log) -> None:
    cell, other = cell_named(action.cell), cell_named(action.other)
    if state.scrapped:
        raise RuleError("Ships can be scrapped only once a turn.")
    if (cell, other) not in motherships.scraps(kit.rules, state.board):
        raise RuleError(
            "Two ordinary ships next to each other are scrapped only if their block completes a chain that is "
            "built at once."
        )
    motherships.scrap(state.board, cell, other)
    state.scrapped = True
    state.tasks.insert(0, Launch(through=cell))
    log.tell_why(Scraps(state.utilizers, NAME[cell], NAME[other]), action)


def chosen_chain(kit: Kit, state: State, action: Action, through: Cell | None = None) -> Cells:
    chain = cells(map(cell_named, action.blocks)) if isinstance(action, Build) else 0
    if not motherships.unbuilt(kit.rules, state.board):
        raise RuleError("All the motherships are on the map.")
    if chain not in motherships.chains(kit.rules, state.board, through):
        raise RuleError(
            "A mothership takes a connected chain of {size, plural, other {# blocks}} with a Utilizer ship next to it.",
            size=kit.rules.chain,
        )
    return chain


def launch_steps(kit: Kit, state: State, launch: Launch) -> list[Action]:
    if not launch.chain:
        return [Build(names(chain)) for chain in motherships.chains(kit.rules, state.board, launch.through)]
    if not launch.kind:
        return [Pick(kind) for kind in motherships.unbuilt(kit.rules, state.board)]
    return [Place(cell) for cell in names(launch.chain)]


def build(kit: Kit, state: State, launch: Launch, action: Action, log: Log) -> None:
    if not launch.chain:
        launch.chain = chosen_chain(kit, state, action, launch.through)
    elif not launch.kind:
        if not isinstance(action, Pick) or action.mothership not in motherships.unbuilt(kit.rules, state.board):
            raise RuleError(
                "There is one mothership of each kind. Choose from: {kinds, list, or}.",
                kinds=[noun(kind) for kind in motherships.unbuilt(kit.rules, state.board)],
            )
        launch.kind = action.mothership
    else:
        _launch(state, launch.chain, launch.kind, action, log)


def _launch(state: State, chain: Cells, kind: Mothership, action: Action, log: Log) -> None:
    if not isinstance(action, Place) or not has(chain, cell_named(action.cell)):
        raise RuleError("The new mothership goes on one of its chain's cells: {cells, list, or}.", cells=names(chain))
    cell = cell_named(action.cell)
    motherships.launch(state.board, chain, kind, cell)
    del state.tasks[0]
    if kind == "universal":
        state.tasks.insert(0, Choice("role"))
    log.tell_why(Builds(state.utilizers, kind, NAME[cell], names(chain)), action)
