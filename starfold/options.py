"""The options that several commands share, and the print job that they describe."""

import math
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, get_args
from urllib.parse import urlsplit

import click

from components.language import ENGLISH, languages
from generator.sheets.paper import LARGEST_BLEED, LARGEST_OFFSET, LARGEST_SKEW, PAPERS, Flip, Layout, Printer

if TYPE_CHECKING:
    from generator.model import Job

Command = TypeVar("Command", bound=Callable[..., Any])


class Millimetres(click.FloatRange):
    """click's own range lets "nan" through."""

    name = "number of millimetres"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        number = super().convert(value, param, ctx)
        if math.isnan(number):
            self.fail(f"{value!r} is not a number.", param, ctx)
        return number


def _offset(ctx: click.Context, option: click.Parameter, text: str) -> tuple[float, float, float]:
    try:
        x, y, degrees = map(float, (text if text.count(",") == 2 else f"{text},0").split(","))
    except ValueError:
        x = y = degrees = math.nan
    if not (abs(x) <= LARGEST_OFFSET and abs(y) <= LARGEST_OFFSET and abs(degrees) <= LARGEST_SKEW):
        raise click.BadParameter(
            f"{text!r} is not two numbers of at most {LARGEST_OFFSET} mm, and perhaps a third of at most "
            f"{LARGEST_SKEW} degrees, such as 1.5,-2 or 1.5,-2,0.5. Write decimals with a point."
        )
    return x, y, degrees


def _web_address(ctx: click.Context, option: click.Parameter, text: str | None) -> str | None:
    try:
        if text is None or (urlsplit(text).scheme in ("http", "https") and urlsplit(text).hostname):
            return text
    except ValueError:
        pass
    raise click.BadParameter(f"{text!r} is not a web address, such as http://192.168.1.20:8740/.")


def together(*options: Callable[[Any], Any]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def _house_kit(ctx: click.Context, option: click.Parameter, folder: Path | None) -> Path | None:
    if folder:
        from starfold.kits import tell_of_upgrade

        tell_of_upgrade(folder)
    return folder


kit_option = click.option(
    "--kit",
    type=click.Path(path_type=Path),
    callback=_house_kit,
    metavar="DIR",
    help="A house kit, from `starfold kit new`.",
)
data_dir_option = click.option(
    "--data-dir",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Where games are saved.  [default: your user data folder]",
)
sheet_options = together(
    click.option("--out", type=click.Path(path_type=Path), default="output", metavar="DIR", help="Where files go."),
    click.option("--paper", type=click.Choice(list(PAPERS), case_sensitive=False), default="a4"),
    click.option(
        "--lang",
        "language",
        type=click.Choice(languages(), case_sensitive=False),
        default=ENGLISH,
        help="Of all that is printed.",
    ),
    click.option(
        "--flip", type=click.Choice(get_args(Flip)), default="long", help="The edge on which sheets are turned over."
    ),
)
printer_options = together(
    sheet_options,
    click.option(
        "--build",
        type=click.Choice(["quick", "full"]),
        default="full",
        help="Quick has few sheets and straight cuts, and uses dice and coins from home. Full has every piece.",
    ),
    click.option(
        "--layout",
        type=click.Choice(get_args(Layout)),
        default="single",
        help="Where backs go: on sheets of their own, on the next page, after all fronts to feed in again, "
        "or beside the fronts to fold and glue.",
    ),
    click.option(
        "--offset",
        default="0,0",
        metavar="X,Y[,DEGREES]",
        callback=_offset,
        help="Move the backs right and down, in mm, and turn them clockwise. `starfold calibrate` finds it.",
    ),
    click.option("--reverse-backs", is_flag=True, help="Put the last sheet's backs first, for --layout manual."),
    click.option("--no-backs", is_flag=True, help="Leave out the decks' backs, for sleeves that hide them."),
    click.option(
        "--bleed",
        type=Millimetres(0, LARGEST_BLEED),
        default=0,
        metavar="MM",
        help="Run the art past each cut, into a gutter.",
    ),
    click.option("--ink", type=click.Choice(["colour", "low"]), default="colour", help="Low is line art on white."),
    click.option(
        "--players", type=click.IntRange(1), help="Only the pieces for this many players.  [default: the usual box]"
    ),
    click.option("--map-seed", type=int, metavar="N", help="Another fair map for the Utilizers, made from a number."),
    click.option("--sleeved", is_flag=True, help="Size the tuck boxes for sleeved cards."),
    click.option(
        "--thickness",
        type=Millimetres(0.05, 2),
        default=0.3,
        metavar="MM",
        help="Of one sheet of card, for the tuck boxes.",
    ),
)
choice_options = together(
    click.argument("games", nargs=-1, metavar="[GAME]..."),
    click.option("--only", multiple=True, metavar="PART", help="Just this part, such as planets. May be repeated."),
    click.option("--piece", multiple=True, metavar="ID", help="Just this piece, by its id or name. May be repeated."),
    click.option("--mission", type=click.IntRange(1), metavar="N", help="All that this mission of a campaign needs."),
    click.option("--only-new", is_flag=True, help="With --mission: leave out what earlier missions have had."),
    click.option(
        "--companion-url",
        metavar="URL",
        callback=_web_address,
        help="For the QR codes.  [default: this computer's likely address]",
    ),
    kit_option,
)


def data_folder(given: Path | None) -> Path:
    from platformdirs import user_data_path

    return given or user_data_path("starfold", appauthor=False)


def job_from(
    companion_url: str | None,
    paper: str,
    layout: Layout,
    flip: Flip,
    offset: tuple[float, float, float],
    reverse_backs: bool,
    no_backs: bool,
    bleed: float,
    sleeved: bool,
    thickness: float,
    piece: Sequence[str] = (),
    **rest: Any,
) -> "Job":
    from companion.web.addresses import join_urls
    from generator.model import Boxes, Job

    if rest.get("only_new") and not rest.get("mission"):
        raise click.UsageError("--only-new goes with --mission.")
    return Job(
        Printer(PAPERS[paper], layout, flip, offset[:2], bleed, reverse_backs, skew=offset[2]),
        companion_url or join_urls()[0],
        backs=not no_backs,
        boxes=Boxes(thickness, sleeved),
        pieces=tuple(piece),
        **rest,
    )
