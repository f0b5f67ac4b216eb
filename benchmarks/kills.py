"""Kill the server at random moments during play in every game and mode. Run as `python -m benchmarks.kills`."""

import tempfile

import click

from tests.killing import kill_repeatedly


@click.command(help=__doc__)
@click.option("--kills", default=200)
def main(kills: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        tables = kill_repeatedly(folder, kills)
    print(
        f"{kills} kills: all {sum(table.acknowledged for table in tables)} acknowledged actions were kept. "
        f"{sum(table.repeated for table in tables)} taps were cut off and sent again, and each happened once."
    )


if __name__ == "__main__":
    main()
