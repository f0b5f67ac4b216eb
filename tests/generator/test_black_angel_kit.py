import gzip
import math
import re
from collections import Counter
from itertools import combinations

import pypdfium2
import pytest
from msgspec.structs import replace
from PIL import ImageChops, ImageOps

from components.black_angel import space
from components.black_angel.load import load
from components.black_angel.model import BAYS
from components.errors import InputError
from generator.art.scene import Group, Text, walk
from generator.art.svg import to_svg
from generator.games.black_angel import bays, cards, dice, frigate_board, player_boards, strips
from generator.games.black_angel.figures import set_up
from generator.games.black_angel.scenes import choosing, ravagers
from generator.games.black_angel.theme import PLACE
from tests.kits import our_rows
from tests.pdfs import MM, cut_out, pieces, printed, render, text_of

GAME = "black-angel"
KIT = load()


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return printed(tmp_path_factory.mktemp("kit"), GAME, layout="duplex")


def size_of(folder, kind):
    (size,) = {tuple(piece["box_mm"][2:]) for piece in pieces(folder, kind=kind)}
    return size


def words_on(folder, piece):
    x, y, width, height = (part * MM for part in piece["box_mm"])
    with pypdfium2.PdfDocument(folder / piece["file"]) as document:
        page = document[piece["page"] - 1]
        top = page.get_height() - y
        return " ".join(page.get_textpage().get_text_bounded(x, top - height, x + width, top).split())


def test_b2_the_box(folder):
    kinds = Counter(piece["kind"] for piece in pieces(folder, side="front"))
    wanted = {
        "space-strip": 7,
        "frigate": 1,
        "voyage-marker": 1,
        "spes-planet": 1,
        "first-player-marker": 1,
        "player-board": 4,
        "player-aid": 4,
        "robot": 4 * 16,
        "disc": 4 * 2,
        "starting-technology": 4 * 3,
        "ship": 20,
        "resource": 40,
        "cube": 30,
        "delegation": 60,
        "ravager": 30,
        "technology": 48,
        "advanced-technology": 16,
        "die-counter": 18,
        "die": 0,
        "die-sticker": 18 * 6,
        "board-tile": 3,
    }
    assert {kind: kinds[kind] for kind in wanted} == wanted
    backs = Counter(piece["kind"] for piece in pieces(folder, side="back"))
    for kind in ("space-strip", "delegation", "ravager", "technology", "advanced-technology", "player-aid"):
        assert backs[kind] == wanted[kind]


def test_the_kit_takes_at_most_35_sheets_without_its_rival_boxes_and_envelopes(folder):
    sheets = 0
    for path in folder.glob("*.pdf"):
        if path.stem not in ("rulebook", "guide", "boxes", "labels", "envelopes", "automa"):
            with pypdfium2.PdfDocument(path) as document:
                sheets += math.ceil(len(document) / 2) if pieces(folder, file=path.name, side="back") else len(document)
    assert sheets <= 35


@pytest.mark.parametrize(
    ("name", "kind"), [("delegations", "delegation"), ("technologies", "technology"), ("ravagers", "ravager")]
)
def test_each_card_and_tile_says_what_its_row_does(folder, name, kind):
    heading, *rows = our_rows(f"{name}.csv", GAME)
    for piece, cells in zip(pieces(folder, kind=kind, side="front"), rows, strict=True):
        row, words = dict(zip(heading, cells, strict=True)), words_on(folder, piece)
        assert row["id"] in words
        assert row["name"] in words.replace("’", "'")
        for column, verb in (("pay", "Pay"), ("gain", "[Gg]ain"), ("penalty", "lose")):
            if row.get(column):
                assert re.search(f"{verb} {row[column].replace(' + ', 's? and ')}s?[:.]", words), words
        assert ("TEMPORARY" in words) == (row.get("stay") == "temporary")


def test_b17a_cards_on_neighbouring_hexes_do_not_overlap_and_each_covers_its_own_ravager_symbol(folder):
    width, height = sorted(size_of(folder, "delegation"))
    x, y = strips.centre(space.FRIGATE)
    for near_x, near_y in map(strips.centre, space.neighbours(space.FRIGATE)):
        assert abs(near_x - x) >= width or abs(near_y - y) >= height
    assert abs(strips.SYMBOL[0]) + strips.SYMBOL_RADIUS < width / 2
    assert abs(strips.SYMBOL[1]) + strips.SYMBOL_RADIUS < height / 2


def test_a_robot_and_a_ship_fit_on_a_card_and_hide_none_of_its_words(folder):
    token, _ = size_of(folder, "robot")
    assert size_of(folder, "ship") == (token, token)
    (left, top), (right, _) = cards.CREW_PLACES
    assert 0 < left < left + token < right < 41 - token
    assert cards.PICTURE_TOP <= top <= cards.PICTURE_FOOT - token


def test_b18_all_the_ravagers_of_one_action_fit_on_it_with_every_penalty_in_sight():
    most = max(Counter(card.bay for card in KIT.ravagers.values()).values())
    x, y = bays.ravager_place(most - 1)
    assert (x + 41 <= bays.WIDTH, y + 63 <= bays.HEIGHT) == (True, True)
    in_sight = bays.ravager_place(1)[0] - bays.ravager_place(0)[0]
    for card in KIT.ravagers.values():
        covered = cards.ravager_front(card).shapes
        tabs = [shape for shape in covered if isinstance(shape, Group) and 3 < shape.x < in_sight - 3]
        costs = [text.text for text in walk(tabs) if isinstance(text, Text)]
        assert costs == [f"−{count}" for _, count in card.penalty]


