"""A made-up language for tests: English a third longer, with no plain Latin letter left.

A word that comes out unmarked has not been through the catalogue.
"""

import re
from itertools import count
from string import ascii_letters

from pyicumessageformat import Parser

_LOWER = "áбçďéфğĥíĵķłмñöπψřšťúνŵжýž"
MARKED = str.maketrans(ascii_letters, _LOWER + _LOWER.upper())
# Stands in for a placeholder's own syntax, while the text around it is marked.
SYNTAX = "\0"
# An HTML tag, an entity, or the target of a Markdown link; or else one letter.
MARKUP_OR_LETTER = re.compile(r"</?[a-z][^<>]*>|&#?\w+;|\]\([^)]*\)|(?P<letter>[A-Za-z])")


def made_up(english: str) -> str:
    tokens: list[dict[str, str]] = []
    Parser().parse(english, tokens)
    syntax = (token["text"] for token in tokens if token["type"] != "text")
    text = "".join(token["text"] if token["type"] == "text" else SYNTAX for token in tokens)
    letters = count(1)

    def mark(found: re.Match[str]) -> str:
        if not found["letter"]:
            return found[0]
        marked = found[0].translate(MARKED)
        return marked * 2 if next(letters) % 3 == 0 else marked

    return re.sub(SYNTAX, lambda _: next(syntax), MARKUP_OR_LETTER.sub(mark, text))
