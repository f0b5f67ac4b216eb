"""A table's page. The phone waits for it to have news, and asks for it again when its user taps a choice."""

from flask import Blueprint, Response, abort, make_response, request

from companion.tables import searches
from companion.web import access, table_page
from companion.web.polling import revision_in, wait_for_news

table = Blueprint("table", __name__, url_prefix="/tables/<table_id>")


def page_when_new(table_id: str, shared: bool = False) -> Response:
    """The page. If `since`, `away` and `stuck` say that the phone has it, wait for a change, and give 204 for none."""
    live, held = access.visit(table_id)

    def has_other_news() -> bool:
        away = ",".join(map(str, live.away()))
        stuck = "yes" if live.now.stuck else ""
        return (away, stuck) != (request.args.get("away", ""), request.args.get("stuck", ""))

    wait_for_news(live, held, has_other_news)
    # Asked again, because the seat may have been freed while the poll waited.
    live, held = access.visit(table_id)
    if revision_in("since") == live.now.step.revision and not has_other_news():
        return make_response("", 204)
    response = make_response(table_page.drawn(live, [] if shared else held, shared))
    if not request.args and not access.host().lessons.find(table_id):
        access.remember(response, access.TABLE_COOKIE, table_id)
    return response


@table.get("")
def page(table_id: str) -> Response:
    return page_when_new(table_id)


@table.get("/screen")
def screen(table_id: str) -> Response:
    """For a screen that all can see, so it shows no secrets, whichever seats its browser holds."""
    return page_when_new(table_id, shared=True)


@table.get("/searches/<name>")
def search(table_id: str, name: str) -> Response:
    """For ?seat=, or else for everybody. Gives 204 if it finds nothing, and 205 if the page has more to show now."""
    live, held = access.visit(table_id)
    if live.now.table.mode != "tracked" or name not in live.game.searches:
        abort(404)
    seat = access.seat_among(held) if "seat" in request.args else None
    found = searches.run(access.host().bots, live.now, name, seat)
    return make_response("", 204 if found == searches.Found(None) else 205)
