"""From a file's bytes to text: UTF-8, or the encoding that kit.toml names. Nothing is guessed."""

import re
from pathlib import Path

from components.housekit.problems import UnreadableError

LARGEST_FILE = 5_000_000
SAVE_AS_UTF8 = 'Save it as "CSV UTF-8" or as .xlsx'
EMPTY = "the file is empty. Fill it in, or delete it to use ours."
REMEDIES = (
    'Save it as UTF-8 ("CSV UTF-8" in a spreadsheet), or name its encoding in kit.toml, as in encoding = "cp1252". '
    "`starfold kit upgrade DIR --encoding cp1252` converts a whole kit."
)


def read_bytes(path: Path) -> bytes:
    try:
        if not path.is_file() and path.exists():
            raise UnreadableError("this is not a file. Remove it, or put the file in its place.")
        size = path.stat().st_size
        if size > LARGEST_FILE:
            raise UnreadableError(f"the file has {size / 1e6:.1f} MB, and the limit is {LARGEST_FILE / 1e6:g} MB.")
        return path.read_bytes()
    except OSError as error:
        raise UnreadableError(f"it cannot be read: {error.strerror}.") from error


def decode(data: bytes, encoding: str | None = None) -> str:
    """Text with \\n at its line ends. `encoding` is for those of a kit's files that are not UTF-8."""
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        text = _in_named_encoding(data, encoding, error)
    if "\0" in text.rstrip("\0"):
        raise UnreadableError(f"this is not text in UTF-8. {REMEDIES}", text.count("\n", 0, text.index("\0")) + 1)
    # DOS ended its files with Ctrl-Z.
    return re.sub("\r*\n|\r", "\n", text).rstrip("\0\x1a").lstrip("\ufeff")


def _in_named_encoding(data: bytes, encoding: str | None, failure: UnicodeDecodeError) -> str:
    if encoding:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError as error:
            failure = error
    row = len(failure.object[: failure.start + 1].splitlines())
    expected = f"neither UTF-8 nor {encoding}" if encoding else "not UTF-8"
    raise UnreadableError(f"the text is {expected}. {REMEDIES}", row) from failure
