"""`starfold table`: saved games as files. It reads the data folder itself, so it works whether or not one serves."""

from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

import click

from components.errors import InputError
from starfold.options import data_dir_option, data_folder

if TYPE_CHECKING:
    from companion.tables.store import Store

file_argument = click.argument("file", type=click.Path(path_type=Path))


def _saved_games(data_dir: Path | None) -> "closing[Store]":
    from companion.tables.data_folder import store_to_look_at

    return closing(store_to_look_at(data_folder(data_dir)))


@click.group("table")
def table_command() -> None:
    """List, export and import saved games."""


@table_command.command("list")
@data_dir_option
def list_command(data_dir: Path | None) -> None:
    """Show each table's id, the most recently played first."""
    with _saved_games(data_dir) as store:
        sound, damaged = store.listing()
        for table, step in sound:
            names = ", ".join(seat.name for seat in table.seats)
            click.echo(f"{table.id}  {table.game}  {table.mode}  {'over' if step.over else 'running'}  {names}")
        for table_id in damaged:
            click.echo(f"Table {table_id} is damaged. To delete it, open the lobby on this computer.", err=True)


@table_command.command("export")
@click.argument("table_id", metavar="ID")
@file_argument
@data_dir_option
def export_command(table_id: str, file: Path, data_dir: Path | None) -> None:
    """Write a table to a new FILE, which shows every seat's cards."""
    from companion.tables.transfer import exported
    from generator.build.saving import save

    if file.exists():
        raise InputError(f"{file} exists already. Choose another name.")
    with _saved_games(data_dir) as store:
        save({file: exported(store, table_id)})
    click.echo(f"Wrote {file}.")


@table_command.command("import")
@file_argument
@data_dir_option
def import_command(file: Path, data_dir: Path | None) -> None:
    """Add the game in FILE as a new table, with its seats free."""
    from companion.tables.data_folder import open_host
    from companion.tables.transfer import LARGEST_FILE
    from companion.web.app import create_app
    from companion.web.importing import import_table

    try:
        with file.open("rb") as opened:
            data = opened.read(LARGEST_FILE + 1)
    except OSError as error:
        raise InputError(f"Cannot read {file}: {error.strerror}.") from error
    with closing(open_host(data_folder(data_dir))) as host:
        table_id = import_table(create_app(host, join_urls=list), str(file), data)
    click.echo(f"Table {table_id} is in the lobby.")
