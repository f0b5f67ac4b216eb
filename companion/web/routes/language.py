"""Choosing this phone's language."""

import re

from flask import Blueprint, make_response, redirect, request, url_for
from flask.typing import ResponseReturnValue

from companion.web import access
from companion.web.language import LANGUAGE_COOKIE
from components.language import languages

choosing_language = Blueprint("language", __name__)
# With no second slash or backslash after the first, which a browser would read as another host.
OWN_PAGE = re.compile(r"/(?P<page>\w[!-~]*)", re.ASCII)


@choosing_language.post("/language")
def choose() -> ResponseReturnValue:
    back = OWN_PAGE.fullmatch(request.form.get("back", "").removesuffix("?"))
    address = url_for("lobby.home") + (back["page"] if back else "")
    response = make_response(redirect(address, 303))
    if (chosen := request.form.get("language", "")) in languages():
        access.remember(response, LANGUAGE_COOKIE, chosen)
    return response
