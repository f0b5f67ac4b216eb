"""The site beside the laptop's server, in one Chromium. Run as `python -m benchmarks.site_speed DIR`, on Linux.

Times are the CPU time of the browser's and the server's processes, which other work on the machine changes little.
"""

import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from statistics import median, quantiles

import click
from playwright.sync_api import sync_playwright

from companion.browser.building.libraries import prepared
from companion.games.registry import GAMES
from tests.photos.camera import photo_of
from tests.server import KEY, serving
from tests.site import PATH, go_to, hosting, open_browser, play_now, read_photo

BARE = """() => new Promise((resolve) => {
  const script = `await (await import("${location.href}pyodide.mjs")).loadPyodide(); postMessage("started");`;
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  new Worker(address, { type: "module" }).onmessage = resolve;
}).then(() => {})"""
# The same table on both, opened through the HTTP interface. Its token is the person's.
OPEN = """async ([root, key, table]) => {
  const headers = key ? { Authorization: `Bearer ${key}` } : {};
  return (await fetch(`${root}api/v1/tables`, { method: "POST", headers, body: JSON.stringify(table) })).json();
}"""
DRAW = """async ([address, token, count]) => {
  const headers = { Authorization: `Bearer ${token}`, "X-Redraw": "yes" };
  for (let done = 0; done < count; done++) {
    const response = await fetch(`${address}?closed=corrections&closed=seats`, { headers });
    if (!response.ok || !(await response.text())) throw new Error(response.status);
  }
}"""
# The person always takes the last action. Gives the view, and with `probe` how long pages and frames took meanwhile.
AGAINST_BOTS = """async ([address, token, steps, probe]) => {
  const headers = { Authorization: `Bearer ${token}` };
  const ask = async (path, body) =>
    (await fetch(address + path, { headers, ...(body && { method: "POST", body: JSON.stringify(body) }) })).json();
  const waits = { pages: [], frames: [] };
  async function time(list, work) {
    const began = performance.now();
    await work();
    list.push(performance.now() - began);
  }
  let seen = await ask("");
  while (!seen.over && (seen.revision < steps || !seen.actions.length)) {
    if (seen.actions.length) {
      seen = await ask("/actions", { id: `${seen.revision}`, prompt: seen.prompt, action: seen.actions.at(-1) });
    } else if (probe) {
      await time(waits.frames, () => new Promise(requestAnimationFrame));
      await time(waits.pages, async () => (await fetch(address.replace("api/v1/", ""), { headers })).text());
      seen = await ask("");
    } else seen = await ask(`?since=${seen.revision}`);
  }
  return { view: seen.view, ...waits };
}"""
HARD = {"game": "utilizers", "mode": "tracked", "seats": [{"name": "Bot", "bot": "hard"}, {"name": "Ada"}], "seed": 1}


def family(pid: int) -> list[int]:
    lists = [file.read_text() for file in Path(f"/proc/{pid}/task").glob("*/children")]
    return [pid, *(each for child in " ".join(lists).split() for each in family(int(child)))]


class Meter:
    def __init__(self, browser, server) -> None:
        self._control = browser.browser.new_browser_cdp_session()
        self._server = server

    def _processes(self) -> list[dict]:
        return self._control.send("SystemInfo.getProcessInfo")["processInfo"]

    def _seconds(self) -> dict[int, float]:
        used = {process["id"]: process["cpuTime"] for process in self._processes()}
        for pid in family(self._server.process.pid):
            fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
            used[pid] = (int(fields[11]) + int(fields[12])) / 100
        return used

    def timed(self, work: Callable[[], object]) -> tuple[float, float]:
        """Seconds of CPU time, and by the clock."""
        before, began = self._seconds(), time.monotonic()
        work()
        passed = time.monotonic() - began
        return sum(used - before.get(pid, 0) for pid, used in self._seconds().items()), passed

    def megabytes(self) -> float:
        """What the largest page's process has for itself: the page, its workers and the service worker."""
        sizes = []
        for process in self._processes():
            with suppress(OSError):
                if process["type"] == "renderer":
                    status = Path(f"/proc/{process['id']}/status").read_text()
                    sizes.append(int(status.split("RssAnon:")[1].split()[0]) * 1024 / 1e6)
        return max(sizes)


def compare(what: str, site: tuple[float, float], other: tuple[float, float], name: str = "the laptop") -> None:
    print(
        f"{what}: {site[0]:.3f} s of CPU, {site[0] / other[0]:.2f} times the {other[0]:.3f} s of {name}. "
        f"By the clock {site[1]:.3f} s and {other[1]:.3f} s.",
        flush=True,
    )


