"""Black Angel's rival against its targets, by simulation in one process. Exits non-zero if one is missed."""

import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

import click

from benchmarks.black_angel_balance import RAREST_ENDING, Figure, show
from companion.engine.protocol import Action, Level
from companion.engine.simulation import Match, Report, play, summarise
from companion.games.black_angel.bots.play import choose
from companion.games.black_angel.dice import Done, Guard, Reset, Take
from companion.games.black_angel.game import GAME
from companion.games.black_angel.tracked.actions import Command, Play, Salvage, Use, Work
from companion.games.black_angel.tracked.view import View
from components.black_angel.model import DIFFICULTIES, Difficulty, Kit
from components.housekit.folder import load_kits

WINS = {"easy": (0.15, 0.30), "normal": (0.40, 0.60), "hard": (0.70, 1.0)}
LENGTH_TOLERANCE = 0.25

# From the legal actions to those that a plan keeps to. With none, the normal bot chooses.
Plan = Callable[[View, list[Action]], list[Action]]


def only(kind: type[Action]) -> Plan:
    return lambda view, legal: [action for action in legal if isinstance(action, kind)]


def only_aboard(colour: str) -> Plan:
    """The best die of that colour, for its action, and sequence B when there is none."""

    def plan(view: View, legal: list[Action]) -> list[Action]:
        takes: list[Action] = [
            action for action in legal if isinstance(action, Take) and action.colour == colour and action.pips
        ]
        return takes or only(Reset)(view, legal) or only(Work)(view, legal)

    return plan


def always_buying(view: View, legal: list[Action]) -> list[Action]:
    return [action for action in legal if isinstance(action, Take) and action.owner != view.seat]


def guarding(least: int) -> Plan:
    """It guards its highest die whenever that shows at least so much, and otherwise none."""

    def plan(view: View, legal: list[Action]) -> list[Action]:
        guards = [action for action in legal if isinstance(action, Guard)]
        best = max(guards, key=lambda guard: guard.face, default=None)
        return [] if best is None else [best if best.face >= least else Done()]

    return plan


ONE_NOTE: dict[str, Plan] = {
    "always sequence B": only(Reset),
    "only research": only_aboard("orange"),
    "only repair": only_aboard("grey"),
    "only destroy": only_aboard("green"),
    "a flight whenever possible": only(Command),
    "a delegation whenever possible": only(Use),
    "only salvage": only(Salvage),
    "buy whenever possible": always_buying,
}
GUARDING = {"never": guarding(4), "a 3": guarding(3), "always": guarding(1)}


def following(plan: Plan, kit: Kit, view: View, legal: list[Action], level: Level, rng: Random) -> list[Action]:
    """The normal bot does all that the plan leaves open, such as which card to play first."""
    usual = choose(kit, view, legal, level, rng)
    kept = plan(view, legal)
    if not kept or (isinstance(usual[0], Play) and Reset() not in kept):
        return usual
    if isinstance(kept[0], Take):
        return choose(kit, view, kept, level, rng)
    if usual[0] in kept:
        return usual
    most = max((action.times for action in kept if isinstance(action, Use)), default=0)
    return [rng.choice([action for action in kept if not isinstance(action, Use) or action.times == most])]


def simulate(
    kit: Kit, levels: Sequence[Level], difficulty: Difficulty, games: int, seed: str, plan: Plan | None = None
) -> Report:
    game = replace(GAME, bot=partial(following, plan)) if plan else GAME
    match = Match(game, kit, levels, {"difficulty": difficulty})
    return summarise((play(match, f"{seed}/{number}") for number in range(games)), len(levels))


def against_the_deck(report: Report, difficulty: Difficulty, usual_rounds: float) -> Iterator[Figure]:
    least, most = WINS[difficulty]
    share = report.wins[-1] / report.games
    yield Figure(f"the rival wins: {share:.1%}", least <= share <= most)
    gap = abs(report.median_rounds / usual_rounds - 1)
    yield Figure(f"median rounds: {report.median_rounds:g}, against {usual_rounds:g} for two", gap <= LENGTH_TOLERANCE)
    for ending in ("spes", "ravagers"):
        share = report.endings.get(ending, 0) / report.games
        yield Figure(f"ended by {ending}: {share:.1%}", share >= RAREST_ENDING)
    counts = (f"{name} {count / report.games:.1f}" for name, count in report.tallies.items() if "rival" in name)
    yield Figure(f"in a game: {', '.join(sorted(counts))}")


@click.command(help=__doc__)
@click.option("--games", type=click.IntRange(2), default=200, help="For each figure.")
@click.option("--seed", default="rival")
@click.option("--only", "parts", multiple=True, type=click.Choice(["levels", "plans", "guarding", "three"]))
@click.option("--kit", "house_kit", type=click.Path(exists=True, path_type=Path), help="A house kit to measure.")
def main(games: int, seed: str, parts: tuple[str, ...], house_kit: Path | None) -> None:
    kit = load_kits(house_kit, {GAME.id: GAME.load_kit})[GAME.id]
    duel = partial(simulate, kit, ["normal", "deck"], games=games, seed=seed)
    normal = duel("normal")
    met = []
    if not parts or "levels" in parts:
        usual = simulate(kit, ["normal", "normal"], "normal", games, seed).median_rounds
        for difficulty in DIFFICULTIES:
            report = normal if difficulty == "normal" else duel(difficulty)
            met.append(show(f"The {difficulty} deck", list(against_the_deck(report, difficulty, usual))))
    for part, plans, is_target in (("plans", ONE_NOTE, True), ("guarding", GUARDING, False)):
        if not parts or part in parts:
            wins = {name: duel("normal", plan=plan).wins[0] for name, plan in plans.items()}
            figures = [
                Figure(f"{name}: {won / games:.1%}", won <= normal.wins[0] or not is_target)
                for name, won in wins.items()
            ]
            met.append(show(f"{part.capitalize()}, where the normal bot wins {normal.wins[0] / games:.1%}", figures))
    if not parts or "three" in parts:
        three = simulate(kit, ["normal", "normal", "deck"], "normal", games, seed)
        shares = ", ".join(f"{won / games:.1%}" for won in three.wins)
        show("As a third seat", [Figure(f"wins by seat: {shares}"), Figure(f"median rounds: {three.median_rounds:g}")])
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
