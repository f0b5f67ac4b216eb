"""The Utilizers' chance of winning, as estimated from games between bots."""

import math
from collections.abc import Iterable
from operator import mul

from companion.games.utilizers.bots.weighing.features import all_features
from companion.games.utilizers.bots.weighing.fitted_weights import HOLDINGS, OPPOSITION, SITUATION
from companion.games.utilizers.tracked.board import Board
from components.utilizers.model import Kit


def weighted_sum(features: Iterable[float], weights: Iterable[float]) -> float:
    return float(sum(map(mul, features, weights)))


def log_odds(kit: Kit, board: Board, round_: int) -> float:
    return weighted_sum(all_features(kit, board, round_), (*HOLDINGS, *OPPOSITION, *SITUATION))


def as_chance(log_odds: float) -> float:
    """The logistic function, in a form that cannot overflow."""
    return (1 + math.tanh(log_odds / 2)) / 2


def win_chance(kit: Kit, board: Board, round_: int) -> float:
    """At the start of this round."""
    return as_chance(log_odds(kit, board, round_))
