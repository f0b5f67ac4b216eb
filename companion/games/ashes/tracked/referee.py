"""The referee of a tracked table: which decision each task on the agenda is, and what answers it."""

from dataclasses import dataclass
from random import Random

from companion.engine import dice
from companion.engine.protocol import Action, Decision, Event, Result, RuleError, Setup
from companion.games.ashes.checks import check_card
from companion.games.ashes.fight import Fight, take_roll
from companion.games.ashes.options import choose_advanced
from companion.games.ashes.tracked import battles, corrections, deck, movement, rounds
from companion.games.ashes.tracked.actions import Choose, Conquer, Exchange, Found, Pass, Reorganise, Station
from companion.games.ashes.tracked.state import Draw, Order, Orders, PirateRoll, Reinforce, Shelter, State
from companion.games.ashes.tracked.view import View, view
from components.ashes.model import Kit


@dataclass(frozen=True)
class Tracked:
    kit: Kit

    state_type = State
    action_types = (Found, Conquer, Exchange, Reorganise, Station, Pass, Choose, dice.Sum, dice.Dice)
    correction_types = corrections.CORRECTIONS

    def opening(self, setup: Setup, rng: Random) -> State:
        return rounds.opening(self.kit, setup.seats, choose_advanced(self.kit, setup, rng))

    def decisions(self, state: State) -> list[Decision]:
        match task := state.agenda[0] if state.agenda else None:
            case Orders():
                return [
                    Decision(seat, "station" if state.players[seat].order else "move", state.moment)
                    for seat in rounds.choosing(state, task)
                ]
            case Fight():
                roller = task.defender if task.attacker is None else task.attacker
                return [
                    Decision(roller, "attack-roll" if task.attack is None else "defence-roll", state.moment, "dice")
                ]
            case Draw():
                return _draws(state, task)
            case PirateRoll():
                return [Decision(None, "pirate-roll", state.moment, "dice")]
            case Reinforce(seat):
                return [Decision(seat, "reinforce", state.moment)]
            case Shelter(seat):
                return [Decision(seat, "shelter", state.moment)]
        return []

    def actions(self, state: State, decision: Decision) -> list[Action]:
        match task := state.agenda[0]:
            case Orders() if decision.seat is not None:
                if order := state.players[decision.seat].order:
                    return list(movement.legal_stations(self.kit, state, decision.seat, order))
                return movement.legal_moves(self.kit, state, decision.seat)
            case Draw():
                return [Choose(card) for card in deck.nameable(self.kit, state, decision.seat)]
            case Reinforce() | Shelter():
                return [Choose(card) for card in battles.refuges(state, task)]
        return dice.possible_sums(_dice_wanted(state))

    def sample(self, state: State, decision: Decision, rng: Random) -> Action:
        if decision.chance == "cards":
            return Choose(deck.top_card(state, rng))
        return dice.roll(_dice_wanted(state), rng)

    def apply(self, state: State, decision: Decision, action: Action) -> list[Event]:
        kit = self.kit
        events: list[Event] = []
        match task := state.agenda[0]:
            case Fight():
                if outcome := take_roll(kit, task, action, events):
                    _tick_off(state)
                    battles.settle(kit, state, task, outcome, events)
            case Orders() if decision.seat is not None:
                _give_order(kit, state, decision.seat, action)
                if len(task.seats) > 1 and decision.seat not in rounds.choosing(state, task):
                    events.append(Event("sealed", decision.seat))
            case Draw():
                card = _chosen(action, "Name the card that was drawn.")
                deck.check_draw(kit, state, decision.seat, card)
                state.agenda.remove(Draw(decision.seat))
                deck.draw(kit, state, decision.seat, card, events)
            case PirateRoll():
                face, _ = dice.read_roll(action, 1)
                _tick_off(state)
                come = face >= kit.rules.pirates_need
                events.append(Event("pirates-come" if come else "pirates-stay", None, {"face": face}))
                if come:
                    battles.raid(kit, state, events)
            case Reinforce() | Shelter():
                card = _refuge(kit, state, task, action)
                _tick_off(state)
                battles.take_refuge(kit, state, task, card, events)
        rounds.advance(kit, state, events)
        return events

    def correct(self, state: State, seat: int, correction: Action) -> list[Event]:
        return corrections.correct(self.kit, state, seat, correction)

    def view(self, state: State, seat: int | None) -> View:
        return view(self.kit, state, seat)

    def result(self, state: State) -> Result | None:
        return state.result


def _draws(state: State, first: Draw) -> list[Decision]:
    """Everyone names their own cards at the same time, and the neutral planets follow."""
    if first.seat is None:
        return [Decision(None, "lay-out", len(state.worlds), "cards")]
    seats = set()
    for task in state.agenda:
        if not isinstance(task, Draw):
            break
        if task.seat is not None:
            seats.add(task.seat)
    return [Decision(seat, "draw", state.round, "cards") for seat in sorted(seats)]


def _dice_wanted(state: State) -> int:
    return task.dice if isinstance(task := state.agenda[0], Fight) else 1


def _tick_off(state: State) -> None:
    del state.agenda[0]
    state.moment += 1


def _chosen(action: Action, otherwise: str) -> int:
    if not isinstance(action, Choose):
        raise RuleError(otherwise)
    return action.card


def _refuge(kit: Kit, state: State, task: Reinforce | Shelter, action: Action) -> int:
    card = _chosen(action, "Choose the planet that the survivors go to first.")
    check_card(kit, len(state.players), card)
    if card not in battles.refuges(state, task):
        sentence = (
            "{planet} is not a neutral planet." if isinstance(task, Reinforce) else "{planet} is not your colony."
        )
        raise RuleError(sentence, planet=kit.planet(card).name)
    return card


def _give_order(kit: Kit, state: State, seat: int, action: Action) -> None:
    player = state.players[seat]
    if player.order:
        movement.station(kit, state, seat, player.order, action)
    else:
        player.order = Order(movement.check_move(kit, state, seat, action))
