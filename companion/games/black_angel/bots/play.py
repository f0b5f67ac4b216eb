"""A bot's answer to each kind of decision."""

from functools import cache
from random import Random

from msgspec.structs import replace

from companion.engine.protocol import Action, Level
from companion.games.black_angel.bots import reasons
from companion.games.black_angel.bots.die_uses import Plan, best_plan, later_worth, ravager_worth
from companion.games.black_angel.bots.effect_values import EffectValues
from companion.games.black_angel.bots.grid_values import GridValues, line_value
from companion.games.black_angel.bots.levels import LEVEL_WEIGHTS, Weights
from companion.games.black_angel.dice import Done, Guard, Reset, Take, unused_pips
from companion.games.black_angel.tracked import delegations, goods
from companion.games.black_angel.tracked.actions import Activate, Destroy, Discard, Play, Post, Repair
from companion.games.black_angel.tracked.sequences import card_colour
from companion.games.black_angel.tracked.state import Discarding, Researching, Spending, Turn
from companion.games.black_angel.tracked.view import View
from components.black_angel.grid import Line, activated
from components.black_angel.model import BAY_COLOURS, Bay, Colour, Kit


def choose(kit: Kit, view: View, legal: list[Action], level: Level, rng: Random) -> list[Action]:
    if level != "random":
        return [best_action(kit, view, legal, LEVEL_WEIGHTS[level], rng)]
    action = rng.choice(legal)
    return [replace(action, why="whim") if isinstance(action, Play | Take | Reset) else action]


def best_action(kit: Kit, view: View, legal: list[Action], weights: Weights, rng: Random) -> Action:
    values = EffectValues(kit, view, weights)
    match task := view.task:
        case Turn():
            return _turn(values, legal)
        case Spending():
            return best_plan(values, GridValues(values), task).action
        case Researching():
            return GridValues(values).best_research(task.pips)[1] or Done()
        case Discarding(price_of=str(piece), times=times):
            values = _with_gain(values, piece, times)
    # The tiny random part only breaks ties, which would otherwise always favour orange.
    return max(legal, key=lambda action: _step_value(values, action) + rng.random() * 1e-6)


def _with_gain(values: EffectValues, piece: str, times: int) -> EffectValues:
    """Which card is least use depends on what the seat is about to get for it."""
    gained = dict(goods.gains(values.kit, values.view, values.seat, piece, times))
    players = list(values.view.players)
    held = {good: count + gained.get(good, 0) for good, count in values.player.goods.items()}
    players[values.seat] = replace(values.player, goods=held)
    return EffectValues(values.kit, replace(values.view, players=players), values.weights)


def _turn(values: EffectValues, legal: list[Action]) -> Action:
    takes = [action for action in legal if isinstance(action, Take)]
    value, take = _best_take(values, takes) if takes else (0.0, None)
    if Reset() not in legal:
        return reasons.explained(values, take) if take else Done()
    if not take:
        return reasons.reset(values)
    gain, play = _best_play(values, [action for action in legal if isinstance(action, Play)])
    loss = min(values.held["point"], unused_pips(values.player))
    if value + gain < values.weights.turn_worth * min(1.0, values.turns / 2) - loss:
        return reasons.reset(values)
    return play or reasons.explained(values, take)


def _best_take(values: EffectValues, takes: list[Take]) -> tuple[float, Take]:
    rules = values.kit.rules
    weights = values.weights
    grid_values = GridValues(values)

    @cache
    def plan(colour: Colour, pips: int) -> Plan:
        return best_plan(values, grid_values, Spending(values.seat, colour, pips))

    def value(take: Take) -> float:
        worth = plan(take.colour, take.pips).value
        if take.owner != values.seat:
            denied = weights.rivalry * (take.face - 1.5) / (values.view.clock.seats - 1)
            return worth + denied - values.cost("resource", rules.die_price)
        saved_at_reset = weights.unused_dice * take.face if values.turns > 1 else 0.0
        lost_at_the_end = values.goal("dice", len(values.player.dice) - 1) if values.turns < 2 else 0.0
        worth += saved_at_reset - lost_at_the_end
        if take.turn_over:
            worth -= values.cost("debris", rules.turn_over_price)
        return worth

    best = max(takes, key=value)
    return value(best), best


def _best_play(values: EffectValues, plays: list[Play]) -> tuple[float, Play | None]:
    kit = values.kit

    @cache
    def brings(line: Line, colour: Colour | None) -> float:
        return line_value(values, activated(kit, values.player.grid, line, colour))

    costs = {card: _card_worth(values, card) for card in values.view.hand}
    options = [(brings(play.line, card_colour(kit, play.card)) - costs[play.card], play) for play in plays]
    gain, play = max(options, key=lambda option: option[0], default=(0.0, None))
    return (gain, replace(play, why="combination")) if play and gain > 0 else (0.0, None)


def _card_worth(values: EffectValues, card: str) -> float:
    """Of keeping this card in hand."""
    kit = values.kit
    if card in kit.ravagers:
        return ravager_worth(values, values.counts["ravagers"] - 1)
    delegation = kit.delegations[card]
    alike = len(delegations.cards_of_colour(kit, values.view.hand, delegation.colour))
    # The turn ends with a draw, so the hand is as good as one card fuller.
    spare = values.worth("card", values.held["card"])
    return spare + 0.2 * later_worth(values, delegation, min(5, values.turns)) / alike


def _step_value(values: EffectValues, action: Action) -> float:
    kit = values.kit
    view = values.view
    player = values.player

    def interest(bay: Bay) -> float:
        """How much the seat's own dice need that action."""
        return sum(die.face for die in player.dice if die.colour == BAY_COLOURS[bay]) / 10

    match action:
        case Activate(piece):
            effect = goods.piece_with_effect(kit, piece).effect
            # A free effect is taken even when it is worth nothing.
            return values.trade(effect) if effect.pay else values.trade(effect) + 1e-3
        case Repair(bay):
            if not kit.rules.is_heavily_damaged(bay, view.damage[bay]):
                return 1.0
            if kit.rules.is_heavily_damaged(bay, view.damage[bay] - 1):
                return 1.1
            return 1.6 + interest(bay)
        case Destroy(card):
            ravager = kit.ravagers[card]
            return 1 + interest(ravager.bay) + sum(count for _, count in ravager.penalty) / 10
        case Post(colour):
            taken = sum(other.stations[colour] for other in view.players)
            return values.worth("posting", 0) * (1 - 0.2 * player.stations[colour] - 0.03 * taken) - 1e-3
        case Discard(card):
            return -_card_worth(values, card)
        case Guard(face=face):
            buyers = sum(other.goods["resource"] > 0 for other in view.players if other is not player)
            if view.rival:
                # It needs no resource, and takes the best die of a colour on most of its turns.
                buyers += 2
            risk = values.weights.rivalry * min(1.0, buyers / 2) * face if values.turns else 0.0
            return risk - 1.5 * values.cost("resource", kit.rules.guard_price) - 1e-3
    return 0.0
