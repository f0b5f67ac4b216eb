"""The PDFs that the first page links to. They are what the Print page makes."""

from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import parse_qsl

from msgspec import json
from werkzeug.datastructures import MultiDict

from companion.browser.building import Files
from companion.games.registry import GAMES
from companion.web.printing import form, worker
from companion.web.printing.file_names import pdf_name
from components.language import Message, current_language
from generator.games.registry import EDITIONS

PAPERS = ("a4", "letter")


class Ready(NamedTuple):
    title: Message
    # As in the Print page's address.
    choices: str
    games: Sequence[str] = tuple(GAMES)


WITH_MISSIONS = [game.id for game in EDITIONS.values() if game.missions(game.load_kit())]
READY = (
    Ready(Message("First mission"), "build=quick&mission=1", WITH_MISSIONS),
    Ready(Message("Quick build"), "build=quick"),
    Ready(Message("Rulebook"), "build=full&what=parts&part=rulebook"),
)


class Offer(NamedTuple):
    title: Message
    # Of the paper that takes more.
    sheets: int
    megabytes: float
    # By the paper's name.
    paths: dict[str, str]


def made(ready: Ready, game_id: str) -> tuple[Offer, Files]:
    """In the language that is being spoken."""
    kit = json.encode(GAMES[game_id].load_kit())
    files: Files = {}
    paths = {}
    sheets = 0
    for paper in PAPERS:
        fields = MultiDict(parse_qsl(f"{ready.choices}&layout=duplex&paper={paper}"))
        order = form.Order(game_id, kit, form.job_from(fields, companion_url=""), form.parts_from(fields))
        path = paths[str(order.job.printer.paper.title)] = f"pdfs/{current_language()}/{pdf_name(order)}"
        files[path] = worker.download(order)
        sheets = max(sheets, sum(worker.preview(order).sheets.values()))
    megabytes = max(0.1, round(max(map(len, files.values())) / 1e6, 1))
    return Offer(ready.title, sheets, megabytes, paths), files
