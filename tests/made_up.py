"""Finding the words that have not been through the catalogue, in what is made in the made-up language."""

import re

WORD = re.compile(r"[A-Za-z0-9]*[A-Za-z]{2}[A-Za-z0-9]*")
# Ids such as NW2, the second deck's II, and names that are the same in every language.
SAME_EVERYWHERE = re.compile(r"[A-Z]+\d+[A-Z]?|I+|Starfold")


def unmarked(text, allowed=()):
    return {word for word in WORD.findall(text) if word not in allowed and not SAME_EVERYWHERE.fullmatch(word)}
