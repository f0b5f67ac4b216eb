"""Every sentence that a player reads goes through here. docs/sentences.md says how to write one."""

from components.language.catalogue import (
    ENGLISH,
    MADE_UP,
    OwnTexts,
    current_language,
    current_own_texts,
    languages,
    speaking,
)
from components.language.messages import Message, kit_text, listed, tr

__all__ = [
    "ENGLISH",
    "MADE_UP",
    "Message",
    "OwnTexts",
    "current_language",
    "current_own_texts",
    "kit_text",
    "languages",
    "listed",
    "speaking",
    "tr",
]
