"""Gather every message into components/locales/messages.pot. Run as `python -m scripts.make_messages`.

babel.toml says where they are. Each language's messages.po is then brought in step, and compiled.
"""

import ast
import csv
import io
import re
import tomllib
from collections.abc import Collection, Iterator, Mapping
from datetime import UTC, datetime
from pathlib import Path
from typing import IO, Any

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import write_po

from components.language.catalogue import COMPILED, LOCALES, TEMPLATE, read_catalogue
from components.origins import printed_texts
from components.register import parse_register
from components.rulebook import split

ROOT = Path(__file__).parents[1]
# The calls whose first argument is a message.
KEYWORDS = dict.fromkeys(("tr", "Message", "RuleError"))
# What Babel asks of an extractor: the line, the function, the message, and comments for translators.
Found = tuple[int, str, str, list[str]]


def _strings(argument: ast.expr, file: str) -> list[str]:
    match argument:
        case ast.Constant(value=str(english)):
            return [english]
        case ast.IfExp(body=body, orelse=orelse):
            return _strings(body, file) + _strings(orelse, file)
        case ast.JoinedStr() | ast.BinOp():
            raise ValueError(f"{file}:{argument.lineno}: a message is one whole string.")
    return []


def from_python(file: IO[bytes], keywords: Collection[str], tags: object, options: object) -> Iterator[Found]:
    """Babel's own extractor loses a message that is a fact of another."""
    for node in ast.walk(ast.parse(file.read())):
        match node:
            case ast.Call(func=ast.Name(id=name), args=[first, *_]) if name in keywords:
                yield from ((first.lineno, name, english, []) for english in _strings(first, file.name))


def from_csv(file: IO[bytes], keywords: object, tags: object, options: Mapping[str, Any]) -> Iterator[Found]:
    rows = csv.DictReader(io.StringIO(file.read().decode()))
    for line, row in enumerate(rows, 2):
        yield from ((line, "tr", row[column], []) for column in options["columns"] if row.get(column))


def from_rulebook(file: IO[bytes], keywords: object, tags: object, options: object) -> Iterator[Found]:
    for block in split(file.read().decode()):
        for english in block.messages:
            # A block that is only a fact, such as the rows of a table, has nothing to translate.
            if re.search(r"[A-Za-z]", re.sub(r"\{\w+\}", "", english)):
                yield block.line, "tr", english, []


def from_register(file: IO[bytes], keywords: object, tags: object, options: object) -> Iterator[Found]:
    for number, rule in enumerate(parse_register(file.read()), 1):
        yield from ((number, "tr", english, []) for english in printed_texts(rule))


def from_toml(file: IO[bytes], keywords: object, tags: object, options: Mapping[str, Any]) -> Iterator[Found]:
    """The texts under the mapping's `keys`, at any depth."""

    def texts(data: object, key: str = "") -> Iterator[str]:
        if isinstance(data, dict):
            yield from (text for name, value in data.items() for text in texts(value, name))
        elif isinstance(data, list):
            yield from (text for item in data for text in texts(item, key))
        elif isinstance(data, str) and data and key in options["keys"]:
            yield data

    return ((1, "tr", text, []) for text in texts(tomllib.load(file)))


def gathered() -> Catalog:
    catalog = Catalog(project="Starfold", fuzzy=False, header_comment="# Made by scripts/make_messages.py.")
    for mapping in tomllib.loads((ROOT / "babel.toml").read_text("utf-8"))["mappings"]:
        for file in sorted(ROOT.glob(mapping["pattern"])):
            for _, english, *_ in extract_from_file(mapping["method"], file, KEYWORDS, options=mapping):
                entry = catalog.add(english, locations=[(file.relative_to(ROOT).as_posix(), None)])
                entry.flags = {"icu-message-format"}
    return catalog


def _write(path: Path, catalog: Catalog) -> None:
    # A date would make every run a change.
    catalog.creation_date = catalog.revision_date = datetime(2026, 1, 1, tzinfo=UTC)
    for entry in catalog:
        # Babel takes any braces for Python's.
        entry.flags -= {"python-brace-format", "python-format"}
    with path.open("wb") as file:
        write_po(file, catalog, width=120, sort_by_file=True, include_lineno=False, ignore_obsolete=True)


def main() -> None:
    template = gathered()
    LOCALES.mkdir(exist_ok=True)
    _write(TEMPLATE, template)
    for path in sorted(LOCALES.glob("*/messages.po")):
        catalog = read_catalogue(path)
        # What has changed keeps its old translation, marked as fuzzy, for its translator to start from.
        catalog.update(template, no_fuzzy_matching=len(catalog) == 0)
        _write(path, catalog)
        with path.with_name(COMPILED).open("wb") as file:
            write_mo(file, catalog)
        waiting = sum(1 for entry in catalog if entry.id and (entry.fuzzy or not entry.string))
        print(f"{path.parent.name}: {waiting} of {len(catalog)} messages are still to be translated.")


if __name__ == "__main__":
    main()
