import json
import math
from collections import Counter

import pdfplumber
import pytest
from PIL import Image, ImageChops, ImageFilter, ImageOps

from companion.engine.simulation import Match, play
from companion.games.registry import GAMES
from components.utilizers.hexes import NAME
from components.utilizers.load import load
from components.utilizers.maps import with_map
from components.utilizers.quickstart import quick_pieces
from generator.art.placing import Placing
from generator.art.scene import Group, Text
from generator.games.utilizers.board_layout import CELL_CENTRES, HEIGHT, MIDDLE, SEAMS, WIDTH
from generator.games.utilizers.cells import seam_shift, site_picture
from generator.games.utilizers.edition import EDITION
from generator.games.utilizers.start_marks import UNION, badge, start_marks
from generator.model import Job
from generator.sheets.paper import PAPERS, Printer
from generator.sheets.tiling import tiling
from tests.pdfs import MM, cut_out, pieces, print_game, printed, render, text_of
from tests.photos.counters import token_id

KIT = load()
SCALE, OVERLAP = 4, 7


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return printed(tmp_path_factory.mktemp("kit"), "utilizers")


def test_the_box_serves_any_three_civilizations(folder):
    kinds = Counter(piece["kind"] for piece in pieces(folder, side="front"))
    counts = {"ordinary-ship": 20, "mothership": 4, "role-marker": 1, "civilization": 8, "utilizer-mat": 1}
    counts |= {"headquarters": 3 * 2, "base": 3 * 3, "technology-marker": 3 * 3, "credits-marker": 3}
    assert {kind: kinds[kind] for kind in counts} == counts
    assert kinds["colony"] >= 3 * 9
    assert all(kinds["civilization-ship"] >= 3 * fleet.most_ships for fleet in KIT.fleets)
    assert all(kinds["cruiser"] >= 3 * fleet.most_cruisers for fleet in KIT.fleets)


@pytest.mark.slow
def test_cells_are_28_mm_across_and_a_token_hides_no_name(folder):
    with pdfplumber.open(folder / "poster.pdf") as poster:
        words = {word["text"]: word for word in poster.pages[0].extract_words()}
    names = [f"{letter}{row}" for row in range(1, 18) for letter in "ABCDEFGHJKLMNPQRSTU"[: 18 + row % 2]]
    assert set(names) <= set(words)
    left, right = ((words[name]["x0"] + words[name]["x1"]) / 2 / MM for name in ("A1", "U1"))
    assert (right - left) / 18 >= 27.99
    cells = json.loads((folder / "manifest.json").read_text())["cells_mm"]
    token = pieces(folder, kind="ordinary-ship")[0]["box_mm"][3]
    assert sorted(cells) == sorted(names)
    for name, (x, y) in cells.items():
        assert (words[name]["x0"] + words[name]["x1"]) / 2 / MM == pytest.approx(x, abs=0.05)
        assert y - 16 < words[name]["bottom"] / MM < y - token / 2


@pytest.mark.parametrize("seed", [None, 1, 2, 3, 42])
def test_no_seam_on_any_paper_runs_through_a_planet_or_a_portal(seed):
    tiles = [tile.window for paper in PAPERS.values() for tile in tiling(WIDTH, HEIGHT, paper, SEAMS).tiles]
    for site in with_map(KIT, seed).sites:
        x, y = CELL_CENTRES[site.cell]
        drawn = Group(site_picture(site, shift=seam_shift(site)), x, y)
        for bounds in extents([drawn], Placing()):
            assert not any(bounds.left < tile.x < bounds.right or bounds.top < tile.y < bounds.bottom for tile in tiles)
            assert max(x - bounds.left, bounds.right - x) < 14, "It stays in its cell."


def extents(shapes, placing):
    for shape in shapes:
        if isinstance(shape, Group):
            inner = placing.inside(shape)
            yield from inner.loops(shape.clip) if shape.clip else extents(shape.shapes, inner)
        else:
            yield from [placing.text_bounds(shape)] if isinstance(shape, Text) else placing.loops(shape.outline)


