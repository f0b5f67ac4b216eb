"""One sheet that shows how far a printer puts backs from their fronts."""

import math
from io import BytesIO

from components.language import tr
from generator.art import pdf
from generator.art.colour import BLACK
from generator.art.outlines import circle, joined, line
from generator.art.scene import Group, Path, Shape, Text
from generator.art.type import SANS, SANS_BOLD, fitted, paragraph
from generator.documents.canvas import new_canvas, page_size
from generator.documents.sheet_margins import ruler
from generator.sheets.paper import LARGEST_OFFSET, Printer

FILE = "calibration.pdf"
# The scales lie this far out along the cross's arms. There, a turn of one degree moves an arm by one millimetre.
ARM = math.degrees(1)


def calibration(printer: Printer) -> bytes:
    """The centre of the sheet is the one point that stays in place on whichever edge it is turned."""
    file, paper = BytesIO(), printer.paper
    canvas = new_canvas(file, pagesize=page_size(paper))
    canvas.setTitle(tr("Starfold calibration sheet"))
    canvas.setViewerPreference("Duplex", f"DuplexFlip{printer.flip.title()}Edge")
    for shapes in (_front(printer), _back()):
        with pdf.millimetres(canvas, page_size(paper)[1]):
            pdf.draw(canvas, [Group(shapes, paper.width / 2, paper.height / 2), ruler(paper)])
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def _steps(title: str, steps: list[str]) -> list[Shape]:
    shapes: list[Shape] = [Text(-80, -112, title, SANS_BOLD, fitted(title, SANS_BOLD, 22, 160), BLACK)]
    for n, step in enumerate(steps):
        shapes.append(Text(-80, -101 + 13 * n, str(n + 1), SANS_BOLD, 13, BLACK))
        shapes += paragraph(step, (-73, -104.2 + 13 * n, 153, 11), SANS, 11.5, BLACK)
    return shapes


def _front(printer: Printer) -> list[Shape]:
    reach = ARM + 9
    rings = joined([circle(x, y, 1.5) for x, y in ((0, -ARM), (0, ARM), (-ARM, 0), (ARM, 0))])
    steps = [
        tr(
            "Print both pages on one sheet, at 100%, turning it on its {flip, select, short {short} other {long}} "
            "edge. Use the same tray and the same settings as for the cards.",
            flip=printer.flip,
        ),
        tr("If the sheet is too thick to see through, prick the four rings with a pin, exactly on the line."),
        tr("Turn the sheet over and read on."),
    ]
    return [
        *_steps(tr("Line up the backs: front"), steps),
        Path(line((-reach, 0), (reach, 0)) + line((0, -reach), (0, reach)), stroke=BLACK, width=0.3),
        Path(rings, stroke=BLACK, width=0.15),
    ]


def _scale(name: str, upright: bool) -> list[Shape]:
    """Ticks every half millimetre. Even numbers stand on one side and odd ones have a longer tick on the other."""

    def at(along: float, across: float) -> tuple[float, float]:
        return (across, along) if upright else (along, across)

    halves = range(-2 * LARGEST_OFFSET, 2 * LARGEST_OFFSET + 1)
    lengths = {half / 2: 1.2 if half % 2 else 2.4 if half % 4 else 3.6 for half in halves}
    ticks = joined([line(at(along, -length), at(along, length)) for along, length in lengths.items()])
    shapes: list[Shape] = [Path(ticks, stroke=BLACK, width=0.08)]
    for number in range(-LARGEST_OFFSET, LARGEST_OFFSET + 1, 2):
        # Sides in turn, so that each number has four millimetres to itself.
        side = 1 if number % 4 else -1
        x, y = at(number, side * 6.2)
        shapes.append(Text(x, y + 0.9, str(number), SANS_BOLD, 7.5, BLACK, "middle"))
    x, y = at(-LARGEST_OFFSET - 4, 0)
    return [*shapes, Text(x, y + 1.5, name, SANS_BOLD, 13, BLACK, "middle" if upright else "end")]


def _sums() -> list[Shape]:
    sums = [
        (tr("X = (top + bottom) ÷ 2"), tr("mm")),
        (tr("Y = (left + right) ÷ 2"), tr("mm")),
        (tr("Degrees = (top − bottom) ÷ 2"), ""),
    ]
    shapes: list[Shape] = []
    for row, (formula, unit) in enumerate(sums):
        y = 81 + 11 * row
        shapes.append(Text(8, y, formula, SANS_BOLD, fitted(formula, SANS_BOLD, 14, 88), BLACK, "end"))
        shapes.append(Text(10, y, f"= __________ {unit}", SANS_BOLD, 14, BLACK))
    example = tr(
        "Top 3, bottom 2, left −1.5 and right −0.5 give {offset}. If all read 0, no offset is needed.",
        offset="2.5,-1,0.5",
    )
    return [*shapes, *paragraph(example, (-80, 110, 160, 10), SANS, 11.5, BLACK, "middle")]


def _back() -> list[Shape]:
    steps = [
        tr("Hold the sheet against a lamp or a window, with this side towards you and this text upright."),
        tr(
            "Read each of the four scales where the line from the front, or its pinhole, crosses it. "
            "Then do the three sums below, and keep any minus sign."
        ),
        tr(
            "Type the results into the Print page, or print with {option}. Only the backs move.",
            option="--offset X,Y,DEGREES",
        ),
    ]
    return [
        *_steps(tr("Line up the backs: read the offset"), steps),
        Group(_scale(tr("top"), upright=False), 0, -ARM),
        Group(_scale(tr("bottom"), upright=False), 0, ARM),
        Group(_scale(tr("left"), upright=True), -ARM, 0),
        Group(_scale(tr("right"), upright=True), ARM, 0),
        *_sums(),
    ]
