"""Reading printed kits back."""

import json
import math
from functools import cache

import pypdfium2
from PIL import ImageStat

from generator.build.choices import choices_of
from generator.build.game_files import make_game
from generator.build.game_folder import update
from generator.build.saving import save
from generator.games.registry import EDITIONS
from generator.model import Job
from generator.sheets.paper import PAPERS, Printer

MM = 72 / 25.4
URL = "http://192.168.1.20:8740/?key=abcd-efgh-jkmn"


def print_game(edition, job, out, only=(), kit=None):
    save(*update(out, make_game(edition, job, only, kit or edition.load_kit()), choices_of(job)).change)


def printed(out, game="ashes", only=(), paper="a4", players=None, kit=None, **printer):
    print_game(EDITIONS[game], Job(Printer(PAPERS[paper], **printer), URL, players), out, only, kit)
    return out / game


def parts_of(game):
    edition = EDITIONS[game]
    return {part.name: part for part in edition.parts(edition.load_kit(), Job(Printer(), URL))}


@cache
def posters(game):
    """The files that are larger than the paper on purpose."""
    return {f"{name}.pdf" for name, part in parts_of(game).items() if part.poster}


def pieces(folder, **wanted):
    listed = json.loads((folder / "manifest.json").read_text())["pieces"]
    return [piece for piece in listed if all(piece[name] == value for name, value in wanted.items())]


def render(path, page, pixels_per_mm=4):
    with pypdfium2.PdfDocument(path) as document:
        return document[page - 1].render(scale=pixels_per_mm / MM).to_pil().convert("RGB")


def lines_of(path):
    with pypdfium2.PdfDocument(path) as document:
        return "\n".join(page.get_textpage().get_text_range() for page in document)


def text_of(path):
    return " ".join(lines_of(path).split())


def cut_out(image, box_mm, pixels_per_mm=4):
    x, y, width, height = (part * pixels_per_mm for part in box_mm)
    return image.crop((round(x), round(y), round(x + width), round(y + height)))


def letters_in(page, box_mm):
    """The characters of a pdfplumber page whose centres lie in the box."""
    x, y, width, height = (part * MM for part in box_mm)
    return [
        char
        for char in page.chars
        if x < (char["x0"] + char["x1"]) / 2 < x + width and y < (char["top"] + char["bottom"]) / 2 < y + height
    ]


def ink(path):
    """For each page, its letters as (letter, size in points, (left, top, right, bottom) in mm)."""
    pages, matrix = [], pypdfium2.raw.FS_MATRIX()
    with pypdfium2.PdfDocument(path) as document:
        for page in document:
            text, height, letters = page.get_textpage(), page.get_height(), []
            for index in range(text.count_chars()):
                if (letter := chr(pypdfium2.raw.FPDFText_GetUnicode(text, index))).strip():
                    pypdfium2.raw.FPDFText_GetMatrix(text, index, matrix)
                    size = pypdfium2.raw.FPDFText_GetFontSize(text, index) * math.hypot(matrix.a, matrix.b)
                    left, bottom, right, top = text.get_charbox(index)
                    letters.append((letter, size, (left / MM, (height - top) / MM, right / MM, (height - bottom) / MM)))
            pages.append(letters)
    return pages


def ink_in(pdf):
    """The pages' cyan, magenta and yellow together, in square millimetres of solid colour.

    A hairline is drawn a whole pixel wide, so coarser pixels would overstate line art.
    """
    with pypdfium2.PdfDocument(pdf) as document:
        images = (page.render(scale=5 / MM).to_pil().convert("RGB") for page in document)
        return sum((3 - sum(ImageStat.Stat(image).mean) / 255) * image.width * image.height / 25 for image in images)
