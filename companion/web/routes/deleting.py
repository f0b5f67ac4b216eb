"""Deleting a table, and bringing it back."""

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from companion.tables.errors import DeletedError
from companion.tables.events import CHANGES_OF_HANDS
from companion.tables.live_table import LiveTable
from companion.web import access
from companion.web.routes.api import PREFIX, reply
from components.language import tr

deleting = Blueprint("deleting", __name__)


def may_delete(live: LiveTable, held: list[int]) -> bool:
    """No phone ends a game that another may have played in. The laptop can."""
    now = live.now
    if access.at_laptop():
        return True
    if now.step.over:
        return bool(held) or not now.table.taken
    kinds = {event.kind for entry in live.stored_history(None) for event in entry.events}
    others_have_sat = not kinds.isdisjoint(CHANGES_OF_HANDS)
    return held == now.table.taken and not others_have_sat


@deleting.delete(f"{PREFIX}/tables/<table_id>")
@deleting.post("/tables/<table_id>/delete", endpoint="delete_form")
def delete(table_id: str) -> ResponseReturnValue:
    # The laptop is asked nothing of the table, so that a damaged one can be deleted too.
    if not (access.at_laptop() or may_delete(*access.visit(table_id))):
        abort(403, tr("Its players can delete a game once it is over. Until then, do it on the laptop."))
    access.host().delete(table_id)
    if request.path.startswith(PREFIX):
        return reply({"id": table_id})
    return redirect(url_for("lobby.home", deleted=table_id), 303)


@deleting.post(f"{PREFIX}/tables/<table_id>/restore")
@deleting.post("/tables/<table_id>/restore", endpoint="restore_form")
def restore(table_id: str) -> ResponseReturnValue:
    if not _has_sat_at(table_id):
        access.require_key()
    access.host().restore(table_id)
    if request.path.startswith(PREFIX):
        return reply({"id": table_id})
    return redirect(url_for("table.page", table_id=table_id), 303)


@deleting.post("/tables/<table_id>/erase")
def erase(table_id: str) -> ResponseReturnValue:
    access.require_key()
    if not access.at_laptop():
        abort(403, tr("Only the laptop can erase a game for good."))
    access.host().erase(table_id)
    return redirect(url_for("lobby.home"), 303)


def _has_sat_at(table_id: str) -> bool:
    """The key may have been renewed since this phone sat down."""
    tables = [each.table for each in access.host().deleted_tables() if each.id == table_id and each.table]
    return any(table.held_by(access.token()) or table.claimed_by(access.token()) for table in tables)


@deleting.app_errorhandler(DeletedError)
def _tell_of_deletion(error: DeletedError) -> ResponseReturnValue:
    if request.path.startswith(PREFIX) or request.accept_mimetypes.best == "application/json":
        return reply({"error": str(error)}, 404)
    table_id = (request.view_args or {}).get("table_id", "")
    is_kept = table_id in [deleted.id for deleted in access.host().deleted_tables()]
    may_restore = is_kept and (access.has_key() or _has_sat_at(table_id))
    return render_template("deleted.html", table_id=table_id, may_restore=may_restore), 404
