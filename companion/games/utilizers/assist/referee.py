"""The referee of an assist table. Anyone seated may answer for everyone."""

from dataclasses import dataclass
from random import Random

from companion.engine import dice
from companion.engine.events import Event
from companion.engine.parsing import parse
from companion.engine.protocol import Action, Chance, Decision, Result, Setup
from companion.games.utilizers.assist import corrections, deck_turn, phases, rolls, upkeep
from companion.games.utilizers.assist.events import EVENTS
from companion.games.utilizers.assist.state import (
    Attack,
    Build,
    Claim,
    Counterattack,
    Jump,
    Next,
    Phase,
    Position,
    Reinforce,
    SetCounts,
    Spend,
    TakeRole,
)
from companion.games.utilizers.pile import Draw, new_pile
from companion.games.utilizers.sides import Options, choose_persona, choose_sides
from components.utilizers.maps import with_map
from components.utilizers.model import Kit

ACTIONS = (Next, Spend, Reinforce, Build, TakeRole, Attack, Counterattack, Jump, Claim, Draw)
CHANCES: dict[Phase, Chance] = {"landing": "dice", "income": "dice", "supply": "dice", "draw": "cards"}


@dataclass(frozen=True)
class Assist:
    kit: Kit

    state_type = Position
    action_types = (*ACTIONS, dice.Sum, dice.Dice)
    correction_types = (SetCounts,)
    event_types = EVENTS

    def opening(self, setup: Setup, rng: Random) -> Position:
        options = parse(setup.options, Options, "choice of options")
        kit = with_map(self.kit, options.map_seed)
        sides = choose_sides(kit, setup, rng)
        state = Position(*sides, kit.map_seed, kit.rules.start_ships, kit.rules.start_reserve)
        if "deck" in setup.bots:
            state.persona = choose_persona(kit, options, rng)
            state.deck = new_pile(setup, options, sides.utilizers, state.persona)
            state.ships = state.reserve = 0
        return state

    def decisions(self, state: Position) -> list[Decision]:
        if state.result:
            return []
        if state.rolling:
            return [Decision(None, "roll", state.moment, "dice")]
        return [Decision(None, state.phase, state.moment, CHANCES.get(state.phase))]

    def actions(self, state: Position, decision: Decision) -> list[Action]:
        if decision.chance == "dice":
            return dice.possible_sums(1)
        if state.deck and decision.chance == "cards":
            return state.deck.draws(self.kit)
        steps = deck_turn.possible if state.deck else upkeep.possible
        return steps(self.kit, state) + rolls.possible(self.kit, state)

    def sample(self, state: Position, decision: Decision, rng: Random) -> Action:
        return rng.choice(self.actions(state, decision)) if decision.chance == "cards" else dice.roll(1, rng)

    def apply(self, state: Position, decision: Decision, action: Action) -> list[Event]:
        events: list[Event] = []
        if decision.chance == "dice":
            face, _ = dice.read_roll(action, 1)
            self._take_roll(state, face, events)
        elif decision.chance == "cards":
            deck_turn.draw(self.kit, state, action, events)
        elif isinstance(action, Attack | Counterattack | Jump):
            rolls.declare(self.kit, state, action, events)
        elif state.deck:
            deck_turn.apply(self.kit, state, action, events)
        else:
            upkeep.apply(self.kit, state, action, events)
        # Two people ticking off the same point of logistics must tick it off once.
        state.moment += 1
        phases.end_if_wiped_out(self.kit, state, events)
        return events

    def _take_roll(self, state: Position, face: int, events: list[Event]) -> None:
        if rolling := state.rolling:
            state.rolling = None
            rolls.resolve(self.kit, state, rolling, face, events)
        elif state.deck:
            deck_turn.land(self.kit, state, face, events)
        else:
            phases.take_roll(self.kit, state, face, events)

    def amend(self, state: Position, seat: int, correction: Action) -> list[Event]:
        assert isinstance(correction, SetCounts)
        return corrections.set_counts(self.kit, state, correction)

    def resume(self, state: Position) -> list[Event]:
        return corrections.resume(self.kit, state)

    def correct(self, state: Position, seat: int, correction: Action) -> list[Event]:
        return self.amend(state, seat, correction) + self.resume(state)

    def view(self, state: Position, seat: int | None) -> Position:
        return state

    def result(self, state: Position) -> Result | None:
        return state.result
