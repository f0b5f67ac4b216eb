"""Tables as files."""

import hashlib
import io
import json

import pytest
from PIL import Image
from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from tests.client import running
from tests.kits import edited, put, run
from tests.playing import TABLE_IDS, TABLES, play

SEED = 987654321987


def rewritten(data, change):
    """The file with its game changed, and a checksum to match."""
    file = json.loads(data)
    change(file["game"])
    packed = json.dumps(file["game"], separators=(",", ":")).encode()
    return json.dumps(file | {"sha256": hashlib.sha256(packed).hexdigest()}).encode()


@pytest.mark.parametrize(("game", "mode"), TABLES, ids=TABLE_IDS)
@pytest.mark.slow
def test_an_import_is_a_new_table_with_the_same_position_and_history(client, host, game, mode):
    live = play(client.table(game=game, mode=mode, seed=SEED), 12)
    data, before = host.export_table(live.id), [live.see(seat) for seat in (0, 1)]
    assert not any(
        secret.encode() in data for secret in (str(SEED), host.live_table(live.id).now.table.seats[0].holder)
    )
    copy = client.sit_at(client.upload(data).json["id"])
    for seat, position in enumerate(before):
        assert [copy.see(seat)[part] for part in ("view", "actions")] == [position["view"], position["actions"]]
        assert copy.history(seat)[:13] == live.history(seat)
    assert "nothing to undo" in copy.undo(0).json["error"]
    play(copy, 3)
    assert [live.see(seat) for seat in (0, 1)] == before
    assert client.get(copy.path, live.tokens[0]).status_code == 401


@pytest.mark.parametrize(("game", "mode"), TABLES, ids=TABLE_IDS)
def test_no_phone_gets_the_file_of_a_running_game(client, game, mode):
    table = client.table(game=game, mode=mode)
    for response in (client.get(f"{table.path}/export"), client.get(f"{table.path}/export", table.tokens[0])):
        assert (response.status_code, list(response.json)) == (409, ["error"])


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[:-200], "is damaged"),
        (lambda data: data.replace(b'"Ada"', b'"Eda"'), "has changed since"),
        (lambda data: b"%PDF-1.6", "not a table"),
        (lambda data: b"[" * 100_000, "not a table"),
        (lambda data: b'{"format": "starfold-table", "version": 3}', "newer Starfold"),
        (lambda data: data + b" " * 5_000_000, "at most 5 MB"),
        (lambda data: rewritten(data, lambda game: game["table"].update(game="chess")), "chess"),
        (lambda data: rewritten(data, lambda game: game["state"].update(players=[])), "1 to 16 seats"),
        (lambda data: rewritten(data, lambda game: game["steps"][0][0].update(events=[{"kind": "?"}])), "is damaged"),
    ],
    ids=["cut", "edited", "other", "deep", "newer", "large", "game", "position", "event"],
)
@pytest.mark.slow
def test_a_bad_file_is_refused_by_name_and_adds_no_table(client, host, spoil, cause):
    data = spoil(host.export_table(client.table().id))
    boundary, body = encode_multipart({"file": FileStorage(io.BytesIO(data), "friday.json")})
    response = client.phone().post("/import", data=body, content_type=f"multipart/form-data; boundary={boundary}")
    assert (response.status_code, host.table_count()) == (413 if "5 MB" in cause else 400, 1)
    assert ("friday.json" in response.text, cause in response.text) == (True, True)


def test_a_file_that_an_editor_has_laid_out_again_still_opens(client, host):
    data = host.export_table(client.table().id).replace(b'],"', b'],\r\n  "')
    assert client.upload(b"\xef\xbb\xbf" + data + b"\r\n").status_code == 201


def test_a_file_cannot_name_a_picture_on_the_laptop(client, host, tmp_path):
    Image.new("RGB", (9, 9)).save(private := tmp_path / "private.png")
    data = rewritten(
        host.export_table(client.table().id),
        lambda game: game["table"]["kit"]["planets"][0].update(picture={"path": str(private), "stamp": ""}),
    )
    assert host.live_table(client.upload(data).json["id"]).kit.planets[0].picture is None


def test_a_file_does_not_tell_where_the_laptop_keeps_its_pictures(tmp_path):
    folder = put(tmp_path / "kit", "planets.csv", edited("planets.csv", {(2, "picture"): "private.png"}))
    Image.new("RGB", (9, 9)).save(folder / "private.png")
    with running(tmp_path / "data", tmp_path / "kit") as client:
        data = client.host.export_table(client.table().id)
        assert (b"private.png" in data, client.upload(data).status_code) == (False, 201)


def test_the_laptop_exports_a_running_game_and_imports_it_elsewhere(client, tmp_path):
    table, here, file = play(client.table(), 3), ("--data-dir", tmp_path / "data"), tmp_path / "game.json"
    assert run("table", "list", *here).stdout == f"{table.id}  ashes  tracked  running  Ada, Bo\n"
    assert run("table", "export", table.id, file, *here).exit_code == 0
    assert "exists already" in run("table", "export", table.id, file, *here).stderr
    assert "no table" in run("table", "export", "none", tmp_path / "none.json", *here).stderr
    assert "Cannot read" in run("table", "import", tmp_path / "none.json", *here).stderr
    copy = run("table", "import", file, "--data-dir", tmp_path / "other").stdout.split()[1]
    with running(tmp_path / "other") as other:
        assert other.sit_at(copy).see(0)["view"] == table.see(0)["view"]


@pytest.mark.parametrize(
    "change",
    [
        lambda game: game["steps"][0][0].update(events=[{"kind": "?"}]),
        lambda game: game["state"]["players"][1]["home_row"][0].update(card=999),
    ],
    ids=["event", "a bot's planet"],
)
def test_the_command_line_refuses_the_same_files_as_the_lobby(client, host, tmp_path, change):
    table = client.table(["Ada", {"name": "Brass", "bot": "easy"}])
    file = tmp_path / "game.json"
    file.write_bytes(rewritten(host.export_table(table.id), change))
    result = run("table", "import", file, "--data-dir", tmp_path / "data")
    assert (result.exit_code, "game.json" in result.stderr) == (1, True)
    assert (client.upload(file.read_bytes()).status_code, host.table_count()) == (400, 1)


def test_a_phone_that_holds_every_persons_seat_gets_the_file_of_a_running_game(client):
    table = client.table(seats=("Ada", {"name": "Bot", "bot": "easy"}))
    assert client.get(f"{table.path}/export").status_code == 409
    assert client.upload(client.get(f"{table.path}/export", table.tokens[0]).data).status_code == 201
