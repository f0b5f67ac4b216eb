import shutil
from collections import Counter
from fractions import Fraction
from itertools import combinations

import icepool
import pytest
from msgspec.structs import replace

from components.ashes.battle import odds, resolve
from components.ashes.examples import example
from components.ashes.load import DATA, load
from components.ashes.rulebook import rulebook_text
from components.dice import percent
from components.errors import InputError

KIT = load()
GROUPS = {goal: [planet for planet in KIT.planets if goal in planet.code] for goal in "ABCDEFGHIK1234"}


def test_a2_a2a_forty_planets_each_with_a_code_and_a_name_of_its_own():
    assert [planet.number for planet in KIT.planets] == list(range(1, 41))
    assert {planet.code for planet in KIT.planets} == {a + b for a in "ABCDEFGHIK" for b in "1234"}
    assert len({planet.name for planet in KIT.planets}) == 40


def test_a3_population_and_morale_are_spread_evenly():
    assert Counter(planet.population for planet in KIT.planets) == {3: 10, 2: 19, 1: 11}
    assert {planet.morale for planet in KIT.planets} == {1, 2, 3, 4, 5, 6}
    for goals in ("ABCDEFGHIK", "1234"):
        totals = [sum(planet.population for planet in GROUPS[goal]) for goal in goals]
        assert max(totals) - min(totals) <= 1


@pytest.mark.parametrize("start", range(1, 41))
def test_a4_a4a_level_n_is_n_steps_by_the_shortest_way(start):
    reached, frontier = {start}, {start}
    for steps in (1, 2, 3, 4):
        frontier = {b for a in frontier for b in range(1, 41) if KIT.distances[b - 1][a - 1] == 1} - reached
        assert frontier == {b for b in range(1, 41) if KIT.distances[start - 1][b - 1] == steps} != set()
        reached |= frontier
    assert len(reached) == 40
    assert 7 <= len(KIT.neighbours(start)) <= 11


@pytest.mark.parametrize("goals", ["ABCDEFGHIK", "1234"])
def test_a4b_no_letter_or_digit_lies_much_closer_together_than_another(goals):
    apart = [[KIT.distance(a.number, b.number) for a, b in combinations(GROUPS[goal], 2)] for goal in goals]
    assert max(map(sum, apart)) <= 1.1 * min(map(sum, apart))
    assert len({steps.count(1) for steps in apart}) == 1


@pytest.mark.parametrize("attackers", range(1, 7))
def test_odds_equal_icepools(attackers):
    attack = attackers @ icepool.d6
    for defenders in range(1, 19):
        defence = defenders @ icepool.d6
        expected = (
            (attack > defence).probability(True),
            (defence // 6).clip(None, attackers).mean(),
            (attack // 6).clip(None, defenders).mean(),
        )
        assert odds(KIT.rules, attackers, defenders) == tuple(float(Fraction(part)) for part in expected)
        assert odds(KIT.rules, attackers, defenders, 4).win == float((attack > defence + 4).probability(True))


@pytest.mark.parametrize(
    ("sides", "sums", "expected"),
    [
        ((2, 2), (7, 7), (False, 1, 1)),
        ((2, 2), (8, 7), (True, 1, 1)),
        ((1, 1), (5, 4), (True, 0, 0)),
        ((6, 1), (36, 6), (True, 1, 1)),
        ((1, 18), (6, 108), (False, 1, 1)),
    ],
)
def test_a12_a13_the_greater_sum_wins_and_each_six_destroys_a_ship(sides, sums, expected):
    assert resolve(KIT.rules, *sides, *sums) == expected


def test_a_chance_is_never_rounded_to_impossible_or_certain():
    assert [percent(chance) for chance in (0, 0.0001, 0.5, 0.9999, 1)] == ["0%", "<1%", "50%", ">99%", "100%"]


def test_the_rulebooks_example_can_happen():
    start, target = example(KIT)
    assert (KIT.distance(start, target), KIT.planet(target).population) == (1, 3)


@pytest.fixture
def edited(tmp_path):
    def edit(name, old, new):
        folder = shutil.copytree(DATA, tmp_path / "data")
        text = (folder / name).read_text()
        assert old in text
        (folder / name).write_text(text.replace(old, new, 1))
        return folder

    return edit


def test_the_rulebook_tells_a_house_kits_own_numbers():
    own = replace(KIT, rules=replace(KIT.rules, refill_limit=7))
    ours, theirs = (" ".join(rulebook_text(kit).split()) for kit in (KIT, own))
    for words in ("**fewer than 4**", "A round in pictures"):
        assert (words in ours, words in theirs) == (True, False), words
    assert "**fewer than 7**" in theirs


def test_the_rulebook_takes_its_numbers_from_the_data(edited):
    text = rulebook_text(load(edited("rules.toml", "last_round = 50", "last_round = 33")))
    assert "after round 33" in text
    assert "${" not in text


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("planets.csv", "B1", "A1", "A1"),
        ("planets.csv", "A1,3", "A1,many", "population"),
        ("distances.csv", "\n1,0,2", "\n1,0,3", "distances.csv"),
        ("rules.toml", "[3, 6, 6, 9]", "[2, 6]", "each home planet needs a ship"),
        ("rules.toml", "last_round", "final_round", "final_round"),
    ],
)
def test_faulty_data_is_refused_by_name(edited, name, old, new, cause):
    with pytest.raises(InputError, match=cause):
        load(edited(name, old, new))
