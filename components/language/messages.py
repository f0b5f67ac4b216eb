"""Messages: a whole English sentence in ICU's message format, and the facts that fill it in."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, Literal

from pyicumessageformat import Parser

from components.language.catalogue import current_language, current_own_texts, locale, translated

# A piece of plain text, or a placeholder with its `name`, and perhaps a `type` and a `format` or `options`.
Node = str | dict[str, Any]
Escape = Callable[[str], str]


class Message:
    """Something to say. `str` puts it into words, in the language that is being spoken at that moment."""

    __slots__ = ("english", "facts")

    def __init__(self, english: str, /, **facts: object) -> None:
        self.english = english
        self.facts = facts

    def __call__(self, **facts: object) -> "Message":
        """The same message with more facts."""
        return type(self)(self.english, **self.facts | facts)

    def words(self, escape: Escape = str, case: str = "nominative") -> str:
        """`escape` is applied to each fact, for a sentence that is itself HTML or Markdown."""
        language = current_language()
        nodes = _nodes(self.english, language)
        return _filled(nodes, {"case": case, "sense": "", **self.facts}, language, escape)

    def __str__(self) -> str:
        return self.words()

    def __format__(self, spec: str) -> str:
        return format(self.words(), spec)

    def __repr__(self) -> str:
        return f"Message({self.english!r}, **{self.facts!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.english, self.facts) == (other.english, other.facts)

    def __hash__(self) -> int:
        return hash(self.english)


class _KitText(Message):
    def words(self, escape: Escape = str, case: str = "nominative") -> str:
        for text, translation in current_own_texts():
            if text == self.english:
                return escape(translation)
        is_ours = translated(self.english, current_language()) != self.english
        return escape(super().words(case=case) if is_ours else self.english)


def kit_text(text: str) -> Message:
    """A name or a text from a kit's data. Ours is translated, and an owner's own stays as it was typed."""
    return _KitText(text)


def tr(english: str, /, **facts: object) -> str:
    """A message, put into words at once."""
    return Message(english, **facts).words()


def listed(items: Iterable[object], style: Literal["and", "or"] = "and") -> str:
    """A list that stands by itself. Inside a sentence, give the list as a fact."""
    return _list([str(item) for item in items], style, current_language())


@cache
def _nodes(english: str, language: str) -> list[Node]:
    text = translated(english, language)
    # The parser goes letter by letter, and most of a rulebook has no syntax in it.
    nodes: list[Node] = Parser().parse(text) if "{" in text or "''" in text else [text]
    return nodes


def _filled(nodes: Sequence[Node], facts: Mapping[str, object], language: str, escape: Escape) -> str:
    return "".join([node if isinstance(node, str) else _placeholder(node, facts, language, escape) for node in nodes])


def _placeholder(node: dict[str, Any], facts: Mapping[str, object], language: str, escape: Escape) -> str:
    value = facts[node["name"]]
    if "options" in node:
        options = node["options"]
        chosen = next(key for key in _option_keys(node["type"], value, language) if key in options)
        return _filled(options[chosen], facts, language, escape)
    case = node["format"] if node.get("type") == "case" else "nominative"
    if isinstance(value, list | tuple):
        style = node.get("format", "and") if node.get("type") == "list" else "and"
        return _list([escape(_fact(item, case, language)) for item in value], style, language)
    return escape(_fact(value, case, language))


def _option_keys(kind: str, value: Any, language: str) -> Iterable[str]:
    """The options of a `plural` or a `select` that fit this value, the best first."""
    if kind == "select":
        yield str(value).lower() if isinstance(value, bool) else str(value)
    else:
        yield f"={value}"
        yield _plural_form(kind, value, language)
    yield "other"


@lru_cache(maxsize=1024)
def _plural_form(kind: str, count: float, language: str) -> str:
    rules = locale(language)
    return rules.ordinal_form(count) if kind == "selectordinal" else rules.plural_form(count)


def _fact(value: object, case: str, language: str) -> str:
    if isinstance(value, Message):
        return value.words(case=case)
    if isinstance(value, float):
        from babel.numbers import format_decimal

        return format_decimal(value, locale=locale(language), group_separator=False)
    # A string is left as it is, since it may be markup.
    return value if isinstance(value, str) else str(value)


def _list(items: Sequence[str], style: str, language: str) -> str:
    from babel.lists import format_list

    return format_list(items, "or" if style == "or" else "standard", locale(language))
