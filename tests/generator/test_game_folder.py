"""A game's folder holds one build, and nothing in it is lost."""

import json
import shutil
from pathlib import Path

import pytest
import zxingcpp

from tests.kits import edited, put, run
from tests.pdfs import URL, pieces, render, text_of

SAVED = Path(__file__).parent / "saved"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def printed(out, *options):
    result = run("print", "ashes", "--players", 2, "--out", out, *options)
    assert result.exit_code == 0, result.stderr
    return result


@pytest.fixture
def start(tmp_path, monkeypatch):
    """With one game, and a server that is set up and ends at once."""
    from generator.games.registry import EDITIONS

    monkeypatch.setattr("generator.games.registry.EDITIONS", {"ashes": EDITIONS["ashes"]})
    monkeypatch.setattr("companion.web.server.serve", lambda *_: None)

    def started(*options):
        places = "--data-dir", tmp_path / "data", "--out", tmp_path / "out"
        result = run("start", "--host", "127.0.0.1", "--port", 0, "--players", 2, *places, *options)
        assert result.exit_code == 0, result.stderr
        return result.stdout

    return started


@pytest.mark.slow
def test_a_whole_kit_replaces_the_earlier_build_and_spares_the_owners_files(tmp_path):
    folder = tmp_path / "ashes"
    printed(tmp_path, "--paper", "letter", "--combined")
    shutil.copy(folder / "slips.pdf", folder / "my-slips.pdf")
    (folder / "notes.txt").write_text("Mine")
    (folder / "chart.pdf").write_bytes((folder / "chart.pdf").read_bytes() + b"A note in the margin\n%%EOF\n")
    told = printed(tmp_path, "--build", "quick").stdout
    ours = {"guide.pdf", "planets.pdf", "aids.pdf", "rulebook.pdf", "advanced.pdf"}
    assert set(contents(folder)) == ours | {"manifest.json", "my-slips.pdf", "notes.txt", "chart.pdf"}
    manifest = json.loads((folder / "manifest.json").read_text())
    assert ({piece["file"] for piece in manifest["pieces"]} < ours, manifest["copies"]) == (True, [])
    assert {(made["build"], made["paper"]) for made in manifest["made_with"].values()} == {("quick", "a4")}
    assert ("has 5 files" in told, "counters.pdf" in told) == (True, True)


@pytest.mark.parametrize("name", ["slips.pdf", "manifest.json"])
def test_an_owners_file_under_one_of_our_names_stops_the_print(tmp_path, name):
    (folder := tmp_path / "ashes").mkdir()
    (folder / name).write_text('{"mine": true}')
    result = run("print", "ashes", "--only", "slips", "--out", tmp_path)
    assert (result.exit_code, f"{name} was not written by Starfold" in result.stderr) == (1, True)
    assert contents(folder) == {name: b'{"mine": true}'}


def test_parts_of_another_build_put_the_earlier_one_aside(tmp_path):
    printed(tmp_path, "--only", "slips", "--only", "advanced")
    printed(tmp_path, "--only", "advanced", "--layout", "duplex", "--offset", "1,2")
    printed(tmp_path, "--piece", "P07", "--paper", "a3")
    before = contents(tmp_path / "ashes")
    assert set(before) == {"slips.pdf", "advanced.pdf", "reprint.pdf", "manifest.json"}
    assert "ashes-earlier-1" in printed(tmp_path, "--only", "advanced", "--paper", "letter").stdout
    assert contents(tmp_path / "ashes-earlier-1") == before
    assert set(contents(tmp_path / "ashes")) == {"advanced.pdf", "manifest.json"}
    assert {piece["file"] for piece in pieces(tmp_path / "ashes")} == {"advanced.pdf"}


@pytest.mark.slow
@pytest.mark.parametrize("release", ["output-1", "output-2"])
def test_a_folder_of_an_earlier_release_is_left_by_start_added_to_and_replaced(tmp_path, start, release):
    out = shutil.copytree(SAVED / release, tmp_path / "out")
    before = contents(out / "ashes")
    assert "earlier release" in start()
    assert contents(out / "ashes") == before
    printed(out, "--only", "advanced", "--paper", "letter")
    assert {"order-slip", "advanced-rule"} <= {piece["kind"] for piece in pieces(out / "ashes")}
    assert "earlier release" in start()
    printed(out, "--build", "quick")
    assert not {"slips.pdf", "sign.pdf"} & set(contents(out / "ashes"))


@pytest.mark.parametrize("option", ["--kit", "--paper", "--offset", "--companion-url"])
def test_start_leaves_what_was_made_with_other_choices(tmp_path, start, option):
    put(tmp_path / "kit", "planets.csv", edited("planets.csv", {(8, "name"): "Mine"}))
    value = {"--kit": tmp_path / "kit", "--paper": "letter", "--offset": "0,0,1", "--companion-url": URL}[option]
    printed(tmp_path / "out", "--only", "slips", option, value)
    before = contents(tmp_path / "out/ashes")
    assert f"was printed with another {option}." in start()
    assert contents(tmp_path / "out/ashes") == before


@pytest.mark.slow
def test_start_prints_its_own_kit_anew_with_no_key_in_it(tmp_path, start):
    start("--key", "first-secret")
    (tmp_path / "out/ashes/planets.pdf").unlink()
    assert "Warning" not in start("--key", "second-secret")
    sign = tmp_path / "out/ashes/sign.pdf"
    assert "secret" not in zxingcpp.read_barcode(render(sign, 1)).text + text_of(sign)
    assert (tmp_path / "out/ashes/planets.pdf").exists()


def test_a_key_that_is_typed_into_the_address_is_printed_and_announced(tmp_path):
    assert "holds the lobby key" in printed(tmp_path, "--only", "sign", "--companion-url", URL).stderr
    assert zxingcpp.read_barcode(render(tmp_path / "ashes/sign.pdf", 1)).text == URL


def test_an_export_drops_its_own_earlier_sheets_and_never_an_owners_file(tmp_path):
    command = "export", "ashes", "--format", "svg", "--only", "planets", "--out", tmp_path
    folder = tmp_path / "ashes/svg/planets"
    run(*command)
    assert len(contents(folder)) == 5
    (folder / "sheet-05.svg").write_text("Retouched")
    run(*command, "--paper", "a3")
    assert sorted(contents(folder)) == [f"sheet-0{number}.svg" for number in (1, 2, 3, 5)]
    assert "sheet-05.svg was not written by Starfold" in run(*command).stderr
    assert contents(folder)["sheet-05.svg"] == b"Retouched"
