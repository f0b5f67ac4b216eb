"""The lobby: joining, starting a table and finding a saved one."""

import secrets
import threading
from collections.abc import Callable
from functools import partial

from flask import Blueprint, abort, current_app, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from companion.engine.parsing import parse
from companion.games.registry import GAMES
from companion.tables.keys import as_made, new_token
from companion.tables.names import LONGEST_NAME
from companion.tables.opening import NewSeat, NewTable
from companion.tables.store import KEPT_DAYS
from companion.tables.transfer import LARGEST_FILE
from companion.web import access, pictures, saved_games
from companion.web.games.registry import SCREENS, find_screens
from components.errors import InputError
from components.language import tr

lobby = Blueprint("lobby", __name__)
_starting = threading.Lock()


@lobby.get("/")
def home() -> ResponseReturnValue:
    if "key" in request.args:
        return _enter(request.args["key"].strip())
    host = access.host()
    if not access.has_key():
        # The key may have been renewed since this phone sat down.
        token = access.token()
        own = [(table, step) for table, step in host.tables() if table.held_by(token) or table.claimed_by(token)]
        return render_template("key.html", cause=None, own_tables=saved_games.described(host, own, token))
    urls = current_app.extensions["join_urls"]()
    tables, damaged = host.listing()
    saved = saved_games.described(host, tables, access.token())
    return render_template(
        "lobby.html",
        games=[(game, SCREENS[game.id]) for game in GAMES.values()],
        kits=host.kits,
        tables=saved,
        scores=saved_games.scores(saved),
        deleted=saved_games.deleted(host),
        largest_file=LARGEST_FILE,
        damaged=damaged,
        at_laptop=access.at_laptop(),
        codes=[(url.partition("/?")[0], pictures.qr(url)) for url in urls],
        key=host.key,
        may_renew=host.has_own_key and access.at_laptop(),
    )


@lobby.app_context_processor
def _for_every_page() -> dict[str, object]:
    return {
        "all_games": GAMES.values(),
        "longest_name": LONGEST_NAME,
        "kept_days": KEPT_DAYS,
        "last_table": access.last_table,
    }


def _enter(typed: str) -> ResponseReturnValue:
    key = typed if access.host().is_key(typed) else as_made(typed)
    if not access.host().is_key(key):
        abort(401, tr("That is not the lobby key. Check your typing, or see whether the laptop shows a newer one."))
    response = make_response(redirect(url_for(".home"), 303))
    access.remember(response, access.KEY_COOKIE, key)
    access.remember(response, access.TOKEN_COOKIE, access.token() or new_token())
    return response


@lobby.post("/key")
def renew_key() -> ResponseReturnValue:
    access.require_key()
    if not access.at_laptop():
        abort(403, tr("The key is renewed on the laptop, so that no guest can lock the others out."))
    access.host().renew_key()
    return _enter(access.host().key)


@lobby.route("/new/<game_id>", methods=["GET", "POST"])
def new_table(game_id: str) -> ResponseReturnValue:
    access.require_key()
    screens = find_screens(game_id)
    game = GAMES[game_id]
    kit = access.host().kits.get(game_id)
    problem = None
    if request.method == "POST":
        try:
            return redirect(url_for("table.page", table_id=_start_once(partial(_start, game_id))), 303)
        except InputError as error:
            problem = str(error)
    page = render_template(
        "new.html",
        game=game,
        screens=screens,
        kit=kit,
        seats=game.seats(kit),
        # An address may name choices, such as a mission.
        form=request.form or request.args,
        problem=problem,
    )
    return page, 400 if problem else 200


@lobby.post("/play/<game_id>")
def first_game(game_id: str) -> ResponseReturnValue:
    access.require_key()
    return redirect(url_for("table.page", table_id=_start_once(partial(_start_first_game, game_id))), 303)


def _start_first_game(game_id: str) -> str:
    first = find_screens(game_id).first_game
    seats = [
        NewSeat(usual_name(number, True) if bot else tr("Cadet"), bot, side)
        for number, (bot, side) in enumerate(first.seats)
    ]
    wanted = NewTable(game_id, seats, options=dict(first.options), cardboard=False)
    tokens = [None if seat.bot else access.token() for seat in seats]
    return access.host().open_table(wanted, tokens, unnamed=range(len(seats))).now.table.id


@lobby.app_template_global()
def new_form_id() -> str:
    return secrets.token_hex(8)


def _start_once(start: Callable[[], str]) -> str:
    """The id of the table that the form asks for. A double tap sends the same form twice, and gets the same table."""
    started: dict[str, str] = current_app.extensions.setdefault("started_tables", {})
    form = repr(request.form) if "form_id" in request.form else secrets.token_hex()
    with _starting:
        if form not in started or not access.host().has_table(started[form]):
            started[form] = start()
        return started[form]


def _start(game_id: str) -> str:
    wanted = _wanted(game_id)
    takes_all = access.on_one_device() or sum(not seat.bot for seat in wanted.seats) == 1
    tokens = [access.token() if takes_all and not seat.bot else None for seat in wanted.seats]
    names = request.form.getlist("name")
    unnamed = [number for number in range(len(wanted.seats)) if not names[number].strip()]
    return access.host().open_table(wanted, tokens, unnamed).now.table.id


def usual_name(number: int, is_bot: bool) -> str:
    # Lettered, since a number would run into the next in "Player 1 3 ships".
    letter = chr(ord("A") + number)
    return tr("Bot {letter}", letter=letter) if is_bot else tr("Player {letter}", letter=letter)


def _wanted(game_id: str) -> NewTable:
    form = request.form
    names = form.getlist("name")
    bots = form.getlist("bot")
    sides = form.getlist("side")
    seats = [
        {
            "name": name.strip() or usual_name(number, bool(bot)),
            "bot": bot or None,
            "side": sides[number] if number < len(sides) else None,
        }
        for number, (name, bot) in enumerate(zip(names, bots, strict=False))
    ]
    cardboard = form.get("cardboard") != "no"
    chosen: dict[str, object] = {"cardboard": cardboard}
    if cardboard:
        chosen |= {field: form[field] for field in ("mode", "dice", "cards") if field in form}
    return parse(
        {"game": game_id, "seats": seats, "options": SCREENS[game_id].options(form), **chosen}, NewTable, "form"
    )
