"""Fit the Utilizers' chance of winning to positions from games between normal bots, by logistic regression.

The weights go to the bots' weighing/fitted_weights.py. The bots weigh boards with them, and the closing
chart is drawn from them. The games are played with the weights that are there, so a second run refines the first.
Run it as `python -m benchmarks.fit_utilizers`.
"""

from pathlib import Path
from random import Random

import click
import numpy as np
from msgspec.structs import replace
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import brier_score_loss, roc_auc_score

from benchmarks.utilizers_balance import pairings as balance_pairings
from benchmarks.utilizers_games import KIT, Pairing, Played, play_all
from companion.games.utilizers.bots.weighing import fitted_weights
from companion.games.utilizers.bots.weighing.features import Holdings, Opposition
from components.utilizers.model import MOST_OPPONENTS, Kit

# One game in so many is kept back, to judge the fit by.
HELD_OUT = 6
# The larger, the more that features which go together share their weight.
PENALTY = 30
# A feature that seldom varies is penalised as if it varied this much, or a few games would give it a wild weight.
LEAST_SPREAD = 0.3
NEWTON_STEPS = 200


def with_handicaps(rng: Random) -> Kit:
    """Ships and income that differ by lot, so that their weights show what they cause and not what goes with them."""
    fleets = [
        replace(fleet, ships=fleet.ships + rng.choice((-1, 0, 0, 1)), income=fleet.income + rng.choice((-1, 0, 0, 1)))
        for fleet in KIT.fleets
    ]
    return replace(KIT, fleets=tuple(fleets))


def positions(games: list[Played]) -> tuple[np.ndarray, np.ndarray]:
    features = [row for game in games for row in game.features]
    won = [game.won for game in games for _ in game.features]
    return np.array(features, dtype=float), np.array(won)


def fit(games: list[Played]) -> np.ndarray:
    features, won = positions(games)
    # Shrinking a feature makes its weight dearer, which is how the penalty is set.
    scale = features.std(axis=0).clip(min=LEAST_SPREAD) * PENALTY**0.5
    # The constants of the situation are hardly penalised.
    scale[len(Holdings._fields) + len(Opposition._fields) :] /= 30
    signs = np.zeros(len(scale))
    signs[: len(Holdings._fields)] = 1
    signs[len(Holdings._fields) : len(Holdings._fields) + len(Opposition._fields)] = -1
    model = LogisticRegression(fit_intercept=False, max_iter=5000, solver="newton-cholesky")
    # Having more never harms a side. A weight that says so belongs to a feature too rare to measure, which is dropped.
    while True:
        weights = model.fit(features / scale, won).coef_[0] / scale
        wrong = weights * signs < 0
        if not wrong.any():
            return weights
        features[:, wrong] = 0


def fit_situation(games: list[Played]) -> np.ndarray:
    """Only the constants, which the chart reads and the bots do not. So no game is played differently after it."""
    features, won = positions(games)
    kept = np.array([*fitted_weights.HOLDINGS, *fitted_weights.OPPOSITION])
    known, situation = features[:, : len(kept)] @ kept, features[:, len(kept) :]
    constants = np.zeros(situation.shape[1])
    for _ in range(NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-known - situation @ constants))
        curvature = situation.T @ (situation * (chances * (1 - chances))[:, None])
        constants += np.linalg.solve(curvature + np.eye(len(constants)), situation.T @ (won - chances)) / 2
    chances = 1 / (1 + np.exp(-known - situation @ constants))
    print(
        f"On the same games: AUC {roc_auc_score(won, chances):.2f}; Brier score {brier_score_loss(won, chances):.3f}."
    )
    return np.concatenate([kept, constants])


def judge(games: list[Played]) -> str:
    weights = fit([game for number, game in enumerate(games) if number % HELD_OUT])
    features, won = positions(games[::HELD_OUT])
    chances = 1 / (1 + np.exp(-features @ weights))
    guess = np.full(len(won), won.mean())
    return (
        f"{len(won)} positions kept back: AUC {roc_auc_score(won, chances):.2f}; Brier score "
        f"{brier_score_loss(won, chances):.3f}, against {brier_score_loss(won, guess):.3f} for a constant."
    )


def as_source(weights: np.ndarray) -> str:
    values = iter(f"{weight:.4f}" for weight in weights)
    lines = [
        f'"""{fitted_weights.__doc__}"""',
        "",
        "from companion.games.utilizers.bots.weighing.features import Holdings, Opposition",
        "",
    ]
    for record in (Holdings, Opposition):
        lines.append(f"{record.__name__.upper()} = {record.__name__}(")
        lines += [f"    {name}={next(values)}," for name in record._fields]
        lines.append(")")
    lines.append(f"SITUATION = ({', '.join(values)})")
    return "\n".join(lines) + "\n"


@click.command(help=__doc__)
@click.option("--games", default=1800)
@click.option("--seed", default="fit")
@click.option("--situation", is_flag=True, help="Fit only the chart's constants, to the normal games of the balance.")
def main(games: int, seed: str, situation: bool) -> None:
    if situation:
        usual = [each for count in range(1, MOST_OPPONENTS + 1) for each in balance_pairings("normal", count, 200)]
        Path(fitted_weights.__file__).write_text(as_source(fit_situation(list(play_all(usual)))), encoding="utf-8")
        return
    rng = Random(seed)
    pairings = [
        Pairing(f"{seed}/{number}", rng.randint(1, MOST_OPPONENTS), kit=with_handicaps(rng)) for number in range(games)
    ]
    played = list(play_all(pairings))
    print(judge(played))
    Path(fitted_weights.__file__).write_text(as_source(fit(played)), encoding="utf-8")


if __name__ == "__main__":
    main()
