"""Each request is answered in its browser's language."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from flask import request
from markupsafe import Markup, escape

from components.language import ENGLISH, MADE_UP, Message, current_language, languages
from components.language.catalogue import locale

# A language that was chosen, in place of the browser's. The site's first page sets it too.
LANGUAGE_COOKIE = "starfold-language"


def asked_language() -> str:
    if (chosen := request.cookies.get(LANGUAGE_COOKIE, "")) in languages():
        return chosen
    accepted = request.accept_languages
    if accepted.best == MADE_UP:
        return MADE_UP
    # In the browser's own order. Werkzeug would prefer an exact "ru" further down to "uk-UA" at the top.
    spoken = (tag.partition("-")[0].lower() for tag, quality in accepted if quality)
    return next((language for language in spoken if language in languages()), ENGLISH)


@cache
def language_names() -> dict[str, str]:
    """Each language's name in itself. Pages call the template global, which on the site needs no other's data."""
    rules = {language: locale(language) for language in languages()}
    return {language: own.languages[own.language].capitalize() for language, own in rules.items()}


def tr_in_template(english: str, /, **facts: Any) -> Markup:
    """A sentence may hold tags of its own. Its facts are escaped, unless they are markup."""
    return _in_markup(english, facts) if facts else _without_facts(english, current_language())


@cache
def _without_facts(english: str, language: str) -> Markup:
    """`language` is the one being spoken, and is named so that each has its own copy."""
    return _in_markup(english, {})


def _in_markup(english: str, facts: Mapping[str, Any]) -> Markup:
    message = Message(english, **facts)
    if "<" in english or any(isinstance(fact, Markup) for fact in facts.values()):
        return Markup(message.words(escape))
    return escape(message.words())


def in_words(messages: Mapping[str, Message]) -> dict[str, str]:
    """For a script, which shows them as text."""
    return {name: str(message) for name, message in messages.items()}
