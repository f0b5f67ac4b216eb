"""A real server on loopback, given more than it can take."""

import resource
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial
from http.client import HTTPConnection
from io import BytesIO

import pytest

from tests.server import KEY, serving

MEGABYTE = bytes(10**6)


@pytest.mark.slow
def test_a_body_far_past_the_limit_gets_a_sentence_and_not_a_reset(tmp_path):
    with serving(tmp_path) as server:
        for length in ({"Content-Length": str(70 * 10**6)}, {}):
            with closing(HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
                headers = {"Authorization": f"Bearer {KEY}", **length}
                connection.request("POST", "/api/v1/tables/import", iter([MEGABYTE] * 70), headers)
                response = connection.getresponse()
                assert (response.status, b"at most" in response.read()) == (413, True)


@pytest.mark.slow
def test_more_idle_sockets_than_the_system_allows_files_fill_no_log(tmp_path):
    few_files = partial(resource.setrlimit, resource.RLIMIT_NOFILE, (256, 256))
    log = tmp_path / "log"
    with log.open("w") as errors, serving(tmp_path, preexec_fn=few_files, stderr=errors) as server:
        with closing(HTTPConnection("127.0.0.1", server.port, timeout=60)) as phone, ExitStack() as idle:
            phone.connect()
            for _ in range(270):
                idle.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            # The server takes one more connection each time round its loop, and each answer needs a round.
            for _ in range(300):
                phone.request("GET", "/static/icon.svg")
                response = phone.getresponse()
                assert (response.status, response.read()[:4]) == (200, b"<svg")
        assert server.table("ashes")["id"]
    assert len(log.read_text()) < 1000


class SlowBody(BytesIO):
    """An upload that tells when the app begins to read it, and then holds its request up."""

    def __init__(self, reading, go_on):
        super().__init__(b"x" * 100)
        self.reading, self.go_on = reading, go_on

    def readinto(self, buffer):
        self.reading.release()
        self.go_on.wait(60)
        return super().readinto(buffer)


@pytest.mark.parametrize(("route", "places"), [("{table}/photo", 3), ("/tables/import", 2)])
def test_an_upload_that_finds_no_place_is_refused_before_it_is_read(client, route, places):
    table = client.table(game="utilizers")
    headers = {"Authorization": f"Bearer {table.tokens[1] if 'photo' in route else KEY}"}
    reading, go_on = threading.Semaphore(0), threading.Event()

    def upload(body):
        path = f"/api/v1{route.format(table=table.path)}"
        return client.app.test_client().post(path, input_stream=body, headers=headers).status_code

    with ThreadPoolExecutor(places) as phones:
        held = [phones.submit(upload, SlowBody(reading, go_on)) for _ in range(places)]
        assert all(reading.acquire(timeout=60) for _ in held)
        late = BytesIO(b"x" * 100)
        status = upload(late)
        go_on.set()
    assert (status, late.tell(), [each.result() for each in held]) == (429, 0, [400] * places)
