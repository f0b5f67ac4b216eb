"""The Print page's files, and a house kit on the phones."""

import html
import io
import json
import re
import zipfile

import pypdfium2
import pytest
import zxingcpp
from PIL import Image

from components.language import MADE_UP
from generator.games.registry import EDITIONS
from tests.client import JOIN_URLS, running
from tests.kits import edited, put, with_no_deck_to_box
from tests.made_up import unmarked
from tests.pdfs import MM, render, text_of
from tests.server import KEY

HEADERS = {"Authorization": f"Bearer {KEY}"}
NAME = "<b>Al{{ 7*7 }}"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    put(folder / "kit", "planets.csv", edited("planets.csv", {(8, "name"): NAME}))
    with running(folder / "data", folder / "kit") as client:
        yield client


def get(client, path, **options):
    return client.http.get(path, headers=HEADERS, **options)


@pytest.mark.parametrize("game", EDITIONS)
@pytest.mark.slow
def test_the_preview_counts_the_sheets_of_the_file_that_it_links_to(server, game):
    assert f'action="/print/{game}/kit.pdf"' in get(server, f"/print/{game}").text
    preview = html.unescape(
        get(server, f"/print/{game}/preview?paper=letter&layout=duplex&what=parts&part=guide&part=aids").text
    )
    with pypdfium2.PdfDocument(get(server, re.search(r'href="([^"]*kit\.pdf[^"]*)"', preview)[1]).data) as document:
        assert len(document) == 2 * int(re.search(r'id="sheet-count">(\d+)', preview)[1]) >= 4
        assert [side / MM for side in document[0].get_size()] == pytest.approx([215.9, 279.4])
    large = Image.open(io.BytesIO(get(server, re.findall(r'href="([^"]*large[^"]*)"', preview)[-1]).data))
    assert (large.width, large.convert("L").getextrema()[0] < 60) == (1400, True)


def test_the_code_carries_the_address_by_which_the_browser_came(server):
    pdf = get(server, "/print/ashes/kit.pdf?what=parts&part=sign", base_url="http://10.8.0.2:8740").data
    assert zxingcpp.read_barcode(render(pdf, 1)).text == JOIN_URLS[1]


def test_a_lost_card_comes_from_the_house_kit_as_a_pdf_or_as_pictures(server):
    assert NAME in text_of(get(server, "/print/ashes/kit.pdf?what=pieces&pieces=p07").data)
    with zipfile.ZipFile(io.BytesIO(get(server, "/print/ashes/png.zip?what=pieces&pieces=p07").data)) as archive:
        assert archive.namelist() == ["reprint/P07-front.png", "reprint/back.png"]


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("build=fast", "full, quick"),
        ("paper=a5", "a4, letter, legal, a3, tabloid"),
        ("layout=duplex&x=nan", "offset X"),
        ("players=17", "1 to 16"),
        ("map=12.5", "whole number"),
        ("map=1,000", "whole number"),
        ("what=parts", "at least one part"),
        ("what=parts&part=<i>", "no part"),
        ("what=pieces", "Tick 1 to 50"),
    ],
)
def test_a_bad_choice_is_told_in_the_preview_and_refused_as_a_file(server, query, cause):
    preview, download = (get(server, f"/print/ashes/{what}?{query}") for what in ("preview", "kit.pdf"))
    assert (cause in preview.text, "<i>" in preview.text, download.status_code) == (True, False, 400)


@pytest.mark.slow
def test_a_lost_card_is_offered_as_a_picture_and_found_by_its_name(server):
    listed = get(server, "/print/ashes/pieces?build=full&players=1").text
    assert re.search(r'value="P02">\s*<img src="data:image/jpeg[^>]*>\s*<small><strong>Belisar', listed)
    assert (html.escape(NAME) in listed, NAME in listed) == (True, False)
    for query in ("pieces=belisar,+P03", "pieces=p02+p03", "pieces=searching&piece=P02&piece=P03"):
        assert re.findall(r"P\d\d", text_of(get(server, f"/print/ashes/kit.pdf?what=pieces&{query}").data)) == [
            "P02",
            "P03",
        ]


