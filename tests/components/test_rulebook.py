"""Filling in a rulebook, block by block."""

import re

import pytest

from components.language import Message
from components.rulebook import anchors, filled, split, table_rows
from generator.art.scene import Text, walk
from generator.games.registry import EDITIONS

SOURCE = """\
# A game

Take {count, plural, one {# card}
other {# cards}}, {name}.

1. First,
   and more.
2. {short, select, true {} other {Second.}}

| Who | {count} |
|---|---|
{rows}
| Last | |

> **Mind** the
> gap.

---

## {short, select, true {} other {Example}}

![With {missing}.](figure:one)

### Within

---

## The end
"""


def test_a_message_is_a_whole_block_wherever_its_lines_are_broken():
    messages = [english for block in split(SOURCE) for english in block.messages]
    assert messages[1:3] == ["Take {count, plural, one {# card} other {# cards}}, {name}.", "First, and more."]
    assert {"Who", "Last", "**Mind** the gap.", "With {missing}.", "The end"} < set(messages)


def test_facts_stay_text_and_what_comes_out_empty_is_left_out(tmp_path):
    (tmp_path / "book.md").write_text(SOURCE)
    facts = {"count": 1, "name": Message("*Al*"), "short": True, "rows": table_rows([("**A**", 2)])}
    text = filled(tmp_path / "book.md", facts)
    assert [line for line in text.splitlines() if line] == [
        "# A game",
        r"Take 1 card, \*Al\*.",
        "1. First, and more.",
        *("| Who | 1 |", "|---|---|", "| **A** | 2 |", "| Last |  |"),
        "> **Mind** the gap.",
        "---",
        "## The end",
    ]
    assert anchors(text) == ["a-game", "the-end"]


@pytest.mark.parametrize(
    ("game", "lacking_build", "words"),
    [
        ("ashes", "quick", ["star chart", "counters", "order slip", "pirate marker"]),
        ("ashes", "full", ["quick"]),
        ("utilizers", "quick", ["treasury", "for each player an aid"]),
        ("utilizers", "full", ["coins", "to share"]),
        ("black-angel", "quick", ["v-shaped", "pointed end", "4 aids", "30 cubes"]),
        ("black-angel", "full", ["quick build"]),
    ],
)
def test_a_builds_rulebook_names_only_what_that_build_has(game, lacking_build, words):
    def told(build):
        edition = EDITIONS[game]
        book = edition.rulebook(edition.load_kit(), build)
        lettering = [shape.text for shape in walk(book.figures["contents"]().shapes) if isinstance(shape, Text)]
        # The closing page tells where every rule comes from, in any build.
        rules = re.split("## Where the rules come from", book.text)[0]
        return " ".join([rules, *lettering]).lower()

    lacking, other = told(lacking_build), told("full" if lacking_build == "quick" else "quick")
    assert [(word in lacking, word in other) for word in words] == [(False, True)] * len(words)
