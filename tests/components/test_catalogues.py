"""Every translation stays in step with the English, and keeps its placeholders, markup, numbers and plural forms."""

import re
from collections import Counter
from functools import cache

import pytest
from pyicumessageformat import Parser

from components.language import ENGLISH, Message, languages, speaking
from components.language.catalogue import LOCALES, TEMPLATE, locale, read_catalogue, translated
from scripts.make_messages import gathered
from tests.made_up import unmarked

each_language = pytest.mark.parametrize("language", [language for language in languages() if language != ENGLISH])
# Facts that every message has, for a translation to select on.
ALWAYS_GIVEN = {"case", "sense"}
MARKUP = re.compile(r"</?[a-z][^<>]*>|\]\([^)]*\)|`[^`]*`|\*\*")
# From the grammars, for the counts 1, 2, 5, 11, 21 and 22.
COUNTS = (1, 2, 5, 11, 21, 22)
EAST_SLAVIC = ("one", "few", "many", "many", "one", "few")
FORMS = {"de": ("one", "other", "other", "other", "other", "other"), "ru": EAST_SLAVIC, "uk": EAST_SLAVIC}
FOREIGN_LETTERS = {"de": "[а-яёієїґ”]", "ru": "[ієїґ”]", "uk": "[ёыэъ”]"}  # noqa: RUF001


@cache
def entries(language):
    return [entry for entry in read_catalogue(LOCALES / language / "messages.po") if entry.id]


def walk(nodes):
    for node in nodes:
        yield node
        if isinstance(node, dict):
            for option in node.get("options", {}).values():
                yield from walk(option)


@cache
def parts(message):
    """Its placeholders, and its own text."""
    nodes = list(walk(Parser().parse(message)))
    return [node for node in nodes if isinstance(node, dict)], " ".join(node for node in nodes if isinstance(node, str))


def names(message, shown_only=False):
    return {node["name"] for node in parts(message)[0] if not (shown_only and node.get("type") == "plural")}


def selections(message):
    return {
        (node["name"], key) for node in parts(message)[0] if node.get("type") == "select" for key in node["options"]
    }


def plurals(message):
    return [node for node in parts(message)[0] if node.get("type") == "plural"]


def wrong(language, is_wrong):
    return [(entry.id, entry.string) for entry in entries(language) if is_wrong(entry.id, entry.string)]


@pytest.mark.slow
def test_the_template_has_every_message_and_no_other():
    """If not, run `python -m scripts.make_messages`."""
    assert {entry.id for entry in gathered()} == {entry.id for entry in read_catalogue(TEMPLATE)}


@each_language
def test_no_message_is_missing_unused_or_older_than_its_english(language):
    assert {entry.id for entry in entries(language)} == {entry.id for entry in read_catalogue(TEMPLATE) if entry.id}
    assert [entry.id for entry in entries(language) if entry.fuzzy or not entry.string] == []
    assert wrong(language, lambda english, words: translated(english, language) != words) == [], "Compile it again."


@each_language
def test_placeholders_and_markup_are_those_of_the_english(language):
    def differs(english, words):
        has_its_facts = names(english, shown_only=True) <= names(words) <= names(english) | ALWAYS_GIVEN
        has_its_choices = selections(english) <= selections(words)
        return not (has_its_facts and has_its_choices and set(MARKUP.findall(english)) == set(MARKUP.findall(words)))

    assert wrong(language, differs) == []


@each_language
def test_numbers_are_those_of_the_english(language):
    """The rulebooks' headings and figures cannot differ, since all languages fill in the same Markdown."""

    def numbers(message):
        return set(re.findall(r"\d+", parts(message)[1]))

    assert wrong(language, lambda english, words: numbers(english) != numbers(words)) == []


@each_language
def test_every_counted_thing_has_a_form_for_1_2_5_11_21_and_22(language):
    forms = dict(zip(COUNTS, FORMS.get(language) or map(locale(language).plural_form, COUNTS), strict=True))
    with speaking(language):
        probe = Message("{n, plural, one {one} few {few} many {many} other {other}}")
        assert {count: str(probe(n=count)) for count in COUNTS} == forms

    def lacks_a_form(english, words):
        counted = [node["options"] for node in plurals(words) if "hash" in repr(node)]
        # "other" serves for many. A plural with only exact numbers beside it is worded so as to need no forms.
        inflected = [options for options in counted if options.keys() & {"one", "few", "many"}]
        return any(not set(forms.values()) - {"many"} <= options.keys() for options in inflected)

    def takes_21_for_1(english, words):
        """A form for "one" that shows no number, beside one for the others that does."""
        shows = [{key: "hash" in repr(option) for key, option in node["options"].items()} for node in plurals(words)]
        return forms[21] == "one" and any(each["other"] and each.get("one") is False for each in shows)

    assert wrong(language, lacks_a_form) + wrong(language, takes_21_for_1) == []


@each_language
def test_every_case_that_is_asked_for_is_given_somewhere(language):
    asked = Counter(
        node["format"] for entry in entries(language) for node in parts(entry.string)[0] if node.get("type") == "case"
    )
    given = {key for entry in entries(language) for name, key in selections(entry.string) if name == "case"}
    assert asked.keys() <= given


@each_language
def test_letters_and_quotes_are_the_languages_own(language):
    foreign = re.compile(FOREIGN_LETTERS.get(language, "”"), re.IGNORECASE)
    assert wrong(language, lambda english, words: foreign.search(words)) == []
    if locale(language).languages[language][0] > "z":
        kept = (LOCALES / language / "words.txt").read_text("utf-8").split()
        assert wrong(language, lambda english, words: unmarked(MARKUP.sub(" ", parts(words)[1]), kept)) == []
