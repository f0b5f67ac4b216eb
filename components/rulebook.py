"""A rulebook is one Markdown text, for both paper and phone.

Each heading, paragraph, list item, table cell and caption in it is a message of the catalogue, filled in from the
game's data. One that comes out empty is left out: a caption with its picture, and a heading with its section.

`![caption](figure:name)` is a picture that the game draws. On paper, `---` starts a new page, and what stands under a
`####` heading is small print, with its lists in two columns.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from components.language import ENGLISH, Message, current_language

# Every game's edition imports this module, and a deck is printed sooner without the parser.
if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

FIGURE = "figure:"
PAGE_BREAK = "---"
MARK = re.compile(r"(?:#+|>|-|\d+\.) ")
PICTURE = re.compile(rf"(!\[)(.*)(\]\({FIGURE}[^)]*\))")
HEADING = re.compile(r"^(#+) (.*)", re.MULTILINE)
ABOUT_THE_TRANSLATION = Message("This translation was made by a model, and has not been checked by native speakers.")


class Markdown(str):
    """A fact that is Markdown already, such as the rows of a table. Any other fact is shown as it is."""


class Block(NamedTuple):
    """One line of Markdown: `form` has a {} in the place of each message."""

    line: int
    form: str
    messages: list[str]


def literal(text: object) -> str:
    """Text from a data file, escaped so that Markdown leaves it as it is."""
    escaped = re.sub(r"([\\`*_\[\]<>|&!#])", r"\\\1", str(text))
    # A real line break would end a table's row or a list's item.
    return escaped.replace("\n", "&#10;")


def _escaped(fact: str) -> str:
    return fact if isinstance(fact, Markdown) else literal(fact)


def marked_up(message: Message) -> Markdown:
    """A message that has Markdown of its own."""
    return Markdown(message.words(_escaped))


def table_rows(rows: Iterable[Iterable[object]]) -> Markdown:
    return Markdown("\n".join("| " + " | ".join(map(str, row)) + " |" for row in rows))


def _unwrapped(source: str) -> list[tuple[int, str]]:
    """Each block on one line, with the number of its first. Where lines are broken is no part of a message."""
    joined: list[tuple[int, str]] = []
    for number, line in enumerate(source.splitlines(), 1):
        first, before = joined[-1] if joined else (0, "")
        rest = line.removeprefix("> ") if before.startswith("> ") else line
        starts_a_block = not rest or rest.startswith("|") or MARK.match(rest)
        if before and not before.startswith(("|", "#")) and not starts_a_block:
            joined[-1] = first, f"{before} {rest.strip()}"
        else:
            joined.append((number, line))
    return joined


def split(source: str) -> Iterator[Block]:
    for number, line in _unwrapped(source):
        if not line.strip("|-"):
            yield Block(number, line, [])
        elif line.startswith("|"):
            cells = [cell.strip() for cell in line.strip("|").split("|")]
            yield Block(number, "|" + " {} |" * len(cells), cells)
        elif picture := PICTURE.fullmatch(line):
            yield Block(number, f"{picture[1]}{{}}{picture[3]}", [picture[2]])
        else:
            mark = found[0] if (found := MARK.match(line)) else ""
            yield Block(number, mark + "{}", [line.removeprefix(mark)])


def filled(file: Path, facts: Mapping[str, object]) -> str:
    """The rulebook in the language that is being spoken."""
    lines: list[str] = []
    # The level of the heading whose section is being left out.
    skipping = 0
    for block in split(file.read_text(encoding="utf-8")):
        level = block.form.count("#")
        if skipping and not (0 < level <= skipping or block.form == PAGE_BREAK):
            continue
        skipping = 0
        words = [marked_up(Message(english, **facts)) for english in block.messages]
        if any(words) or not words:
            lines.append(block.form.format(*words))
        elif level:
            skipping = level
    if current_language() != ENGLISH:
        lines += ["", marked_up(ABOUT_THE_TRANSLATION)]
    text = "\n".join(lines) + "\n"
    # A section that is left out may have had a page to itself.
    return re.sub(rf"(?m)^(?:{PAGE_BREAK}\n+){{2,}}", f"{PAGE_BREAK}\n\n", text)


def anchors(english: str) -> list[str]:
    """Of each heading of a filled-in rulebook. Links use the English ones in every language."""
    return ["-".join(re.findall(r"[^\W\d_]+", heading.lower())) for _, heading in HEADING.findall(english)]


def markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark", {"html": False}).enable("table")


def blocks(text: str) -> list["SyntaxTreeNode"]:
    from markdown_it.tree import SyntaxTreeNode

    return SyntaxTreeNode(markdown().parse(text)).children


def figure_in(block: "SyntaxTreeNode") -> tuple[str, str] | None:
    """The name and caption of the picture, if that is what this block is."""
    if block.type != "paragraph":
        return None
    image = block.children[0].children[0]
    if image.type != "image":
        return None
    caption = "".join(node.content for node in image.walk(include_self=False) if not node.children)
    return str(image.attrs["src"]).removeprefix(FIGURE), caption
