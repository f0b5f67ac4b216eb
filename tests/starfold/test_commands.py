import json
import multiprocessing
import os
import signal
import socket
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import zxingcpp
from click.testing import CliRunner
from PIL import Image

from companion.tables.data_folder import open_host
from starfold.cli import main
from tests.kits import with_no_deck_to_box
from tests.pdfs import render
from tests.server import KEY, serving

ROOT = Path(__file__).parents[2]
TABLE = {"game": "ashes", "mode": "tracked", "dice": "app", "seats": [{"name": "Ada"}, {"name": "Bo"}]}


def run(*arguments):
    return CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("print chess", "no game 'chess'"),
        ("print ashes --paper a5", "a5"),
        ("print ashes --offset 3", "two numbers"),
        ("print ashes --offset nan,0", "two numbers"),
        ("print ashes --players 17", "16"),
        ("print black-angel --players 0", "--players"),
        ("print ashes --only guide --piece P07", "no pieces in the parts"),
        ("print ashes --companion-url laptop", "not a web address"),
        ("print ashes --only slips --out file/kits", "Cannot write to file"),
        ("serve --host 127.0.0.1 --port 0 --data-dir file/data", "Cannot keep saved games in file"),
        pytest.param(f"kit check {'x' * 300}", "too long", id="long kit name"),
        pytest.param(f"table export 1 {'x' * 300} --data-dir data", "too long", id="long file name"),
        ("table list --data-dir typo", "no saved games in typo"),
        ("table export 1 game.json --data-dir typo", "no saved games in typo"),
        ("simulate ashes --seats normal,deck", "no bot level 'deck'"),
        ("simulate ashes --seats normal,genius", "genius"),
        ("simulate ashes --games 0", "--games"),
        ('simulate ashes --options {"advanced":["lasers"]}', "lasers"),
    ],
)
def test_bad_input_exits_with_its_cause_and_writes_nothing(tmp_path, monkeypatch, command, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "file").touch()
    result = run(*command.split())
    assert result.exit_code != 0
    assert cause in result.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["file"]


def test_a_name_that_the_outputs_code_page_lacks_is_escaped(tmp_path):
    result = CliRunner("cp1252").invoke(main, ["calibrate", "--out", str(tmp_path / "Łódź")], catch_exceptions=False)
    assert r"\u0141ód\u017a" in result.stdout


def test_a_table_id_that_is_not_text_is_unknown(tmp_path):
    open_host(tmp_path).close()
    result = run("table", "export", "caf\udce9", tmp_path / "game.json", "--data-dir", tmp_path)
    assert (result.exit_code, "no table “caf?”" in result.stderr) == (1, True)


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        result = run("serve", "--host", "127.0.0.1", "--port", port, "--data-dir", tmp_path / "data")
    assert (result.exit_code, list(tmp_path.iterdir())) == (1, [])
    assert f"Port {port} is already in use" in result.stderr


@pytest.mark.slow
def test_a_second_server_on_the_same_folder_is_refused_and_changes_no_key(tmp_path):
    with serving(tmp_path):
        (tmp_path / "house-key").write_text("old")
        result = run("serve", "--host", "127.0.0.1", "--port", 0, "--data-dir", tmp_path, "--new-key")
        assert run("table", "list", "--data-dir", tmp_path).exit_code == 0
    assert (result.exit_code, (tmp_path / "house-key").read_text()) == (1, "old")
    assert "Another Starfold is already serving" in result.stderr


@pytest.mark.slow
def test_simulate_reports_the_same_games_for_a_seed():
    first, second = (
        json.loads(run("simulate", "ashes", "--seats", "normal,random", "--games", 4, "--json").stdout)
        for _ in range(2)
    )
    assert {"games", "finished", "wins", "median_rounds", "actions", "seconds", "slowest_turn_seconds"} <= set(first)
    assert (first["games"], first["finished"], first["wins"]) == (4, 4, [4, 0])
    assert first["actions"] == second["actions"]


@pytest.mark.slow
def test_start_prints_a_sign_without_the_key_and_shows_a_code_with_it(tmp_path):
    with serving(tmp_path / "data", "--out", str(tmp_path), command="start") as server:
        url = f"http://127.0.0.1:{server.port}/?key={KEY}"
    assert zxingcpp.read_barcode(render(tmp_path / "ashes" / "sign.pdf", 1)).text == url.partition("?")[0]
    lines = [line for line in server.welcome.splitlines() if line and set(line) <= set(" ▄▀█")]
    image = Image.new("L", (len(lines[0]), 2 * len(lines)))
    image.putdata([0 if letter in dark else 255 for line in lines for dark in ("▀█", "▄█") for letter in line])
    assert (
        zxingcpp.read_barcode(image.resize((image.width * 8, image.height * 8), Image.Resampling.NEAREST)).text == url
    )