def test_tabletop_simulator_can_fetch_the_pictures_that_the_saved_deck_names(server):
    with zipfile.ZipFile(io.BytesIO(get(server, "/print/ashes/tts.zip?what=parts&part=advanced").data)) as archive:
        (sheet,) = json.loads(archive.read("advanced/deck.json"))["ObjectStates"][0]["CustomDeck"].values()
        fronts = archive.read("advanced/fronts-1.jpg")
    assert (sheet["FaceURL"].startswith("http://192.168.1.20:8740/"), KEY in sheet["FaceURL"]) == (True, False)
    path = sheet["FaceURL"].partition(":8740")[2]
    assert server.http.get(path).data == fronts
    assert server.http.get(path.replace("/decks/", "/decks/x")).status_code == 401
    assert server.http.get(path.replace("fronts-1", "fronts-9")).status_code == 404


def test_printing_needs_the_lobby_key(server):
    for path in ("ashes", "ashes/preview", "ashes/kit.pdf", "ashes/small/1.jpg", "ashes/svg.zip", "calibration.pdf"):
        assert server.http.get(f"/print/{path}").status_code == 401


def test_a_table_keeps_the_data_that_it_began_with_and_names_stay_text(tmp_path):
    names = {(row, "name"): f"{NAME}{row}" for row in range(2, 42)}
    put(kit := tmp_path / "kit", "planets.csv", edited("planets.csv", names))
    put(kit, "rules.toml", "last_round = 33")
    with running(tmp_path / "data", kit) as client:
        table = client.table()
    with running(tmp_path / "data") as table.client:
        page = table.page(0)
        assert (html.escape(NAME) in page, NAME in page) == (True, False)
        rules = get(table.client, re.search(r'href="(/rules/[^"]*)"', page)[1]).text
        figure = get(table.client, re.search(r'src="(/art/[^"]*figure-card[^"]*)"', rules)[1]).text
        assert ("after round 33" in rules, html.escape(NAME) in figure, NAME in rules + figure) == (True, True, False)
        assert "after round 50" in get(table.client, "/rules/ashes").text
        assert html.escape(NAME) not in table.client.table().page(0)


def test_a_part_with_no_pieces_is_told_in_the_preview(tmp_path):
    with running(tmp_path / "data", with_no_deck_to_box(tmp_path / "kit")) as client:
        assert "nothing to print" in get(client, "/print/utilizers/preview?what=parts&part=boxes").text


def name_of(response):
    return re.search(r'filename="(.*)"', response.headers["Content-Disposition"])[1]


@pytest.mark.slow
@pytest.mark.parametrize("game", EDITIONS)
@pytest.mark.parametrize("layout", ["single", "duplex"])
def test_the_page_and_the_guide_count_the_sheets_that_come_out_of_the_printer(server, game, layout):
    query = f"build=quick&players=2&paper=letter&layout={layout}"
    on_the_page = re.search(r'id="sheet-count">(\d+)', get(server, f"/print/{game}/preview?{query}").text)[1]
    pdf = get(server, f"/print/{game}/kit.pdf?{query}").data
    with pypdfium2.PdfDocument(pdf) as document:
        sheets = len(document) // (2 if layout == "duplex" else 1)
        first_page = document[0].get_textpage().get_text_range()
    assert [on_the_page] == re.findall(r"(\d+)\s+sheets", first_page) == [str(sheets)]


@pytest.mark.parametrize("game", EDITIONS)
def test_only_a_sign_that_is_asked_for_by_itself_holds_the_key_and_says_so(server, game):
    for query, has_key in (("part=sign", True), ("part=sign&part=aids&players=2", False)):
        preview = get(server, f"/print/{game}/preview?what=parts&{query}").text
        download = get(server, f"/print/{game}/kit.pdf?what=parts&{query}")
        told = "This table sign holds the lobby key" in preview, "with-lobby-key" in name_of(download)
        held = KEY in text_of(download.data), KEY in zxingcpp.read_barcode(render(download.data, 1)).text
        assert (*told, *held, "print the sign by itself" not in preview) == (has_key,) * 5


