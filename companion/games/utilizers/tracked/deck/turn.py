"""The deck's turn at a tracked table. It runs by itself between its draw and its rolls."""

from companion.engine.protocol import Action
from companion.games.utilizers.events import DrawsCard
from companion.games.utilizers.tracked import attacks
from companion.games.utilizers.tracked.actions import Attack
from companion.games.utilizers.tracked.deck.order import read_from
from companion.games.utilizers.tracked.deck.steps import CardPlayer
from companion.games.utilizers.tracked.state import Log, Luck, PlayStep, State
from components.utilizers.automa import FIRST_CORNER, AutomaCard
from components.utilizers.hexes import NAME, Cell, Cells, names
from components.utilizers.model import Kit
from components.utilizers.turn import utilizers_may_attack


def card_in_play(kit: Kit, state: State) -> AutomaCard | None:
    return state.deck.in_play(kit) if state.deck else None


def preferred_cells(kit: Kit, state: State, room: Cells) -> list[Cell]:
    """In the order in which the deck fills them."""
    card = card_in_play(kit, state)
    return read_from(card.corner if card else FIRST_CORNER, room)


def draw(kit: Kit, state: State, action: Action, log: Log) -> None:
    assert state.deck
    card = state.deck.take(kit, action)
    state.tasks[:1] = [PlayStep(index) for index in range(len(card.steps))]
    log.tell(DrawsCard(state.utilizers, card.id))


def play_step(kit: Kit, state: State, task: PlayStep, log: Log) -> None:
    card = card_in_play(kit, state)
    assert card
    step, player = card.steps[task.index], CardPlayer(kit, state, card, log)
    # The step stays on the list for as long as there is something to attack.
    is_attack = step.verb == "attack" and utilizers_may_attack(state.round)
    if is_attack and (attack := player.next_attack()):
        attacks.declare(kit, state, state.utilizers, Attack(NAME[attack.target], names(attack.attackers)), log)
        return
    del state.tasks[0]
    number = step.number(state.opponents)
    match step.verb:
        case "salvage":
            player.salvage(number)
            suppliers = [state.board.motherships.get(kind) for kind in ("supply", "universal")]
            state.tasks[:0] = [Luck("supply", cell) for cell in suppliers if cell is not None]
        case "unpack":
            player.unpack(number)
        case "build":
            player.build()
        case "arrive":
            player.arrive(number)
        case "escort":
            player.escort(number)
        case "raid":
            player.raid(number)
        case "ambush":
            player.ambush(number)


def end_turn(kit: Kit, state: State, log: Log) -> None:
    if card := card_in_play(kit, state):
        CardPlayer(kit, state, card, log).spread()
