"""What is done with a table as a whole: its history, rematch, export and import, from pages or scripts."""

from flask import Blueprint, Response, current_app, redirect, request, url_for
from flask.typing import ResponseReturnValue

from companion.tables.errors import StaleError
from companion.tables.transfer import LARGEST_FILE
from companion.web import access, importing, table_page
from companion.web.routes.api import PREFIX, reply
from companion.web.routes.deleting import may_delete
from companion.web.worker_queue import Places
from components.errors import InputError
from components.language import tr

table_admin = Blueprint("table_admin", __name__)
# More than a table's file may have, so that one that is too large can be refused by its name.
LARGEST_UPLOAD = 16 * 2**20
_importing = Places(2)


@table_admin.get("/tables/<table_id>/history")
def history(table_id: str) -> str:
    live, held = access.visit(table_id)
    return table_page.drawn_history(live, held, may_delete(live, held))


@table_admin.post(f"{PREFIX}/tables/<table_id>/rematch")
@table_admin.post("/tables/<table_id>/rematch", endpoint="rematch_form")
def rematch(table_id: str) -> ResponseReturnValue:
    return _go_to(access.host().rematch(*access.sit(table_id), harder="harder" in request.form))


@table_admin.post(f"{PREFIX}/tables/<table_id>/sequel")
@table_admin.post("/tables/<table_id>/sequel", endpoint="sequel_form")
def sequel(table_id: str) -> ResponseReturnValue:
    return _go_to(access.host().sequel(*access.sit(table_id), request.values.get("choice")))


@table_admin.get(f"{PREFIX}/tables/<table_id>/export")
def export(table_id: str) -> Response:
    live, held = access.visit(table_id)
    # Compared afterwards, since an undo may start the game again while the file is made.
    now = live.now
    data = access.host().export_table(table_id)
    if not now.table.has_nobody_but(held) and (not now.step.over or live.now is not now):
        raise StaleError(
            tr(
                "A running game holds everyone's secrets, so it is exported only on the laptop: {command}",
                command=f"starfold table export {table_id} FILE",
            )
        )
    name = f"{live.game.id}-{table_id}.json"
    return Response(data, mimetype="application/json", headers={"Content-Disposition": f"attachment; filename={name}"})


@table_admin.post(f"{PREFIX}/tables/import")
@table_admin.post("/import", endpoint="import_form")
def import_table() -> ResponseReturnValue:
    access.require_key()
    request.max_content_length = LARGEST_UPLOAD
    with _importing.taken():
        if request.path.startswith(PREFIX):
            return _go_to(importing.import_table(current_app, tr("The file"), request.get_data()))
        upload = request.files.get("file")
        if not upload:
            raise InputError(tr("Choose the file of an exported table first."))
        name = tr("“{name}”", name=(upload.filename or "")[:80])
        return _go_to(importing.import_table(current_app, name, upload.read(LARGEST_FILE + 1)))


def _go_to(table_id: str) -> ResponseReturnValue:
    if request.path.startswith(PREFIX):
        return reply({"id": table_id}, 201)
    return redirect(url_for("table.page", table_id=table_id), 303)
