"""The steps of the final tally, for an assist table and for the calculator."""

from typing import Any, NamedTuple

from msgspec.structs import asdict

from companion.engine.parsing import parse
from companion.games.black_angel import tally
from companion.games.black_angel.assist.state import Position
from companion.games.black_angel.rival import is_rival
from companion.web.screens import Picks
from components.black_angel.model import Kit
from components.black_angel.scoring import Score
from components.black_angel.words import MEASURE_WORDS
from components.errors import InputError
from components.language import Message

# A tap on an advanced technology moves it on to the next of these.
NEXT_PLACE = {"none": "grid", "grid": "off", "off": "none"}
ALWAYS_ASKED = ("points", "stores")


class Form(NamedTuple):
    # Of each advanced technology.
    places: dict[str, str]
    # Whether their points are typed instead, as for the published game.
    typing: bool
    # The fields on_grid and pushed_off of a tally.
    tiles: dict[str, list[str]]
    questions: dict[str, Message]
    # The answers that the app already has.
    known: dict[str, int]
    # What the names of this form's picks begin with, so that each player's count is kept apart.
    prefix: str = ""

    def next_place(self, tile: str) -> dict[str, str]:
        return {self.prefix + tile: NEXT_PLACE[self.places[tile]]}


def _form(kit: Kit, picks: dict[str, str], known: dict[str, int]) -> Form:
    """The advanced technologies picked so far, and the numbers that they leave to ask for."""
    typing = picks.get("published") == "yes"
    places = dict.fromkeys(kit.advanced, "none")
    if not typing:
        places |= {tile: picks[tile] for tile in kit.advanced if picks.get(tile) in NEXT_PLACE}
    on_grid = [tile for tile, place in places.items() if place == "grid"]
    pushed_off = [tile for tile, place in places.items() if place == "off"]
    asked = [*ALWAYS_ASKED, *tally.questions(kit, [*on_grid, *pushed_off])]
    if typing:
        asked.append("advanced_points")
    questions = {name: tally.Counts.labels[name] for name in asked}
    return Form(places, typing, {"on_grid": on_grid, "pushed_off": pushed_off}, questions, known)


def tally_form(kit: Kit, position: Position, picks: Picks, seat: int) -> Form:
    """A seat that counts again starts from what it counted before."""
    prefix = f"tally-{seat}/"
    if is_rival(position.rival, seat):
        return _form(kit, {}, {})._replace(questions={"points": tally.Counts.labels["points"]}, prefix=prefix)
    own = {name.removeprefix(prefix): value for name, value in picks.items() if name.startswith(prefix)}
    known = {}
    if not position.score_only:
        holder = position.crews[seat]
        known = {"posted": sum(holder.stations.values()), "dice": len(holder.dice)}
    earlier = position.tallies.get(seat)
    if not earlier:
        return _form(kit, own, known)._replace(prefix=prefix)
    earlier_picks = dict.fromkeys(earlier.on_grid, "grid") | dict.fromkeys(earlier.pushed_off, "off")
    if earlier.advanced_points:
        earlier_picks["published"] = "yes"
    answers = asdict(earlier)
    known |= {name: answers[name] for name in _form(kit, earlier_picks, {}).questions if answers[name] is not None}
    return _form(kit, earlier_picks | own, known)._replace(prefix=prefix)


def _added_up(kit: Kit, picks: Picks, form: Form, arrived: bool) -> Score:
    # What is no number stays as it was typed, to be refused by its question's name.
    numbers = {name: picks[name] if picks.number(name) is None else picks.number(name) for name in form.questions}
    return tally.score(kit, parse(numbers | form.tiles, tally.Counts), arrived)


def calculator(kit: Kit, picks: Picks) -> dict[str, Any]:
    form = _form(kit, picks, {})
    arrived = picks.get("arrived") != "no"
    shown = {"form": form, "measures": MEASURE_WORDS, "arrived": arrived, "score": None, "problem": None}
    asked_all = all(name in picks for name in form.questions)
    if not asked_all or not any(picks[name] for name in form.questions):
        return shown
    try:
        return shown | {"score": _added_up(kit, picks, form, arrived)}
    except InputError as error:
        return shown | {"problem": str(error)}
