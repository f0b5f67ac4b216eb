"""A house kit: a folder of an owner's own data files, with a folder inside for each game."""

import codecs
import shutil
import tomllib
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, NamedTuple

from components.errors import InputError
from components.housekit.decoding import SAVE_AS_UTF8, decode, read_bytes
from components.housekit.problems import KitError, Problem, UnreadableError, nearest, quoted, suggestion

FORMAT = 3
SETTINGS = "kit.toml"
GUIDE = "README.txt"
OUR_GUIDE = Path(__file__).with_name("guide.txt")
# What a spreadsheet, or Notepad, may add to a file's name.
ENDINGS = {
    ".csv": (".csv", ".tsv", ".txt", ".xlsx", ".csv.txt", ".csv.csv", ".csv.xlsx"),
    ".toml": (".toml", ".toml.txt"),
}
UNREAD_ENDINGS = (".xls", ".ods", ".numbers")
SETTINGS_TEXT = f"""\
# The version of this folder's layout. Leave it as it is.
format = {FORMAT}

# Needed only for files that are not saved as UTF-8.
# encoding = "cp1252"
"""


class KitSettings(NamedTuple):
    """What kit.toml says."""

    format: int | None
    encoding: str | None


def our_data() -> dict[str, Path]:
    """Each game's data folder, by the game's id."""
    return {folder.parent.name.replace("_", "-"): folder for folder in sorted(Path(__file__).parents[1].glob("*/data"))}


def load_kits(kit: Path | None, loaders: Mapping[str, Callable[..., Any]]) -> dict[str, Any]:
    """Each game's data, by its id: from the house kit if there is one. An error lists the problems of them all."""
    if kit is None:
        return {game: load() for game, load in loaders.items()}
    problems = list(layout_problems(kit))
    loaded = {}
    for game, load in loaders.items():
        try:
            loaded[game] = load(kit / game)
        except KitError as error:
            problems += error.problems
    if problems:
        raise KitError(problems)
    return loaded


def data_files(ours: Path) -> list[Path]:
    return sorted(path for path in ours.iterdir() if path.suffix in ENDINGS)


def for_spreadsheets(path: Path, data: bytes) -> bytes:
    """Without the mark, Excel takes UTF-8 for the local code page."""
    return codecs.BOM_UTF8 + data if path.suffix == ".csv" and not data.isascii() else data


def new_kit(kit: Path) -> None:
    """Copy each game's data folder to kit/<game>/. Nothing that exists is ever written over."""
    try:
        if kit.exists() and any(not path.name.startswith(".") for path in kit.iterdir()):
            raise InputError(f"{kit} is not empty. Choose a new folder, so that nothing in it is lost.")
        with ExitStack() as undo:
            # A kit that is half made would block the next try.
            undo.callback(_remove_new_kit, kit)
            _write_new_kit(kit)
            undo.pop_all()
    except OSError as error:
        raise InputError(f"Cannot make a kit in {kit}: {error.strerror}.") from error


def _write_new_kit(kit: Path) -> None:
    for game, ours in our_data().items():
        (kit / game).mkdir(parents=True)
        for path in data_files(ours):
            (kit / game / path.name).write_bytes(for_spreadsheets(path, path.read_bytes()))
    (kit / SETTINGS).write_text(SETTINGS_TEXT, encoding="utf-8")
    shutil.copyfile(OUR_GUIDE, kit / GUIDE)


def _remove_new_kit(kit: Path) -> None:
    for game in our_data():
        shutil.rmtree(kit / game, ignore_errors=True)
    for name in (SETTINGS, GUIDE):
        with suppress(OSError):
            (kit / name).unlink()


def _entries(folder: Path) -> list[Path]:
    """Without hidden files and the lock files of spreadsheets."""
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith((".", "~")))
    except FileNotFoundError:
        return []
    except OSError as error:
        raise InputError(f"Cannot read the folder {folder}: {error.strerror}.") from error