@pytest.mark.slow
def test_sixteen_waiting_phones_all_hear_of_a_move_that_survives_a_kill(tmp_path):
    with serving(tmp_path) as server, ThreadPoolExecutor(16) as phones:
        _, table = server.call("/tables", TABLE | {"seats": [{"name": f"P{number}"} for number in range(16)]})
        path = f"/tables/{table['id']}"
        tokens = [seat["token"] for seat in table["seats"]]
        polls = [phones.submit(server.call, f"{path}?since=0", None, token) for token in tokens]
        # A seat stops being away when its poll has arrived.
        while 'data-away=""' not in server.page(path):
            assert not any(poll.done() for poll in polls)
        token = tokens[0]
        position = server.call(path, token=token)[1]
        assert not any(poll.done() for poll in polls)
        body = {"id": "a", "prompt": position["prompt"], "action": position["actions"][0]}
        _, after = server.call(f"{path}/actions", body, token)
        assert [poll.result()[1]["revision"] for poll in polls] == [1] * 16
        server.process.kill()
    with serving(tmp_path) as server:
        assert server.call(path, token=token) == (200, after)


@pytest.mark.slow
def test_a_file_that_is_far_too_large_gets_a_sentence_from_the_real_server(tmp_path):
    with serving(tmp_path) as server:
        for megabytes in (6, 17):
            status, answer = server.call("/tables/import", " " * megabytes * 10**6)
            assert (status, "5 MB" in answer["error"]) == (413, True)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="It looks for the worker under /proc.")
def test_ctrl_c_ends_an_export_and_does_not_wait_for_it(tmp_path):
    with serving(tmp_path) as server, ThreadPoolExecutor(1) as phone:
        export = phone.submit(server.page, "/print/black-angel/kit.pdf")
        threads = Path(f"/proc/{server.process.pid}/task")
        while not any(path.read_text() for path in threads.glob("*/children")):
            assert not export.done()
        for _ in range(3):
            server.process.send_signal(signal.SIGINT)
        assert server.process.wait(timeout=60) == 0
        assert export.exception(), "The PDF was not finished first."


def test_a_terminal_that_cannot_show_the_code_does_not_ask_to_scan_it(tmp_path, monkeypatch):
    monkeypatch.setattr("companion.web.server.serve", lambda *_: None)
    arguments = ["serve", "--host", "127.0.0.1", "--port", "0", "--data-dir", str(tmp_path)]
    told = CliRunner("cp1252").invoke(main, arguments, catch_exceptions=False).stdout
    assert ("Scan the code" in told, "open http://127.0.0.1" in told) == (False, True)


@pytest.mark.slow
def test_files_in_the_current_folder_do_not_hide_our_packages_from_the_command_or_its_workers(tmp_path):
    for name in ("generator", "components", "companion"):
        (tmp_path / f"{name}.py").write_text("raise SystemExit('Not ours.')")
    command = [sys.executable, "-m", "starfold", "simulate", "ashes", "--seats", "random,random", "--games", "2"]
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    result = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert (result.stderr, "2 of 2 games finished" in result.stdout) == ("", True)


def test_a_simulation_whose_worker_hangs_ends_with_one_message(monkeypatch):
    monkeypatch.setattr("companion.engine.simulation.SECONDS_A_GAME", 0.01)
    result = run("simulate", "ashes", "--games", 1)
    assert result.stderr == "Error: A game could not be played to its end. It was stopped after 0.01 seconds.\n"


@pytest.mark.slow
def test_a_simulation_whose_worker_is_killed_ends_with_one_message():
    others = set(multiprocessing.active_children())
    with ThreadPoolExecutor(1) as terminal:
        command = terminal.submit(run, "simulate", "ashes", "--games", 2000)
        while not (workers := set(multiprocessing.active_children()) - others):
            assert not command.done()
        workers.pop().kill()
        assert command.result().stderr.splitlines() == [
            "Error: A game could not be played to its end. Its process ended before it had finished."
        ]


@pytest.mark.slow
def test_the_wheel_works_away_from_the_checkout(tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site := tmp_path / "site")
    for package in ("components", "generator", "companion", "starfold"):
        wanted = {path.relative_to(ROOT) for path in (ROOT / package).rglob("*.*") if "__pycache__" not in path.parts}
        assert wanted == {path.relative_to(site) for path in (site / package).rglob("*.*")}
    script = "import starfold.cli as c; print(c.__file__); c.main('print ashes --only rulebook'.split())"
    output = subprocess.run([sys.executable, "-c", script], cwd=site, check=True, capture_output=True, text=True).stdout
    assert output.startswith(str(site))
    assert (site / "output" / "ashes" / "rulebook.pdf").exists()


@pytest.mark.parametrize("others", [(), ("--only", "guide", "--combined")])
def test_a_part_with_no_pieces_is_refused_and_nothing_is_written(tmp_path, others):
    kit = with_no_deck_to_box(tmp_path / "kit")
    result = run("print", "utilizers", "--kit", kit, "--only", "boxes", *others, "--out", tmp_path / "out")
    assert (result.exit_code, (tmp_path / "out").exists()) == (1, False)
    assert "nothing to print in 'boxes'" in result.stderr
