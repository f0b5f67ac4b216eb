"""Deck sheets for Tabletop Simulator, and a saved object that makes a deck of them."""

import math
import zlib
from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import count
from typing import Any

import msgspec
from PIL import Image

from generator.art.scene import Picture
from generator.exports.raster import DPI, face_images, pixels
from generator.model import CARD, Piece

# The largest sheet that it takes. The last place is what other players see of a card in a hand.
COLUMNS, ROWS, LARGEST = 10, 7, 4096
PER_SHEET = COLUMNS * ROWS - 1
# A card's id is a hundred times its sheet's, and must fit in 31 bits.
LARGEST_ID = 20_000_000
FACE_DOWN = dict(posX=0, posY=1, posZ=0, rotX=0, rotY=180, rotZ=180, scaleX=1, scaleY=1, scaleZ=1)  # noqa: C408


# From the middle of one pile to the next, for cards of the usual size, in the simulator's units.
PILE_STEP = 3.5

Object = dict[str, Any]


def deck_sheets(title: str, pieces: Sequence[Piece], address: str) -> Iterator[tuple[str, bytes]]:
    """A pile for each size of piece. `address` is where the sheets will be, and goes before their names."""
    files: dict[str, bytes] = {}
    numbers = count(1)
    piles = []
    left = 0.0
    for size in dict.fromkeys(piece.size for piece in pieces):
        pile = _pile(title, [piece for piece in pieces if piece.size == size], address, numbers, files)
        step = PILE_STEP * max(size) / CARD[1]
        piles.append(pile | {"Transform": pile["Transform"] | {"posX": round(left + step / 2, 2)}})
        left += step
    yield from files.items()
    yield "deck.json", msgspec.json.format(msgspec.json.encode({"SaveName": title, "ObjectStates": piles}))


def _pile(title: str, cards: Sequence[Piece], address: str, numbers: Iterator[int], files: dict[str, bytes]) -> Object:
    """Its sheets are added to `files`."""
    sheets: dict[str, Any] = {}
    objects: list[Object] = []
    for first in range(0, len(cards), PER_SHEET):
        number = next(numbers)
        some = cards[first : first + PER_SHEET]
        backs = [card.face("back") for card in some]
        columns = max(2, min(COLUMNS, (len(some) + 2) // 2))
        rows = max(2, math.ceil((len(some) + 1) / columns))
        unique = any(back is not backs[0] for back in backs)
        fronts_file, backs_file = f"fronts-{number}.jpg", f"backs-{number}.jpg"
        files[fronts_file] = _sheet([card.front for card in some], columns, rows, hidden=backs[0])
        files[backs_file] = _sheet(backs, columns, rows) if unique else _sheet(backs[:1], 1, 1)
        sheet_id = _sheet_id(title, some)
        sheet = {
            str(sheet_id): {
                "FaceURL": address + fronts_file,
                "BackURL": address + backs_file,
                "NumWidth": columns,
                "NumHeight": rows,
                "BackIsHidden": not unique,
                "UniqueBack": unique,
            }
        }
        sheets |= sheet
        for place, card in enumerate(some):
            card_id = 100 * sheet_id + place
            objects.append(_object("Card", card.id, card) | {"CardID": card_id, "CustomDeck": sheet})
    ids = [card["CardID"] for card in objects]
    deck = _object("DeckCustom", title, cards[0]) | {"DeckIDs": ids, "CustomDeck": sheets, "ContainedObjects": objects}
    # It does not load a deck of one card.
    return deck if len(objects) > 1 else objects[0]


def _object(kind: str, name: str, piece: Piece) -> Object:
    """It gives every card the same height, so the scale brings back the pieces' sizes."""
    scale = round(piece.front.height / CARD[1], 3)
    return {"Name": kind, "Nickname": name, "Transform": FACE_DOWN | {"scaleX": scale, "scaleZ": scale}}


def _sheet_id(title: str, cards: Sequence[Piece]) -> int:
    """Cards of two sheets with one id would take each other's pictures when they are put in one deck."""
    return 1 + zlib.crc32(" ".join([title, *(card.id for card in cards)]).encode()) % LARGEST_ID


def _sheet(faces: Sequence[Picture], columns: int, rows: int, hidden: Picture | None = None) -> bytes:
    size = faces[0].width, faces[0].height
    dpi = min(DPI, LARGEST // columns / size[0] * 25.4, LARGEST // rows / size[1] * 25.4)
    width, height = (pixels(side, dpi) for side in size)
    placed = dict(enumerate(faces))
    if hidden:
        placed[columns * rows - 1] = hidden
    sheet = Image.new("RGB", (columns * width, rows * height))
    for place, image in zip(placed, face_images(list(placed.values()), dpi=dpi), strict=True):
        sheet.paste(image, (place % columns * width, place // columns * height))
    file = BytesIO()
    sheet.save(file, "JPEG", quality=92, subsampling=0)
    return file.getvalue()
