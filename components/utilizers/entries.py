"""Entries of the data files that hold several words or numbers in one cell."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

Count = Annotated[int, Meta(ge=0)]
# Against 1, 2 and 3 opponents.
ByOpponents = tuple[Count, Count, Count]


def words_of(text: str | None) -> list[str]:
    """In lower case, however they are set apart."""
    tidy = unicodedata.normalize("NFKC", text or "").lower().rstrip(". ")
    # A spreadsheet may save a lone 3 as 3.0 or 3,0.
    whole = re.fullmatch(r"\s*(\d+)[.,]0+", tidy)
    return [whole[1]] if whole else re.findall(r"[^\s/,;]+", tidy)


def by_opponents(numbers: Sequence[str], most: int) -> ByOpponents:
    """One number serves for all three. Raises ValueError with what to write."""
    allowed = {str(number) for number in range(most + 1)}
    if len(numbers) not in (1, 3) or not set(numbers) <= allowed:
        raise ValueError(f"write one number, or three such as 2/3/4 for 1, 2 and 3 opponents, each from 0 to {most}.")
    one, two, three = map(int, [*numbers] * (3 // len(numbers)))
    return one, two, three
