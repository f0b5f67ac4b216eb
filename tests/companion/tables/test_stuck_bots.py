"""A bot that cannot move says so at its table, and nowhere else is held up."""

import pytest

from companion.tables.errors import StorageError
from components.workers import OVERDUE, OverdueError, WorkerError
from tests.pages import words

BOT_FIRST = [{"name": "Brass", "bot": "easy"}, "Ada"]


def until_stuck(table):
    while not (position := table.see(1))["stuck"]:
        assert not position["actions"]
    return position


@pytest.fixture
def failing(host, monkeypatch):
    """Call it with an error, which every bot then meets. It gives the list of their attempts."""

    def with_error(error):
        attempts = []

        def run(*job):
            attempts.append(job)
            raise error

        monkeypatch.setattr(host.bots._pool, "run", run)
        return attempts

    return with_error


@pytest.mark.parametrize(
    ("error", "cause", "is_logged"),
    [
        (OverdueError(OVERDUE(seconds=30)), "stopped after 30 seconds", False),
        (WorkerError("Its process ended."), "Its process ended.", False),
        (KeyError(99), "a fault in Starfold", True),
    ],
)
@pytest.mark.slow
def test_the_table_is_told_why_and_can_try_again(client, failing, monkeypatch, caplog, error, cause, is_logged):
    attempts = failing(error)
    table = client.table(BOT_FIRST)
    assert cause in until_stuck(table)["stuck"]["cause"]
    told = words(table.page(1, since=0, away=""))
    assert ("Brass could not move." in told, cause in told, "Try again" in told) == (True, True, True)
    assert (len(attempts), len(caplog.records)) == (1, is_logged)
    monkeypatch.undo()
    assert table.send(1, "retry").status_code == 200
    assert table.next_up()[1]["stuck"] is None


def test_a_person_can_take_a_stuck_bots_seat_but_not_a_working_ones(client, failing):
    phone = client.phone()
    waiting = client.table(BOT_FIRST[::-1])
    assert phone.post(f"{waiting.path}/seats", data={"seat": 1}).status_code == 404
    failing(OverdueError(OVERDUE(seconds=30)))
    table = client.table(BOT_FIRST)
    until_stuck(table)
    phone.post(f"{table.path}/seats", data={"seat": 0})
    assert phone.get(f"/api/v1{table.path}").json["actions"]


@pytest.mark.slow
def test_on_a_full_disk_the_bot_says_so_and_plays_on_once_there_is_room(client, host, monkeypatch, caplog):
    def full(*_, **__):
        raise StorageError("The laptop's disk is full.")

    monkeypatch.setattr("companion.tables.worker_bots.DISK_RETRY_SECONDS", 0.2)
    with monkeypatch.context() as patch:
        patch.setattr(host._store, "save", full)
        table = client.table(BOT_FIRST)
        assert until_stuck(table)["stuck"] == {"seat": 0, "cause": "The laptop's disk is full."}
    assert table.next_up()[1]["revision"] > 0
    assert not caplog.records
