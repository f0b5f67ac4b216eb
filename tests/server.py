"""A real `starfold serve` on loopback."""

import json
import re
import subprocess
import sys
import urllib.error
import urllib.request
from contextlib import contextmanager
from typing import NamedTuple

from tests.playing import any_action

KEY = "test-key"
_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Server(NamedTuple):
    process: subprocess.Popen
    port: int
    welcome: str

    def call(self, path, body=None, token=KEY):
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(
            f"http://127.0.0.1:{self.port}/api/v1{path}", data, {"Authorization": f"Bearer {token}"}
        )
        try:
            response = _direct.open(request, timeout=30)
        except urllib.error.HTTPError as refusal:
            response = refusal
        with response:
            return response.status, json.load(response)

    def page(self, path):
        request = urllib.request.Request(
            f"http://127.0.0.1:{self.port}{path}", None, {"Authorization": f"Bearer {KEY}"}
        )
        with _direct.open(request, timeout=30) as response:
            return response.read().decode()

    def table(self, game, mode="tracked", **fields):
        seats = [{"name": "Ada"}, {"name": "Bo"}]
        return self.call("/tables", {"game": game, "mode": mode, "seats": seats, "seed": 1} | fields)[1]

    def move(self, table, rng):
        """Take a random step for whoever is to play."""
        path, tokens = f"/tables/{table['id']}", (seat["token"] for seat in table["seats"])
        token, seen = next((token, seen) for token in tokens if (seen := self.call(path, token=token)[1])["actions"])
        body = {"id": seen["revision"], "prompt": seen["prompt"], "action": any_action(seen["actions"], rng)}
        return self.call(f"{path}/actions", body, token)[1]


@contextmanager
def serving(folder, *options, command="serve", port=0, module="starfold", **process_options):
    arguments = [command, "--host", "127.0.0.1", "--port", str(port), "--data-dir", str(folder), "--key", KEY, *options]
    with subprocess.Popen(
        [sys.executable, "-X", "utf8", "-m", module, *arguments],
        stdout=subprocess.PIPE,
        encoding="utf-8",
        **process_options,
    ) as process:
        try:
            welcome = ""
            while "Ctrl-C" not in welcome:
                line = process.stdout.readline()
                assert line, f"The server ended before it was ready:\n{welcome}"
                welcome += line
            yield Server(process, int(re.search(r"127\.0\.0\.1:(\d+)", welcome)[1]), welcome)
        finally:
            process.terminate()
