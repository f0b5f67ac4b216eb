"""The campaign on paper."""

import json
from collections import Counter

import pypdfium2
import pytest

from companion.engine.simulation import Match, play
from companion.games.registry import GAMES
from components.language import MADE_UP, speaking
from components.utilizers.campaign import in_play, starting_pieces
from components.utilizers.hexes import names
from components.utilizers.load import load
from generator.art.scene import Text, walk
from generator.build.game_files import make_game
from generator.checks.faces import face_faults
from generator.games.utilizers.edition import EDITION
from generator.games.utilizers.missions.briefing import briefing
from generator.games.utilizers.missions.log_sheet import log_sheet
from generator.games.utilizers.missions.needs import carried_to, needs, new_needs
from generator.games.utilizers.missions.rules_pages import earlier_rules, new_rules
from generator.model import Job
from generator.sheets.paper import PAPERS, Printer
from tests.kits import edited, our_rows, put, run
from tests.made_up import unmarked
from tests.overlaps import overlaps
from tests.pdfs import text_of

KIT = load()
each_mission = pytest.mark.parametrize("mission", KIT.missions, ids=lambda mission: mission.number)


def pages_in(pdfs):
    return sum(len(pypdfium2.PdfDocument(pdf)) for pdf in pdfs)


def words_on(pages):
    return " ".join(shape.text for page in pages for shape in walk(page.shapes) if isinstance(shape, Text))


@pytest.mark.slow
def test_the_first_mission_is_six_pages_and_a_quarter_of_an_hour(tmp_path):
    result = run("print", "utilizers", "--mission", 1, "--players", 2, "--no-backs", "--out", tmp_path)
    folder = tmp_path / "utilizers"
    assert "Open mission.pdf first. Sheets: 6. Time to build: about 15 minutes." in result.output
    assert pages_in(folder.glob("*.pdf")) == 6
    ids = {piece["id"] for piece in json.loads((folder / "manifest.json").read_text())["pieces"]}
    assert {"map-1", "map-4", *(card.id for card in KIT.missions[0].cards)} < ids
    on_the_map = set(text_of(folder / "map.pdf").split())
    assert set(names(in_play(KIT, 1, 2).region)) <= on_the_map
    assert "own story" in text_of(folder / "mission.pdf")


@pytest.mark.slow
def test_it_is_still_six_pages_on_the_shortest_paper_for_three_in_a_longer_language():
    job = Job(Printer(PAPERS["letter"]), "", players=3, backs=False, mission=1, language=MADE_UP)
    made = make_game(EDITION, job, (), KIT)
    assert pages_in(made.pdfs.values()) == 6
    assert made.minutes <= 15


@each_mission
def test_a_missions_story_and_new_rules_take_a_page_each_in_a_longer_language(mission):
    with speaking(MADE_UP):
        story, rules = briefing(KIT, mission, 3), new_rules(KIT, mission, 3)
        pages = [*story, *rules, *earlier_rules(KIT, mission, 3), *log_sheet(KIT)]
    assert (len(story), len(rules)) == (1, 1)
    assert [str(fault) for page in pages for fault in face_faults("page", page, 0)] == []
    assert [found for page in pages for found in overlaps(page)] == []
    assert unmarked(words_on(pages)) == set()


def test_each_rule_is_taught_once_when_its_pieces_come():
    pages = [words_on(new_rules(KIT, mission, 2)) for mission in KIT.missions]
    first_taught = {"Surround.": 1, "Cruiser.": 2, "Unpack.": 2, "Credits.": 3, "Build.": 3, "Base.": 4, "Sectors.": 5}
    for rule, number in first_taught.items():
        assert [index for index, page in enumerate(pages, 1) if rule in page] == [number], rule
    assert ["use portal" in page for page in pages] == [False, True, True, True, False]
    assert "For 3, use portal 2. For 4, use portal 5." in pages[1]
    assert "Surround." in words_on(earlier_rules(KIT, KIT.missions[2], 2))


def test_the_log_has_every_reward_and_mark():
    log = words_on(log_sheet(KIT))
    carried = [each for mission in KIT.missions for each in (*mission.rewards, mission.mark) if each]
    assert len(carried) == 12
    assert all(each.name in log for each in carried)


