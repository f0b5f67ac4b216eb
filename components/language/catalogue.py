"""The languages that there are, their catalogues, and the one that is being spoken."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations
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
# Made from messages.po, which is too slow to read at every start.
COMPILED = "messages.mo"
# Our English is British. Bulgarian has the same plurals, and joins a list with no Latin letter.
BABEL_NAMES = {ENGLISH: "en_GB", MADE_UP: "bg"}

# An owner's texts, each with its translation.
OwnTexts = tuple[tuple[str, str], ...]

_language = ContextVar("language", default=ENGLISH)
_own_texts: ContextVar[OwnTexts] = ContextVar("own texts", default=())


def current_language() -> str:
    return _language.get()


def current_own_texts() -> OwnTexts:
    return _own_texts.get()


@contextmanager
def speaking(language: str, own_texts: OwnTexts = ()) -> Iterator[None]:
    """Messages that are put into words inside this block are in that language."""
    earlier_language = _language.set(language)
    earlier_texts = _own_texts.set(own_texts)
    try:
        yield
    finally:
        _language.reset(earlier_language)
        _own_texts.reset(earlier_texts)


@cache
def languages() -> tuple[str, ...]:
    """Those that players are offered."""
    return (ENGLISH, *sorted(file.parent.name for file in LOCALES.glob(f"*/{COMPILED}")))


def read_catalogue(file: Path) -> "Catalog":
    from babel.messages.pofile import read_po

    with file.open("rb") as opened:
        return read_po(opened)


def translated(english: str, language: str) -> str:
    """What has no translation stays English. It never falls back to another language."""
    if language == ENGLISH or not english:
        return english
    if language == MADE_UP:
        return made_up(english) if english in _gathered() else english
    return _compiled(language).gettext(english)


@cache
def _gathered() -> frozenset[str]:
    return frozenset(str(entry.id) for entry in read_catalogue(TEMPLATE))


@cache
def _compiled(language: str) -> GNUTranslations:
    with (LOCALES / language / COMPILED).open("rb") as opened:
        return GNUTranslations(opened)


@cache
def locale(language: str) -> "Locale":
    """The language's rules for plurals, lists and numbers."""
    from babel import Locale

    return Locale.parse(BABEL_NAMES.get(language, language))
