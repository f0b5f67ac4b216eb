"""A pocket for tokens: one rectangle, with two folds and two taped sides."""

from components.language import Message
from generator.art.colour import BLACK, WHITE, legible_on, mix
from generator.art.outlines import line, rect
from generator.art.scene import Group, Path, Picture, Shape, Text, without_text
from generator.art.type import SANS, SMALLEST, fitted, paragraph
from generator.model import Edition, Envelope, Piece, naming

WIDTH = 92.0
# From the top of the sheet down. The back is folded up behind the front, and the flap down over it.
FLAP, FRONT, BACK = 24.0, 56.0, 50.0
HEIGHT = FLAP + FRONT + BACK
MARGIN = 6.0
TITLE_BAND = 14.0
FACE_SIZE, MOST_FACES = 18.0, 4
HOW = Message(
    "Fold both ends back along the dashed lines. Tape the two sides of the longer end. The shorter one is the flap."
)


def envelope_piece(edition: Edition, envelope: Envelope, number: int) -> Piece:
    name = f"ENVELOPE-{number}"
    folds = line((0, FLAP), (WIDTH, FLAP)) + line((0, FLAP + FRONT), (WIDTH, FLAP + FRONT))
    with naming(f"The envelope {envelope.label!r}"):
        shapes: list[Shape] = [
            Path(rect(0, 0, WIDTH, HEIGHT), mix(envelope.colour, WHITE, 0.9)),
            Path(rect(0, 0, WIDTH, FLAP + TITLE_BAND), envelope.colour),
            Group(_flap(edition, envelope), WIDTH, FLAP, turn=180),
            Group(_front(edition, envelope), 0, FLAP),
            Group([Text(WIDTH / 2, BACK - 5, name, SANS, SMALLEST, BLACK, "middle")], WIDTH, HEIGHT, turn=180),
            Path(folds, stroke=mix(envelope.colour, legible_on(envelope.colour), 0.6), dash=(1.5, 1.2)),
        ]
    return Piece(name, "envelope", Picture(WIDTH, HEIGHT, shapes), folds=folds, joints=2, aliases=[Message("Envelope")])


def _flap(edition: Edition, envelope: Envelope) -> list[Shape]:
    font = edition.theme.bold
    title = str(edition.title)
    size = fitted(title, font, 12, WIDTH - 2 * MARGIN)
    return [Text(WIDTH / 2, FLAP / 2 + 1, title, font, size, legible_on(envelope.colour), "middle")]


def _front(edition: Edition, envelope: Envelope) -> list[Shape]:
    room = WIDTH - 2 * MARGIN
    size = fitted(envelope.label, edition.theme.bold, 16, room)
    shapes: list[Shape] = [
        Text(WIDTH / 2, 9.5, envelope.label, edition.theme.bold, size, legible_on(envelope.colour), "middle"),
        *paragraph(envelope.contents, (MARGIN, 39, room, 14), SANS, 9.5, BLACK, "middle"),
    ]
    faces = envelope.faces[:MOST_FACES]
    step = FACE_SIZE + 2
    for index, face in enumerate(faces):
        scale = min(1, FACE_SIZE / max(face.width, face.height))
        middle = WIDTH / 2 + (index - (len(faces) - 1) / 2) * step
        # On a face that is made smaller, the lettering would be too small to read.
        shown = face.shapes if scale == 1 else without_text(face.shapes)
        shapes.append(Group(shown, middle - face.width * scale / 2, TITLE_BAND + 3.5, scale))
    return shapes