def test_each_card_has_a_scene_of_its_own_that_its_name_calls_for():
    scenes = [choosing.named_scene(card.name, ravagers.SCENES) for card in KIT.ravagers.values()]
    for card in KIT.delegations.values():
        scenes.append(choosing.named_scene(card.name, choosing.ON_LAND[card.colour] | choosing.IN_ORBIT[card.colour]))
    assert None not in scenes
    assert len(set(scenes)) == 60 + 30


def test_a_card_that_an_owner_has_named_still_gets_a_picture_of_its_own():
    first, again, second = (choosing.delegation_scene("green", name) for name in ("Їжак", "Їжак", "Größe"))
    assert first == again != second


def test_the_strips_fit_each_other_and_each_back_has_its_fronts_shape(folder):
    front, back = (pieces(folder, id="strip-1", side=side)[0] for side in ("front", "back"))
    page = render(folder / "strips.pdf", front["page"])
    behind = ImageOps.mirror(render(folder / "strips.pdf", back["page"]))
    first, second = (
        cut_out(image, front["box_mm"]).convert("L").point(lambda v: 255 * (v < 70)) for image in (page, behind)
    )
    hex_ = first.width // 2

    def span(shape, y):
        left, _, right, _ = shape.crop((0, y, shape.width, y + 1)).getbbox()
        return left, right

    # Wherever it is cut across, a strip is one hex deep, so its front edge is the next one's rear edge.
    for y in (*range(90, 330, 20), *range(730, 970, 20)):
        left, right = span(first, y)
        assert hex_ <= right - left <= hex_ + 4 * 7
        assert span(second, y) == pytest.approx((left, right), abs=3)
    assert ImageChops.difference(first, second).getbbox(), "Side B is another map."


def test_b5_nine_tiles_fit_the_grid_and_a_card_is_as_wide_as_a_line(folder):
    for kind in ("technology", "advanced-technology", "starting-technology"):
        assert all(PLACE - 2 < side < PLACE for side in size_of(folder, kind))
    assert sorted(size_of(folder, "delegation")) == sorted(size_of(folder, "ravager")) == [PLACE - 1, 63]
    grid = [player_boards.place(n) for n in range(9)]
    width, height = size_of(folder, "player-board")
    assert all(0 < x < width - PLACE and 0 < y < height - PLACE for x, y in grid)
    assert all(max(abs(a[0] - b[0]), abs(a[1] - b[1])) >= PLACE for a, b in combinations(grid, 2))


def test_four_players_fit_a_table_of_120_by_80_cm():
    boxes = [set_up.BOARD, set_up.FIELD, set_up.DECKS, *set_up.SEATS]
    assert all(0 <= x <= 1200 - width and 0 <= y <= 800 - height for x, y, width, height in boxes)
    for (ax, ay, aw, ah), (bx, by, bw, bh) in combinations(boxes, 2):
        assert max(ax - bx - bw, bx - ax - aw, ay - by - bh, by - ay - ah) >= 0


def test_the_dice_to_fold_are_printed_for_those_who_ask(tmp_path):
    assert len(pieces(printed(tmp_path, GAME, only=["dice"]), kind="die")) == 18


def test_the_full_build_takes_at_most_two_hours(folder):
    guide = " ".join(text_of(folder / "guide.pdf").split())
    assert re.search(r"about (\d+ minutes|2 hours) for one person", guide), guide


def test_the_frigate_boards_actions_lie_apart_and_its_light_form_has_the_same_places():
    boxes = [frigate_board.bay_box(bay) for bay in BAYS]
    assert all(0 < x < frigate_board.WIDTH - w and 0 < y < frigate_board.HEIGHT - h for x, y, w, h in boxes)
    assert all(abs(a.x - b.x) >= a.width or abs(a.y - b.y) >= a.height for a, b in combinations(boxes, 2))
    light = frigate_board.frigate_board(KIT, furnished=False)
    assert {box[:2] for box in boxes} <= {(shape.x, shape.y) for shape in light.shapes if isinstance(shape, Group)}
    assert len(gzip.compress(to_svg(light).encode())) < 16_000


def test_b3_a_net_folds_with_0_opposite_2_and_1_opposite_3():
    net = dice.net_faces(KIT.rules)
    opposite = [sorted((net[a], net[b])) for a, b in (((0, 1), (2, 1)), ((1, 0), (1, 2)), ((1, 1), (1, 3)))]
    assert sorted(opposite) == [[0, 2], [1, 3], [1, 3]]


def test_the_aid_has_the_icon_key_and_the_table_for_an_ordinary_die(folder):
    key = words_on(folder, pieces(folder, id="H1", side="back")[0])
    assert all(word in key for word in ("Resource", "Debris", "Ship", "Robot", "Posting", "Card", "Repair", "Point"))
    assert "0 1 1 2 3 3" in key


def test_the_rulebook_has_its_examples(folder):
    text = text_of(folder / "rulebook.pdf")
    assert all(words in text for words in ("Set-up for four", "Ada's flight", "A whole round", "Total 87"))


def test_a_name_that_cannot_fit_is_an_error_naming_the_card(tmp_path):
    kit = replace(KIT, delegations={"D07": replace(KIT.delegations["D07"], name="Long " * 20)})
    with pytest.raises(InputError, match=r"D07.*does not fit"):
        printed(tmp_path, GAME, only=["delegations"], kit=kit)