def test_what_is_new_adds_up_to_all_that_is_needed_and_has_nothing_twice():
    def listed(wanted):
        return Counter(each for group in wanted for each in group)

    so_far = Counter()
    for mission in KIT.missions:
        so_far += listed(new_needs(KIT, mission.number, 3))
        assert listed(needs(KIT, mission.number, 3)) <= so_far
    assert set(so_far.values()) == {1}


@each_mission
def test_there_is_a_token_for_every_set_up_with_its_rewards_and_marks(mission):
    printed = Counter(kind for kind, _ in needs(KIT, mission.number, 3).tokens)
    for opponents in (1, 2, 3):
        for carried in [[], *([each.id] for each in carried_to(KIT, mission))]:
            kit = in_play(KIT, mission.number, opponents, carried)
            placed = starting_pieces(kit, ["anarchy", "union", "monarchy"][:opponents], carried)
            assert Counter((each.piece, each.side - 1 if each.side else None) for each in placed) <= printed


@pytest.mark.slow
@pytest.mark.parametrize("number", [2, 3, 4])
def test_simulated_missions_need_no_more_tokens_than_are_printed(number):
    printed, seen = Counter(kind for kind, _ in needs(KIT, number, 2).tokens), Counter()

    def count(state, events):
        for name, cells in state.board.layers().items():
            piece, _, seat = name.partition("-")
            kind = piece, int(seat) - 1 if seat else None
            seen[kind] = max(seen[kind], cells.bit_count())

    for enemy in ("deck", "easy"):
        match = Match(GAMES["utilizers"], KIT, [enemy, "easy", "easy"], {"mission": number}, ("utilizers", None, None))
        assert play(match, "tokens", count).result
    assert seen["ship", None] > 0
    assert seen - printed == Counter()


@pytest.mark.slow
def test_a_mission_that_a_house_kit_adds_prints_and_exports(tmp_path):
    header, first, *others = our_rows("missions.csv", "utilizers")
    added = dict(zip(header, first, strict=True)) | {"number": "6", "title": "Łódź Again", "rounds": "9"}
    put(tmp_path, "missions.csv", [header, first, *others, list(added.values())], "utilizers")
    set_ups = our_rows("set_ups.csv", "utilizers")
    put(tmp_path, "set_ups.csv", [*set_ups, *(["6", *row[1:]] for row in set_ups if row[0] == "1")], "utilizers")
    options = ("utilizers", "--mission", 6, "--kit", tmp_path, "--out", tmp_path / "out")
    assert run("print", *options, "--only", "mission", "--only", "log").exit_code == 0
    folder = tmp_path / "out" / "utilizers"
    text = " ".join(text_of(folder / "mission.pdf").split())
    assert [words for words in ("ŁÓDŹ AGAIN", "through round 9", "Not in this mission.") if words not in text] == []
    assert "Mission 6: Łódź Again" in text_of(folder / "log.pdf")
    assert run("export", "--format", "svg", *options, "--only", "tokens").exit_code == 0


@pytest.mark.slow
def test_kit_check_names_a_missions_text_that_does_not_fit(tmp_path):
    put(
        tmp_path,
        "missions.csv",
        edited("missions.csv", {(3, "story"): "Far too long. " * 100}, "utilizers"),
        "utilizers",
    )
    result = run("kit", "check", tmp_path)
    assert result.exit_code == 1
    assert [words for words in ("missions.csv", "row 3", "story", "does not fit") if words not in result.stderr] == []


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("utilizers --mission 6", "has missions 1 to 5"),
        ("ashes --mission 1", "has no missions"),
        ("--mission 1", "Name the one game"),
        ("utilizers --only-new", "goes with --mission"),
        ("utilizers --mission 2 --map-seed 4", "on the standard map"),
    ],
)
def test_a_mission_that_cannot_be_printed_is_refused_with_the_cause(tmp_path, arguments, cause):
    result = run("print", *arguments.split(), "--out", tmp_path / "out")
    assert (result.exit_code != 0, cause in result.stderr, (tmp_path / "out").exists()) == (True, True, False)
