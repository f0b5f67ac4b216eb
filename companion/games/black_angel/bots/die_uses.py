"""The best use of a die."""

from collections.abc import Iterator
from typing import NamedTuple

from companion.engine.protocol import Action
from companion.games.black_angel.bots.effect_values import TURNS_PER_RESET, EffectValues
from companion.games.black_angel.bots.grid_values import GridValues
from companion.games.black_angel.rival import is_rival
from companion.games.black_angel.tracked import aboard, delegations, goods
from companion.games.black_angel.tracked.actions import Command, Salvage, Work
from companion.games.black_angel.tracked.state import Spending
from components.black_angel import space
from components.black_angel.model import ABOARD, COMMAND, KEPT, Bay, Delegation

# What a die usually brings otherwise, which using a delegation must beat.
USUAL_DIE = 3.0


class Plan(NamedTuple):
    value: float
    action: Action


def best_plan(values: EffectValues, grid_values: GridValues, die: Spending) -> Plan:
    salvage = [
        Plan(values.gain(action.good, values.kit.rules.salvage), action)
        for action in (Salvage("resource"), Salvage("ship"))
    ]
    others = [*_work(values, grid_values, die), *_commands(values, die), *_uses(values, die)] if die.pips else []
    return max([*salvage, *others], key=lambda plan: plan.value)


def _penalty(values: EffectValues, bay: Bay) -> float:
    lost = goods.penalties(values.kit, values.view, values.seat, bay)
    return sum(values.cost(good, count) for good, count in lost.items())


def ravager_worth(values: EffectValues, have: int) -> float:
    """Of one more in hand. It fills a slot better than a delegation does, while there are turns to play it in."""
    return max(values.goal("ravagers", have), 1.3 * 0.75**have if values.turns > have else 0.0)


def _work(values: EffectValues, grid_values: GridValues, die: Spending) -> Iterator[Plan]:
    kit = values.kit
    view = values.view
    bay = ABOARD[die.colour]
    if aboard.why_no_work(kit, view, die.colour, die.pips):
        return
    penalty = _penalty(values, bay)
    if bay == "research":
        yield Plan(grid_values.best_research(die.pips)[0] - penalty, Work())
    elif bay == "repair":
        yield Plan(values.gain("repair", die.pips) - penalty, Work())
    else:
        have = values.counts["ravagers"]
        count = min(die.pips, len(view.aboard))
        cards = sum(ravager_worth(values, have + more) for more in range(count))
        yield Plan(count * kit.rules.destroy_points + cards - penalty, Work())


def later_worth(values: EffectValues, card: Delegation, turns: float) -> float:
    """What a delegation that stays so many turns adds to its owner's dice."""
    can_pay = 1.0 if card.effect.affordable(values.held) else 0.6
    if not card.permanent:
        return can_pay * min(1.0, turns / 5) * max(0.0, values.trade(card.effect) - USUAL_DIE + 1)
    return values.weights.later_uses * can_pay * turns * max(0.0, values.trade(card.effect) - 0.8)


def _commands(values: EffectValues, die: Spending) -> Iterator[Plan]:
    kit = values.kit
    view = values.view
    cards = delegations.cards_of_colour(kit, view.hand, die.colour)
    if not cards or not delegations.can_crew(kit, view, die.seat, die.colour):
        return
    price = _penalty(values, COMMAND[die.colour]) + values.cost("card", 1)
    crew = sum(values.cost(good, 1) for good in delegations.CREW)
    for hex_, far in delegations.sites(kit, view, die.colour, die.pips).items():
        lasts = (space.cell_of(view.strips, hex_)[0] + 0.5) * TURNS_PER_RESET / view.clock.seats
        returns = lasts < values.turns
        landing = kit.rules.landing(far) - price - crew * (0.4 if returns else 0.8)
        for card in (kit.delegations[card] for card in cards):
            goal = 0.0
            if not returns:
                goal = values.goal("in_space")
            elif card.permanent:
                goal = values.goal(KEPT[card.colour])
            value = landing + goal + later_worth(values, card, min(lasts, values.turns))
            yield Plan(value, Command(card.id, hex_))


def _uses(values: EffectValues, die: Spending) -> Iterator[Plan]:
    kit = values.kit
    view = values.view
    for use in delegations.uses(kit, view, view.hand, die):
        landing = view.landings[use.hex]
        card = kit.delegations[landing.card]
        value = values.trade(card.effect, use.times)
        if not card.permanent:
            value += sum(values.gain(good, 1) for good in delegations.CREW) / 2
        elif is_rival(view.rival, landing.owner):
            value -= values.weights.rivalry * kit.rules.rival_toll / (view.clock.seats - 1)
        elif landing.owner != die.seat:
            value -= values.weights.rivalry * max(0.0, values.trade(card.effect)) / (view.clock.seats - 1)
        yield Plan(value, use)