def starts(meter: Meter, page, url: str, runs: int) -> None:
    def after_a_blank_page(work: Callable[[], object]) -> tuple[float, float]:
        page.goto("about:blank")
        return meter.timed(work)

    with hosting(prepared(print).pyodide) as bare:

        def start_bare() -> None:
            page.goto(bare.url)
            page.evaluate(BARE)

        def start_site() -> None:
            page.goto(f"{url}#/", wait_until="commit")
            page.frame_locator("iframe.shown").locator("h1").wait_for()

        pairs = [(after_a_blank_page(start_site), after_a_blank_page(start_bare)) for _ in range(runs)]
    site, other = (tuple(map(median, zip(*times, strict=True))) for times in zip(*pairs, strict=True))
    compare("A later start, to the lobby", site, other, "a bare Pyodide")


def photos(meter: Meter, page, url: str) -> None:
    page.goto("about:blank")
    frame = play_now(page, url, "utilizers")
    photo = photo_of({"ship": ["A1", "U17"], "universal": ["K7"]})
    for which in ("The first photo", "A later photo"):
        cpu, _ = meter.timed(lambda: read_photo(frame, photo)["pieces"])
        print(f"{which}: {cpu:.1f} s of CPU, and {meter.megabytes():.0f} MB of memory.", flush=True)


class Side:
    """The site or the laptop, from a page that does nothing else."""

    def __init__(self, frame, root: str, key: str | None) -> None:
        self.frame, self.root, self.key = frame, root, key

    def open(self, table: dict) -> tuple[str, str]:
        opened = self.frame.evaluate(OPEN, [self.root, self.key, table])
        return opened["id"], next(seat["token"] for seat in opened["seats"] if seat["token"])

    def pages(self, meter: Meter, game: str, count: int = 30) -> tuple[float, float]:
        table, token = self.open({"game": game, "mode": "tracked", "seats": [{"name": "A"}, {"name": "B"}], "seed": 1})
        address = f"{self.root}tables/{table}"
        self.frame.evaluate(DRAW, [address, token, 10])
        cpu, clock = meter.timed(lambda: self.frame.evaluate(DRAW, [address, token, count]))
        return cpu / count, clock / count

    def against_bots(self, steps: int, probe: bool = False) -> dict:
        table, token = self.open(HARD)
        return self.frame.evaluate(AGAINST_BOTS, [f"{self.root}api/v1/tables/{table}", token, steps, probe])


def after_a_first_visit(chromium, host, folder: Path) -> Path:
    """Gives the browser's profile."""
    with open_browser(chromium, folder / "profile") as browser:
        go_to(browser.pages[0], host.url)
    print(f"The first visit: {host.compressed_bytes() / 1e6:.1f} MB.", flush=True)
    return folder / "profile"


@click.command()
@click.argument("site", type=click.Path(exists=True, path_type=Path))
@click.option("--starts", "runs", default=3)
@click.option("--steps", default=60, help="Of the game against the hard bot.")
def main(site: Path, runs: int, steps: int) -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(Path(folder) / "data") as server,
        hosting(site) as host,
        sync_playwright() as playwright,
        open_browser(playwright.chromium, after_a_first_visit(playwright.chromium, host, Path(folder))) as browser,
    ):
        page, meter = browser.pages[0], Meter(browser, server)
        go_to(page, host.url)
        print(f"Memory in the lobby: {meter.megabytes():.0f} MB.", flush=True)

        tab = browser.new_page()
        tab.goto(f"http://localhost:{server.port}/?key={KEY}")
        laptop = Side(tab, "/", KEY)
        page.bring_to_front()
        phone = Side(go_to(page, host.url), f"{PATH}app/", None)
        views = []
        for side in (phone, laptop):
            # This starts the workers.
            side.against_bots(4)
        times = [
            meter.timed(lambda side=side: views.append(side.against_bots(steps)["view"])) for side in (phone, laptop)
        ]
        compare(
            f"{steps} steps against the hard bot ({'the same' if views[0] == views[1] else 'another'} game)", *times
        )
        for game in GAMES:
            compare(f"A table's page, {game}", phone.pages(meter, game), laptop.pages(meter, game))
        print(f"Memory in play: {meter.megabytes():.0f} MB.", flush=True)

        throttle = browser.new_cdp_session(page)
        throttle.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        waits = phone.against_bots(steps // 2, probe=True)
        throttle.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        for name in ("frames", "pages"):
            usual, most = median(waits[name]), quantiles(waits[name], n=20, method="inclusive")[-1]
            print(f"Throttled, while the bot thinks: {name} take {usual:.0f} ms, and 95% at most {most:.0f} ms.")

        go_to(page, host.url, "print/black-angel?paper=a4&build=quick").locator(".pages img").first.wait_for()
        print(f"Memory on the Print page: {meter.megabytes():.0f} MB.", flush=True)
        photos(meter, page, host.url)
        starts(meter, page, host.url, runs)


if __name__ == "__main__":
    main()
