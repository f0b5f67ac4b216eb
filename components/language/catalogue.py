"""The languages that there are, their catalogues, and the one that is being spoken."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from components.language.made_up import made_up

# Babel is slow to import, and an English deck is printed without it.
if TYPE_CHECKING:
    from babel import Locale
    from babel.messages import Catalog

ENGLISH = "en"
# The tag that Android and Chromium also use for a made-up language that tests layouts.
MADE_UP = "en-XA"
LOCALES = Path(__file__).parents[1] / "locales"
TEMPLATE = LOCALES / "messages.pot"
# Our English is British. Bulgarian has the same plurals, and joins a list with no Latin letter.
BABEL_NAMES = {ENGLISH: "en_GB", MADE_UP: "bg"}

_language = ContextVar("language", default=ENGLISH)


def current_language() -> str:
    return _language.get()


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Messages that are put into words inside this block are in that language."""
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


@cache
def languages() -> tuple[str, ...]:
    """Those that players are offered."""
    return (ENGLISH, *sorted(file.parent.name for file in LOCALES.glob("*/messages.po")))


def _read(file: Path) -> "Catalog":
    from babel.messages.pofile import read_po

    with file.open("rb") as opened:
        return read_po(opened)


@cache
def translations(language: str) -> Mapping[str, str]:
    """By their English."""
    if language == ENGLISH:
        return {}
    if language == MADE_UP:
        return {str(entry.id): made_up(str(entry.id)) for entry in _read(TEMPLATE) if entry.id}
    entries = _read(LOCALES / language / "messages.po")
    return {str(entry.id): str(entry.string) for entry in entries if entry.id and entry.string and not entry.fuzzy}


@cache
def locale(language: str) -> "Locale":
    """The language's rules for plurals, lists and numbers."""
    from babel import Locale

    return Locale.parse(BABEL_NAMES.get(language, language))
