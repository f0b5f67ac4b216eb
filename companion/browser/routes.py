"""The routes that only the site has: saving everything to a file, and restoring it."""

from datetime import date

from flask import Blueprint, Response, current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from companion.browser import backup
from companion.web import access
from components.errors import InputError
from components.language import tr

device = Blueprint("device", __name__, url_prefix="/device", static_folder="static", template_folder="templates")


@device.before_request
def _allow_large_bodies() -> None:
    if (request.content_length or 0) > backup.LARGEST:
        raise InputError(backup.TOO_LARGE)
    request.max_content_length = request.max_form_memory_size = backup.LARGEST


@device.post("/save")
def save() -> Response:
    data = backup.saved(current_app.extensions["database"], request.form["settings"])
    disposition = f"attachment; filename=starfold-{date.today()}.zip"
    return Response(data, mimetype="application/zip", headers={"Content-Disposition": disposition})


@device.route("/restore", methods=["GET", "POST"])
def restore() -> ResponseReturnValue:
    if request.method == "GET":
        return redirect(url_for("lobby.home"))
    upload = request.files.get("file")
    if not upload:
        raise InputError(tr("Choose a file that “Save everything” has made."))
    restored = backup.restore(access.host(), current_app.extensions["database"], upload.stream)
    return render_template("device/restored.html", restored=restored)
