"""`starfold simulate`."""

from pathlib import Path
from random import Random
from typing import Any

import click

from components.errors import InputError
from starfold.options import kit_option


def _options(ctx: click.Context, option: click.Parameter, text: str) -> dict[str, Any]:
    import msgspec

    try:
        return msgspec.json.decode(text, type=dict[str, Any])
    except (msgspec.DecodeError, UnicodeError) as error:
        raise click.BadParameter(f"it must be a JSON object: {error}.") from error


@click.command("simulate")
@click.argument("game_id", metavar="GAME")
@click.option(
    "--seats",
    default="normal,normal",
    metavar="LEVELS",
    help="A bot level for each seat: random, easy, normal, hard, or one of the game's own.",
)
@click.option("--sides", default="", metavar="SIDES", help="In a game with sides, those of the first seats.")
@click.option("--games", type=click.IntRange(1), default=100)
@click.option("--seed", type=int, default=0, help="The same seed gives the same games.")
@click.option(
    "--options",
    default="{}",
    metavar="JSON",
    callback=_options,
    help='The game\'s options, such as {"advanced": ["pirates"]}.',
)
@click.option("--mission", type=int, help="In a game with a campaign, the mission to play.")
@kit_option
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
def simulate_command(
    game_id: str,
    seats: str,
    sides: str,
    games: int,
    seed: int,
    options: dict[str, Any],
    mission: int | None,
    kit: Path | None,
    as_json: bool,
) -> None:
    """Play whole games between bots, on all cores."""
    import msgspec
    from rich.console import Console
    from rich.progress import track

    from companion.engine.simulation import Match, play_many, summarise, wilson
    from companion.games.registry import find_game
    from components.housekit.folder import load_kits
    from components.workers import WorkerError

    game = find_game(game_id)
    names = [name.strip().lower() for name in seats.split(",")]
    levels = [game.check_level(name) for name in names]
    chosen = [side.strip().lower() or None for side in sides.split(",")]
    if len(chosen) > len(names):
        raise InputError(f"--sides names {len(chosen)} sides, and --seats only {len(names)} seats.")
    chosen += [None] * (len(names) - len(chosen))
    if mission is not None:
        options = options | {"mission": mission}
    match = Match(game, load_kits(kit, {game.id: game.load_kit})[game.id], levels, options, tuple(chosen))
    game.check_seats(match.kit, len(names))
    # Bad options are refused here, once, and not in every worker.
    game.referees["tracked"](match.kit).opening(match.setup, Random(seed))

    console = Console(stderr=True)
    records = track(
        play_many(match, games, seed, always_in_workers=True),
        "Simulating",
        games,
        console=console,
        transient=True,
        disable=not console.is_terminal,
    )
    try:
        report = summarise(records, len(names))
    except WorkerError as error:
        raise click.ClickException(f"A game could not be played to its end. {error}") from error
    if as_json:
        click.echo(msgspec.json.encode(report).decode())
        return
    click.echo(
        f"{game.title}: {report.finished} of {games} games finished, at a median of {report.median_rounds:g} rounds."
    )
    for seat, (name, wins, rounds) in enumerate(zip(names, report.wins, report.median_rounds_of_wins, strict=True), 1):
        low, high = wilson(wins, games)
        when = f", at a median of round {rounds:g}" if wins else ""
        click.echo(f"  seat {seat:<2} {name:<6} won {wins / games:6.1%}  (95% interval {low:.1%} to {high:.1%}){when}")
    click.echo(
        "Endings: " + ", ".join(f"{ending} {count / games:.1%}" for ending, count in report.endings.items()) + "."
    )
    click.echo(
        f"{report.actions} actions in {report.seconds:.1f} s. Slowest turn: {report.slowest_turn_seconds:.3f} s."
    )
