"""The static site: built, opened once from a host on loopback, and then used with that host stopped."""

import hashlib
import io
import json
import shutil
from typing import Any, NamedTuple

import numpy as np
import pytest
from babel.messages import Catalog
from babel.messages.mofile import write_mo
from playwright.sync_api import expect
from pypdf import PdfReader

from companion.browser.building.ready_pdfs import Ready
from companion.browser.building.site import build
from companion.web.language import language_names
from components.language import Message, catalogue
from tests.browser.phones import tap, too_small_or_wide
from tests.photos.camera import photo_of
from tests.photos.conditions import evening
from tests.photos.positions import by_cell
from tests.playing import play as play_on_laptop
from tests.site import PATH, api, app_in, go_to, hosting, open_browser, play, play_now, read_photo

FRENCH = {"Learn and play": "Apprendre et jouer", "What shall we play?": "À quoi jouons-nous ?"}


def forget_languages():
    catalogue.languages.cache_clear()
    language_names.cache_clear()


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """With one ready PDF, and a second language of two sentences. Starfold has no French, so no cache is spoilt."""
    folder, locales = tmp_path_factory.mktemp("site"), tmp_path_factory.mktemp("locales")
    french = Catalog("fr")
    for english, translated in FRENCH.items():
        french.add(english, translated)
    (locales / "fr").mkdir()
    with (locales / "fr" / catalogue.COMPILED).open("wb") as file:
        write_mo(file, french)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(catalogue, "LOCALES", locales)
        forget_languages()
        build(folder, [Ready(Message("Rulebook"), "what=parts&part=rulebook", ["utilizers"])])
    forget_languages()
    return folder


class Phone(NamedTuple):
    page: Any
    url: str
    # It has stopped.
    host: Any

    def open(self, path=""):
        return go_to(self.page, self.url, path)

    def play_now(self, game):
        return play_now(self.page, self.url, game)

    def import_game(self, data):
        frame = self.open()
        frame.get_by_text("Import a game").tap()
        upload = {"name": "game.json", "mimeType": "application/json", "buffer": data}
        frame.locator("[name=file][accept='.json']").set_input_files(upload)
        frame.get_by_role("button", name="Import it").tap()
        frame.wait_for_url("**/tables/*")
        return frame

    def download(self, button):
        with self.page.expect_download() as saved:
            button.tap()
        return saved.value


@pytest.fixture(scope="module")
def phone(browser, site, tmp_path_factory):
    """After its first visit. A script error or a request to another host fails the tests."""
    context = open_browser(browser.browser_type, tmp_path_factory.mktemp("profile"), reduced_motion="reduce")
    faults, addresses = [], []
    context.on("weberror", lambda error: faults.append(str(error.error)))
    context.on("request", lambda request: addresses.append(request.url))
    with hosting(site) as host:
        context.pages[0].goto(host.url)
        expect(context.pages[0].get_by_text("It now works in flight mode")).to_be_visible()
    yield Phone(context.pages[0], host.url, host)
    context.close()
    assert not faults
    assert not [url for url in addresses if url.startswith("http") and not url.startswith(host.url)]


def revision(frame):
    return int(frame.locator("main").get_attribute("data-revision"))


def table_of(frame):
    return f"/tables/{frame.locator('main').get_attribute('data-table')}"


def test_the_first_visit_takes_at_most_15_mb_and_one_language(phone):
    assert 5e6 < phone.host.compressed_bytes() < 15e6
    assert not [path for path in phone.host.asked if "-fr." in path or "photos" in path or "opencv" in path]


def test_the_first_page_fits_a_phone_and_links_to_a_pdf_for_each_paper(phone, site):
    phone.page.goto(phone.url + "#")
    assert not too_small_or_wide(phone.page)
    links = {link.inner_text(): site / link.get_attribute("href") for link in phone.page.locator(".pdf a").all()}
    widths = {paper: round(PdfReader(file).pages[0].mediabox.width) for paper, file in links.items()}
    assert widths == {"A4": 595, "Letter": 612}


