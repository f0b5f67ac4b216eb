"""Tables work with no thread, no process and no file, and the large libraries load only where they are used."""

import subprocess
import sys

import pytest

LARGE = ("PIL", "cv2", "pypdfium2", "waitress")
WITH_NO_THREAD_OR_PROCESS = """
import _thread, os, sys, threading

def refuse(*_, **__):
    raise AssertionError("A thread or a process was started.")

threading.Thread.start = _thread.start_new_thread = os.fork = os.posix_spawn = refuse

from companion.games.registry import GAMES
from companion.tables.store import Store
from tests.client import running_on
from tests.playing import play

with running_on(Store.in_memory()) as client:
    assert client.phone().get("/").status_code == 200
    for game in GAMES:
        table = client.table(["Ada", {"name": "Brass", "bot": "easy"}], game=game)
        while "bot" not in [step["kind"] for step in table.history(0)]:
            play(table, 1)
        assert table.see(0)["actions"] and table.page(0) and table.page(0, "/history")
        assert client.phone().get(f"/rules/{game}").status_code == 200
        assert table.undo(0).status_code == 200
        assert client.upload(client.host.export_table(table.id)).status_code == 201
print(*sys.modules)
"""
LOADED_BY_A_COMMAND = """
import sys
from starfold.cli import main
main(sys.argv[1:], standalone_mode=False)
print(*sys.modules)
"""


@pytest.mark.slow
def test_every_game_is_played_against_a_bot_with_no_thread_no_process_and_no_large_library():
    done = subprocess.run([sys.executable, "-c", WITH_NO_THREAD_OR_PROCESS], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-3000:]
    assert not {*LARGE, "multiprocessing", "numpy"} & set(done.stdout.split())


@pytest.mark.parametrize(
    "command", [["--help"], ["kit", "new", "{folder}/kit"], ["table", "list", "--data-dir", "{folder}"]]
)
@pytest.mark.slow
def test_a_command_that_draws_and_serves_nothing_loads_none_of_them(client, tmp_path, command):
    arguments = [word.format(folder=tmp_path / "data") for word in command]
    loaded = subprocess.check_output([sys.executable, "-c", LOADED_BY_A_COMMAND, *arguments], text=True).split()
    assert "click" in loaded
    assert not set(LARGE) & set(loaded)
