"""Pages that need no key: the rules, the calculators and the art."""

from functools import lru_cache
from itertools import pairwise

from flask import Blueprint, Response, abort, render_template, request, url_for
from markdown_it.token import Token
from markupsafe import Markup

from companion.games.registry import GAMES
from companion.web import access, kits
from companion.web.games.registry import find_screens
from companion.web.screens import Picks
from components.language import ENGLISH, current_language, speaking, tr
from components.rulebook import FIGURE, anchors, markdown
from generator.art.covers import thinned
from generator.art.svg import to_svg
from generator.games.registry import EDITIONS

# The size of a game's cover in the lobby.
BANNER = 166, 52

reference = Blueprint("reference", __name__)
reference.url_defaults(kits.add_stamp)


def _draw_as_figure(image: Token, game_id: str) -> None:
    source = url_for(".art", game_id=game_id, name=str(image.attrs["src"]).replace(FIGURE, "figure-"))
    image.type = "html_inline"
    image.content = render_template("figure.html", source=source, caption=image.content)


@reference.get("/rules/<game_id>")
def rules(game_id: str) -> str:
    find_screens(game_id)
    parser = markdown()
    rulebook, kit = EDITIONS[game_id].rulebook, kits.asked_for(game_id)
    tokens = parser.parse(rulebook(kit, None).text)
    with speaking(ENGLISH):
        english_anchors = iter(anchors(rulebook(kit, None).text))
    contents = []
    for before, token in pairwise(tokens):
        if before.type == "heading_open":
            anchor = next(english_anchors)
            before.attrSet("id", anchor)
            if before.tag == "h2":
                contents.append((anchor, token.content))
        if token.type == "table_open":
            # A wide table scrolls, which a keyboard must be able to do too.
            token.attrSet("tabindex", "0")
        if token.children and token.children[0].type == "image":
            _draw_as_figure(token.children[0], game_id)
    text = Markup(parser.renderer.render(tokens, parser.options, {}))
    return render_template("rules.html", game=GAMES[game_id], text=text, contents=contents)


@reference.get("/calculator/<game_id>")
def calculator(game_id: str) -> str:
    screens = find_screens(game_id)
    kit = kits.asked_for(game_id)
    picks = Picks(request.args.to_dict())
    return render_template(
        "calculator.html", game=GAMES[game_id], kit=kit, picks=picks, **screens.calculator(kit, picks)
    )


@lru_cache(maxsize=512)
def _drawn(game_id: str, name: str, stamp: str, language: str) -> str:
    """`language` is the one being spoken, and is named so that each has its own copy."""
    kit = access.host().kits.get(game_id, stamp)
    if name.startswith("figure-"):
        draw = EDITIONS[game_id].rulebook(kit, None).figures.get(name.removeprefix("figure-"))
        picture = draw() if draw else None
    elif name == "banner":
        picture = thinned(EDITIONS[game_id].cover(EDITIONS[game_id].tagline(kit), *BANNER))
    else:
        picture = find_screens(game_id).art(kit, name)
    if not picture:
        abort(404, tr("There is no such picture."))
    return to_svg(picture)


@reference.get("/art/<game_id>/<name>.svg")
def art(game_id: str, name: str) -> Response:
    stamp = access.host().kits.stamp(kits.asked_for(find_screens(game_id).id))
    response = Response(
        _drawn(game_id, name, stamp, current_language()),
        mimetype="image/svg+xml",
        headers={"Cache-Control": "max-age=3600"},
    )
    response.add_etag()
    response.make_conditional(request)
    return response
