"""Read simulated photos of the Utilizers' board, as the server does. Run as `python -m benchmarks.photos`."""

import resource
import statistics
import sys
import time
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import click
import cv2
import numpy as np

from companion.web.games.utilizers.photo_reading import OWNED, PhotoTask
from components.errors import InputError
from components.utilizers.load import load
from components.utilizers.maps import with_map
from components.utilizers.model import MOTHERSHIPS
from components.workers import Pool
from tests.photos.camera import any_conditions, photo_of
from tests.photos.positions import any_position, wrong_cells

# The map, the ink, and the share of the photos.
BOARDS = ((None, "colour", 0.5), (314, "colour", 0.15), (2718, "colour", 0.15), (None, "low", 0.1), (1618, "low", 0.1))
PIECES = {piece: piece for piece in ("ship", "block", *MOTHERSHIPS)}
PIECES |= {f"{piece}-{colour}": f"{piece}-{colour + 1}" for piece in OWNED for colour in range(3)}


class Outcome(NamedTuple):
    seed: int
    ink: str
    clutter: str
    refusal: str
    unsure: int
    wrong_and_sure: list[str]
    # Of CPU time in the worker.
    seconds: float
    megabytes: float


def timed(task: PhotoTask, photo: bytes) -> tuple[dict, float, float]:
    start = time.process_time()
    try:
        answer = task(photo)
    except InputError as error:
        answer = {"error": str(error), "pieces": {}, "unsure": []}
    return answer, time.process_time() - start, peak_megabytes()


def peak_megabytes() -> float:
    if sys.platform == "linux":
        # getrusage would count the parent's memory at the moment that this process was started.
        return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20


def try_one(pool: Pool, seed: int, map_seed: int | None, ink: str) -> Outcome:
    rng, kit = np.random.default_rng(seed), load()
    conditions = any_conditions(rng)
    pieces = any_position(with_map(kit, map_seed), rng.integers(1, 4), rng)
    photo = photo_of(pieces, 0, seed, conditions, map_seed, ink)
    answer, seconds, megabytes = pool.run(timed, PhotoTask(kit, map_seed, PIECES), photo)
    refusal = answer.get("error", "")
    wrong = [] if refusal else sorted(wrong_cells(pieces, answer["pieces"]) - set(answer["unsure"]))
    clutter = "a hand" if conditions.hand else "a die" if conditions.die else "nothing"
    return Outcome(seed, ink, clutter, refusal, len(answer["unsure"]), wrong, seconds, megabytes)


def report(title: str, outcomes: list[Outcome]) -> None:
    if not outcomes:
        return
    exact = sum(not (each.refusal or each.unsure or each.wrong_and_sure) for each in outcomes)
    asked = [each.unsure for each in outcomes if each.unsure]
    print(
        f"{title}: {len(outcomes)} photos. Exact with nothing asked: {exact} ({exact / len(outcomes):.1%}). "
        f"Asked: {len(asked)} (median {statistics.median(asked or [0]):g} cells). "
        f"Refused: {sum(bool(each.refusal) for each in outcomes)}. "
        f"With a wrong cell not marked unsure: {sum(bool(each.wrong_and_sure) for each in outcomes)}."
    )


@click.command(help=__doc__)
@click.option("--photos", default=300)
@click.option("--first-seed", default=20_000)
def main(photos: int, first_seed: int) -> None:
    cv2.setNumThreads(1)
    boards = [(map_seed, ink) for map_seed, ink, share in BOARDS for _ in range(round(share * photos))]
    with closing(Pool(1)) as pool:
        outcomes = [try_one(pool, seed, *board) for seed, board in enumerate(boards, first_seed)]
    for each in outcomes:
        if each.refusal or each.unsure or each.wrong_and_sure:
            print(each)
    report("All", outcomes)
    for clutter in ("nothing", "a die", "a hand"):
        report(f"With {clutter} in the way", [each for each in outcomes if each.clutter == clutter])
    report("In low ink", [each for each in outcomes if each.ink == "low"])
    median, most = np.percentile([each.seconds for each in outcomes], [50, 95])
    print(f"CPU time: median {median:.2f} s, 95% within {most:.2f} s. The worker's first: {outcomes[0].seconds:.2f} s.")
    print(f"The worker's peak memory: {outcomes[-1].megabytes:.0f} MB.")


if __name__ == "__main__":
    main()
