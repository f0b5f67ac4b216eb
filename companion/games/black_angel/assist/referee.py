"""The referee of an assist table. Anyone may answer, so one phone serves as well as four."""

from dataclasses import dataclass
from random import Random

from companion.engine.events import Event
from companion.engine.protocol import Action, Decision, Result, RuleError, Setup
from companion.games.black_angel import clock, dice, rival, tally
from companion.games.black_angel.amending import amend_and_resume
from companion.games.black_angel.assist import corrections, phases
from companion.games.black_angel.assist.events import ASSIST_EVENTS
from companion.games.black_angel.assist.state import Lay, Next, Position, Station
from companion.games.black_angel.dice import DiceHolder, Done, Guard, Reset, Shows, Take
from components.black_angel.model import Kit
from components.language import Message

EXPECTED = {
    "set-up": Message("Finish setting up first."),
    "turn": Message("Take a die, or choose sequence B."),
    "act": Message("Use the die, and then end the turn."),
    "guard": Message("Guard a die, or go on without."),
    "advance": Message("Advance the frigate, and then end the turn."),
    "rival-lay": Message("Lay the rival's delegation, and count the Ravager symbols beside it."),
    "score": Message("Play is over. Give each player's tally."),
}


@dataclass(frozen=True)
class Assist:
    kit: Kit

    state_type = Position
    action_types = (Next, Take, Reset, Lay, Guard, Done, Station, Shows, tally.Tally, rival.TurnUp)
    correction_types = corrections.CORRECTIONS
    event_types = ASSIST_EVENTS

    def opening(self, setup: Setup, rng: Random) -> Position:
        time = clock.start(self.kit, setup)
        time.ravager_deck -= self.kit.rules.dealt_ravagers(setup.seats)
        crews = [DiceHolder(stations=dice.starting_stations()) for _ in range(setup.seats)]
        if deck := rival.seated(self.kit, setup):
            crews[deck.seat].stations = rival.stations(self.kit.rules)
            # It has no hand to be dealt a Ravager card into.
            time.ravager_deck += 1
        return Position(time, crews, [None] * setup.seats, rival=deck)

    def decisions(self, state: Position) -> list[Decision]:
        if state.result:
            return []
        if state.rolls:
            return [Decision(None, "roll", state.moment, "dice")]
        return [Decision(None, state.phase, state.moment, "cards" if state.phase == "rival-card" else None)]

    def actions(self, state: Position, decision: Decision) -> list[Action]:
        seat = state.clock.turn
        if state.rolls:
            return dice.possible_faces(self.kit.rules)
        match state.phase:
            case "turn":
                return [*dice.takes(state.crews, seat), Reset(), *self._stations(state)]
            case "act":
                lays = map(Lay, phases.SYMBOLS if state.die and state.die.face else ())
                return [Next(), *lays, *self._stations(state)]
            case "rival-card":
                assert state.rival
                return rival.possible_cards(self.kit, state.rival)
            case "rival-lay":
                return [*map(Lay, phases.SYMBOLS), Next()]
            case "guard":
                return [*dice.guards(state.crews[seat]), Done()]
            case "score":
                # The counts cannot all be listed, so each is a pattern to fill in.
                waiting = [other for other, score in enumerate(state.scores) if not score]
                return [tally.Tally(seat=other, points=0, stores=0) for other in waiting]
        return [Next()]

    def _stations(self, state: Position) -> list[Action]:
        return [
            Station(seat, colour, robots)
            for seat, crew in enumerate(state.crews)
            for colour, now in crew.stations.items()
            for robots in range(1, self.kit.rules.station_limit + 1)
            if robots != now and not rival.is_rival(state.rival, seat)
        ]

    def sample(self, state: Position, decision: Decision, rng: Random) -> Action:
        if decision.chance == "cards":
            return rng.choice(self.actions(state, decision))
        return dice.roll(self.kit.rules, rng)

    def apply(self, state: Position, decision: Decision, action: Action) -> list[Event]:
        events: list[Event] = []
        if state.rolls:
            if dice.read_face(self.kit.rules, state.crews, state.rolls[0], action, events):
                del state.rolls[0]
        elif isinstance(action, tally.Tally) and state.phase == "score":
            # The decision stays the same, so that tallies typed at the same time all land.
            return phases.enter_tally(self.kit, state, action)
        elif isinstance(action, Station) and state.phase in ("turn", "act"):
            rival.refuse_for(state.rival, action.seat)
            return [dice.set_station(self.kit.rules, state.crews, action.seat, action.colour, action.robots)]
        else:
            self._step(state, action, events)
        phases.finish_rival_voyage(self.kit, state, events)
        state.moment += 1
        return events

    def _step(self, state: Position, action: Action, events: list[Event]) -> None:
        match state.phase, action:
            case "set-up", Next():
                phases.begin(state)
            case "turn", Take() as take:
                phases.take(self.kit, state, take, events)
            case "turn", Reset():
                phases.reset(self.kit, state, events)
            case "rival-card", _:
                phases.rival_turn(self.kit, state, action, events)
            case "act" | "rival-lay", Lay(symbols):
                phases.lay(state, symbols, events)
            case "act" | "advance" | "rival-lay", Next():
                phases.end_turn(state, events)
            case "guard", Guard() | Done():
                phases.guard_and_advance(self.kit, state, action, events)
            case _:
                raise RuleError(EXPECTED[state.phase])

    def amend(self, state: Position, seat: int, correction: Action) -> list[Event]:
        return corrections.amend(self.kit, state, correction)

    def resume(self, state: Position) -> list[Event]:
        return corrections.resume(self.kit, state)

    def correct(self, state: Position, seat: int, correction: Action) -> list[Event]:
        return amend_and_resume(self, state, seat, correction)

    def view(self, state: Position, seat: int | None) -> Position:
        return state

    def result(self, state: Position) -> Result | None:
        return state.result
