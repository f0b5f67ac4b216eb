"""From the Print page's fields to an order for the worker."""

import math
from typing import TYPE_CHECKING, NamedTuple, TypeVar, get_args

from components.errors import InputError
from components.language import Message, current_language, languages
from generator.exports.targets import CUTTERS, SERVICES, Target
from generator.model import Boxes, Build, Ink, Job
from generator.sheets.paper import LARGEST_BLEED, LARGEST_OFFSET, LARGEST_SKEW, PAPERS, Flip, Layout, Printer

if TYPE_CHECKING:
    from werkzeug.datastructures import MultiDict

    Fields = MultiDict[str, str]

T = TypeVar("T", bound=str)
MOST_PIECES = 50
LARGEST_MAP = 999_999


class Order(NamedTuple):
    game: str
    # As JSON, so that an order can be a key and be sent to another process.
    kit: bytes
    job: Job
    only: tuple[str, ...]


def _choice(fields: "Fields", name: str, choices: tuple[T, ...]) -> T:
    wanted = fields.get(name, choices[0])
    for choice in choices:
        if choice == wanted:
            return choice
    # Only an address that was not made by the page gets here.
    raise InputError(f"There is no {name} {wanted[:20]!r}. Choose one of: {', '.join(choices)}.")


def _number(fields: "Fields", name: str, what: Message, least: float, most: float, usual: float = 0) -> float:
    text = fields.get(name, "").strip()
    try:
        number = float(text.replace(",", ".").replace("−", "-")) if text else usual
    except ValueError:
        number = math.nan
    if not least <= number <= most:
        raise InputError(
            Message(
                "{what} must be a number from {least} to {most}, not “{typed}”.",
                what=what,
                least=least,
                most=most,
                typed=text[:20],
            )
        )
    return number


def _whole_number(fields: "Fields", name: str, what: Message, most: int) -> int | None:
    text = fields.get(name, "").strip()
    if not text:
        return None
    if not text.isdecimal():
        raise InputError(
            Message("{what} must be a whole number in plain digits, not “{typed}”.", what=what, typed=text[:20])
        )
    return int(_number(fields, name, what, 0, most))


def printer_from(fields: "Fields") -> Printer:
    x = _number(fields, "x", Message("The offset X"), -LARGEST_OFFSET, LARGEST_OFFSET)
    y = _number(fields, "y", Message("The offset Y"), -LARGEST_OFFSET, LARGEST_OFFSET)
    degrees = _number(fields, "degrees", Message("The turn in degrees"), -LARGEST_SKEW, LARGEST_SKEW)
    layout: Layout = _choice(fields, "layout", get_args(Layout))
    flip: Flip = _choice(fields, "flip", get_args(Flip))
    # The page hides these fields for the other layouts, and what cannot be seen must not count.
    turned = layout in ("duplex", "manual")
    return Printer(
        PAPERS[_choice(fields, "paper", tuple(PAPERS))],
        layout,
        flip if turned else "long",
        (x, y) if turned else (0, 0),
        _number(fields, "bleed", Message("The bleed"), 0, LARGEST_BLEED),
        layout == "manual" and "reverse" in fields,
        degrees if turned else 0,
    )


def language_from(fields: "Fields") -> str:
    """That of the page, unless another is chosen."""
    return _choice(fields, "language", (current_language(), *languages()))


def players_from(fields: "Fields") -> int | None:
    return _whole_number(fields, "players", Message("The number of players"), 99) or None


def build_from(fields: "Fields") -> Build:
    """The page always names one. An address that does not is from before there were two."""
    builds: tuple[Build, ...] = ("full", "quick")
    return _choice(fields, "build", builds)


def mission_from(fields: "Fields") -> int | None:
    """The page sends 0 for the whole game."""
    return _whole_number(fields, "mission", Message("The mission"), 99) or None


def _pieces_from(fields: "Fields") -> tuple[str, ...]:
    """Those that are ticked, or else those that are typed: while ticking, the typing is only a search."""
    if fields.get("what") != "pieces":
        return ()
    typed = [name.strip() for name in fields.get("pieces", "").split(",") if name.strip()]
    pieces = fields.getlist("piece") or typed
    if not 1 <= len(pieces) <= MOST_PIECES:
        raise InputError(
            Message("Tick 1 to {most} pieces, or type their names with commas between them.", most=MOST_PIECES)
        )
    return tuple(pieces)


def target_from(fields: "Fields") -> Target:
    return Target(_choice(fields, "service", SERVICES), _choice(fields, "cutter", CUTTERS))


def job_from(fields: "Fields", companion_url: str) -> Job:
    ink: Ink = _choice(fields, "ink", get_args(Ink))
    # The page hides the map's number while a mission is chosen, and "only what is new" while none is.
    mission = mission_from(fields)
    return Job(
        printer_from(fields),
        companion_url,
        players_from(fields),
        ink,
        backs="no-backs" not in fields,
        boxes=Boxes(
            _number(fields, "thickness", Message("The thickness"), 0.05, 2, Boxes().thickness), "sleeved" in fields
        ),
        pieces=_pieces_from(fields),
        build=build_from(fields),
        language=language_from(fields),
        map_seed=_whole_number(fields, "map", Message("The map's number"), LARGEST_MAP) if not mission else None,
        mission=mission,
        only_new=bool(mission) and "only-new" in fields,
    )


def parts_from(fields: "Fields") -> tuple[str, ...]:
    if fields.get("what") != "parts":
        return ()
    parts = tuple(fields.getlist("part"))
    if not parts:
        raise InputError(Message("Tick at least one part."))
    return parts
