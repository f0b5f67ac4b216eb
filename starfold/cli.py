"""The `starfold` command. Each subcommand imports its machinery when it runs, so that all start quickly."""

import io
import sys
from typing import Any

import click

from components.errors import InputError
from starfold.kits import kit_command
from starfold.printing import calibrate_command, export_command, print_command
from starfold.serving import serve_command, start_command
from starfold.simulating import simulate_command
from starfold.tables import table_command


class Starfold(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        if isinstance(sys.stdout, io.TextIOWrapper):
            # Output that goes to a file may be in a code page that lacks the letters of a name or a folder.
            sys.stdout.reconfigure(errors="backslashreplace")
        try:
            return super().invoke(ctx)
        except InputError as error:
            raise click.ClickException(str(error)) from error
        except OSError as error:
            # Even asking whether a path exists fails if its name is too long, or its folder is closed to this user.
            if error.filename is None:
                raise
            raise click.ClickException(f"Cannot use {error.filename}: {error.strerror}.") from error


@click.group(
    cls=Starfold,
    commands=[
        start_command,
        print_command,
        calibrate_command,
        export_command,
        serve_command,
        simulate_command,
        kit_command,
        table_command,
    ],
    context_settings={"help_option_names": ["-h", "--help"], "show_default": True},
)
@click.version_option(package_name="starfold")
def main() -> None:
    """Print space games, and run their rules on the players' phones."""
