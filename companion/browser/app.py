"""The Flask app, set up for the one device that it runs on."""

import json
from pathlib import Path

from flask import Flask, request
from jinja2 import FileSystemBytecodeCache

from companion.browser.helper import STORAGE_FULL
from companion.browser.routes import device
from companion.tables.errors import DiskFullError, StorageError
from companion.tables.host import Host
from companion.web import access
from companion.web.app import create_app

# Nobody else can reach this app, so neither is a secret. They never change, so a restored game keeps its seats.
KEY = "this-device"
TOKEN = "this-devices-seats"
# The build writes both.
COMPILED_TEMPLATES = Path(__file__).with_name("compiled_templates")
LANGUAGE_NAMES = Path(__file__).with_name("language_names.json")


class _CompiledTemplates(FileSystemBytecodeCache):
    def get_cache_key(self, name: str, filename: str | None = None) -> str:
        """Without the file's path, which was another in the build."""
        return super().get_cache_key(name)


def device_app(host: Host, database: Path) -> Flask:
    app = create_app(host, join_urls=None)
    app.extensions["database"] = database
    app.register_blueprint(device)
    app.jinja_env.bytecode_cache = _CompiledTemplates(str(COMPILED_TEMPLATES))
    app.jinja_env.globals["language_names"] = lambda: json.loads(LANGUAGE_NAMES.read_bytes())
    app.before_request(_take_free_seats)
    app.register_error_handler(DiskFullError, lambda _: app.handle_user_exception(StorageError(STORAGE_FULL)))
    return app


def _take_free_seats() -> None:
    """An imported game's seats are free, and there is no other phone to take them."""
    if request.endpoint == "table.page":
        live = access.host().live_table((request.view_args or {})["table_id"])
        table = live.now.table
        if free := {seat: table.seats[seat].name for seat in table.people if seat not in table.taken}:
            live.take_seats(free, TOKEN)
