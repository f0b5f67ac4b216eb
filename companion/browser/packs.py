"""Packs that are unpacked only when they are first needed: each language, and the libraries for printing and photos."""

import importlib
import json
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from companion.browser.waiting import awaited
from components.errors import InputError
from components.language import Message

T = TypeVar("T")
# The build writes it: the pack of each top-level module that is not there from the start.
INDEX = Path(__file__).with_name("packs.json")


def fetched(name: str, fetch: Callable[[], Awaitable[T]]) -> T:
    """A part of the site that may still have to be downloaded."""

    async def explained() -> T:
        try:
            return await fetch()
        except Exception as error:
            cause = Message(
                "This needs one download first, which failed. "
                "Connect to the internet, close Starfold and open it again."
            )
            raise InputError(cause) from error

    return awaited(name, explained)


class Packs:
    def __init__(self, unpack: Callable[[str], Awaitable[None]]) -> None:
        self.languages: set[str] = set()
        self._unpack = unpack
        self._by_module: dict[str, str] = json.loads(INDEX.read_bytes())

    async def _add(self, pack: str) -> None:
        await self._unpack(pack)
        importlib.invalidate_caches()

    def need_language(self, language: str) -> None:
        if language not in self.languages:
            fetched(language, partial(self._add, f"language-{language}"))
            self.languages.add(language)

    def find_spec(self, name: str, *_: object) -> None:
        """At the end of `sys.meta_path`, Python asks this for a module that is nowhere."""
        if pack := self._by_module.get(name):
            fetched(pack, partial(self._add, pack))
