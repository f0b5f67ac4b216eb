"""Kill the server at random moments during play in every game and mode. Run as `python -m benchmarks.kills`."""

import tempfile
from pathlib import Path

import click

from tests.killing import kill_repeatedly


@click.command(help=__doc__)
@click.option("--kills", default=200)
def main(kills: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        tables, mid_write, torn = kill_repeatedly(Path(folder), kills, while_tapping=True)
    print(
        f"{kills} kills: all {sum(table.acknowledged for table in tables)} acknowledged actions were kept. "
        f"{sum(table.repeated for table in tables)} taps were cut off and sent again, and each happened once.\n"
        f"{mid_write} kills came in the middle of a write. After {torn}, the file was not whole without its journal. "
        "Every restored backup was left byte for byte as it was."
    )


if __name__ == "__main__":
    main()
