"""Labels that turn any box into the game's own: the cover for its lid, and a band for two of its sides."""

from typing import Any

from components.language import Message, tr
from generator.art.colour import WHITE
from generator.art.icons import icon
from generator.art.outlines import rect
from generator.art.scene import Group, Path, Picture, Shape
from generator.art.type import SMALLEST, centred
from generator.model import Edition, Piece, naming

# Together they fill a sheet of Letter paper.
WIDTH, COVER, SMALL_PRINT, SIDE = 186.0, 182.0, 16.0, 32.0
KIND = "box-label"
HOW = Message("Glue them to the lid and the sides of a box that holds a sheet of paper flat, such as a shoebox.")


def box_labels(edition: Edition, kit: Any) -> list[Piece]:
    with naming("The labels for a box"):
        players = tr("1 to {most} players", most=edition.most_players(kit))
        lid = [
            *edition.cover(edition.tagline(kit), WIDTH, COVER).shapes,
            Group(_small_print(edition, players), 0, COVER),
        ]
        side = edition.cover(players, WIDTH, SIDE)
    faces = {"lid": Picture(WIDTH, COVER + SMALL_PRINT, lid), "side-1": side, "side-2": side}
    return [Piece(f"LABEL-{place}", KIND, face, name=Message("Box label")) for place, face in faces.items()]


def _small_print(edition: Edition, players: str) -> list[Shape]:
    theme = edition.theme
    return [
        Path(rect(0, 0, WIDTH, SMALL_PRINT), theme.ink),
        icon("person", 10, 7, 7, WHITE),
        *centred(players, (15.5, 2, 38, 10), theme.bold, 13, WHITE, "start"),
        *centred(str(edition.credit), (56, 1.5, WIDTH - 62, 11), theme.font, SMALLEST + 1, WHITE, "start"),
    ]
