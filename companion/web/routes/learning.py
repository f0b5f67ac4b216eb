"""A game's lessons: their list, and each as a table of its own."""

from flask import Blueprint, Response, abort, make_response, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from companion.games.registry import GAMES
from companion.tables.keys import new_token
from companion.tables.lesson_tables import lesson_table_id
from companion.web import access
from companion.web.games.registry import find_screens
from companion.web.routes.lobby import usual_name
from companion.web.routes.table import page_when_new
from components.language import tr
from components.lessons import Lesson, read_course

learning = Blueprint("learning", __name__, url_prefix="/learn/<game_id>")


@learning.get("")
def course(game_id: str) -> str:
    access.require_key()
    find_screens(game_id)
    return render_template("course.html", game=GAMES[game_id], lessons=read_course(game_id).lessons)


def _lesson(game_id: str, lesson_id: str) -> Lesson:
    access.require_key()
    lessons = {lesson.id: lesson for lesson in read_course(find_screens(game_id).id).lessons}
    if lesson_id not in lessons:
        abort(404, tr("There is no such lesson."))
    return lessons[lesson_id]


def _begin(game_id: str, lesson: Lesson, token: str) -> None:
    names = [usual_name(number, True) if seat.bot else tr("Cadet") for number, seat in enumerate(lesson.seats)]
    access.host().lessons.begin(GAMES[game_id], lesson, token, names)


@learning.get("/<lesson_id>")
def lesson(game_id: str, lesson_id: str) -> Response:
    wanted = _lesson(game_id, lesson_id)
    token = access.token()
    if not token:
        abort(403, tr("This browser keeps no cookies, so it cannot hold a seat. Allow them, and scan the code again."))
    table_id = lesson_table_id(game_id, lesson_id, token)
    if not access.host().lessons.find(table_id):
        _begin(game_id, wanted, token)
    return page_when_new(table_id)


@learning.post("/<lesson_id>")
def begin(game_id: str, lesson_id: str) -> ResponseReturnValue:
    token = access.token() or new_token()
    _begin(game_id, _lesson(game_id, lesson_id), token)
    response = make_response(redirect(url_for(".lesson", game_id=game_id, lesson_id=lesson_id), 303))
    access.remember(response, access.TOKEN_COOKIE, token)
    return response
