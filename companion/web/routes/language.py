"""Choosing this phone's language."""

from urllib.parse import urlsplit

from flask import Blueprint, make_response, redirect, request, url_for
from flask.typing import ResponseReturnValue

from companion.web import access
from companion.web.language import LANGUAGE_COOKIE
from components.language import languages

choosing_language = Blueprint("language", __name__)


@choosing_language.post("/language")
def choose() -> ResponseReturnValue:
    # Only a path of our own, with the slashes that a browser would read as another host's taken off.
    back = urlsplit(request.form.get("back", "").replace("\\", "/"))
    address = url_for("lobby.home") + back.path.lstrip("/") + (f"?{back.query}" if back.query else "")
    response = make_response(redirect(address, 303))
    if (chosen := request.form.get("language", "")) in languages():
        access.remember(response, LANGUAGE_COOKIE, chosen)
    return response
