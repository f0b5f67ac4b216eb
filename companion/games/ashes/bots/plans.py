"""The moves worth weighing, each with its value: what it gains now, and how the ships stand after it."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from companion.engine.protocol import Action
from companion.games.ashes.bots.posture import Posture
from companion.games.ashes.bots.stationing import stations
from companion.games.ashes.tracked.actions import Conquer, Exchange, Found, Move, Pass, Reorganise, Why
from companion.games.ashes.victory import standing

# Only this many conquests, the best by their battle alone, are weighed with what follows them.
CONQUESTS_WEIGHED = 7
# A fleet with this chance is large enough, if the other ships are better left where they are.
SAFE_CHANCE = 0.9
LONG_SHOT = 0.25
# How much defence counts against attack, in each way of reorganising that is tried.
GUARDING: dict[Why, float] = {"masses": 0.4, "defends": 2.0}


class Plan(NamedTuple):
    value: float
    move: Move
    why: Why
    stations: tuple[tuple[int, int], ...] = ()


def plans(posture: Posture, legal: list[Action]) -> Iterator[Plan]:
    stakes = posture.stakes
    garrisons = {card: stakes.view.worlds[card].ships for card in stakes.colonies}
    unchanged = posture.value(garrisons)
    new_card = stakes.new_card() if stakes.view.homes and stakes.view.deck else 0.0
    draws = stakes.kit.rules.cards_for_exchange(len(stakes.view.homes), stakes.view.deck)
    yield Plan(unchanged, Pass(), "waits")
    for move in legal:
        if isinstance(move, Exchange):
            gain = draws * new_card + (draws - 1) * stakes.weights.home - stakes.held_card(move.card)
            yield Plan(unchanged + gain, move, "searches")
    for move in legal:
        if isinstance(move, Found):
            yield _founding(posture, garrisons, move)
    for conquest in _conquests(posture, legal):
        yield _conquest(posture, garrisons, conquest)
    if Reorganise() in legal:
        yield from _reorganisations(posture, garrisons)


def _founding(posture: Posture, garrisons: dict[int, int], move: Found) -> Plan:
    stakes = posture.stakes
    after = garrisons | {move.card: move.ships}
    why = _reason(posture, after, "grows")
    if why == "wins":
        return Plan(math.inf, move, why)
    value = stakes.founding(move.card)
    if len(stakes.homes) == 1:
        value -= stakes.weights.last_home
    return Plan(value + posture.value(after), move, why)


def _conquests(posture: Posture, legal: list[Action]) -> list[Conquer]:
    """The most promising routes, each with a few sizes of fleet."""
    stakes = posture.stakes
    routes: dict[tuple[int, int], list[Conquer]] = {}
    for move in legal:
        if isinstance(move, Conquer):
            routes.setdefault((move.start, move.target), []).append(move)

    def battle_value(moves: list[Conquer]) -> float:
        largest = moves[-1]
        return posture.attack(_arriving(posture, largest), largest.target, stakes.view.worlds[largest.target].ships)

    best = sorted(routes.values(), key=battle_value, reverse=True)[:CONQUESTS_WEIGHED]
    return [move for moves in best for move in _fleet_sizes(posture, moves)]


def _arriving(posture: Posture, move: Conquer) -> int:
    return move.ships - posture.stakes.routes[move.start][move.target]


def _fleet_sizes(posture: Posture, moves: list[Conquer]) -> list[Conquer]:
    """Of one route's fleets, smallest first: the least that is safe, the most that leaves a guard, and all."""
    stakes = posture.stakes
    largest = moves[-1]
    start = stakes.view.worlds[largest.start]
    defenders = stakes.view.worlds[largest.target].ships
    guarded = [move for move in moves if move.ships < start.ships]
    safe = [move for move in guarded if stakes.odds(_arriving(posture, move), move.target, defenders).win > SAFE_CHANCE]
    sizes = safe[:1] + guarded[-1:]
    # Giving up one planet of a goal for another gains nothing.
    same_goal = set(stakes.kit.planet(largest.start).code) & set(stakes.kit.planet(largest.target).code)
    if not same_goal:
        sizes.append(largest)
    return list(dict.fromkeys(sizes))


def _conquest(posture: Posture, garrisons: dict[int, int], move: Conquer) -> Plan:
    stakes = posture.stakes
    attackers = _arriving(posture, move)
    defenders = stakes.view.worlds[move.target].ships
    battle = stakes.odds(attackers, move.target, defenders)
    value = posture.attack(attackers, move.target, defenders)
    beaten = garrisons | {move.start: garrisons[move.start] - move.ships}
    if not beaten[move.start]:
        del beaten[move.start]
        value -= stakes.loss[move.start]
    survivors = max(1, round(attackers - battle.attacker_losses))
    victorious = beaten | {move.target: survivors}
    why = _reason(posture, victorious, "foothold")
    if why != "wins":
        value += battle.win * (stakes.foothold(move.target) + posture.value(victorious))
        if stakes.setback[move.target] > stakes.progress[move.target] + stakes.weights.colony:
            why = "blocks"
        if battle.win < LONG_SHOT:
            why = "weakens"
    value += (1 - battle.win) * posture.value(beaten)
    return Plan(value, move, why)


def _reason(posture: Posture, garrisons: dict[int, int], otherwise: Why) -> Why:
    stakes = posture.stakes
    lacks = standing(stakes.kit, garrisons).lacks
    if not lacks:
        return "wins"
    return "goal" if lacks < stakes.lacks else otherwise


def _reorganisations(posture: Posture, garrisons: dict[int, int]) -> Iterator[Plan]:
    for why, guarding in GUARDING.items():
        placed = stations(posture, guarding)
        after = {card: placed[card] for card in garrisons}
        if after != garrisons:
            yield Plan(posture.value(after), Reorganise(), why, tuple(placed.items()))
