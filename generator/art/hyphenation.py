"""Where a long word may be broken, by the rules of the language that is being spoken."""

import re
from functools import lru_cache

from components.language import ENGLISH, MADE_UP, current_language

SOFT_HYPHEN = "\xad"
# Shorter words gain little by it. One that has soft hyphens already breaks only where its writer allows.
LONG_WORD = re.compile(rf"(?<![\w{SOFT_HYPHEN}])[^\W\d_]{{7,}}(?![\w{SOFT_HYPHEN}])")
# The fewest letters on either side of a break.
SHORTEST_PART = 3


def with_soft_hyphens(text: str) -> str:
    """Our layouts are made for English, so its words stay whole."""
    language = current_language()
    if language in (ENGLISH, MADE_UP):
        return text
    return LONG_WORD.sub(lambda word: _hyphenated(word[0], language), text)


@lru_cache(maxsize=4096)
def _hyphenated(word: str, language: str) -> str:
    # Imported here because few texts need it, and a language's patterns are slow to read.
    import pyphen

    patterns = pyphen.language_fallback(language)
    if not patterns:
        return word
    return str(pyphen.Pyphen(lang=patterns, left=SHORTEST_PART, right=SHORTEST_PART).inserted(word, SOFT_HYPHEN))
