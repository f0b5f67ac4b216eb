"""The variables of a tracked table's page. One thing has the screen at a time, and `screen` says which."""

import re
from functools import partial
from typing import Any

from markupsafe import Markup, escape
from msgspec import to_builtins

from companion.games.utilizers.events import Placed
from companion.games.utilizers.tracked import layout, work_orders
from companion.games.utilizers.tracked.goals import meters
from companion.games.utilizers.tracked.motherships import longest_chain
from companion.games.utilizers.tracked.state import State
from companion.tables.records import Place
from companion.web.games.utilizers import (
    about,
    advice,
    art,
    beats,
    correcting,
    cropping,
    deciding,
    focus,
    helpers,
    map_in_words,
    missions,
    overlay,
    photo,
    steps,
    summary,
    walks,
)
from companion.web.games.utilizers.overlay import Overlay
from companion.web.games.utilizers.wording import photo as photo_words
from companion.web.games.utilizers.wording import pieces as piece_words
from companion.web.games.utilizers.wording import play, rolls
from companion.web.screens import Moment
from components.utilizers.hexes import BY_NAME, NAME, cells, names, row
from components.utilizers.model import TECHNOLOGIES, Kit
from components.utilizers.summary import rout
from components.utilizers.words import LABELS, TECHNOLOGY_NAMES, goal_texts, role_text, traits

Screen = dict[str, Any]
# The steps that a shared screen, or a phone with no seat, looks back over for the latest.
LATEST_STEPS = 12


def _tools(moment: Moment, now: set[Placed]) -> Screen | None:
    tool = moment.picks.get("show-tool")
    is_known = tool in ("move", "remove", *layout.piece_names(moment.view.position.board))
    if not (tool and is_known) or moment.view.result or not moment.seated:
        return None
    start = moment.picks.get("show-start")
    ringed = [start] if start in BY_NAME and tool == "move" else []
    spots = correcting.spots(moment.view.position, tool, start)
    return {
        "screen": "tools",
        "tool": tool,
        "overlay": Overlay(now, spots, ringed=ringed, labels=dict.fromkeys(ringed)),
    }


def _draft(moment: Moment, now: set[Placed]) -> Screen | None:
    return {"screen": "draft", "overlay": Overlay(now)} if moment.drafting else None


def _photo(moment: Moment, now: set[Placed]) -> Screen | None:
    found = photo.photo(moment)
    if not found:
        return None
    pieces = {(cell, piece) for piece, layer in found.seen.items() for cell in names(layer)}
    if found.question:
        cell = found.question.cell
        shown = Overlay(pieces, ringed=found.question.doubtful, focus=[cell], labels={cell: None})
    else:
        shown = overlay.of_changes([line.change for line in found.lines], pieces)
    return {"screen": "photo", "photo": found, "overlay": shown}


def _set_out(moment: Moment, now: set[Placed]) -> Screen | None:
    """The pieces as the game began, unless people place them one by one. A phone that is far behind gets the latest."""
    if not moment.seated or moment.place != Place(0):
        return None
    later = list(moment.backlog.instructions)
    if moment.backlog.summed_up or any(each.step_kind == "undo" for each in later):
        return {"screen": "set-out", "overlay": Overlay(now), "set_out_to": Place(moment.revision + 1), "is_new": False}
    # Setting out must move the place. Where the opening has events, as against the deck, it takes in the first.
    place = later.pop(0).place_after if later and later[0].place.revision == 0 else Place(1)
    pieces = steps.pieces_before(now, [steps.Step([each.event for each in later])])
    return {"screen": "set-out", "overlay": Overlay(pieces), "set_out_to": place, "is_new": True} if pieces else None


def _walk(moment: Moment, now: set[Placed]) -> Screen | None:
    walk = walks.replay(moment) or walks.turn(moment)
    if not walk:
        return None
    pieces = steps.pieces_before(now, walk.steps[walk.at + 1 :])
    return {
        "screen": "walk",
        "walk": walk,
        "overlay": overlay.of_step(walk.steps[walk.at], pieces) if walk.at < len(walk.steps) else Overlay(pieces),
        "chain": longest_chain(cells(BY_NAME[cell] for cell, piece in pieces if piece == "block")),
    }


def _summary(moment: Moment, now: set[Placed]) -> Screen | None:
    """It has the screen when there are pieces to move that no person had in hand."""
    instructions = moment.backlog.instructions
    if not instructions:
        return None
    found = summary.summary(moment)
    bots = {seat for seat, level in enumerate(moment.bots) if level}
    by_bot = any(each.step_kind == "bot" or each.event.seat in bots for each in instructions)
    if found.is_exact and not (by_bot and found.moves):
        return None
    return {"screen": "summary", "summary": found, "overlay": overlay.of_changes(found.moves, now)}


