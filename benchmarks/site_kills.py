"""Kill the browser in mid-play, and look for lost moves. Run as `python -m benchmarks.site_kills DIR`, on Linux."""

import os
import signal
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from random import Random

import click
from playwright.sync_api import Error, sync_playwright

from tests.site import PATIENCE_MS, PLAY, api, go_to, hosting, open_browser, play_now

# Plays on by itself, and tells of each move that the app has answered.
PLAY_ON = f"""() => {{
  globalThis.onMade = ({{ revision }}) => console.log(`made ${{revision}}`);
  ({PLAY})([5000, {PATIENCE_MS}]).then(() => console.log("over"));
}}"""


def kill(browser) -> None:
    """All of its processes at once, with no warning."""
    processes = browser.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    for process in processes:
        with suppress(ProcessLookupError):
            os.kill(process["id"], signal.SIGKILL)


def play_until_killed(browser, frame, rng: Random) -> int:
    """The last revision that the page was told of."""
    told: list[str] = []
    frame.page.on("console", lambda message: message.text.startswith(("made", "over")) and told.append(message.text))
    frame.evaluate(PLAY_ON)
    moves, deadline = rng.randint(1, 4), time.monotonic() + PATIENCE_MS / 1000
    while len(told) < moves and "over" not in told:
        assert time.monotonic() < deadline
        frame.wait_for_timeout(10)
    frame.wait_for_timeout(rng.uniform(0, 60))
    kill(browser)
    with suppress(Error):
        browser.close()
    return max(int(line.split()[1]) for line in ["made 0", *told] if line != "over")


@click.command()
@click.argument("site", type=click.Path(exists=True, path_type=Path))
@click.option("--kills", default=20)
def main(site: Path, kills: int) -> None:
    rng = Random(1)
    lost = 0
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as profile:
        with hosting(site) as host, open_browser(playwright.chromium, profile) as browser:
            table = play_now(browser.pages[0], host.url, "ashes").locator("main").get_attribute("data-table")
        told = 0
        for number in range(kills + 1):
            browser = open_browser(playwright.chromium, profile)
            frame = go_to(browser.pages[0], host.url, f"tables/{table}")
            seen = api(frame, host.url, f"/tables/{table}")
            steps = api(frame, host.url, f"/tables/{table}/history")["steps"]
            assert [step["revision"] for step in steps] == list(range(len(steps)))
            print(f"After {number} kills: revision {told} had been shown, and {seen['revision']} is saved.", flush=True)
            lost += seen["revision"] < told
            if seen["over"]:
                frame = play_now(browser.pages[0], host.url, "ashes")
                table = frame.locator("main").get_attribute("data-table")
            if number < kills:
                told = play_until_killed(browser, frame, rng)
        browser.close()
    print(f"{lost} of {kills} kills lost a move.")


if __name__ == "__main__":
    main()
