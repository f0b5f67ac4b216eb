"""The referee of a tracked table: which decision the position waits on, and what answers it."""

from dataclasses import dataclass
from random import Random

from companion.engine import dice
from companion.engine.events import Event
from companion.engine.parsing import parse
from companion.engine.protocol import Action, Decision, Result, RuleError, Setup
from companion.games.utilizers.events import TakesRole
from companion.games.utilizers.pile import Draw, new_pile
from companion.games.utilizers.sides import Options, choose_persona, choose_sides, kit_in_play, opening_kit
from companion.games.utilizers.tracked import attacks, corrections, moves, operations, phases, played, resuming, rounds
from companion.games.utilizers.tracked.actions import STEPS, Go, Load, Pick, Place, TakeRole
from companion.games.utilizers.tracked.board import Board, Nation
from companion.games.utilizers.tracked.deck import turn as deck_turn
from companion.games.utilizers.tracked.events import EVENTS
from companion.games.utilizers.tracked.setup import hand_out, set_out
from companion.games.utilizers.tracked.state import (
    Choice,
    DrawCard,
    Drop,
    Jump,
    Launch,
    Log,
    Luck,
    Moving,
    Shot,
    State,
    Task,
)
from companion.games.utilizers.tracked.view import View, view
from components.utilizers.hexes import BIT, cell_named, names
from components.utilizers.model import MOTHERSHIPS, ROLES, Kit
from components.utilizers.words import noun


@dataclass(frozen=True)
class Tracked:
    kit: Kit

    state_type = State
    action_types = (*STEPS, played.Played, Draw, dice.Sum, dice.Dice)
    correction_types = corrections.CORRECTIONS
    event_types = EVENTS

    def opening(self, setup: Setup, rng: Random) -> State:
        options = parse(setup.options, Options, "choice of options")
        kit = opening_kit(self.kit, options, setup.seats - 1)
        sides = choose_sides(kit, setup, rng)
        nations = [
            Nation(seat, kit.civilization(side).abilities, kit.fleet(side, setup.seats - 1))
            for seat, side in sides.civilizations.items()
        ]
        state = State(kit.sites, kit.map_seed, sides.utilizers, Board(nations, reserve=kit.rules.start_reserve))
        state.mission, state.carried = options.mission, options.carried
        state.region, state.jumps = kit.region, "jumps" in kit.rules.box
        state.persona = choose_persona(kit, options, rng)
        state.deck = new_pile(setup, options, sides.utilizers, state.persona)
        if state.deck:
            state.board.reserve = 0
        if options.setup == "quick":
            set_out(kit, state)
        hand_out(kit, state)
        if kit.mission and kit.mission.set_ups:
            rounds.next_round(kit, state, Log(state))
        rounds.advance(kit, state, Log(state))
        return state

    def decisions(self, state: State) -> list[Decision]:
        if state.result:
            return []
        if not state.tasks:
            if state.phase == "counterattacks":
                return [
                    Decision(seat, state.phase, state.moment)
                    for seat in rounds.attacking_seats(kit_in_play(self.kit, state), state)
                ]
            return [Decision(state.seat, state.phase, state.moment)]
        match task := state.tasks[0]:
            case Moving():
                return [Decision(state.seat, "moving", state.moment)]
            case Jump():
                return [Decision(state.seat, "jump", state.moment, "dice")]
            case Shot():
                return [Decision(task.seat, "shot", state.moment, "dice")]
            case Luck():
                return [Decision(state.utilizers, task.of, state.moment, "dice")]
            case DrawCard():
                return [Decision(state.utilizers, "draw", state.moment, "cards")]
            case Drop():
                return [Decision(state.seat, "drop", state.moment)]
            case Launch():
                return [Decision(state.seat, "launch", state.moment)]
        assert isinstance(task, Choice)
        return [Decision(state.seat, task.of, state.moment)]

    def actions(self, state: State, decision: Decision) -> list[Action]:
        assert decision.seat is not None
        kit = kit_in_play(self.kit, state)
        if not state.tasks:
            return phases.actions(kit, state, decision.seat)
        match task := state.tasks[0]:
            case Moving():
                stops = moves.reach(kit, state, task.start, task.cargo).anywhere
                return [*map(Go, names(stops)), *map(Load, names(moves.loads(kit, state, task)))]
            case Drop():
                return [Place(cell) for cell in names(moves.drop_cells(state, task))]
            case Launch():
                return operations.launch_steps(kit, state, task)
            case DrawCard() if state.deck:
                return state.deck.draws(kit)
            case Choice("role"):
                return [TakeRole(role) for role in ROLES]
            case Choice():
                return [Pick(kind) for kind in MOTHERSHIPS]
        return dice.possible_sums(1)

    def sample(self, state: State, decision: Decision, rng: Random) -> Action:
        return rng.choice(self.actions(state, decision)) if decision.chance == "cards" else dice.roll(1, rng)

    def apply(self, state: State, decision: Decision, action: Action) -> list[Event]:
        assert decision.seat is not None
        kit = kit_in_play(self.kit, state)
        if isinstance(action, played.Played):
            return played.apply(self, kit, state, decision.seat, action)
        log = Log(state)
        if state.tasks:
            _answer(kit, state, state.tasks[0], action, log)
        else:
            phases.apply(kit, state, decision.seat, action, log)
        # Allies attack side by side, so what one does leaves the others' prompts standing.
        if state.phase != "counterattacks":
            state.moment += 1
        rounds.advance(kit, state, log)
        return log.events

    def amend(self, state: State, seat: int, correction: Action) -> list[Event]:
        return corrections.amend(kit_in_play(self.kit, state), state, correction)

    def resume(self, state: State) -> list[Event]:
        return resuming.resume(kit_in_play(self.kit, state), state)

    def correct(self, state: State, seat: int, correction: Action) -> list[Event]:
        corrected = state.copy()
        events = self.amend(corrected, seat, correction) + self.resume(corrected)
        state.become(corrected)
        return events

    def view(self, state: State, seat: int | None) -> View:
        return view(state, seat)

    def result(self, state: State) -> Result | None:
        return state.result


def _answer(kit: Kit, state: State, task: Task, action: Action, log: Log) -> None:
    match task:
        case Moving():
            moves.steer(kit, state, task, action, log)
        case Jump():
            moves.finish_jump(kit, state, task, _take_roll(state, action), log)
        case Shot():
            attacks.resolve(kit, state, task, _take_roll(state, action), log)
        case Luck():
            rounds.take_luck(kit, state, task, _take_roll(state, action), log)
        case Launch():
            operations.build(kit, state, task, action, log)
        case Drop():
            if not isinstance(action, Place):
                raise RuleError("Put the {piece} down first.", piece=noun(task.piece))
            moves.put_down(state, task, BIT[cell_named(action.cell)], log, action.why)
        case DrawCard():
            deck_turn.draw(kit, state, action, log)
        case Choice():
            _choose(state, task, action, log)


def _take_roll(state: State, action: Action) -> int:
    face, _ = dice.read_roll(action, 1)
    del state.tasks[0]
    return face


def _choose(state: State, choice: Choice, action: Action, log: Log) -> None:
    if choice.of == "role" and isinstance(action, TakeRole):
        state.board.role = action.role
        del state.tasks[0]
        log.tell(TakesRole(state.utilizers, action.role))
    elif choice.of == "first-mothership" and isinstance(action, Pick):
        state.tasks[0] = Luck("landing", mothership=action.mothership)
    else:
        raise RuleError("Choose the Universal's role first." if choice.of == "role" else "Choose the first mothership.")