def _latest(moment: Moment) -> list[steps.Step]:
    """What is told beside the decision: the steps still to carry out, or with no seat, the last two."""
    if moment.seated:
        return steps.steps_of(
            each.event for each in moment.backlog.instructions if not steps.was_done_by_hand(each.event)
        )
    return steps.steps_of(steps.standing_events(moment.history(moment.revision - LATEST_STEPS)))[-2:]


def _with_cells_marked(sentence: str) -> Markup:
    parts = re.split(r"\b([A-U]\d{1,2})\b", sentence)
    return Markup().join(Markup("<b>{}</b>").format(part) if part in BY_NAME else escape(part) for part in parts)


def _rout_share(kit: Kit, state: State) -> float:
    """It reaches 1 when the Utilizers are few enough to be routed."""
    most_routed = kit.rules.rout - 1
    on_map = max(1, state.board.utilizers.bit_count())
    return min(1, most_routed / on_map)


def page(moment: Moment) -> dict[str, Any]:
    moment = missions.in_play(moment)
    kit = moment.kit
    view = moment.view
    state = view.position
    now = steps.pieces_now(view)
    found = (screen(moment, now) for screen in (_tools, _draft, _photo, _set_out, _walk, _summary))
    in_front = next(filter(None, found), {"screen": None})
    # A roll can be typed in beneath the moves that lead up to it.
    is_roll = in_front["screen"] == "summary" and moment.decision is not None and moment.decision.chance
    goals = kit.rules.goals
    advised = advice.variables(moment)
    decided = deciding.variables(moment, now)
    if advised["hint"]:
        decided["overlay"] = advice.with_hint(decided["overlay"], advised["hint"])
    return {
        **HELPERS,
        **art.for_table(view.utilizers),
        **missions.variables(moment),
        **advised,
        **decided,
        "tool": None,
        "walk": None,
        "latest": [] if in_front["screen"] or not moment.cardboard else _latest(moment),
        "behind": in_front["screen"] in ("set-out", "walk"),
        "covered": bool(in_front["screen"]) and not is_roll,
        "photo_is_turn": photo.takes_turn(moment),
        "tools": layout.piece_names(state.board),
        "meters": list(
            zip(meters(kit.rules, state.board, bool(state.deck)), goal_texts(kit, bool(state.deck)), strict=True)
        ),
        "things": partial(about.things, moment),
        "about": partial(about.about, kit, state),
        "about_piece": partial(about.about_piece, kit, state),
        "about_site": partial(about.about_site, kit.rules),
        "sites": state.sites,
        "crop": cropping.crop(kit.region),
        "the_front": overlay.box_around(focus.the_front(state.board)) if decided["in_hand"] else "",
        "goal_cells": names(row(goals.convoy_row) & kit.region) if goals and goals.convoy else (),
        "longest_chain": longest_chain(state.board.blocks),
        "rout": None if state.deck or goals else rout(kit.rules),
        "utilizers_on_map": state.board.utilizers.bit_count(),
        "rout_share": _rout_share(kit, state),
        "landmarks": map_in_words.landmarks(state.terrain),
        "neighbours": partial(map_in_words.neighbours, state.terrain),
        "piece_at": state.board.piece_at,
        "mover": state.mover,
        "nations": state.board.nations,
        "turn": state.seat,
        "traits": partial(traits, kit),
        "role_text": partial(role_text, kit),
        **in_front,
    }


HELPERS = helpers.HELPERS | {
    "spots_of": beats.spots_of,
    "arrow": overlay.arrow,
    "hexagon": overlay.HEXAGON,
    "outline": overlay.OUTLINE,
    "box_of": lambda change: overlay.box_around(overlay.cells_of(change)),
    "with_cells_marked": _with_cells_marked,
    "as_json": to_builtins,
    "piece_of": overlay.piece_of,
    "seat_of": layout.seat_of,
    "cell_name": NAME.get,
    "cell_names": names,
    "cell_contents": photo_words.contents,
    "order_labels": LABELS,
    "with_owner": piece_words.with_owner,
    "story": rolls.story,
    "cargo": play.cargo,
    "lost_on": rolls.LOST_ON,
    "all_technologies": TECHNOLOGIES,
    "researchable": work_orders.researchable,
    "cell_named": BY_NAME.get,
    "technology_names": TECHNOLOGY_NAMES,
    "technology_labels": [(technology, LABELS[technology]) for technology in TECHNOLOGIES],
}