def test_a_file_is_named_for_what_it_holds(server):
    paths = ("kit.pdf?what=pieces&piece=P07", "kit.pdf?what=pieces&pieces=Belisar", "png.zip?what=pieces&piece=P07")
    assert [name_of(get(server, f"/print/ashes/{path}")) for path in paths] == [
        "ashes-reprint-p07-a4-single.pdf",
        "ashes-reprint-belisar-a4-single.pdf",
        "ashes-reprint-p07-png.zip",
    ]


def test_a_browser_whose_file_cannot_be_made_gets_the_print_page_with_its_choices(server):
    path = "/print/ashes/svg.zip?build=full&paper=legal&what=parts&part=chart&cutter=cricut"
    response = server.http.get(path, headers=HEADERS | {"Accept": "text/html,*/*;q=0.8"})
    assert (response.status_code, "too large for the machine" in response.text) == (400, True)
    assert {"legal", "chart"} < set(re.findall(r'value="(\w+)" checked', response.text))


def test_the_print_page_and_its_worker_speak_the_browsers_language(server):
    def words(path, language):
        page = server.http.get(f"/print/ashes{path}", headers=HEADERS | {"Accept-Language": language}).text
        return html.unescape(re.sub(r'(?s)<script.*?</script>|<[^>]*translate="no"[^>]*>[^<]*|<[^>]*>', " ", page))

    query = "?what=parts&part=counters&players=1"
    assert "Fleet counters" in words(f"/preview{query}", "en")
    for path in ("", f"/preview{query}", "/preview?what=parts", "/svg-report?what=parts&part=rulebook"):
        assert unmarked(words(path, MADE_UP)) == set(), path


@pytest.mark.parametrize("game", EDITIONS)
def test_a_rulebooks_anchors_are_the_english_ones_in_every_language(server, game):
    english, made_up = (
        re.findall(
            r'<h\d id="([^"]*)">(.*?)<', server.http.get(f"/rules/{game}", headers={"Accept-Language": each}).text
        )
        for each in ("en", MADE_UP)
    )
    assert ("set-up", "Set-up") in english
    assert [anchor for anchor, _ in made_up] == [anchor for anchor, _ in english]
    assert unmarked(html.unescape(" ".join(heading for _, heading in made_up))) == set()


def test_the_first_mission_is_offered_first_and_a_later_one_can_give_only_what_is_new(server):
    def chosen(query):
        page = get(server, f"/print/utilizers{query}").text
        return re.findall(r'name="mission" value="(\d)" checked', page), re.findall(r'name="part" value="(\w+)"', page)

    assert chosen("") == (["1"], ["guide", "mission", "log", "map", "tokens"])
    assert chosen("?mission=3&only-new=yes") == (["3"], ["guide", "mission", "tokens", "civilizations"])
    assert chosen("?build=quick")[0] == ["0"]
    assert 'name="mission"' not in get(server, "/print/ashes").text
    assert "has missions 1 to 5" in get(server, "/print/utilizers/preview?mission=6").text


@pytest.mark.slow
def test_the_first_mission_is_one_file_of_six_pages(server):
    file = get(server, "/print/utilizers/kit.pdf?mission=1&build=quick&map=7")
    assert "utilizers-mission-1-a4" in file.headers["Content-Disposition"]
    with pypdfium2.PdfDocument(file.data) as document:
        assert len(document) == 6


def test_each_mission_has_an_opening_picture_of_its_own(server):
    pictures = [get(server, f"/art/utilizers/mission-{number}.svg") for number in range(1, 7)]
    assert [picture.status_code for picture in pictures] == [200] * 5 + [404]
    assert len({picture.data for picture in pictures[:5]}) == 5
