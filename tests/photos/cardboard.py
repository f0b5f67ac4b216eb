"""The printed board lying on a table, seen from straight above."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import cv2
import numpy as np
import pypdfium2

from components.utilizers.load import load
from generator.build.game_files import make_game
from generator.games.utilizers.edition import EDITION
from generator.model import Job
from generator.sheets.paper import Printer
from tests.pdfs import MM, URL

PIXELS_PER_MM = 4
# Of table round the board, in millimetres.
SURROUND = 12


class Cardboard(NamedTuple):
    board: np.ndarray
    # From the board's top left, in millimetres.
    cells: dict
    seams_across: list
    seams_down: list


def _page(pdf, number, fineness):
    with pypdfium2.PdfDocument(pdf) as document:
        return np.asarray(document[number - 1].render(scale=fineness * PIXELS_PER_MM / MM).to_pil().convert("RGB"))


def _cut(page, box_mm, fineness):
    x, y, width, height = (round(length * fineness * PIXELS_PER_MM) for length in box_mm)
    size = round(width / fineness), round(height / fineness)
    return cv2.resize(page[y : y + height, x : x + width], size, interpolation=cv2.INTER_AREA)


@lru_cache(maxsize=2)
def printed_board(map_seed=None, ink="colour", house_kit=None):
    kit = load(house_kit / "utilizers") if house_kit else load()
    made = make_game(EDITION, Job(Printer(), URL, ink=ink, map_seed=map_seed), ["poster"], kit)
    (poster,) = made.manifest.pieces
    left, top, _, _ = poster.box_mm
    cells = {name: (x - left, y - top) for name, (x, y) in made.manifest.cells_mm.items()}
    # Between the cells F1 and G1, and so on.
    across = [cells["G1"][0] - 7, cells["N1"][0] + 7]
    down = [(cells["A9"][1] + cells["A10"][1]) / 2]
    return Cardboard(_cut(_page(made.pdfs["poster.pdf"], 1, 1), poster.box_mm, 1), cells, across, down)


@lru_cache(maxsize=2)
def printed_tokens(ink="colour"):
    """By id without its number, such as U-ship or C2-colony."""
    made = make_game(EDITION, Job(Printer(), URL, ink=ink), ["tokens"], load())
    pages = {number: _page(made.pdfs["tokens.pdf"], number, 2) for number in {p.page for p in made.manifest.pieces}}
    return {piece.id.rstrip("-0123456789"): _cut(pages[piece.page], piece.box_mm, 2) for piece in made.manifest.pieces}


def columns_of(cardboard, first, last):
    """Only these columns of sheets, counted from 0 in the west."""
    edges = [0, *cardboard.seams_across, cardboard.board.shape[1] / PIXELS_PER_MM]
    left, right = edges[first], edges[last + 1]
    return Cardboard(
        cardboard.board[:, round(left * PIXELS_PER_MM) : round(right * PIXELS_PER_MM)],
        {name: (x - left, y) for name, (x, y) in cardboard.cells.items() if left < x < right},
        [x - left for x in cardboard.seams_across if left < x < right],
        cardboard.seams_down,
    )


def within(rng, radius):
    """Any place in a disc."""
    angle = rng.uniform(0, 2 * np.pi)
    return radius * np.sqrt(rng.uniform()) * np.array([np.cos(angle), np.sin(angle)])


def _tiles(cardboard):
    """The left, top, right and bottom of each, in pixels of the board."""
    xs = [0, *(round(x * PIXELS_PER_MM) for x in cardboard.seams_across), cardboard.board.shape[1]]
    ys = [0, *(round(y * PIXELS_PER_MM) for y in cardboard.seams_down), cardboard.board.shape[0]]
    return [(left, top, right, bottom) for top, bottom in pairwise(ys) for left, right in pairwise(xs)]


def laid_out(cardboard, table_colour, how, rng):
    """The image, and where each cell's centre is in it, in millimetres. Each tile is a little shifted and turned."""
    border = SURROUND * PIXELS_PER_MM
    height, width, _ = cardboard.board.shape
    image = np.full((height + 2 * border, width + 2 * border, 3), table_colour, np.uint8)
    run_on = 0 if how.loose else 2 * PIXELS_PER_MM
    centres = {}
    for left, top, right, bottom in _tiles(cardboard):
        tile = cardboard.board[top : bottom + run_on, left : right + run_on].copy()
        if how.tile_error:
            # A cut edge shows white.
            tile[0, :] = tile[:, 0] = 215
        middle = (right - left) / 2, (bottom - top) / 2
        turn = np.degrees(rng.uniform(-1, 1) * how.tile_error * PIXELS_PER_MM / np.hypot(*middle))
        placing = cv2.getRotationMatrix2D(middle, turn, 1)
        placing[:, 2] += within(rng, how.tile_error) * PIXELS_PER_MM + border
        area = image[top : bottom + 2 * border, left : right + 2 * border]
        area[:] = cv2.warpAffine(tile, placing, area.shape[1::-1], area.copy(), borderMode=cv2.BORDER_TRANSPARENT)
        for name, centre in cardboard.cells.items():
            x, y = np.array(centre) * PIXELS_PER_MM
            if left <= x < right and top <= y < bottom:
                centres[name] = (placing @ [x - left, y - top, 1] + [left, top]) / PIXELS_PER_MM
    return image, centres


def heights(cardboard, how, rng):
    """How high the paper is at any places: each tile's edges curl up, and a ridge runs along one of the seams."""
    height, width = np.array(cardboard.board.shape[:2]) // PIXELS_PER_MM + 2 * SURROUND
    places = np.mgrid[:height, :width][::-1].astype(np.float32) - SURROUND
    seams = [(0, at) for at in cardboard.seams_across] + [(1, at) for at in cardboard.seams_down]
    axis, at = seams[rng.integers(len(seams))]
    lift = how.fold_height * np.maximum(0, 1 - np.abs(places[axis] - at) / rng.uniform(70, 180))
    xs, ys = places
    for left, top, right, bottom in np.array(_tiles(cardboard)) / PIXELS_PER_MM:
        on_tile = (left <= xs) & (xs < right) & (top <= ys) & (ys < bottom)
        reach = rng.uniform(35, 90)
        for inward in (xs - left, right - xs, ys - top, bottom - ys):
            lift += on_tile * how.curl * rng.uniform() * np.maximum(0, 1 - inward / reach) ** 2
    smooth = cv2.GaussianBlur(lift.astype(np.float32), (0, 0), 1.5)
    return lambda xs, ys: cv2.remap(smooth, xs.astype(np.float32), ys.astype(np.float32), cv2.INTER_LINEAR)
