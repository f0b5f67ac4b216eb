"""Reading the Utilizers' board from simulated photos."""

import subprocess
import sys
from contextlib import closing
from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from companion.web.routes.photo import REFUSALS
from components.utilizers.load import load
from components.utilizers.maps import with_map
from tests.client import running
from tests.kits import put
from tests.photos.camera import photo_of
from tests.photos.conditions import Conditions, evening
from tests.photos.positions import any_position, by_cell, wrong_cells
from tests.server import KEY

SIDES = ["federation", "utilizers", "chaos"]
HARD = evening(np.random.default_rng(1))


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with running(tmp_path_factory.mktemp("photos")) as opened, closing(opened.app.extensions["photo_queue"]):
        yield opened


def open_table(client, sides=SIDES, **fields):
    return client.table([{"name": side.title(), "side": side} for side in sides], game="utilizers", **fields)


def send(table, picture, token=None):
    headers = {"Authorization": f"Bearer {token or table.tokens[0]}"}
    return table.client.http.post(f"/api/v1{table.path}/photo", data=picture, headers=headers)


def saved(image, form="JPEG"):
    file = BytesIO()
    image.save(file, form)
    return file.getvalue()


@pytest.mark.slow
def test_a_position_that_is_not_the_tables_is_read_in_the_views_names_and_changes_nothing(client):
    table = open_table(client)
    before = table.see(0)
    pieces = {
        "ship": ["A1", "U17"],
        "block": ["F6", "G6"],
        "universal": ["K7"],
        "cruiser-0": ["G7"],
        "colony-0": ["G3", "E8"],
        "base-0": ["G3"],
        "ship-2": ["K10"],
        "headquarters-2": ["K9"],
        "base-2": ["K9"],
    }
    answer = send(table, photo_of(pieces, utilizers=1, conditions=HARD)).json
    assert (by_cell(answer["pieces"]), answer["unsure"]) == (by_cell(pieces), [])
    assert set(answer["pieces"]) == {*before["view"]["pieces"], "universal"}
    assert table.see(0) == before


@pytest.mark.slow
def test_a_seeded_map_in_low_ink_is_read(client):
    table = open_table(client, ["utilizers", "federation", "chaos", "union"], options={"map_seed": 42})
    pieces = any_position(with_map(load(), 42), 3, np.random.default_rng(1))
    answer = send(table, photo_of(pieces, conditions=Conditions(side=90), map_seed=42, ink="low")).json
    assert (wrong_cells(pieces, answer["pieces"]), answer["unsure"]) == (set(), [])


@pytest.mark.slow
def test_a_house_kits_own_map_is_read(tmp_path):
    sites = with_map(load(), 7).sites
    rows = [["cell", "kind", "number"], *([site.cell, site.kind, site.number] for site in sites)]
    put(tmp_path / "kit", "map.csv", rows, "utilizers")
    pieces = any_position(with_map(load(), 7), 1, np.random.default_rng(2))
    with running(tmp_path / "data", tmp_path / "kit") as own, closing(own.app.extensions["photo_queue"]):
        answer = send(open_table(own, ["utilizers", "chaos"]), photo_of(pieces, house_kit=tmp_path / "kit")).json
    assert (wrong_cells(pieces, answer["pieces"]), answer["unsure"]) == (set(), [])


@pytest.mark.slow
def test_a_hand_makes_the_cells_under_it_unsure_and_none_wrong(client):
    edges = {"block": [f"{column}{row}" for column in "AU" for row in range(1, 18, 2)]}
    answer = send(open_table(client), photo_of(edges, seed=5, conditions=Conditions(hand=True))).json
    hidden = wrong_cells(edges, answer["pieces"])
    assert set() < hidden <= set(answer["unsure"])
    assert len(answer["unsure"]) < 20


@pytest.mark.slow
def test_what_cannot_be_so_is_unsure(client):
    # The third colour is not in play, there is one Supply, and a base lies under a marker.
    pieces = {"ship-3": ["A5"], "supply": ["C5", "C7"], "base-0": ["K9"], "ship": ["J1"]}
    answer = send(open_table(client), photo_of(pieces, utilizers=1)).json
    assert (set(answer["unsure"]), answer["pieces"]["ship"]) == ({"A5", "C5", "C7", "K9"}, ["J1"])


def cropped(box):
    image = Image.open(BytesIO(photo_of({})))
    return saved(image.crop([round(share * side) for share, side in zip(box, image.size * 2, strict=True)]))


@pytest.mark.parametrize(
    ("picture", "reason"),
    [
        (lambda: saved(Image.new("RGB", (900, 700), "tan")), "no-board"),
        (lambda: saved(Image.new("L", (1, 1)), "PNG"), "no-board"),
        (lambda: saved(Image.effect_mandelbrot((900, 700), (-2, -1, 1, 1), 40)), "no-board"),
        (lambda: cropped((0, 0, 0.52, 1)), "part-missing"),
        (lambda: cropped((0, 0, 1, 0.55)), "part-missing"),
        (lambda: photo_of({"ship": ["A1"]}, map_seed=42, ink="low"), "other-map"),
        (lambda: photo_of({}, conditions=Conditions(blur=1.5)), "blurred"),
        (lambda: photo_of({}, conditions=Conditions(blur=4)), "blurred"),
        (lambda: photo_of({}, conditions=Conditions(tilt=30, shake=4)), "blurred"),
    ],
    ids=["table", "dot", "pattern", "left half", "top half", "other map", "blurred", "very blurred", "shaken"],
)
@pytest.mark.slow
def test_a_picture_that_will_not_do_gets_a_sentence_that_says_what_to_do(client, picture, reason):
    response = send(open_table(client), picture())
    assert (response.status_code, response.json) == (400, {"error": str(REFUSALS[reason])})


@pytest.mark.slow
def test_a_file_that_is_cut_short_is_refused(client):
    response = send(open_table(client), photo_of({})[:9000])
    assert (response.status_code, "damaged" in response.json["error"]) == (400, True)


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (lambda: b"", 400, "not a JPEG or PNG"),
        (lambda: b'{"pieces": {}}', 400, "not a JPEG or PNG"),
        (lambda: bytes(20_000_001), 413, "20 MB"),
        (lambda: saved(Image.new("1", (6000, 4200)), "PNG"), 413, "25 megapixels"),
    ],
    ids=["empty", "json", "bytes", "pixels"],
)
def test_what_is_no_picture_or_past_a_limit_is_refused_without_a_worker(client, monkeypatch, body, status, cause):
    monkeypatch.setattr(client.app.extensions["photo_queue"], "run", lambda *_: pytest.fail("A worker was asked."))
    response = send(open_table(client), body())
    assert (response.status_code, cause in response.json["error"]) == (status, True)


def test_it_needs_a_seat_at_a_table_with_a_board(client):
    picture = saved(Image.new("RGB", (9, 9)))
    table = open_table(client)
    assert [send(table, picture, token).status_code for token in ("nobody", KEY)] == [401, 403]
    for other in (client.table(), open_table(client, mode="assist")):
        assert "no board" in send(other, picture).json["error"]


@pytest.mark.slow
def test_neither_the_server_nor_printing_loads_opencv():
    code = "import sys, starfold.cli, companion.web.app, generator.build.game_files; print('cv2' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "False\n"
