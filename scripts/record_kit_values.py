"""Record the values that a release's `kit new` copies, so that an upgrade can tell them from an owner's changes.

    python -m scripts.record_kit_values CHECKOUT FORMAT

Run it for a release's checkout before the house kit's format is raised past it.
"""

import json
from pathlib import Path

import click

from components.housekit.migrations.released import RELEASED


@click.command(help=__doc__)
@click.argument("checkout", type=click.Path(exists=True, path_type=Path))
@click.argument("kit_format", metavar="FORMAT", type=int)
def main(checkout: Path, kit_format: int) -> None:
    files = {
        f"{path.parents[1].name.replace('_', '-')}/{path.name}": path.read_text(encoding="utf-8").splitlines()
        for path in sorted(checkout.glob("components/*/data/*.*"))
    }
    with (RELEASED / f"{kit_format}.json").open("x", encoding="utf-8") as record:
        json.dump(files, record, ensure_ascii=False, indent=1)


if __name__ == "__main__":
    main()
