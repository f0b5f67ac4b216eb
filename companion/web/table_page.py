"""Drawing a table's page for one phone, or for a shared screen."""

import threading
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

from flask import render_template, request, url_for
from markupsafe import Markup

from companion.tables import searches
from companion.tables.backlog import Backlog
from companion.tables.live_table import LiveTable
from companion.tables.opening import beaten_bots, made_harder
from companion.tables.records import Place, Table
from companion.tables.seating import why_no_stand_in
from companion.tables.snapshot import Snapshot
from companion.web import fragment_cache, playback, step_list
from companion.web.changed_rules import unread_changes
from companion.web.games.registry import SCREENS
from companion.web.lesson_page import lesson_shown
from companion.web.narrator import Line, Narrator
from companion.web.passing import AtPhone, at_phone
from companion.web.routes.seating import may_free
from companion.web.screens import Moment, Picks
from companion.web.teaching import Tip
from components.language import current_language, tr

NOT_PICKS = ("closed", "since", "away", "stuck")
# Pages are drawn in turn. Together they would all finish last, and keep taps and polls from the interpreter.
_drawing = threading.Lock()


def _rule_link(table: Table) -> Callable[[Line | Tip], Markup]:
    rulebook = _address(table.id, current_language(), "reference.rules", game_id=table.game)
    link = Markup('<a class="rule" href="{}#{}">{}</a>')
    return lambda line: link.format(rulebook, line.rule, tr("Rule")) if line.rule else Markup()


@lru_cache(maxsize=8192)
def _address(table_id: str, language: str, endpoint: str, /, **values: Any) -> str:
    """A page has a link for each piece on it, and a table's links never change within a language."""
    return url_for(endpoint, **values)


def _beats(live: LiveTable, now: Snapshot) -> playback.BeatOf:
    view = fragment_cache.for_everyone(now, "public view", partial(now.referee.view, now.state, None))
    return SCREENS[now.table.game].beats(live.kit, view, [seat.bot for seat in now.table.seats])


def common(live: LiveTable, now: Snapshot) -> dict[str, Any]:
    """The variables that a table's page shares with its history."""
    screens = SCREENS[now.table.game]
    names = [seat.name for seat in now.table.seats]
    beats = None if now.table.cardboard else _beats(live, now)
    caption = partial(playback.caption, beat_of=beats, names=names) if beats else None
    narrator = Narrator(screens.phrasebook(live.kit, now.table.cards == "app"), names, now.read_event, caption)
    return {
        "game": live.game,
        "kit": live.kit,
        "table": now.table,
        "names": names,
        "names_of": lambda seats: [names[seat] for seat in seats],
        "badge": partial(screens.badge, live.kit),
        "say": narrator.line,
        "beat_of": beats and partial(playback.beat, beat_of=beats, names=names, say=narrator.line),
        "undo_warning": narrator.undo_warning,
        "rule": _rule_link(now.table),
        "result": now.result,
    }


def drawn_history(live: LiveTable, held: list[int], may_delete: bool) -> str:
    now = live.now
    variables = common(live, now)
    if badges := SCREENS[live.game.id].badges:
        variables["badge"] = badges(now.referee.view(now.state, None))
    entries = live.history(held[0] if len(held) == 1 else None)
    return render_template("history.html", entries=entries, held=held, may_delete=may_delete, **variables)


def drawn(live: LiveTable, held: list[int], shared: bool = False) -> str:
    with _drawing:
        return _draw(live, live.now, held, shared)


def _question(now: Snapshot, seat: int | None) -> str:
    asked = None if seat is None else now.step.question(seat)
    return "" if asked is None else f"{seat}-{asked}"


def _current(picks: Picks, question: str) -> Picks:
    """Without the taps that were towards an earlier decision, or another seat's."""
    if picks.pop("question", question) == question:
        return picks
    return Picks({name: value for name, value in picks.items() if name == "peek" or name.startswith("show-")})


def _has_next_level(live: LiveTable, now: Snapshot) -> bool:
    if not now.step.over or not now.result:
        return False
    return made_harder(live.game, now.table, beaten_bots(now.table, now.result)) != now.table


