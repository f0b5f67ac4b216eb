"""CPU time of `starfold print` here and in another checkout: `python -m benchmarks.print_cpu OTHER`."""

import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

import click

HERE = Path(__file__).parents[1]
JOBS = ("ashes --only planets", "ashes", "utilizers", "black-angel")


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def seconds(checkout: Path, job: str, bytecode: str) -> float:
    settings = {"PYTHONPATH": str(checkout), "PYTHONPYCACHEPREFIX": bytecode, "PYTHONDONTWRITEBYTECODE": ""}
    before = children_seconds()
    with tempfile.TemporaryDirectory() as out:
        command = [sys.executable, "-m", "starfold", "print", *job.split(), "--out", out]
        subprocess.run(command, cwd=checkout, env=os.environ | settings, capture_output=True, check=True)
    return children_seconds() - before


@click.command()
@click.argument("other", type=click.Path(exists=True, resolve_path=True, path_type=Path))
@click.option("--runs", default=7)
def main(other: Path, runs: int) -> None:
    """The two take turns, and each one's best run counts."""
    with tempfile.TemporaryDirectory() as bytecode:
        for job in JOBS:
            pairs = [(seconds(HERE, job, bytecode), seconds(other, job, bytecode)) for _ in range(runs)]
            here, there = map(min, zip(*pairs, strict=True))
            click.echo(f"print {job}: {here:.2f} s here, {there:.2f} s there")


if __name__ == "__main__":
    main()
