"""The Flask app: its routes, its guards, and how errors are told."""

import mimetypes
from collections.abc import Callable, MutableMapping
from functools import partial
from typing import Any

from flask import Flask, Response, make_response, render_template, request
from flask.templating import Environment
from flask_compress import Compress
from jinja2 import ChoiceLoader, PackageLoader, StrictUndefined
from werkzeug.exceptions import HTTPException, InternalServerError, NotFound

from companion.tables.errors import FullError, StaleError, StorageError, TooLargeError, UnknownError
from companion.tables.host import Host
from companion.tables.transfer import LARGEST_FILE
from companion.web import access, pictures
from companion.web.language import asked_language, in_words, language_names, tr_in_template
from companion.web.routes.api import api, reply
from companion.web.routes.deleting import deleting
from companion.web.routes.game_files import game_files, game_templates
from companion.web.routes.language import choosing_language
from companion.web.routes.learning import learning
from companion.web.routes.lobby import lobby
from companion.web.routes.photo import photo, photo_queue
from companion.web.routes.printing import print_queue, printing
from companion.web.routes.reference import reference
from companion.web.routes.seating import seating
from companion.web.routes.table import table
from companion.web.routes.table_admin import table_admin
from components.dice import percent
from components.errors import InputError
from components.language import Message, current_language, kit_text, listed, speaking, tr

BLUEPRINTS = (
    api,
    photo,
    lobby,
    choosing_language,
    learning,
    table,
    seating,
    table_admin,
    deleting,
    reference,
    printing,
    game_files,
)
LARGEST_BODY = 64 * 1024
STATUSES = {InputError: 400, UnknownError: 404, StaleError: 409, FullError: 409, TooLargeError: 413, StorageError: 507}
# Python takes these from the system, and a Windows registry can say that a script is plain text.
FILE_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
POLICY = (
    "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


class _Templates(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A plain dict. Each import in a template walks through these, and Jinja's ChainMap is slow at that."""
        return {**self.globals, **(d or {})}


class _App(Flask):
    def full_dispatch_request(self, *context: Any) -> Response:
        language = asked_language()
        with speaking(language, access.host().kits.own_texts.get(language, ())):
            return super().full_dispatch_request(*context)


def create_app(host: Host, join_urls: Callable[[], list[str]] | None) -> Flask:
    """`join_urls` is asked each time, since a laptop may change networks. It is None where no other phone can join."""
    for suffix, file_type in FILE_TYPES.items():
        mimetypes.add_type(file_type, suffix)
    app = _App(__name__)
    # Over plain http browsers ask only for gzip. A middling level, since each tap redraws every phone's page.
    app.config.update(COMPRESS_ALGORITHM="gzip", COMPRESS_LEVEL=5)
    Compress(app)
    app.config.update(MAX_CONTENT_LENGTH=LARGEST_BODY, ON_ONE_DEVICE=join_urls is None)
    app.extensions.update(host=host, join_urls=join_urls or list, print_queue=print_queue(), photo_queue=photo_queue())
    app.jinja_loader = ChoiceLoader([PackageLoader(__package__), game_templates()])
    app.jinja_environment = _Templates
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.filters.update(in_words=in_words, percent=percent, numbered=lambda items: list(enumerate(items)))
    app.jinja_env.globals.update(icon=pictures.icon, die=pictures.die)
    app.jinja_env.globals.update(tr=tr_in_template, kit_text=kit_text, listed=listed, language=current_language)
    app.jinja_env.globals.update(Message=Message, language_names=language_names, on_one_device=join_urls is None)
    for blueprint in BLUEPRINTS:
        app.register_blueprint(blueprint)
    app.before_request(access.refuse_other_origins)
    app.after_request(_add_headers)
    app.after_request(_read_small_files)
    for kind, status in STATUSES.items():
        app.register_error_handler(kind, partial(_refuse, status))
    app.register_error_handler(HTTPException, _refuse_request)
    return app


def close_queues(app: Flask) -> None:
    """End the workers that print and that read photos, with whatever they are doing."""
    for name in ("print_queue", "photo_queue"):
        app.extensions[name].close()


def _add_headers(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = POLICY
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers.setdefault("Cache-Control", "no-store")
    return response


def _read_small_files(response: Response) -> Response:
    """Flask-Compress does not gzip a stream."""
    if response.mimetype in FILE_TYPES.values():
        response.direct_passthrough = False
        response.make_sequence()
    return response


def _refuse(status: int, cause: object) -> Response:
    if request.path.startswith("/api/") or request.accept_mimetypes.best == "application/json":
        return reply({"error": str(cause)}, status)
    return make_response(render_template("key.html" if status == 401 else "error.html", cause=str(cause)), status)


def _refuse_request(error: HTTPException) -> Response:
    if error.code == 413:
        return _refuse(
            413, f"A request may be at most {LARGEST_BODY // 1024} KB, and a table's file {LARGEST_FILE / 1e6:g} MB."
        )
    if error.description == NotFound.description:
        return _refuse(404, tr("There is no page at this address."))
    if error.description == InternalServerError.description:
        return _refuse(500, tr("Starfold met a fault of its own. Every move that it has shown is saved."))
    return _refuse(error.code or 500, error.description)
