"""Every lesson is solved, and failed in each of its ways, through the real referee."""

import html
from uuid import uuid4

import pytest

from companion.games.registry import GAMES
from companion.tables.lesson_checks import _is_part
from components.lessons import read_course
from components.register import read_register
from tests.pages import words

LESSONS = [
    pytest.param(game, lesson, id=f"{game}-{lesson.id}") for game in GAMES for lesson in read_course(game).lessons
]


def after(phone, game, lesson, moves):
    """The lesson's page, once it has been begun and these moves made."""
    address = f"/learn/{game}/{lesson.id}"
    page = phone.post(address, follow_redirects=True).text
    api = "/api/v1/tables/" + page.partition('data-table="')[2].partition('"')[0]
    for move in moves:
        assert html.unescape(page).count(lesson.goal) == 1, "It was decided before its last move."
        body = {"id": uuid4().hex, "prompt": phone.get(api).json["prompt"], "action": move}
        response = phone.post(f"{api}/actions", json=body)
        assert response.status_code == 200, (response.json, phone.get(api).json["actions"])
        page = phone.get(address).text
    return page


@pytest.mark.parametrize(("game", "lesson"), LESSONS)
def test_a_lesson_is_failed_in_each_of_its_ways_and_then_solved(client, game, lesson):
    phone = client.phone()
    assert any(not mistake.when for mistake in lesson.mistakes), "A learner who uses up the moves must be told why."
    assert any(mistake.example for mistake in lesson.mistakes)
    for mistake in lesson.mistakes:
        assert mistake.example or not mistake.when
        if mistake.example:
            assert f"Not quite {mistake.why}" in words(after(phone, game, lesson, mistake.example))
    assert f"Well done {lesson.praise}" in words(after(phone, game, lesson, lesson.solution))
    assert client.host.table_count() == 0


@pytest.mark.parametrize("game", GAMES)
def test_the_lessons_teach_all_that_a_first_game_needs(game):
    course = read_course(game)
    taught = {rule for lesson in course.lessons for rule in lesson.rules}
    assert 6 <= len(course.lessons) <= 10
    assert set() < set(course.first_game_rules) <= taught <= {rule.id for rule in read_register(game)}


@pytest.mark.parametrize("game", GAMES)
def test_the_last_lesson_leads_into_a_first_game_on_the_screen_alone(client, game):
    phone, last = client.phone(), read_course(game).lessons[-1]
    assert f'action="/play/{game}"' in after(phone, game, last, last.solution)
    first, again = (phone.post(f"/play/{game}", data={"form_id": "a double tap"}) for _ in range(2))
    ((table, _),) = client.host.tables()
    assert first.location == again.location == f"/tables/{table.id}"
    assert (table.cardboard, table.taken) == (False, table.people)


def test_two_phones_have_a_lesson_each_and_a_lost_one_begins_again(client):
    lesson = read_course("ashes").lessons[0]
    first, second = client.phone(), client.phone()
    address = f"/learn/ashes/{lesson.id}"
    after(first, "ashes", lesson, lesson.solution)
    assert ["Well done" in phone.get(address).text for phone in (first, second)] == [True, False]
    client.host.lessons.close()
    assert lesson.goal in words(first.get(address).text)


def test_a_pattern_is_a_part_of_what_it_is_held_against():
    whole = {"seat": 1, "cells": ["A1", "B2"], "players": [{"points": 3}, {"points": 5}]}
    found = [
        {},
        {"cells": "B2"},
        {"cells": ["B2", "A1"]},
        {"players": {"1": {"points": 5}}},
        {"players": {"points": 3}},
    ]
    missing = [{"seat": 0}, {"cells": "C3"}, {"cells": ["A1", "C3"]}, {"players": {"0": {"points": 5}}}, {"round": 1}]
    assert [_is_part(part, whole) for part in found + missing] == [True] * 5 + [False] * 5
