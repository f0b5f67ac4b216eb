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
from companion.games.utilizers.sides import Options, choose_persona, choose_sides, kit_in_play, opening_kit
from components.utilizers.campaign import starting_pieces
from components.utilizers.model import MOTHERSHIPS, Kit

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
        kit = opening_kit(self.kit, options, setup.seats - 1)
        sides = choose_sides(kit, setup, rng)
        state = Position(*sides, kit.map_seed, kit.rules.start_ships, kit.rules.start_reserve)
        state.mission, state.carried = options.mission, options.carried
        if kit.mission:
            state.persona = kit.mission.persona
        if phases.has_set_up(kit):
            placed = starting_pieces(kit, list(sides.civilizations.values()), options.carried)
            state.ships = sum((each.side, each.piece) == (0, "ship") for each in placed)
            state.motherships = [kind for kind in MOTHERSHIPS for each in placed if each.piece == kind]
        if "deck" in setup.bots:
            state.persona = choose_persona(kit, options, rng)
            state.deck = new_pile(setup, options, sides.utilizers, state.persona)
            state.ships, state.reserve, state.motherships = 0, 0, []
        return state

    def decisions(self, state: Position) -> list[Decision]:
        if state.result:
            return []
        if state.rolling:
            return [Decision(None, "roll", state.moment, "dice")]
        return [Decision(None, state.phase, state.moment, CHANCES.get(state.phase))]

    def actions(self, state: Position, decision: Decision) -> list[Action]:
        kit = kit_in_play(self.kit, state)
        if decision.chance == "dice":
            return dice.possible_sums(1)
        if state.deck and decision.chance == "cards":
            return state.deck.draws(kit)
        steps = deck_turn.possible if state.deck else upkeep.possible
        return steps(kit, state) + rolls.possible(kit, state)

    def sample(self, state: Position, decision: Decision, rng: Random) -> Action:
        return rng.choice(self.actions(state, decision)) if decision.chance == "cards" else dice.roll(1, rng)

    def apply(self, state: Position, decision: Decision, action: Action) -> list[Event]:
        kit = kit_in_play(self.kit, state)
        events: list[Event] = []
        if decision.chance == "dice":
            face, _ = dice.read_roll(action, 1)
            self._take_roll(state, face, events)
        elif decision.chance == "cards":
            deck_turn.draw(kit, state, action, events)
        elif isinstance(action, Attack | Counterattack | Jump):
            rolls.declare(kit, state, action, events)
        elif state.deck:
            deck_turn.apply(kit, state, action, events)
        else:
            upkeep.apply(kit, state, action, events)
        # Two people ticking off the same point of logistics must tick it off once.
        state.moment += 1
        phases.end_if_wiped_out(kit, state, events)
        return events

    def _take_roll(self, state: Position, face: int, events: list[Event]) -> None:
        kit = kit_in_play(self.kit, state)
        if rolling := state.rolling:
            state.rolling = None
            rolls.resolve(kit, state, rolling, face, events)
        elif state.deck:
            deck_turn.land(kit, state, face, events)
        else:
            phases.take_roll(kit, state, face, events)

    def amend(self, state: Position, seat: int, correction: Action) -> list[Event]:
        assert isinstance(correction, SetCounts)
        return corrections.set_counts(kit_in_play(self.kit, state), state, correction)

    def resume(self, state: Position) -> list[Event]:
        return corrections.resume(kit_in_play(self.kit, state), state)

    def correct(self, state: Position, seat: int, correction: Action) -> list[Event]:
        return self.amend(state, seat, correction) + self.resume(state)

    def view(self, state: Position, seat: int | None) -> Position:
        return state

    def result(self, state: Position) -> Result | None:
        return state.result
