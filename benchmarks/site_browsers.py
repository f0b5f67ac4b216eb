"""Try the site in a browser that the tests do not drive. Run as `python -m benchmarks.site_browsers DIR -- COMMAND`.

The command gets the site's address as its last argument, and must start with an empty profile.
"""

import hashlib
import os
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from urllib.parse import unquote

import click

from tests.site import PATIENCE_MS, PLAY, hosting

SECONDS = 300


def rewrite(site: Path, name: str, change: Callable[[str], str]) -> None:
    """One of the shell's scripts, and its hash in the service worker."""
    file, listing = site / "shell" / name, site / "service-worker.js"
    before = hashlib.sha256(file.read_bytes()).hexdigest()
    file.write_text(change(file.read_text("utf-8")), "utf-8")
    after = hashlib.sha256(file.read_bytes()).hexdigest()
    listing.write_text(listing.read_text("utf-8").replace(before, after), "utf-8")


def add_player(site: Path, in_memory: bool) -> None:
    play = PLAY.replace("document.", "inside.document.").replace("fetch(", "inside.fetch(")
    player = f"const play = (inside, moves) => ({play})([moves, {PATIENCE_MS}]), inMemory = {int(in_memory)};\n"
    player += Path(__file__).with_suffix(".js").read_text("utf-8")
    rewrite(site, "page.js", lambda script: f"{script}{{\n{player}}}\n")
    if in_memory:
        rewrite(site, "storage.js", lambda script: script.replace("await holdAll(root)", "new Map()"))


def follow(host) -> bool:
    deadline, told = time.monotonic() + SECONDS, 0
    while time.monotonic() < deadline:
        reports = [unquote(path.removeprefix("report/")) for path in host.asked if path.startswith("report/")]
        for report in reports[told:]:
            print(report, flush=True)
            if report.startswith(("Passed", "Failed")):
                return report.startswith("Passed")
            shutil.rmtree(host.folder, ignore_errors=True)
        told = len(reports)
        time.sleep(0.02)
    return False


@click.command()
@click.argument("site", type=click.Path(exists=True, path_type=Path))
@click.argument("command", nargs=-1, required=True)
@click.option("--in-memory", is_flag=True, help="Save nothing, for a browser that has no private file system.")
def main(site: Path, command: tuple[str, ...], in_memory: bool) -> None:
    with tempfile.TemporaryDirectory() as folder, hosting(shutil.copytree(site, Path(folder) / "site")) as host:
        add_player(host.folder, in_memory)
        with subprocess.Popen([*command, host.url], start_new_session=True) as browser:
            try:
                passed = follow(host)
            finally:
                os.killpg(browser.pid, signal.SIGTERM)
    raise SystemExit(not passed)


if __name__ == "__main__":
    main()
