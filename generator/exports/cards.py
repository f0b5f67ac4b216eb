"""A PNG for each side of each piece, at 300 dpi and with bleed, as print services ask."""

from collections.abc import Iterator, Sequence

from generator.art.bleed import bled
from generator.art.scene import Group, Picture
from generator.exports.raster import DPI, face_images, png
from generator.exports.targets import Service
from generator.model import Piece
from generator.sheets.imposition import Size

USUAL_BLEED = 3.0
INCH = 25.4
# In pixels on each side. A poker card comes to 822 × 1122 at the first, and 825 × 1125 at the second.
SERVICE_BLEEDS = {"makeplayingcards": 36, "thegamecrafter": 37.5}
# Both sell mini and poker cards.
STOCK_SIZES = ((1.75 * INCH, 2.5 * INCH), (2.5 * INCH, 3.5 * INCH))
# How far a card's size may be from a stock size, in millimetres, to be fitted to it.
NEAR_STOCK = 5.0


def card_images(cards: Sequence[Piece], service: Service, bleed: float) -> Iterator[tuple[str, bytes]]:
    """A back that the whole deck shares is one file, back.png. A named service has its own bleed."""
    faces = {f"{card.id}-front.png": (card.front, card.edge) for card in cards}
    back = cards[0].back
    if back and all(card.back is back for card in cards):
        faces["back.png"] = back, cards[0].edge
    else:
        faces |= {f"{card.id}-back.png": (card.back, card.edge) for card in cards if card.back}
    # Tokens that look alike share a face, which is drawn once.
    different = {id(face): (face, edge) for face, edge in faces.values()}
    if service == "any":
        bleed = bleed or USUAL_BLEED
        pictures = [bled(face, bleed, edge) for face, edge in different.values()]
    else:
        bleed = SERVICE_BLEEDS[service] / DPI * INCH
        pictures = [_on_stock(face, edge, bleed) for face, edge in different.values()]
    drawn = dict(zip(different, map(png, face_images(pictures, bleed)), strict=True))
    return ((name, drawn[id(face)]) for name, (face, _) in faces.items())


def _on_stock(face: Picture, edge: str | None, bleed: float) -> Picture:
    """Upright, as large as fits the service's card, and with its border run on over the rest."""
    size = face.width, face.height
    turned = face.width > face.height
    upright = size[::-1] if turned else size
    width, height = _stock_size(upright)
    scale = min(width / upright[0], height / upright[1])
    centred = Group(bled(face, (bleed + NEAR_STOCK) / scale, edge).shapes, -face.width / 2, -face.height / 2)
    return Picture(width, height, [Group([centred], width / 2, height / 2, scale, 90 if turned else 0)])


def _stock_size(size: Size) -> Size:
    """The piece's own size if none is near it."""
    for stock in STOCK_SIZES:
        if all(abs(ours - theirs) <= NEAR_STOCK for ours, theirs in zip(size, stock, strict=True)):
            return stock
    return size
