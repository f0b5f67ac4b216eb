"""The referee of a tracked table: which decision each task on the agenda is, and what answers it."""

from dataclasses import dataclass
from random import Random

from companion.engine import dice
from companion.engine.events import Event
from companion.engine.protocol import Action, Decision, Result, RuleError, Setup
from companion.games.ashes.events import PiratesCome, PiratesStay
from companion.games.ashes.fight import Fight, take_roll
from companion.games.ashes.options import choose_advanced
from companion.games.ashes.tracked import (
    battles,
    corrections,
    deck,
    legal_moves,
    reorganising,
    resuming,
    rounds,
    survivors,
)
from companion.games.ashes.tracked.actions import Choose, Conquer, Exchange, Found, Pass, Reorganise, Station
from companion.games.ashes.tracked.events import TRACKED_EVENTS, OrdersShown, Sealed
from companion.games.ashes.tracked.state import Draw, Order, Orders, PirateRoll, Reinforce, Retreat, State
from companion.games.ashes.tracked.view import View, view
from components.ashes.model import Kit


@dataclass(frozen=True)
class Tracked:
    kit: Kit

    state_type = State
    action_types = (Found, Conquer, Exchange, Reorganise, Station, Pass, Choose, dice.Sum, dice.Dice)
    correction_types = corrections.CORRECTIONS
    event_types = TRACKED_EVENTS

    def opening(self, setup: Setup, rng: Random) -> State:
        return rounds.opening(self.kit, setup.seats, choose_advanced(self.kit, setup, rng))

    def decisions(self, state: State) -> list[Decision]:
        if not state.agenda:
            return []
        match task := state.agenda[0]:
            case Orders():
                return [
                    Decision(seat, "station" if state.players[seat].order else "move", state.moment)
                    for seat in rounds.choosing(state, task)
                ]
            case Fight():
                roller = task.defender if task.attacker is None else task.attacker
                kind = "attack-roll" if task.attack is None else "defence-roll"
                return [Decision(roller, kind, state.moment, "dice")]
            case Draw():
                return _draws(state, task)
            case PirateRoll():
                return [Decision(None, "pirate-roll", state.moment, "dice")]
            case Reinforce(seat):
                return [Decision(seat, "reinforce", state.moment)]
            case Retreat(seat):
                return [Decision(seat, "retreat", state.moment)]
        return []

    def actions(self, state: State, decision: Decision) -> list[Action]:
        match task := state.agenda[0]:
            case Orders() if decision.seat is not None:
                if order := state.players[decision.seat].order:
                    return list(reorganising.legal_stations(self.kit, state, decision.seat, order))
                return legal_moves.legal_moves(self.kit, state, decision.seat)
            case Draw():
                return [Choose(card) for card in deck.nameable(self.kit, state, decision.seat)]
            case Reinforce() | Retreat():
                return list(survivors.choices(self.kit, state, task))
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
                events += _sealing(state, task, decision.seat)
            case Draw():
                if not isinstance(action, Choose) or action.ships is not None:
                    raise RuleError("Name the card that was drawn.")
                deck.check_draw(kit, state, decision.seat, action.card)
                state.agenda.remove(Draw(decision.seat))
                deck.draw(kit, state, decision.seat, action.card, events)
            case PirateRoll():
                face, _ = dice.read_roll(action, 1)
                _tick_off(state)
                come = face >= kit.rules.pirates_need
                events.append(PiratesCome(face) if come else PiratesStay(face))
                if come:
                    battles.raid(kit, state, events)
            case Reinforce() | Retreat():
                choice = survivors.check_choice(kit, state, task, action)
                _tick_off(state)
                survivors.land(kit, state, task, choice, events)
        rounds.advance(kit, state, events)
        return events

    def correct(self, state: State, seat: int, correction: Action) -> list[Event]:
        return self.amend(state, seat, correction) + self.resume(state)

    def amend(self, state: State, seat: int, correction: Action) -> list[Event]:
        return corrections.amend(self.kit, state, seat, correction)

    def resume(self, state: State) -> list[Event]:
        return resuming.resume(self.kit, state)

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
    task = state.agenda[0]
    return task.dice if isinstance(task, Fight) else 1


def _tick_off(state: State) -> None:
    del state.agenda[0]
    state.moment += 1


def _give_order(kit: Kit, state: State, seat: int, action: Action) -> None:
    player = state.players[seat]
    if player.order:
        reorganising.station(kit, state, seat, player.order, action)
    else:
        player.order = Order(legal_moves.check_move(kit, state, seat, action))


def _sealing(state: State, orders: Orders, seat: int) -> list[Event]:
    """With simultaneous orders, all learn that an order is complete, and after the last, what the orders are (A20)."""
    choosing = rounds.choosing(state, orders)
    if len(orders.seats) == 1 or seat in choosing:
        return []
    sealed = Sealed(seat)
    return [sealed] if choosing else [sealed, OrdersShown()]
