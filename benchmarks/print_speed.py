"""Time `starfold print ashes --only planets` beside protograf's plain 40-card deck, both as whole processes."""

import compileall
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import click

HERE = Path(__file__).parent
PROTOGRAF = "protograf==0.5.2"
# A title, four shapes and a 40-entry table on each card.
PLAIN_DECK = """
from protograf import *

Create(filename="plain.pdf", paper="A4", margin=0.5)
Deck(cards=40, width=6.3, height=8.8)
for card in range(1, 41):
    table = [
        text(text=f"{entry + 1}:{(card + entry) % 4 + 1}", x=0.6 + entry % 8 * 0.7, y=6 + entry // 8 / 2, font_size=6)
        for entry in range(40)
    ]
    Card(
        str(card),
        text(text=f"Planet {card}", x=3.15, y=0.9, font_size=14),
        rectangle(x=0.3, y=1.2, width=5.7, height=3.6, fill="navy"),
        circle(cx=3.15, cy=3, radius=1.3, fill="orange"),
        circle(cx=1, cy=1.9, radius=0.45, fill="white"),
        rectangle(x=4.8, y=1.4, width=1, height=0.9, fill="red"),
        *table,
    )
Save()
"""


def protograf_python(python: str) -> Path:
    """protograf in an environment of its own, made on the first run."""
    folder = HERE / ".protograf"
    inside = folder / ("Scripts" if sys.platform == "win32" else "bin") / "python"
    if not folder.exists():
        subprocess.run([python, "-m", "venv", folder], check=True)
    subprocess.run([inside, "-m", "pip", "install", "--quiet", PROTOGRAF], check=True, capture_output=True)
    return inside


def compile_ours() -> None:
    """pip has compiled protograf's bytecode, and a checkout's may never have been written."""
    for package in ("components", "generator", "companion", "starfold"):
        compileall.compile_dir(HERE.parent / package, quiet=1)


def seconds(command: list, folder: str) -> float:
    began = time.perf_counter()
    subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - began


@click.command(help=__doc__)
@click.option("--runs", default=5)
@click.option("--python", default=sys.executable, help="The Python to run protograf on.")
def main(runs: int, python: str) -> None:
    compile_ours()
    ours = [sys.executable, "-m", "starfold", "print", "ashes", "--only", "planets"]
    theirs = [protograf_python(python), "-c", PLAIN_DECK]
    with tempfile.TemporaryDirectory() as folder:
        # The first pair only warms the caches.
        pairs = [(seconds(ours, folder), seconds(theirs, folder)) for _ in range(runs + 1)][1:]
        size = (Path(folder) / "output" / "ashes" / "planets.pdf").stat().st_size
        assert (Path(folder) / "plain.pdf").exists()
    starfold, protograf = (median(times) for times in zip(*pairs, strict=True))
    print(f"starfold {starfold:.2f} s, protograf {protograf:.2f} s: ratio {starfold / protograf:.3f}")
    print(f"The deck is {size / 1e6:.2f} MB.")


if __name__ == "__main__":
    main()
