"""Whether an owner's value is still ours, however a spreadsheet or a hand has spelt it."""

from contextlib import suppress

from msgspec import inspect

from components.housekit.cells import TRUTHS, value_of
from components.housekit.grids import tidy
from components.housekit.problems import UnreadableError


def plain(value: object) -> object:
    if isinstance(value, list):
        return [plain(item) for item in value]
    text = tidy(str(value))
    with suppress(UnreadableError):
        return value_of(text, inspect.FloatType())
    return TRUTHS.get(text.lower(), text)


def is_same(first: object, second: object) -> bool:
    return plain(first) == plain(second)
