"""The command behind scripts/site."""

from pathlib import Path

import click

from companion.browser.building.site import build
from components.errors import InputError


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def main(folder: Path) -> None:
    """Build Starfold as a folder of static files, which any web host can serve over https."""
    try:
        build(folder, tell=click.echo)
    except InputError as error:
        raise click.ClickException(str(error)) from error
    except OSError as error:
        raise click.ClickException(f"Cannot write {error.filename}: {error.strerror}.") from error
    click.echo(f"The site is in {folder}. docs/site.md says how to try it and publish it.")


main(prog_name="scripts/site")
