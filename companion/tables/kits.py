"""The game data in use: what new tables begin with, and what older tables began with."""

import hashlib
from pathlib import Path
from typing import Any

from msgspec import json

from companion.games.registry import GAMES, find_game
from companion.tables.records import Table
from companion.tables.store import decoded
from components.housekit.folder import load_kits
from components.housekit.translations import read_translations


def _stamp(kit: Any) -> str:
    return hashlib.sha256(json.encode(kit)).hexdigest()[:10]


class Kits:
    def __init__(self, house_kit: Path | None = None) -> None:
        self._is_house_kit = house_kit is not None
        self._current = load_kits(house_kit, {game.id: game.load_kit for game in GAMES.values()})
        # By language.
        self.own_texts = read_translations(house_kit)
        self._by_stamp: dict[tuple[str, str], Any] = {}
        # By identity, since a page asks for every picture on it. The kit is kept so that its id is not used again.
        self._stamps: dict[int, tuple[str, Any]] = {}

    def get(self, game_id: str, stamp: str | None = None) -> Any:
        return self._by_stamp.get((game_id, stamp or "")) or self._current[find_game(game_id).id]

    def of(self, table: Table) -> Any:
        """Tables that began with the same data share one copy, and so all that is cached for it."""
        kit = decoded(table.id, bytes(table.kit), find_game(table.game).kit_type)
        stamp = _stamp(kit)
        if stamp == self.stamp(self.get(table.game)):
            kit = self.get(table.game)
        return self._by_stamp.setdefault((table.game, stamp), kit)

    def stamp(self, kit: Any) -> str:
        """A short name that changes with the data."""
        if id(kit) not in self._stamps:
            self._stamps[id(kit)] = _stamp(kit), kit
        return self._stamps[id(kit)][0]

    def link_stamp(self, game_id: str, stamp: str | None) -> str | None:
        """What a link needs to lead to the same data: nothing, where that is Starfold's own and in use."""
        current = self.stamp(self.get(game_id))
        wanted = self.stamp(self.get(game_id, stamp))
        return wanted if self._is_house_kit or wanted != current else None
