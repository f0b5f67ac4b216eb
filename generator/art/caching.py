"""Keeping a picture that has words on it."""

from collections.abc import Callable
from functools import cache, wraps
from typing import Any, ParamSpec, TypeVar

from components.language import OwnTexts, current_language, current_own_texts

P = ParamSpec("P")
T = TypeVar("T")


def cache_per_language(draw: Callable[P, T]) -> Callable[P, T]:
    def in_language(language: str, own_texts: OwnTexts, *args: Any, **options: Any) -> T:
        return draw(*args, **options)

    drawn: Callable[..., T] = cache(in_language)

    @wraps(draw)
    def cached(*args: P.args, **options: P.kwargs) -> T:
        return drawn(current_language(), current_own_texts(), *args, **options)

    return cached