def _table_variables(live: LiveTable, now: Snapshot, held: list[int], phone: AtPhone, picks: Picks) -> dict[str, Any]:
    pending = None if phone.actor is None else now.pending[phone.actor]
    may_undo = bool(held) and now.step.undo_to is not None
    return {
        "url_for": partial(_address, now.table.id, current_language()),
        "for_each": partial(fragment_cache.for_each, now),
        "closed": request.args.getlist("closed"),
        "step": now.step,
        "waiting_for": now.waiting_for,
        "away": live.away(),
        "stuck": now.stuck,
        # What anyone may answer is nobody's turn.
        "is_own_turn": pending is not None and pending.seat is not None,
        "peeking": picks.number("peek") in held,
        "may_free": may_free(live, held),
        "may_seat_bot": why_no_stand_in(now.table) is None,
        "has_next_level": _has_next_level(live, now),
        "changed_rules": unread_changes(now, held),
        "notes": step_list.notes(now, held),
        "undoing": live.next_undo(now, held[0]) if may_undo and "show-undo" in picks else None,
        **phone._asdict(),
    }


def _draw(live: LiveTable, now: Snapshot, held: list[int], shared: bool) -> str:
    screens = SCREENS[now.table.game]
    unlisted = screens.unlisted
    picks = Picks({name: value for name, value in request.args.items() if name not in NOT_PICKS})
    phone = at_phone(now, held, picks, screens.has_secrets)
    prompt = None if phone.actor is None else now.step.prompts[phone.actor]
    question = _question(now, phone.actor)
    picks = _current(picks, question)

    draft = [] if phone.actor is None else now.progress[phone.actor].draft
    preview = live.preview(now, phone.actor, phone.viewer) if draft and phone.actor is not None else None
    lesson = lesson_shown(now)
    is_judged = lesson is not None and lesson.verdict is not None
    acting = None if preview or is_judged or phone.pass_to is not None else phone.actor

    place = now.place_of(held) if held else now.end
    if shared:
        happened = live.backlog(now, step_list.shared_screens_place(now, unlisted), None)
    else:
        happened = live.backlog(now, place, phone.viewer, "show-net" in picks) if held else Backlog()
    to_carry_out = happened if now.table.cardboard else Backlog()
    if shared:
        steps = step_list.for_shared_screen(to_carry_out.instructions, unlisted)
    else:
        steps = step_list.for_phone(now, to_carry_out.instructions, picks, unlisted)

    moment = Moment(
        kit=live.kit,
        view=now.referee.view(preview.state if preview else now.state, phone.viewer),
        decision=None if acting is None else now.pending[acting],
        actions=now.actions(acting),
        picks=picks,
        # Nobody taps a shared screen, so a game has no steps to lead it through.
        history=(lambda after: []) if shared else partial(live.history, phone.viewer),
        revision=now.step.revision,
        seated=bool(held),
        # What is drawn from a draft is for no other phone.
        for_everyone=partial(fragment_cache.for_everyone, now._replace(drawn={}) if preview else now),
        place=place if now.table.cardboard else now.end,
        backlog=Backlog() if shared else to_carry_out,
        backlog_from=partial(live.backlog, now, viewer=phone.viewer),
        drafting=preview is not None,
        bots=[seat.bot for seat in now.table.seats],
        held=held,
        cardboard=now.table.cardboard,
        found=partial(searches.found, now),
    )
    variables = {
        **common(live, now),
        **moment._asdict(),
        **_table_variables(live, now, held, phone, picks),
        "shared": shared,
        "prompt": prompt,
        "question": question,
        "steps": steps,
        "events": [event for _, event in steps.lines],
        "from_the_start": moment.place == Place(0),
        "end": now.end,
        "played_out": [] if now.table.cardboard else playback.played_out(happened.instructions),
        "lesson": lesson,
        "tips": screens.tips(moment) if held and not lesson and phone.pass_to is None else (),
        "turning_points": partial(screens.turning_points, moment._replace(history=partial(live.history, phone.viewer))),
        "preview": preview,
        "draft_length": len(draft),
        # A game sets this while something in its `steps` block must come before the decision.
        "covered": False,
        **screens.pages[now.table.mode](moment),
    }
    return render_template(f"{now.table.game}/{now.table.mode}.html", **variables)
