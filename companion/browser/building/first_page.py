"""The first page in one language, with its pictures and what a browser needs to install the site."""

import json
from collections.abc import Mapping, Sequence
from random import Random

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from companion.browser.building import BROWSER, Files
from companion.browser.building.ready_pdfs import Offer
from companion.games.registry import GAMES
from companion.web.games.registry import SCREENS
from companion.web.language import LANGUAGE_COOKIE, language_names, tr_in_template
from companion.web.routes.reference import BANNER
from components.language import ENGLISH, current_language, languages
from generator.art import icons
from generator.art.covers import thinned
from generator.art.outlines import circle, rect
from generator.art.scene import Path, Picture
from generator.art.svg import to_svg
from generator.build.select_parts import all_parts, pieces_of
from generator.exports.raster import face_images, png
from generator.games.registry import EDITIONS
from generator.model import Job
from generator.sheets.paper import Printer

NIGHT, GOLD, STARLIGHT = "#141d38", "#d6b15e", "#9aa3c7"
ICON_SIZES = (192, 512)


def page_path(language: str) -> str:
    return "index.html" if language == ENGLISH else f"{language}.html"


def _in_language(name: str) -> str:
    return f"pictures/{current_language()}/{name}"


def shared_pictures() -> Files:
    # The compass keeps to the middle, since a phone cuts an icon to a shape of its own.
    icon = Picture(25.4, 25.4, [Path(rect(0, 0, 25.4, 25.4), NIGHT), icons.icon("compass", 12.7, 12.7, 17, GOLD)])
    files = {f"pictures/icon-{size}.png": png(next(face_images([icon], dpi=size))) for size in ICON_SIZES}
    rng = Random(1)
    stars = [Path(circle(rng.uniform(0, 420), rng.uniform(0, 420), rng.uniform(0.3, 1)), STARLIGHT) for _ in range(90)]
    return files | {"pictures/stars.svg": to_svg(Picture(420, 420, stars)).encode()}


def _first_card(game_id: str) -> Picture:
    parts = all_parts(EDITIONS[game_id], GAMES[game_id].load_kit(), Job(Printer(), companion_url=""))
    return pieces_of(next(part for part in parts if part.deck))[0].front


def own_files() -> Files:
    """The pictures that have words in them, and the manifest."""
    files: Files = {}
    for game in GAMES.values():
        edition = EDITIONS[game.id]
        banner = thinned(edition.cover(edition.tagline(game.load_kit()), *BANNER))
        files[_in_language(f"{game.id}-banner.svg")] = to_svg(banner).encode()
        files[_in_language(f"{game.id}-card.svg")] = to_svg(_first_card(game.id)).encode()
    manifest = {
        "name": "Starfold",
        "lang": current_language(),
        "start_url": f"{page_path(current_language())}#/",
        "scope": "./",
        "display": "standalone",
        "background_color": NIGHT,
        "theme_color": NIGHT,
        "icons": [
            {"src": f"pictures/icon-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
            for size in ICON_SIZES
        ],
    }
    return files | {_manifest_path(): json.dumps(manifest).encode()}


def _manifest_path() -> str:
    return f"manifest-{current_language()}.json"


def page(offers: Mapping[str, Sequence[Offer]]) -> str:
    """`offers` are each game's ready PDFs."""
    loader = FileSystemLoader(BROWSER / "templates")
    templates = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    games = [
        {
            "id": game.id,
            "title": game.title,
            "blurb": SCREENS[game.id].blurb,
            "banner": _in_language(f"{game.id}-banner.svg"),
            "card": _in_language(f"{game.id}-card.svg"),
            "pdfs": offers.get(game.id, ()),
        }
        for game in GAMES.values()
    ]
    return templates.get_template("first-page.html").render(
        tr=tr_in_template,
        language=current_language(),
        language_names=language_names(),
        language_cookie=LANGUAGE_COOKIE,
        pages={language: page_path(language) for language in languages()},
        manifest=_manifest_path(),
        night=NIGHT,
        games=games,
    )
