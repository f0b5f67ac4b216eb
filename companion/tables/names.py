"""The seats' names. Every sentence tells players apart by them."""

import unicodedata
from collections.abc import Iterable, Sequence

from components.errors import InputError
from components.language import Message

LONGEST_NAME = 24
# Letters and signs that Unicode counts as such, though they are drawn as nothing.
BLANKS = "\u115f\u1160\u2800\u3164\uffa0"


def tidy_name(name: str) -> str:
    name = " ".join(name.split())
    if not 1 <= len(name) <= LONGEST_NAME:
        raise InputError(Message("A name has 1 to {most} characters, not {count}.", most=LONGEST_NAME, count=len(name)))
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise InputError(Message("A name cannot hold control characters."))
    return name


def _as_seen(name: str) -> str:
    """Without case, and without what takes no room on a screen. An accent that has joined its letter stays."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    seen = (letter for letter in letters if unicodedata.category(letter) != "Cf" and letter not in BLANKS)
    return "".join(letter for letter in seen if not letter.isspace() and not _is_selector(letter))


def _is_selector(letter: str) -> bool:
    return "VARIATION SELECTOR" in unicodedata.name(letter, "") or letter == "\N{COMBINING GRAPHEME JOINER}"


def is_among(name: str, others: Iterable[str]) -> bool:
    return _as_seen(name) in map(_as_seen, others)


def check_name(name: str, others: Iterable[str]) -> None:
    if not _as_seen(name):
        raise InputError(Message("That name has nothing in it that can be seen. Type a letter or a sign."))
    if is_among(name, others):
        raise InputError(Message("Two seats are named {name}. Change one, or add an initial.", name=name))


def check_names(names: Sequence[str]) -> None:
    for number, name in enumerate(names):
        check_name(name, names[:number])