def versions_of(folder: Path, ours: Path) -> list[Path]:
    """The owner's files that stand for one of ours, in whichever form they were saved."""
    return [path for path in _entries(folder) if path.name.lower() in (ours.stem + end for end in ENDINGS[ours.suffix])]


def own_file(folder: Path, ours: Path, untouched: Collection[bytes]) -> Path | None:
    """The one that the owner has changed."""
    found = versions_of(folder, ours)
    # "Save as" leaves the untouched copy beside the new file.
    changed = [path for path in found if read_bytes(path).removeprefix(codecs.BOM_UTF8) not in untouched]
    if len(changed) > 1:
        raise UnreadableError(f"both {changed[0].name} and {changed[1].name} have changes. Keep only one of them.")
    if not changed:
        _refuse_lookalikes(_entries(folder), ours, bool(found))
    return changed[0] if changed else None


def _refuse_lookalikes(entries: list[Path], ours: Path, has_copy: bool) -> None:
    """Using our file would be a silent mistake if the owner's is there, under a name or in a form that is not read."""
    taken = {path.stem for data in our_data().values() if data in ours.parents for path in data_files(data)}
    for path in entries:
        stem = path.stem.lower()
        ending = path.suffix.lower()
        if stem == ours.stem and ending in UNREAD_ENDINGS:
            raise UnreadableError(f"{path.name} is in a form that cannot be read. {SAVE_AS_UTF8}.")
        if not has_copy and stem not in taken and ending in ENDINGS[ours.suffix] and nearest(stem, taken) == ours.stem:
            raise UnreadableError(f"there is no such file, but there is {path.name!r}. Rename that, or move it away.")


def is_encoding(name: str) -> bool:
    try:
        b"x".decode(name, "ignore")
    except (LookupError, ValueError):
        return False
    return True


def read_kit_settings(kit: Path, encoding: str | None = None) -> KitSettings:
    """Read kit.toml. A kit that was put together by hand needs none."""
    try:
        settings = tomllib.loads(decode(read_bytes(kit / SETTINGS), encoding)) if (kit / SETTINGS).exists() else {}
        if unknown := sorted(settings.keys() - {"format", "encoding"}):
            name = unknown[0]
            raise UnreadableError(f"there is no setting {quoted(name)}. {suggestion(name, ('format', 'encoding'))}")
        kit_format = settings.get("format")
        if kit_format not in (None, *range(1, FORMAT + 1)):
            raise UnreadableError(
                f"the kit has format {quoted(kit_format)}, and this Starfold reads up to {FORMAT}. Update Starfold."
            )
        named = str(settings["encoding"]) if "encoding" in settings else None
        if named is not None and not is_encoding(named):
            raise KitError([Problem(SETTINGS, 'this is no encoding. Write one such as "cp1250".', None, "encoding")])
        return KitSettings(kit_format and int(kit_format), named)
    except (UnreadableError, ValueError) as error:
        raise KitError([Problem(SETTINGS, str(error))]) from error


def layout_problems(kit: Path) -> Iterator[Problem]:
    """Files and folders that are meant to count, but lie where they would be passed over."""
    if not kit.is_dir():
        raise InputError(f"There is no kit folder {kit}. Make one with `starfold kit new {kit}`.")
    games = our_data()
    homes = {path.stem: game for game, ours in games.items() for path in data_files(ours)}
    for path in _entries(kit):
        if path.is_dir():
            game = nearest(path.name, games, 0.75)
            if game and not (kit / game).exists():
                yield Problem(path.name, f"there is no such game. Rename the folder to {game!r}.")
        elif path.stem.lower() in homes and any(path.suffix.lower() in endings for endings in ENDINGS.values()):
            fix = "Give the folder above as the kit." if kit.name in games else "Move it into its game's folder."
            yield Problem(path.name, f"it is not in a folder of the kit such as {homes[path.stem.lower()]}/. {fix}")
