"""`kit check` finds whatever `print` would."""

from dataclasses import replace

import pytest

from components.errors import InputError
from generator.build.game_files import make_game
from generator.checks.house_kit import check_drawing
from generator.games.registry import EDITIONS
from generator.model import PLAIN_PAPER, Booklet, Envelope, HouseholdPart, Job, Part
from generator.sheets.paper import Printer
from tests.kits import put, run
from tests.pdfs import URL
from tests.samples import card, sample_game

LONG = "Far too long " * 40
CARDS = [card(f"C{number}") for number in range(10)]


def book_with_a_fault_when_quick(kit, job):
    text = "A snowman: ☃" if job.build == "quick" else "Fine."
    book = Booklet(text, {}, lambda width: EDITIONS["ashes"].cover("Rules", width))
    return [Part("rulebook", "Rulebook", PLAIN_PAPER, lambda: book)]


@pytest.mark.parametrize(
    ("build", "changes", "text"),
    [
        ("full", {"envelopes": lambda *_: [Envelope(LONG, "Ships", "#000000")]}, "Far too long"),
        ("full", {"title": LONG, "envelopes": lambda *_: []}, "Far too long"),
        ("full", {"household": lambda *_: [HouseholdPart(1, "☃", "Luck")]}, "☃"),
        ("quick", {"parts": book_with_a_fault_when_quick}, "☃"),
    ],
    ids=["envelope", "tuck box", "guide", "quick rulebook"],
)
def test_a_fault_in_any_part_of_either_build_is_found(tmp_path, build, changes, text):
    edition = replace(sample_game(CARDS), **changes)
    kit, job = edition.load_kit(), Job(Printer(), URL)
    with pytest.raises(InputError, match=text):
        make_game(edition, replace(job, build=build), (), kit)
    problems = check_drawing(edition, kit, job, tmp_path / "ashes").problems
    assert any(text in str(problem) for problem in problems)


@pytest.mark.slow
def test_a_text_that_does_not_fit_on_the_utilizers_aid_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr("components.utilizers.summary.collecting", lambda rules: LONG)
    put(tmp_path, "rules.toml", "rounds = 15", "utilizers")
    result = run("kit", "check", tmp_path)
    assert (result.exit_code, "The player aid: 'Far too long" in result.stderr) == (1, True)
