"""`starfold kit`: making, checking and upgrading a house kit."""

from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING

import click

from components.errors import InputError
from components.housekit.problems import KitError, Problem
from components.language import ENGLISH, OwnTexts, speaking

if TYPE_CHECKING:
    from generator.checks.house_kit import Findings

folder_argument = click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))


@click.group("kit")
def kit_command() -> None:
    """Make, check and upgrade a house kit: your own card values, rules and pictures."""


@kit_command.command("new")
@folder_argument
def new_command(folder: Path) -> None:
    """Copy every game's editable data to DIR."""
    from components.housekit.folder import GUIDE, new_kit

    new_kit(folder)
    click.echo(f"Your kit is in {folder}. Read {folder / GUIDE} first.")


@kit_command.command("check")
@folder_argument
def check_command(folder: Path) -> None:
    """List every problem in the kit in DIR, with its fix."""
    tell_of_upgrade(folder)
    outcome = "can be printed, but see the warnings" if check_house_kit(folder) else "has no problems"
    click.echo(f"{folder} {outcome}. Print it with: starfold print --kit {folder}")


@kit_command.command("upgrade")
@folder_argument
@click.option("--encoding", metavar="NAME", help="What the files that are not UTF-8 are in, such as cp1252 or utf-16.")
def upgrade_command(folder: Path, encoding: str | None) -> None:
    """Bring the files of the kit in DIR up to today's format. The old ones are kept."""
    from components.housekit.folder import is_encoding
    from components.housekit.migrations.rewriting import upgrade_kit

    if encoding is not None and not is_encoding(encoding):
        raise click.BadParameter("this is no encoding. Give one such as cp1250.", param_hint="--encoding")
    kept, notes = upgrade_kit(folder, encoding)
    for note in notes:
        click.echo(note)
    if kept:
        click.echo(f"{folder} is upgraded, and its old files are in {kept}. Next: starfold kit check {folder}")
    else:
        click.echo(f"{folder} is up to date.")


def tell_of_upgrade(folder: Path) -> None:
    from components.housekit.migrations.rewriting import upgrade_notes

    for note in upgrade_notes(folder):
        click.echo(note, err=True)


def check_house_kit(folder: Path) -> list[str]:
    """Reads and draws it all. Raises an error that lists its problems, or else shows and returns its warnings."""
    from components.housekit.folder import layout_problems
    from components.housekit.translations import read_translations
    from generator.games.registry import EDITIONS

    problems = list(layout_problems(folder))
    warnings = []
    own_texts: dict[str, OwnTexts] = {ENGLISH: ()}
    try:
        own_texts |= read_translations(folder)
    except KitError as error:
        problems += error.problems
    for game, language in product(EDITIONS, own_texts):
        found = _check_game(folder, game, language, own_texts[language])
        problems += found.problems
        warnings += found.warnings
    if problems:
        listed = KitError(problems)
        count = len(listed.problems)
        raise InputError(f"{folder} has {count} {'problem' if count == 1 else 'problems'}.\n{listed}")
    for warning in warnings:
        click.echo(f"Warning: {warning}", err=True)
    return warnings


def _check_game(folder: Path, game: str, language: str, own_texts: OwnTexts) -> "Findings":
    from companion.games.registry import GAMES
    from generator.checks.house_kit import FAILURES, Findings, check_drawing
    from generator.games.registry import EDITIONS
    from generator.model import Job
    from generator.sheets.paper import Printer

    edition = EDITIONS[game]
    unread: list[Problem] = []
    try:
        kit = edition.load_kit(folder / game)
    except KitError as error:
        kit, unread = error.kit, error.problems
    if kit is None or (kit == edition.load_kit() and not own_texts):
        return Findings(unread, [])
    try:
        # The largest table, so that every piece is drawn.
        job = Job(Printer(), "http://192.168.1.20:8740/", GAMES[game].seats(kit)[-1])
        with speaking(language, own_texts):
            drawn = check_drawing(edition, kit, replace(job, language=language, own_texts=own_texts), folder / game)
    except FAILURES:
        # Data that was refused above may not be drawable at all. Its other faults show once it is mended.
        if not unread:
            raise
        return Findings(unread, [])
    return Findings(unread + drawn.problems, drawn.warnings)
