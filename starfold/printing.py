"""`starfold print`, `starfold export` and `starfold calibrate`."""

import atexit
import gc
import sys
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from components.language import speaking
from generator.build.garbage import RARELY, as_the_last_work
from generator.build.saving import ForeignFileError, is_our_pdf, not_ours, save
from generator.exports.targets import CUTTERS, SERVICES, Cutter, Service, on_disk
from generator.sheets.paper import PAPERS, Flip, Printer
from starfold.options import choice_options, job_from, printer_options, sheet_options

if TYPE_CHECKING:
    from generator.build.game_files import GameFiles
    from generator.model import Edition, Export, Job

STEPS = 1000


def _editions(games: Sequence[str], job: "Job", kit: Path | None) -> list[tuple["Edition", Any]]:
    """Each game with its data. All are read before any is drawn, so a faulty kit is refused at once."""
    from components.housekit.folder import load_kits
    from generator.games.registry import EDITIONS, find_edition

    if job.pieces and len(games) != 1:
        raise click.UsageError("Name the one game that the piece is from, as in: print ashes --piece P07")
    if job.mission and len(games) != 1:
        raise click.UsageError("Name the one game that the mission is from, as in: print utilizers --mission 1")
    editions = [find_edition(name) for name in dict.fromkeys(games or EDITIONS)]
    kits = load_kits(kit, {edition.id: edition.load_kit for edition in editions})
    return [(edition, kits[edition.id]) for edition in editions]


def _with_own_texts(job: "Job", kit: Path | None) -> "Job":
    from components.housekit.translations import read_translations

    return replace(job, own_texts=read_translations(kit).get(job.language, ()))


def print_kits(
    games: Sequence[str], only: Sequence[str], job: "Job", out: Path, kit: Path | None, typed_url: str | None = None
) -> None:
    """Nothing is written until every game is made."""
    # Before the drawing code is loaded, which makes many objects too.
    gc.set_threshold(RARELY)
    # Collecting at exit would only free what the system is about to.
    atexit.register(gc.freeze)
    from generator.build.choices import choices_of
    from generator.build.game_folder import update

    editions = _editions(games, job, kit)
    job = _with_own_texts(job, kit)
    made = _made(editions, only, job)
    updates = [
        update(out, game, choices_of(job, kit and data, typed_url))
        for (_, data), game in zip(editions, made, strict=True)
    ]
    written = {path: data for each in updates for path, data in each.change.written.items()}
    save(written, [path for each in updates for path in each.change.removed])
    for (edition, _), game, each in zip(editions, made, updates, strict=True):
        _report(edition, game, out, each.note)


def print_where_safe(job: "Job", out: Path, kit: Path | None) -> None:
    """For `start`, which leaves a folder alone if it was made in another way. Its signs do not hold the lobby key."""
    from generator.build.choices import choices_of
    from generator.build.game_folder import reason_to_leave
    from generator.documents.sign import without_key

    job = _with_own_texts(job, kit)
    games = []
    for edition, data in _editions((), job, kit):
        if reason := reason_to_leave(out / edition.id, choices_of(job, kit and data)):
            click.echo(f"{edition.title} is left as it is: {reason} To print it anew: starfold print {edition.id}")
        else:
            games.append(edition.id)
    try:
        if games:
            print_kits(games, (), replace(job, companion_url=without_key(job.companion_url)), out, kit)
    except ForeignFileError as error:
        click.echo(f"Nothing was printed: {error}")


def _report(edition: "Edition", game: "GameFiles", out: Path, note: str) -> None:
    from generator.build.effort import duration

    first, *others = game.pdfs
    files = f"{len(game.pdfs)} files. Open {first} first" if others else first
    work = f"Sheets: {sum(game.sheets.values())}. Time to build: about {duration(game.minutes)}."
    click.echo(f"{edition.title}: {out / edition.id} has {files}. {work} {note}".rstrip())
    _warn(game.warnings)


