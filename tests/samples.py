"""A made-up game, for pieces that no real one has."""

from dataclasses import replace

from generator.art.outlines import rect
from generator.art.scene import Path, Picture, Text
from generator.art.type import SANS
from generator.games.registry import EDITIONS
from generator.model import CARD_STOCK, Job, Part, Piece
from generator.sheets.paper import Printer
from tests.pdfs import URL, print_game


def face(words, size=(63, 88), colour="#ffffff", *more):
    """Its words lie near the top left, so they show which way up it is."""
    return Picture(*size, [Path(rect(0, 0, *size), colour), Text(5, 9, words, SANS, 9, "#000000"), *more])


def card(name, size=(63, 88), backed=True):
    return Piece(name, "card", face(f"{name}front", size), face(f"{name}back", size) if backed else None)


def sample_game(pieces):
    return replace(
        EDITIONS["ashes"],
        id="sample",
        parts=lambda *_: [Part("cards", "Cards", CARD_STOCK, lambda: pieces, deck="Cards")],
    )


def print_sample(out, cards, printer=None, only=("cards",), **job):
    print_game(sample_game(cards), Job(printer or Printer(), URL, **job), out, only)
    return out / "sample"
