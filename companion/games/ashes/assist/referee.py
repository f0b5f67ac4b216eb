"""The referee of an assist table. It knows the round, the phase and who holds which colony, but no ships."""

import copy
from dataclasses import dataclass
from random import Random

from companion.engine import dice
from companion.engine.events import Event
from companion.engine.protocol import Action, Decision, Result, RuleError, Setup
from companion.games.ashes.assist import battles, corrections, phases
from companion.games.ashes.assist.events import ASSIST_EVENTS
from companion.games.ashes.assist.state import Attack, CallOff, Defend, EndTurn, Mark, Next, Position
from companion.games.ashes.options import choose_advanced, last_round
from components.ashes.model import Kit


@dataclass(frozen=True)
class Assist:
    kit: Kit

    state_type = Position
    action_types = (Next, EndTurn, Mark, Attack, Defend, CallOff, dice.Sum, dice.Dice)
    correction_types = corrections.CORRECTIONS
    event_types = ASSIST_EVENTS

    def opening(self, setup: Setup, rng: Random) -> Position:
        return Position(setup.seats, choose_advanced(self.kit, setup, rng), last_round(self.kit, setup.seats))

    def decisions(self, state: Position) -> list[Decision]:
        if state.result:
            return []
        if state.fight:
            kind = "attack-roll" if state.fight.attack is None else "defence-roll"
            return [Decision(None, kind, state.moment, "dice")]
        if state.attack:
            return [Decision(None, "defenders", state.moment)]
        return [Decision(None, state.phase, state.moment, "dice" if state.phase == "pirate-roll" else None)]

    def actions(self, state: Position, decision: Decision) -> list[Action]:
        if decision.chance:
            return dice.possible_sums(state.dice)
        if state.attack:
            return [*(Defend(ships) for ships in range(1, self.kit.limit(state.attack.card) + 1)), CallOff()]
        onward: list[Action] = [Next(), EndTurn()] if state.turn is not None else [Next()]
        marks = [
            Mark(card, owner)
            for card in self.kit.cards(state.seats)
            for owner in (*range(state.seats), None)
            if state.owners.get(card) != owner
        ]
        return [*onward, *battles.legal_attacks(self.kit, state), *marks]

    def sample(self, state: Position, decision: Decision, rng: Random) -> Action:
        return dice.roll(state.dice, rng)

    def apply(self, state: Position, decision: Decision, action: Action) -> list[Event]:
        kit = self.kit
        events: list[Event] = []
        if state.fight:
            battles.roll(kit, state, state.fight, action, events)
        elif state.attack:
            battles.defend(kit, state, state.attack, action)
        elif decision.chance:
            phases.roll_for_pirates(kit, state, dice.read_roll(action, 1)[0], events)
        elif isinstance(action, Next):
            phases.next_phase(kit, state, events)
        elif isinstance(action, EndTurn) and state.turn is not None:
            phases.end_turn(kit, state, events)
        elif isinstance(action, Attack):
            battles.attack(kit, state, action)
        elif isinstance(action, Mark):
            _mark(kit, state, action, events)
        else:
            raise RuleError("That does not fit this phase. Go on to the next, mark a colony or start a battle.")
        return events

    def correct(self, state: Position, seat: int, correction: Action) -> list[Event]:
        return self.amend(state, seat, correction) + self.resume(state)

    def amend(self, state: Position, seat: int, correction: Action) -> list[Event]:
        return corrections.amend(self.kit, state, correction)

    def resume(self, state: Position) -> list[Event]:
        return corrections.resume(self.kit, state)

    def view(self, state: Position, seat: int | None) -> Position:
        return copy.deepcopy(state)

    def result(self, state: Position) -> Result | None:
        return state.result


def _mark(kit: Kit, state: Position, mark: Mark, events: list[Event]) -> None:
    events.append(corrections.mark(kit, state, mark.card, mark.owner))
    if mark.owner is not None and mark.owner == state.turn:
        state.moved = True
    # A founding can win at once. After a battle, or with simultaneous orders, a revolt or a battle may yet spoil it.
    if not state.fought and "simultaneous" not in state.advanced:
        phases.declare_winners(kit, state, events)
