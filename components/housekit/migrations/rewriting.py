"""What the upgrade of a whole kit changes, and writing that into its folder."""

import codecs
import csv
import io
import re
import shutil
from collections.abc import Iterator, Mapping, MutableMapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from components.errors import InputError
from components.housekit.cells import key
from components.housekit.decoding import decode, read_bytes
from components.housekit.folder import (
    FORMAT,
    GUIDE,
    OUR_GUIDE,
    SETTINGS,
    SETTINGS_TEXT,
    KitSettings,
    data_files,
    for_spreadsheets,
    layout_problems,
    our_data,
    own_file,
    read_kit_settings,
    versions_of,
)
from components.housekit.grids import ZIP_FILE, headings_among, read_grid
from components.housekit.migrations.lists import headings_of
from components.housekit.migrations.upgrade import Upgrade
from components.housekit.problems import KitError, Problem, UnreadableError, quoted
from components.housekit.settings import parsed_settings
from components.housekit.source import Source

KEPT = "before-upgrade"
MOST_WORDS_SHOWN = 5


class Rewrite(NamedTuple):
    """One data file: the owner's files for it, and what takes their place."""

    old: list[Path]
    new: Path
    content: bytes
    notes: list[str]


def upgrade_notes(kit: Path) -> list[str]:
    """What is upgraded in memory when this kit is read. Its problems are left for the loaders to tell."""
    with suppress(InputError):
        settings = read_kit_settings(kit)
        notes = [note for rewrite in _rewrites(kit, settings, []) for note in rewrite.notes]
        if settings.format in (None, FORMAT):
            return notes
        return [
            f"This kit has format {settings.format}, and is played by today's rules: your changes stay, and all else "
            f"follows today's values. To bring its files up to date, run: starfold kit upgrade {kit}",
            *notes,
        ]
    return []


def upgrade_kit(kit: Path, encoding: str | None = None) -> tuple[Path | None, list[str]]:
    """Gives the folder that keeps the old files, or None if there was nothing to do; and the notes."""
    problems = list(layout_problems(kit))
    settings = read_kit_settings(kit, encoding)
    rewrites = list(_rewrites(kit, settings._replace(encoding=encoding or settings.encoding), problems))
    if problems:
        raise KitError(problems)
    if settings.format == FORMAT and not rewrites:
        return None, []
    named = f'encoding = "{settings.encoding}"' if settings.encoding else None
    kit_settings = re.sub("# encoding = .*", named, SETTINGS_TEXT) if named else SETTINGS_TEXT
    # The format comes last, so that an upgrade that is cut short can be run again.
    for name, content in ((GUIDE, OUR_GUIDE.read_bytes()), (SETTINGS, kit_settings.encode())):
        rewrites.append(Rewrite([kit / name] if (kit / name).exists() else [], kit / name, content, []))
    try:
        kept = _write(kit, rewrites)
    except OSError as error:
        raise InputError(f"Cannot upgrade the kit in {kit}: {error.strerror}.") from error
    return kept, [note for rewrite in rewrites for note in rewrite.notes]


def _write(kit: Path, rewrites: list[Rewrite]) -> Path:
    names = (f"{KEPT}-{number}" if number > 1 else KEPT for number in count(1))
    kept = next(kit / name for name in names if not (kit / name).exists())
    kept.mkdir()
    for path in (path for rewrite in rewrites for path in rewrite.old):
        copy = kept / path.relative_to(kit)
        copy.parent.mkdir(exist_ok=True)
        shutil.copy2(path, copy)
    for rewrite in rewrites:
        unfinished = rewrite.new.with_name(f".{rewrite.new.name}")
        unfinished.write_bytes(rewrite.content)
        for path in rewrite.old:
            if path != rewrite.new:
                path.unlink()
        unfinished.replace(rewrite.new)
    return kept


def _rewrites(kit: Path, settings: KitSettings, problems: list[Problem]) -> Iterator[Rewrite]:
    for game, data in our_data().items():
        for ours in data_files(data):
            source = Source(kit / game / ours.name, f"{game}/{ours.name}", settings.encoding)
            try:
                if rewrite := _rewrite(source, Upgrade(game, ours, settings.format)):
                    yield rewrite
            except UnreadableError as error:
                source.complain(str(error), error.row)
            problems += source.problems


def _rewrite(source: Source, upgrade: Upgrade) -> Rewrite | None:
    new = source.path
    ours = upgrade.ours
    old = versions_of(new.parent, ours)
    changed = own_file(new.parent, ours, upgrade.untouched())
    if not old:
        return None
    if not changed and all(read_bytes(path).removeprefix(codecs.BOM_UTF8) == ours.read_bytes() for path in old):
        return None
    source.path = changed or old[0]
    source.name = f"{upgrade.game}/{source.path.name}"
    if changed:
        text = _settings_text(source, upgrade) if ours.suffix == ".toml" else _list_text(source, upgrade)
        notes = upgrade.notes + _conversion_notes(source)
    else:
        text = ours.read_text(encoding="utf-8")
        notes = _untouched_notes(source, upgrade)
    if text is None and not notes:
        return None
    content = decode(read_bytes(source.path), source.encoding) if text is None else text
    return Rewrite(old, new, for_spreadsheets(new, content.encode()), [f"{source.name}: {note}" for note in notes])


def _untouched_notes(source: Source, upgrade: Upgrade) -> list[str]:
    if upgrade.ours.suffix == ".csv" or upgrade.kit_format is None:
        return ["you had not changed it, so it follows today's values."]
    upgrade.settings(parsed_settings(source)[0])
    return upgrade.notes


def _list_text(source: Source, upgrade: Upgrade) -> str | None:
    """None if the upgrade changes no cell, so that a workbook keeps its formulas."""
    headings = headings_of(upgrade.ours.read_text(encoding="utf-8"))
    theirs = read_grid(source.path, headings_among(headings), source.encoding)
    rows = upgrade.rows(theirs)
    if not upgrade.notes and len(rows) == len(theirs):
        return None
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(row.typed for row in rows)
    return text.getvalue()


def _settings_text(source: Source, upgrade: Upgrade) -> str | None:
    """Today's file, with its comments, and the owner's values in it."""
    import tomlkit

    own = upgrade.settings(parsed_settings(source)[0])
    if upgrade.kit_format == FORMAT and not upgrade.notes:
        return None
    document = tomlkit.parse(upgrade.ours.read_text(encoding="utf-8"))
    _put(own, document)
    return document.as_string()


def _put(values: Mapping[str, Any], table: MutableMapping[str, Any]) -> None:
    names = {key(name): name for name in table}
    for written, value in values.items():
        name = names.get(key(written), written)
        if isinstance(value, dict) and isinstance(table.get(name), dict):
            _put(value, table[name])
        else:
            table[name] = value


def _conversion_notes(source: Source) -> list[str]:
    """With some of its words, since the wrong code page gives wrong letters and no error."""
    data = read_bytes(source.path)
    with suppress(UnreadableError):
        if not data.startswith(ZIP_FILE):
            decode(data)
        return []
    words = dict.fromkeys(
        word for word in re.findall(r"[^\s,;\"]+", decode(data, source.encoding)) if not word.isascii()
    )
    shown = ", ".join(map(quoted, list(words)[:MOST_WORDS_SHOWN]))
    return [f"it is read as {source.encoding}." + (f" See that these are right: {shown}." if shown else "")]
