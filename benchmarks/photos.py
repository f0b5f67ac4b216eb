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

from companion.vision.model import UnreadableError
from companion.web.games.utilizers.photo_reading import PhotoTask
from components.utilizers.load import load
from components.utilizers.maps import with_map
from components.workers import Pool
from tests.photos.camera import photo_of
from tests.photos.conditions import daylight, evening
from tests.photos.positions import PIECES, any_position, wrong_cells


class Print(NamedTuple):
    name: str
    ink: str
    greyscale: bool
    map_seed: int | None
    share: float


PRINTS = (
    Print("colour", "colour", False, None, 0.25),
    Print("greyscale", "colour", True, None, 0.2),
    Print("colour", "colour", False, 314, 0.1),
    Print("greyscale", "colour", True, 314, 0.05),
    Print("low ink", "low", False, None, 0.15),
    Print("low ink in greyscale", "low", True, None, 0.15),
    Print("low ink", "low", False, 1618, 0.05),
    Print("low ink in greyscale", "low", True, 1618, 0.05),
)
SETTINGS = ("evening", "daylight", "thick", "covered")


class Outcome(NamedTuple):
    seed: int
    printing: str
    refusal: str
    unsure: list[str]
    wrong_and_sure: list[str]
    # Of CPU time in the worker.
    seconds: float
    megabytes: float


def timed(task: PhotoTask, photo: bytes) -> tuple[dict, float, float]:
    start = time.process_time()
    try:
        answer = task(photo)
    except UnreadableError as error:
        answer = {"error": error.reason, "pieces": {}, "unsure": []}
    return answer, time.process_time() - start, peak_megabytes()


def peak_megabytes() -> float:
    if sys.platform == "linux":
        # getrusage would count the parent's memory at the moment that this process was started.
        return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20


def try_one(pool: Pool, seed: int, printing: Print, setting: str) -> Outcome:
    rng, kit = np.random.default_rng(seed), load()
    conditions = (daylight if setting == "daylight" else evening)(rng, printing.greyscale)
    pieces = any_position(with_map(kit, printing.map_seed), rng.integers(1, 4), rng)
    if setting == "thick":
        conditions = conditions._replace(thickness=5, tilt=rng.uniform(35, 45))
    astray = [(str(rng.choice(["block", "ship-1"])), pieces["ship"][0], 5)] if setting == "covered" else []
    photo = photo_of(pieces, 0, seed, conditions, printing.map_seed, printing.ink, astray=astray)
    answer, seconds, megabytes = pool.run(timed, PhotoTask(kit, printing.map_seed, PIECES), photo)
    refusal = answer.get("error", "")
    wrong = [] if refusal else sorted(wrong_cells(pieces, answer["pieces"]) - set(answer["unsure"]))
    return Outcome(seed, printing.name, refusal, answer["unsure"], wrong, seconds, megabytes)


def report(title: str, outcomes: list[Outcome]) -> None:
    exact = sum(not (each.refusal or each.unsure or each.wrong_and_sure) for each in outcomes)
    asked = [len(each.unsure) for each in outcomes if each.unsure]
    print(
        f"{title}: {len(outcomes)} photos. Exact with nothing asked: {exact} ({exact / len(outcomes):.1%}). "
        f"Asked: {len(asked)} (median {statistics.median(asked or [0]):g} cells). "
        f"Refused: {sum(bool(each.refusal) for each in outcomes)}. "
        f"With a wrong cell not marked unsure: {sum(bool(each.wrong_and_sure) for each in outcomes)}."
    )


@click.command(help=__doc__)
@click.option("--photos", default=300)
@click.option("--first-seed", default=20_000)
@click.option(
    "--setting",
    type=click.Choice(SETTINGS),
    default="evening",
    help="Thick is an evening with 5 mm counters at 35 to 45 degrees. In covered, one token lies 5 mm off another.",
)
def main(photos: int, first_seed: int, setting: str) -> None:
    cv2.setNumThreads(1)
    prints = [each for each in PRINTS for _ in range(round(each.share * photos))]
    outcomes = []
    with closing(Pool(1, 600)) as pool:
        for seed, printing in enumerate(prints, first_seed):
            outcomes.append(last := try_one(pool, seed, printing, setting))
            if last.refusal or last.unsure or last.wrong_and_sure:
                print(last, flush=True)
    for name in dict.fromkeys(each.printing for each in outcomes):
        report(f"In {name}", [each for each in outcomes if each.printing == name])
    report("All", outcomes)
    median, most = np.percentile([each.seconds for each in outcomes], [50, 95])
    print(f"CPU time: median {median:.2f} s, 95% within {most:.2f} s. The worker's first: {outcomes[0].seconds:.2f} s.")
    print(f"The worker's peak memory: {outcomes[-1].megabytes:.0f} MB.")


if __name__ == "__main__":
    main()
