"""The deck's turn at a tracked table. It runs by itself between its draw and its rolls."""

from companion.engine.protocol import Action
from companion.games.utilizers.events import DrawsCard
from companion.games.utilizers.tracked import attacks
from companion.games.utilizers.tracked.actions import Attack
from companion.games.utilizers.tracked.deck.steps import CardPlayer
from companion.games.utilizers.tracked.state import Log, PlayStep, State
from components.utilizers.automa import AutomaCard
from components.utilizers.hexes import NAME, names
from components.utilizers.model import Kit


def card_in_play(kit: Kit, state: State) -> AutomaCard | None:
    return state.deck.in_play(kit) if state.deck else None


def draw(kit: Kit, state: State, action: Action, log: Log) -> None:
    assert state.deck
    card = state.deck.take(kit, action)
    state.tasks[:1] = [PlayStep(index) for index in range(len(card.steps))]
    log.tell(DrawsCard(state.utilizers, card.id))


def play_step(kit: Kit, state: State, task: PlayStep, log: Log) -> None:
    card = card_in_play(kit, state)
    assert card
    step, player = card.steps[task.index], CardPlayer(kit, state, card, log)
    del state.tasks[0]
    if step.verb != "attack":
        player.play(step)
    elif attack := player.attack_after(card.steps[task.index - 1].verb):
        attacks.declare(kit, state, state.utilizers, Attack(NAME[attack.target], names(attack.attackers)), log)