def test_a_whole_game_is_played_against_a_bot_with_no_server(phone):
    phone.page.reload()
    frame = phone.play_now("ashes")
    last = play(frame)
    assert last["result"]
    expect(frame.locator("main")).to_have_attribute("data-revision", str(last["revision"]))
    tap(frame, "Undo")
    tap(frame, "Take it back")
    assert not api(frame, phone.url, table_of(frame))["over"]


def test_lessons_rules_and_calculators_open_and_nothing_speaks_of_other_phones(phone):
    for path in ("", "new/black-angel", "rules/utilizers", "calculator/ashes", "learn/ashes"):
        frame = phone.open(path)
        assert not frame.locator(".problem:visible").count()
        assert "Invite the others" not in frame.content()
    frame.locator("[data-lesson] button").first.tap()
    expect(frame.locator(".goal")).to_be_visible()


def test_one_phone_is_passed_round_and_its_game_moves_to_a_laptop_and_back(phone, client):
    frame = phone.open("new/ashes")
    frame.get_by_role("button", name="Start the table").tap()
    frame.wait_for_url("**/tables/*")
    assert "Sit here" not in frame.content()
    assert "shared screen" not in frame.content()
    frame.get_by_role("link", name="History").tap()
    frame.get_by_text("Export or delete").tap()
    file = phone.download(frame.get_by_role("link", name="Export to a file")).path()

    on_laptop = play_on_laptop(client.sit_at(client.upload(file.read_bytes()).json["id"]), 4)
    frame = phone.import_game(client.host.export_table(on_laptop.id))
    assert frame.locator(".brand").get_attribute("href") == f"{PATH}app/"
    assert not frame.locator(f'main [href^="/"]:not([href^="{PATH}"]), main [src^="/"]:not([src^="{PATH}"])').count()
    for seat in (0, 1):
        assert api(frame, phone.url, f"{table_of(frame)}?seat={seat}")["view"] == on_laptop.see(seat)["view"]


def test_the_print_page_shows_its_pages_and_saves_the_pdf(phone):
    frame = phone.open("print/utilizers?paper=letter&build=quick&what=parts&part=rulebook")
    picture = frame.locator(".pages img").first
    picture.scroll_into_view_if_needed()
    expect(picture).to_have_js_property("naturalWidth", 340)
    assert not [word for word in ("Table sign", "Tabletop Simulator") if word in frame.content()]
    saved = phone.download(frame.get_by_role("button", name="Download the PDF"))
    assert saved.suggested_filename == "utilizers-rulebook-letter-single-quick.pdf"
    assert "Utilizers" in PdfReader(io.BytesIO(saved.path().read_bytes())).pages[0].extract_text()


def test_the_photo_reader_is_fetched_when_first_wanted_and_reads_a_board(phone, site, client):
    sides = ("utilizers", "federation")
    table = client.table([{"name": side.title(), "side": side} for side in sides], game="utilizers")
    frame = phone.import_game(client.host.export_table(table.id))
    pieces = {"ship": ["A1", "U17"], "universal": ["K7"], "cruiser-1": ["G7"], "colony-1": ["G3"], "base-1": ["G3"]}
    photo = photo_of(pieces, conditions=evening(np.random.default_rng(1)))
    assert "needs one download first" in read_photo(frame, photo)["error"]
    with hosting(site, phone.host.server_port):
        answer = read_photo(frame, photo)
    assert (by_cell(answer["pieces"]), answer["unsure"]) == (by_cell(pieces), [])


def test_a_second_tab_takes_the_games_over_with_every_move(phone):
    frame = phone.play_now("ashes")
    made, table = play(frame, 3)["revision"], table_of(frame)
    second = phone.page.context.new_page()
    # The address of the frame itself, as from "Open in a new tab".
    second.goto(f"{phone.url}app{table}")
    assert revision(app_in(second)) >= made >= 3
    expect(phone.page.get_by_text("now open in another tab")).to_be_visible()
    assert not phone.page.locator("iframe").count()
    second.close()
    phone.page.get_by_role("button", name="Play here instead").tap()
    phone.page.locator("iframe.shown").wait_for()


