"""What every PDF has in common."""

import zlib
from typing import Any

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from components.language import current_language
from generator.art.scene import POINTS_PER_MM
from generator.art.type import SANS, load_font
from generator.sheets.paper import Paper

# Text-safe encoding makes files a quarter larger and is slow, and nothing needs it.
rl_config.useA85 = 0


class FastCompression(pdfdoc.PDFStreamFilterZCompress):
    """zlib's usual effort is the largest single cost of a build, and saves little."""

    def encode(self, text: str | bytes) -> bytes:
        return zlib.compress(text.encode() if isinstance(text, str) else text, 1)


pdfdoc.PDFZCompress = FastCompression()


class SharedGradientCanvas(Canvas):
    """Stores a gradient once. reportlab would store it at each use, and every planet has the same shade."""

    _shadingUsed: dict[str, str]  # noqa: N815 (reportlab's name)

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self._gradients: dict[str, str] = {}

    def radialGradient(self, *gradient: Any) -> None:  # noqa: N802 (reportlab's name)
        key = repr(gradient)
        if name := self._gradients.get(key):
            self._shadingUsed[name] = name
            self.addLiteral(f"/{name} sh")
        else:
            super().radialGradient(*gradient)
            self._gradients[key] = next(reversed(self._shadingUsed))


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
        "lang": current_language(),
    }
    canvas = SharedGradientCanvas(*args, **options | fixed)
    canvas.setCreator("Starfold")
    canvas.setAuthor("Starfold")
    canvas.setViewerPreference("PrintScaling", "None")
    return canvas
