"""The lobby key, which opens the lobby, and the tokens that hold seats."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from components.errors import InputError
from components.language import Message

# No letters that look like digits, since the key may have to be typed from a screen.
KEY_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
FILE = "house-key"


class LobbyKey(NamedTuple):
    text: str
    # Without this, it is the key for the whole run.
    make_new: Callable[[], str] | None = None


def new_token() -> str:
    return secrets.token_urlsafe(24)


def as_made(typed: str) -> str:
    """A key of our making, from the way a person may type it: in capitals, or without its hyphens."""
    letters = "".join(filter(str.isalnum, typed.lower()))
    return "-".join(letters[at : at + 4] for at in range(0, len(letters), 4))


def _any_key() -> str:
    return "-".join("".join(secrets.choice(KEY_LETTERS) for _ in range(4)) for _ in range(3))


def stored_key(folder: Path) -> str:
    """On a full disk a first key cannot be stored, and serves for this run."""
    with suppress(OSError):
        if stored := (folder / FILE).read_text(encoding="utf-8", errors="replace").strip():
            return stored
    with suppress(InputError):
        return new_key(folder)
    return _any_key()


def new_key(folder: Path) -> str:
    """The old key stays until the new one is whole on disk."""
    key = _any_key()
    unfinished = folder / f"{FILE}.{secrets.token_hex(4)}"
    try:
        unfinished.touch(0o600)
        unfinished.write_text(f"{key}\n", encoding="utf-8")
        unfinished.replace(folder / FILE)
    except OSError as error:
        with suppress(OSError):
            unfinished.unlink()
        cause = Message("Cannot save a lobby key in {folder}: {cause}.", folder=str(folder), cause=error.strerror)
        raise InputError(cause) from error
    return key
