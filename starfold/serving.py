"""`starfold serve` and `starfold start`."""

import re
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import click

from companion.web.addresses import EVERYWHERE, PORT, join_urls
from starfold.kits import check_house_kit
from starfold.options import data_dir_option, data_folder, job_from, kit_option, printer_options, together
from starfold.printing import print_where_safe


def _key(ctx: click.Context, option: click.Parameter, text: str | None) -> str | None:
    if text is not None and not re.fullmatch(r"[!-~]{1,100}", text):
        raise click.BadParameter("a key is 1 to 100 plain letters, digits or signs, with no spaces.")
    return text


server_options = together(
    click.option(
        "--host", "address", default=EVERYWHERE, help="The address to listen on. The default is all of this computer's."
    ),
    click.option("--port", type=click.IntRange(0, 65535), default=PORT, help="0 takes any free port."),
    data_dir_option,
    click.option("--key", callback=_key, help="The lobby key for this run.  [default: the one in the data folder]"),
    click.option("--new-key", is_flag=True, help="Replace the stored lobby key. Seats are kept."),
    kit_option,
)


def _run(
    address: str,
    port: int,
    data_dir: Path | None,
    key: str | None,
    new_key: bool,
    kit: Path | None,
    first: Callable[[str], None] | None = None,
) -> None:
    from companion.tables.data_folder import open_host
    from companion.tables.folder_lock import locked
    from companion.web.app import close_queues, create_app
    from companion.web.server import listen, serve

    if key and new_key:
        raise click.UsageError("Give either --key or --new-key.")
    if kit:
        check_house_kit(kit)
    folder = data_folder(data_dir)
    with listen(address, port) as listener, locked(folder), closing(open_host(folder, key, kit)) as host:

        def urls(at: str = address) -> list[str]:
            return join_urls(at, listener.getsockname()[1], host.key)

        if new_key:
            host.renew_key()
        if first:
            first(urls()[0])
        app = create_app(host, urls)
        _welcome(urls(), urls("127.0.0.1")[0] if address == EVERYWHERE else None, host.key, folder)
        try:
            serve(app, listener)
        finally:
            close_queues(app)


def _welcome(urls: list[str], local: str | None, key: str, folder: Path) -> None:
    from rich.console import Console

    from generator.art.qr import qr_modules

    console = Console(highlight=False, markup=False, soft_wrap=True)
    rows = qr_modules(urls[0])
    console.print()
    # Two rows of squares to a line, where the terminal has the characters for it.
    if console.encoding.startswith("utf"):
        for upper, lower in zip(rows[::2], [*rows[1::2], rows[-1]], strict=False):
            console.print(
                "".join(" ▄▀█"[2 * top + bottom] for top, bottom in zip(upper, lower, strict=True)),
                style="#000000 on #ffffff",
            )
        console.print(f"\nScan the code with a phone on the same Wi-Fi, or open {urls[0]}", style="bold")
    else:
        console.print(f"On a phone on the same Wi-Fi, open {urls[0]}", style="bold")
        console.print("The lobby shows this address as a code to scan.")
    console.print(f"Lobby key: {key}")
    if urlsplit(urls[0]).hostname in ("127.0.0.1", "localhost"):
        console.print("Only this computer can reach that address. For phones, join a network and leave out --host.")
    for other in urls[1:]:
        console.print(f"If that does not load, try {other}")
    if local:
        console.print(f"On this computer: {local}")
    console.print(f"Games are saved in {folder}. Press Ctrl-C to stop.")


@click.command("serve")
@server_options
def serve_command(**options: Any) -> None:
    """Run the companion for the phones on this network."""
    _run(**options)


@click.command("start")
@server_options
@printer_options
def start_command(out: Path, **options: Any) -> None:
    """Print all the kits, and then serve. A kit that was printed with other options is left as it is."""
    server = {name: options.pop(name) for name in (param.name for param in serve_command.params) if name}
    _run(**server, first=lambda url: print_where_safe(job_from(url, **options), out, server["kit"]))
