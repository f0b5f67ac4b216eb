"""Time taps on a real server on loopback. Run as `python -m benchmarks.table_speed`, on Linux."""

import asyncio
import os
import re
import tempfile
import time
from contextlib import asynccontextmanager
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import median, quantiles
from urllib.parse import urljoin

import click

from benchmarks.phones import Connection, JsonTable, Table
from companion.games.registry import GAMES
from tests.server import KEY, serving


@asynccontextmanager
async def in_background(jobs):
    tasks = [asyncio.create_task(job) for job in jobs]
    yield
    for task in tasks:
        assert task.cancel() or not task.exception(), task.exception()
    await asyncio.wait(tasks)


async def timed_taps(table: Table, taps: int, pause: float) -> list[float]:
    """For each tap, the seconds until every phone has its new page."""
    times, rng = [], Random(table.path)
    async with in_background(map(table.follow, table.tokens)):
        await table.all_show(0)
        while len(times) < taps and (move := await table.next_move()):
            await asyncio.sleep(rng.uniform(0.5, 1.5) * pause)
            began = time.perf_counter()
            await table.all_show(await table.tap(*move))
            times.append(max(shown.time for shown in table.shown.values()) - began)
    return times


def report(what: str, times: list[float]) -> None:
    print(f"{what}: 95% of {len(times)} taps are on all phones in {1000 * quantiles(times, n=20)[-1]:.0f} ms")


def cpu_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


async def one_large_table(port: int, pid: int, taps: int) -> None:
    game = max(GAMES.values(), key=lambda game: game.seats(game.load_kit())[-1])
    for kind, what in ((Table, "pages"), (JsonTable, "positions as JSON")):
        table, used = await kind.open(port, game.id, 16), cpu_seconds(pid)
        report(f"16 phones, {what}", times := await timed_taps(table, taps, 0.05))
        print(f"A tap and its 16 {what} take {1000 * (cpu_seconds(pid) - used) / len(times):.0f} ms of CPU")


async def abandoned_polls(port: int, taps: int) -> None:
    """Phones that fell asleep in the middle of a poll, and never hung up."""
    game = next(iter(GAMES.values()))
    table, silent = await Table.open(port, game.id, 4), [Connection(port) for _ in range(200)]
    idle = await Table.open(port, game.id, 2)
    for line in silent:
        await line.send(f"{idle.path}?since=0&away=0,1")
    await asyncio.sleep(1)
    times = []
    while len(times) < taps and (move := await table.next_move()):
        began = time.perf_counter()
        await table.tap(*move)
        times.append(time.perf_counter() - began)
    print(f"200 abandoned polls: the slowest of {len(times)} taps has its page in {1000 * max(times):.0f} ms")
    for line in silent:
        line.close()


async def keep_a_bot_thinking(port: int) -> None:
    for game in cycle(GAMES):
        table = await Table.open(port, game, 1, bots=1)
        for _ in range(10):
            if move := await table.next_move():
                await table.tap(*move)


async def ten_tables(port: int, taps: int) -> None:
    tables = [await Table.open(port, game, 4) for game in islice(cycle(GAMES), 10)]
    async with in_background([keep_a_bot_thinking(port)]):
        times = await asyncio.gather(*(timed_taps(table, taps // 4, 1) for table in tables))
    report("10 tables of 4, a tap a second at each, and a hard bot", [taken for each in times for taken in each])


async def long_game(port: int, game: str) -> None:
    """Two tables at the same position. One has come there by 2,000 steps, since it was played and undone."""
    tables, times = [await Table.open(port, game, 2) for _ in range(2)], ([], [])
    for table in tables:
        for _ in range(20):
            revision = await table.tap(*await table.next_move())
    while revision < 2000:
        seat, body = await table.next_move()
        revision = await table.undo(seat, (await table.hands[seat].api(f"{table.path}/actions", body))["revision"])
    for table in tables:
        table.rng = Random(2)
    for _ in range(20):
        for table, taken in zip(tables, times, strict=True):
            move, began = await table.next_move(), time.perf_counter()
            await table.tap(*move)
            taken.append(time.perf_counter() - began)
    early, late = (1000 * median(each) for each in times)
    print(f"{game}: a tap and its page take {early:.1f} ms at step 20, {late:.1f} ms at step 2,000")


async def page_size(port: int, path: str, token: str) -> float:
    """In KB as sent: the page, and all its styles, scripts and pictures."""
    line, seen, waiting = Connection(port, token), set(), [path]
    while waiting:
        if (address := waiting.pop()) not in seen:
            seen.add(address)
            text = (await line.fetch(address)).decode()
            waiting += re.findall(r'(?:src|href)="(/(?:static|art)/[^"#]*)', text)
            waiting += [urljoin(address, name) for name in re.findall(r'import [^;]*?"(\.[^"]*)";', text)]
            waiting += [urljoin(address, name) for name in re.findall(r'@import "([^"]*)";', text)]
    line.close()
    return line.received / 1000


async def first_pages(port: int) -> None:
    sizes = {"lobby": await page_size(port, "/", KEY)}
    for game in GAMES:
        table = await Table.open(port, game, 2)
        sizes[game] = await page_size(port, table.path, table.tokens[0])
    print("First pages:", ", ".join(f"{name} {size:.0f} KB" for name, size in sizes.items()))


def megabytes(pid: int) -> tuple[float, float]:
    """The most that the process has held, and the same summed over its children."""

    def peak(number: int | str) -> float:
        return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{number}/status").read_text())[1]) * 1024 / 1e6

    children = [child for path in Path(f"/proc/{pid}/task").glob("*/children") for child in path.read_text().split()]
    return peak(pid), sum(map(peak, children))


async def measure(server, taps: int) -> None:
    await first_pages(server.port)
    await one_large_table(server.port, server.process.pid, taps)
    await abandoned_polls(server.port, taps)
    await ten_tables(server.port, taps)
    for game in GAMES:
        await long_game(server.port, game)
    print("Memory at most: the server {:.0f} MB, its workers {:.0f} MB".format(*megabytes(server.process.pid)))


@click.command(help=__doc__)
@click.option("--taps", default=100)
def main(taps: int) -> None:
    with tempfile.TemporaryDirectory() as folder, serving(folder) as server:
        asyncio.run(measure(server, taps))


if __name__ == "__main__":
    main()