def test_the_start_marks_show_where_the_quick_start_puts_every_piece():
    sides = ["federation", "union", "chaos"]
    marks = {(mark.x + MIDDLE[0], mark.y + MIDDLE[1]): mark.shapes for mark in start_marks(KIT)}
    marked = {min(CELL_CENTRES, key=lambda name: math.dist(CELL_CENTRES[name], at)): mark for at, mark in marks.items()}
    for owner, placed in zip((0, UNION, 2), quick_pieces(KIT, sides), strict=True):
        signs = {"headquarters": ["headquarters"], "colony": ["colony", "extra"]}
        for piece, cell in placed:
            assert marked[NAME[cell]] in [badge(owner, sign) for sign in signs.get(piece, "123456")]


def test_a_base_shows_all_round_a_marker_and_motherships_are_larger_than_ships(folder):
    size = {piece["kind"]: piece["box_mm"][2] for piece in pieces(folder)}
    assert size["base"] >= size["colony"] + 5
    assert size["mothership"] > size["ordinary-ship"]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.slow
def test_the_tiles_joined_match_the_poster(folder, tmp_path, paper):
    tiled = folder if paper == "a4" else printed(tmp_path, "utilizers", ["map"], paper)
    tiles = sorted(pieces(tiled, kind="board-tile"), key=lambda tile: tile["id"])
    (sheet,) = pieces(folder, kind="poster")
    poster = cut_out(render(folder / "poster.pdf", 1, SCALE), sheet["box_mm"], SCALE)
    assert len({tile["page"] for tile in tiles}) == len(tiles) <= 6

    def differing(joined):
        # Blurred, since the two are not on one grid of pixels.
        a, b = (
            ImageOps.crop(image, SCALE).convert("L").filter(ImageFilter.GaussianBlur(SCALE))
            for image in (joined, poster)
        )
        return sum(ImageChops.difference(a, b).histogram()[75:]) / (poster.width * poster.height)

    def join(tiles):
        joined, x, y = Image.new("RGB", poster.size), 0.0, 0.0
        for tile in tiles:
            width, height = tile["box_mm"][2:]
            joined.paste(
                cut_out(render(tiled / "map.pdf", tile["page"], SCALE), tile["box_mm"], SCALE),
                (round(x * SCALE), round(y * SCALE)),
            )
            x, y = (0, y + height - OVERLAP) if x + width > sheet["box_mm"][2] - 1 else (x + width - OVERLAP, y)
        return joined

    joined = join(tiles)
    assert differing(joined) < 0.0002
    assert differing(ImageChops.offset(joined, 2 * SCALE)) > 0.01


def test_another_map_bears_its_number_and_has_its_own_quick_start(folder, tmp_path):
    print_game(EDITION, Job(Printer(), "", map_seed=42), tmp_path, ["poster", "rulebook"])
    other = tmp_path / "utilizers"
    assert "MAP42" in text_of(other / "poster.pdf").replace(" ", "")
    assert "for map 42" in text_of(other / "rulebook.pdf")
    rows = (text_of(each / "rulebook.pdf").partition("1: Blue")[2][:80] for each in (folder, other))
    assert len(set(rows)) == 2


@pytest.mark.slow
def test_the_quick_build_and_its_household_parts_hold_all_that_simulated_games_need():
    job, game = Job(Printer(), "", players=2, build="quick"), GAMES["utilizers"]
    made = [piece for part in EDITION.parts(KIT, job) if part.name != "rulebook" for piece in part.make()]
    printed = Counter(piece.id.rstrip("-0123456789") for piece in made)
    dice = {each.kind: each.number for each in EDITION.household(KIT, job)}
    needed = Counter()

    def count(state, events):
        for piece, cells in state.board.layers().items():
            needed[token_id(piece, 0)] = max(needed[token_id(piece, 0)], cells.bit_count())
        needed["U-ship"] = max(needed["U-ship"], state.board.ships.bit_count() + state.board.reserve)
        for nation in state.board.nations:
            assert nation.credits <= 6 * dice["credits-marker"] // 2

    for seed, sides in enumerate([("federation", "union"), ("republic", "chaos")]):
        levels = ["normal"] + ["easy"] * len(sides)
        assert play(Match(game, KIT, levels, {}, ("utilizers", *sides)), str(seed), count).result
    assert needed["U-block"] > 0
    assert needed - printed == Counter()
