"""What every PDF has in common."""

from typing import Any

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from generator.art.scene import POINTS_PER_MM
from generator.art.type import SANS, load_font
from generator.sheets.paper import Paper

# Text-safe encoding makes files a quarter larger and is slow, and nothing needs it.
rl_config.useA85 = 0


def page_size(paper: Paper) -> tuple[float, float]:
    return paper.width * POINTS_PER_MM, paper.height * POINTS_PER_MM


def new_canvas(*args: Any, **options: Any) -> Canvas:
    """A canvas with no date in it, no font that is not embedded, and a request to print at actual size."""
    load_font(SANS)
    fixed: dict[str, Any] = {
        "invariant": 1,
        "pageCompression": 1,
        "initialFontName": SANS,
        "pdfVersion": (1, 6),
        "lang": "en",
    }
    canvas = Canvas(*args, **options | fixed)
    canvas.setCreator("Starfold")
    canvas.setAuthor("Starfold")
    canvas.setViewerPreference("PrintScaling", "None")
    return canvas