def _warn(warnings: Sequence[str]) -> None:
    for warning in warnings:
        click.echo(f"Warning: {warning}", err=True)


def _made(editions: Sequence[tuple["Edition", Any]], only: Sequence[str], job: "Job") -> list["GameFiles"]:
    from generator.build.parallel import make_games

    kits = {edition.id: data for edition, data in editions}
    with click.progressbar(length=STEPS, label="Drawing", file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        made = make_games(kits, job, only, lambda share: bar.update(round(share * STEPS) - bar.pos))
        bar.update(STEPS - bar.pos)
    return made


@click.command("print")
@choice_options
@printer_options
@click.option("--combined", is_flag=True, help="Also bind each game's parts into one PDF, with bookmarks.")
@click.option("--watch", is_flag=True, help="Print again whenever a file in the --kit folder is saved.")
def print_command(
    games: Sequence[str], only: Sequence[str], out: Path, kit: Path | None, watch: bool, **options: Any
) -> None:
    """Write the PDFs of each GAME, or of all games."""
    build = partial(print_kits, games, only, job_from(**options), out, kit, options["companion_url"])
    if not watch:
        with as_the_last_work():
            build()
    elif kit is None or not kit.is_dir():
        raise click.UsageError("--watch needs a folder to watch. Give --kit DIR, made with `starfold kit new DIR`.")
    else:
        from starfold.watching import keep_building

        keep_building(kit, build)


@click.command("export")
@click.option(
    "--format",
    "form",
    type=click.Choice(["png", "svg", "tts"]),
    required=True,
    help="A PNG per piece for a print service, SVG cut lines, or Tabletop Simulator deck sheets.",
)
@click.option(
    "--service", type=click.Choice(list(SERVICES)), default="any", help="For png: the sizes that it asks for."
)
@click.option(
    "--cutter",
    type=click.Choice(list(CUTTERS)),
    default="any",
    help="For svg: sheets to print as well, laid out for that machine's registration marks.",
)
@choice_options
@printer_options
def export_command(
    form: "Export",
    service: Service,
    cutter: Cutter,
    games: Sequence[str],
    only: Sequence[str],
    out: Path,
    kit: Path | None,
    **options: Any,
) -> None:
    """Write the pieces of each GAME, or of all games, for other machines."""

    from generator.exports.export_folder import update
    from generator.exports.formats import LEFT_OUT, export

    if service != "any" and form != "png":
        raise click.UsageError("--service goes with --format png.")
    if cutter != "any" and form != "svg":
        raise click.UsageError("--cutter goes with --format svg.")
    job = _with_own_texts(job_from(**options), kit)
    # Each has a folder of its own, since their files have the same names.
    folder_name = next((name for name in (service, cutter) if name != "any"), form)
    for edition, data in _editions(games, job, kit):
        folder = out / edition.id / folder_name
        target = on_disk(folder.resolve())._replace(service=service, cutter=cutter)
        files, left_out, warnings = export(edition, job, only, data, form, target)
        save(*update(folder, files, is_whole_kit=not only and not job.pieces))
        click.echo(f"{edition.title}: wrote {len(files)} {'file' if len(files) == 1 else 'files'} to {folder}.")
        if left_out:
            click.echo("\n  ".join([f"Left out, as {LEFT_OUT} says:", *left_out]))
        _warn(warnings)


@click.command("calibrate")
@sheet_options
def calibrate_command(out: Path, paper: str, flip: Flip, language: str) -> None:
    """Write the sheet from which to read --offset."""

    from generator.documents.calibration import FILE, calibration

    if (out / FILE).exists() and not is_our_pdf(out / FILE):
        raise not_ours(out / FILE)
    with speaking(language):
        sheet = calibration(Printer(PAPERS[paper], flip=flip))
    save({out / FILE: sheet})
    click.echo(f"Print {out / FILE} on both sides of one sheet, and follow its steps.")
