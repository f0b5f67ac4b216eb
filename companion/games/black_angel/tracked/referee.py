"""The referee of a tracked table: which decision the first task on the agenda is, and what answers it."""

from dataclasses import dataclass
from random import Random

from companion.engine.events import Event
from companion.engine.protocol import Action, Decision, Result, RuleError, Setup
from companion.games.black_angel import clock, dice, rival
from companion.games.black_angel.amending import amend_and_resume
from companion.games.black_angel.dice import Done, Guard, Reset, Rolling, Shows, Take
from companion.games.black_angel.tracked import actions as own
from companion.games.black_angel.tracked import choices, corrections, decks, rival_turn, rounds, sequences
from companion.games.black_angel.tracked.events import TRACKED_EVENTS
from companion.games.black_angel.tracked.state import (
    Choice,
    Corrected,
    Discarding,
    Draw,
    RivalTurn,
    Routine,
    Spending,
    State,
    Turn,
)
from companion.games.black_angel.tracked.view import View, view
from components.black_angel.model import Kit


@dataclass(frozen=True)
class Tracked:
    kit: Kit

    state_type = State
    action_types = (
        *(own.Play, own.Activate, Take, own.Work, own.Command, own.Use, own.Salvage, own.Install, own.Repair),
        *(own.Destroy, own.Post, own.Discard, Reset, Guard, Done, Shows, own.Drawn, rival.TurnUp),
    )
    correction_types = corrections.CORRECTIONS
    event_types = TRACKED_EVENTS

    def opening(self, setup: Setup, rng: Random) -> State:
        return rounds.opening(self.kit, clock.start(self.kit, setup), rival.seated(self.kit, setup))

    def decisions(self, state: State) -> list[Decision]:
        if not state.agenda:
            return []
        match task := _pending(state):
            case Draw():
                return [Decision(task.seat, "draw", state.moment, "cards")]
            case Rolling():
                return [Decision(task.seat, "roll", state.moment, "dice")]
            case RivalTurn():
                return [Decision(task.seat, "rival-card", state.moment, "cards")]
            case _:
                return [Decision(task.seat, str(task.__struct_config__.tag), state.moment)]

    def actions(self, state: State, decision: Decision) -> list[Action]:
        match task := _pending(state):
            case Draw():
                return [own.Drawn(piece) for piece in decks.nameable(self.kit, state, task)]
            case Rolling():
                return dice.possible_faces(self.kit.rules)
            case RivalTurn():
                assert state.rival
                return rival.possible_cards(self.kit, state.rival)
            case Turn():
                return sequences.turn_actions(self.kit, state, task)
            case Spending():
                return sequences.spend_actions(self.kit, state, state.hands[task.seat], task)
            case _:
                return [*choices.options(self.kit, state, task), *([] if isinstance(task, Discarding) else [Done()])]

    def sample(self, state: State, decision: Decision, rng: Random) -> Action:
        if isinstance(task := _pending(state), Draw):
            return own.Drawn(task.instead_of or rng.choice(state.decks[task.deck]))
        if isinstance(task, RivalTurn):
            return rng.choice(self.actions(state, decision))
        return dice.roll(self.kit.rules, rng)

    def apply(self, state: State, decision: Decision, action: Action) -> list[Event]:
        kit = self.kit
        events: list[Event] = []
        match task := _pending(state):
            case Draw():
                if not isinstance(action, own.Drawn):
                    raise RuleError("Name the piece that was drawn.")
                decks.draw(kit, state, task, action.piece, events)
            case Rolling():
                if dice.read_face(kit.rules, state.players, task, action, events):
                    del state.agenda[0]
            case RivalTurn():
                state.agenda[:1] = rival_turn.play(kit, state, action, events)
            case Turn():
                state.agenda[:1] = sequences.take_turn(kit, state, task, action, events)
            case Spending():
                state.agenda[:1] = sequences.spend(kit, state, task, action, events)
            case _:
                state.agenda[:1] = choices.answer(kit, state, task, action, events)
        state.moment += 1
        state.corrected = Corrected()
        rounds.proceed(kit, state, events)
        return events

    def amend(self, state: State, seat: int, correction: Action) -> list[Event]:
        return corrections.amend(self.kit, state, seat, correction)

    def resume(self, state: State) -> list[Event]:
        return corrections.resume(self.kit, state)

    def correct(self, state: State, seat: int, correction: Action) -> list[Event]:
        return amend_and_resume(self, state, seat, correction)

    def view(self, state: State, seat: int | None) -> View:
        return view(self.kit, state, seat)

    def result(self, state: State) -> Result | None:
        return state.result


def _pending(state: State) -> Choice | Draw | Rolling | RivalTurn:
    task = state.agenda[0]
    assert not isinstance(task, Routine)
    return task
