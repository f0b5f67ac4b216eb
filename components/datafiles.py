"""Reading a game's CSV lists and its rules.toml into typed records."""

import csv
import tomllib
from pathlib import Path
from typing import TypeVar

import msgspec

from components.errors import InputError

T = TypeVar("T")


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise InputError(f"Cannot read {path}: it is not saved as UTF-8.") from error


def convert(raw: object, record: type[T], where: str) -> T:
    try:
        return msgspec.convert(raw, record, strict=False)
    except msgspec.ValidationError as error:
        raise InputError(f"{where}: {error}.") from error


def read_rows(path: Path) -> list[list[str]]:
    return [[cell.strip() for cell in row] for row in csv.reader(read_text(path).splitlines()) if any(row)]


def read_records(path: Path, record: type[T]) -> tuple[T, ...]:
    """One record for each row under the header."""
    header, *rows = read_rows(path) or [[]]
    return tuple(
        convert(dict(zip(header, row, strict=False)), record, f"{path.name}, row {number}")
        for number, row in enumerate(rows, 2)
    )


def read_settings(path: Path, record: type[T]) -> T:
    try:
        return convert(tomllib.loads(read_text(path)), record, path.name)
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{path.name}: {error}.") from error
