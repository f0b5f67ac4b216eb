"""`starfold print`."""

import math
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar, get_args
from urllib.parse import urlsplit

import click

from generator.sheets.paper import PAPERS, Flip, Layout, Printer

Command = TypeVar("Command", bound=Callable[..., Any])
LARGEST_OFFSET = 10


def _offset(ctx: click.Context, option: click.Parameter, text: str) -> tuple[float, float]:
    try:
        x, y = map(float, text.split(","))
    except ValueError:
        x = y = math.nan
    if not (abs(x) <= LARGEST_OFFSET and abs(y) <= LARGEST_OFFSET):
        raise click.BadParameter(f"{text!r} is not two numbers of at most {LARGEST_OFFSET} mm, such as 1.5,-2.")
    return x, y


def _web_address(ctx: click.Context, option: click.Parameter, text: str | None) -> str | None:
    try:
        if text is None or (urlsplit(text).scheme in ("http", "https") and urlsplit(text).hostname):
            return text
    except ValueError:
        pass
    raise click.BadParameter(f"{text!r} is not a web address, such as http://192.168.1.20:8740/.")


def printer_options(command: Command) -> Command:
    """What `print` and `start` both take."""
    options = [
        click.option(
            "--out", type=click.Path(path_type=Path), default="output", metavar="DIR", help="Where the kits go."
        ),
        click.option("--paper", type=click.Choice(list(PAPERS), case_sensitive=False), default="a4"),
        click.option(
            "--layout",
            type=click.Choice(get_args(Layout)),
            default="single",
            help="Backs after all the fronts, or each on the next page.",
        ),
        click.option(
            "--flip",
            type=click.Choice(get_args(Flip)),
            default="long",
            help="The edge on which sheets are turned over.",
        ),
        click.option(
            "--offset", default="0,0", metavar="X,Y", callback=_offset, help="Move the backs right and down, in mm."
        ),
        click.option(
            "--players", type=int, help="Pieces for this many players. In Ashes, 9 or more adds the second deck."
        ),
    ]
    for option in reversed(options):
        command = option(command)
    return command


def print_kits(
    games: Sequence[str],
    only: Sequence[str],
    url: str,
    out: Path,
    paper: str,
    layout: Layout,
    flip: Flip,
    offset: tuple[float, float],
    players: int | None,
) -> None:
    from generator.build import print_game
    from generator.games.registry import EDITIONS, find_edition
    from generator.parts import Job

    job = Job(Printer(PAPERS[paper], layout, flip, offset), url, players)
    for edition in [find_edition(name) for name in dict.fromkeys(games or EDITIONS)]:
        made = print_game(edition, job, out, only)
        files = made[0].file if len(made) == 1 else f"{len(made)} files. Open {made[0].file} first"
        click.echo(f"{edition.title}: {out / edition.id} has {files}.")


@click.command("print")
@click.argument("games", nargs=-1, metavar="[GAME]...")
@printer_options
@click.option("--only", multiple=True, metavar="PART", help="Print just this part, such as planets. May be repeated.")
@click.option(
    "--companion-url",
    metavar="URL",
    callback=_web_address,
    help="For the table sign's QR code.  [default: this computer's likely address]",
)
def print_command(games: Sequence[str], only: Sequence[str], companion_url: str | None, **printer: Any) -> None:
    """Write the PDFs of each GAME, or of all games."""
    from companion.web.addresses import join_urls

    print_kits(games, only, companion_url or join_urls()[0], **printer)