def test_full_storage_refuses_a_move_in_words_and_the_game_goes_on_once_there_is_room(phone):
    frame = phone.play_now("ashes")
    control = phone.page.context.new_cdp_session(phone.page)
    origin = {"origin": f"http://localhost:{phone.host.server_port}"}
    control.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    try:
        # The browser has set some room aside for the open files, and takes it back when they are closed.
        phone.page.reload()
        frame = app_in(phone.page)
        with pytest.raises(Exception, match="no room left for Starfold"):
            play(frame, 1)
    finally:
        control.send("Storage.overrideQuotaForOrigin", origin)
    before = api(frame, phone.url, f"{table_of(frame)}/retry", {"id": 1})["revision"]
    assert play(frame, 2)["revision"] >= before + 2


def test_everything_moves_to_a_french_phone_in_one_file(phone, browser, site, tmp_path):
    frame = phone.play_now("black-angel")
    table = table_of(frame)
    play(frame, 2)
    frame.evaluate("""localStorage.setItem("lessons done", '["first"]')""")
    file = phone.download(phone.open().get_by_role("button", name="Save everything")).path()

    with hosting(site) as host, open_browser(browser.browser_type, tmp_path, locale="fr-BE") as other:
        page = other.pages[0]
        page.goto(host.url)
        page.get_by_role("link", name=FRENCH["Learn and play"]).tap()
        lobby = app_in(page)
        expect(lobby.locator("h1")).to_have_text(FRENCH["What shall we play?"])
        lobby.locator("#restore [name=file]").set_input_files(file)
        expect(lobby.get_by_text("been added")).to_be_visible()
        lobby.wait_for_load_state()
        assert json.loads(page.evaluate("localStorage.getItem('lessons done')")) == ["first"]
        assert play(go_to(page, host.url, table[1:]), 1)["revision"] >= 3
        go_to(page, host.url).locator("[name=language][value=en]").dispatch_event("click")
        page.wait_for_url("**/index.html#/*")
        expect(app_in(page).locator("h1")).to_have_text("Back to the table")


def test_refused_storage_is_told_and_the_pdfs_are_still_offered(browser, site):
    with hosting(site) as host, browser.new_context() as context:
        refusal = 'throw new DOMException("", "SecurityError")'
        context.add_init_script(f'Object.defineProperty(window, "localStorage", {{ get() {{ {refusal} }} }})')
        page = context.new_page()
        page.goto(host.url)
        expect(page.get_by_text("does not let Starfold save games")).to_be_visible()
        expect(page.get_by_role("link", name="A4")).to_be_visible()


UPDATE = """async () => {
  const registration = await (await navigator.serviceWorker.getRegistration()).update();
  const worker = registration.installing;
  while (worker?.state === "installing") await new Promise((resolve) => (worker.onstatechange = resolve));
  return Boolean(registration.waiting);
}"""


def test_a_new_version_is_taken_whole_and_not_at_a_table(phone, site, tmp_path):
    frame = phone.play_now("ashes")
    made, table = play(frame, 1)["revision"], table_of(frame)
    newer = shutil.copytree(site, tmp_path / "newer")
    listing = (site / "service-worker.js").read_text("utf-8")
    changed = {}
    for name in ("index.html", "shell/first-page.css"):
        old = (site / name).read_bytes()
        changed[name] = old.replace(b"<body>", b'<body id="newer">') + b"\n"
        listing = listing.replace(hashlib.sha256(old).hexdigest(), hashlib.sha256(changed[name]).hexdigest())
    (newer / "service-worker.js").write_text(listing, "utf-8")
    (newer / "index.html").write_bytes(changed["index.html"])

    with hosting(newer, phone.host.server_port) as host:
        assert not phone.page.evaluate(UPDATE)
        (newer / "shell/first-page.css").write_bytes(changed["shell/first-page.css"])
        assert phone.page.evaluate(UPDATE)
    assert set(host.asked) == {"service-worker.js", *changed}
    phone.page.reload()
    app_in(phone.page)
    assert not phone.page.locator("#newer").count()
    phone.open()
    phone.page.reload()
    phone.page.locator("#newer iframe.shown").wait_for()
    assert revision(phone.open(table[1:])) >= made
