"""An old house kit plays today's rules: its owner's changes stay, and all else follows today's values."""

import csv
import io
import shutil
import tomllib
from pathlib import Path

import pytest

from companion.games.registry import GAMES
from components.housekit.folder import FORMAT, load_kits
from components.housekit.migrations.released import RELEASED_FORMATS, changes_of, released_text
from components.housekit.migrations.rewriting import upgrade_notes
from tests.kits import OURS, as_csv, edited, our_rows, put, run
from tests.workbooks import workbook

SAVED = Path(__file__).with_name("saved")
KITS = ["house-kit-1", "house-kit-1-edited", "house-kit-2-edited"]


def loaded(kit):
    return load_kits(kit, {game.id: game.load_kit for game in GAMES.values()})


def copied(name, tmp_path):
    return Path(shutil.copytree(SAVED / name, tmp_path / "kit"))


def files(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def released_rows(kit_format, game, name):
    return list(csv.reader(io.StringIO(released_text(kit_format, game, name))))


def old_kit(kit, kit_format, name, content, game="ashes"):
    put(kit, name, content, game)
    (kit / "kit.toml").write_text(f"format = {kit_format}")
    return kit


def same_changes_today(name, kit):
    """What scripts/make_saved_games.py changed in that kit, made in a kit of today. Retired settings cannot be."""
    kit.mkdir()
    if name == "house-kit-1":
        return kit
    put(kit, "rules.toml", "largest_attack = 5")
    put(kit, "planets.csv", edited("planets.csv", {(2, "name"): "Łódź Prime", (2, "morale"): "4"}))
    put(kit, "rules.toml", "start_points = 7\nhand_limit = 5", "black-angel")
    put(kit, "rules.toml", "rounds = 14", "utilizers")
    changes = [("utilizers", "civilizations.csv", "motto", "One wall is enough.")]
    if name == "house-kit-2-edited":
        changes += [
            ("black-angel", "delegations.csv", "name", "Größe Oracle"),
            ("black-angel", "technologies.csv", "gain", "3 resource"),
            ("utilizers", "prices.csv", "ship", "2"),
        ]
    for game, file, column, text in changes:
        put(kit, file, edited(file, {(2, column): text}, game), game)
    return kit


@pytest.mark.parametrize("name", KITS)
def test_it_is_todays_kit_with_the_same_changes_before_and_after_it_is_rewritten(tmp_path, name):
    kit = copied(name, tmp_path)
    expected = loaded(same_changes_today(name, tmp_path / "today"))
    assert loaded(kit) == expected
    assert files(kit) == files(SAVED / name)

    assert "is upgraded" in run("kit", "upgrade", kit).stdout
    assert loaded(kit) == expected
    assert tomllib.loads((kit / "kit.toml").read_text())["format"] == FORMAT
    assert files(kit) | files(kit / "before-upgrade") == files(kit) | files(SAVED / name)
    assert (run("kit", "upgrade", kit).stdout, upgrade_notes(kit)) == (f"{kit} is up to date.\n", [])


def test_an_untouched_kit_is_rewritten_as_a_new_one(tmp_path):
    kit = copied("house-kit-1", tmp_path)
    run("kit", "upgrade", kit)
    shutil.rmtree(kit / "before-upgrade")
    run("kit", "new", tmp_path / "new")
    assert files(kit).items() <= files(tmp_path / "new").items()


@pytest.mark.parametrize("name", KITS)
@pytest.mark.slow
def test_every_part_prints_and_the_owner_is_told_once(tmp_path, name):
    result = run("print", "--kit", SAVED / name, "--out", tmp_path)
    assert result.exit_code == 0, result.output
    assert result.stderr.count("starfold kit upgrade") == 1
    assert {path.parent.name for path in tmp_path.glob("*/rulebook.pdf")} == set(GAMES)


@pytest.mark.slow
def test_the_check_names_each_retired_setting_and_refuses_none():
    result = run("kit", "check", SAVED / "house-kit-2-edited")
    assert (result.exit_code, "has no problems" in result.stdout) == (0, True)
    for told in (
        "ashes/rules.toml: home_fleet_limit is retired, so your 12 has no effect.",
        "ashes/rules.toml: exchange_draws is retired, so your 2 has no effect.",
        "black-angel/rules.toml: old_tiles is retired, so your 1 has no effect.",
        "utilizers/rules.toml: guard_defence = 0 stood for a rule that is retired, so today's 1 is used.",
        "utilizers/rules.toml: these are retired: routed_below, free_approaches, attacks_in_first_round,",
    ):
        assert told in result.stderr


@pytest.mark.parametrize("kit_format", [None, *RELEASED_FORMATS, FORMAT])
@pytest.mark.parametrize("game", GAMES)
def test_no_setting_that_a_release_had_is_refused_in_any_kit(tmp_path, game, kit_format):
    today = tomllib.loads((OURS[game] / "rules.toml").read_text(encoding="utf-8"))
    released = {name for each in RELEASED_FORMATS for name in tomllib.loads(released_text(each, game, "rules.toml"))}
    gone = released - today.keys()
    old_kit(tmp_path, kit_format, "rules.toml", "\n".join(f"{name} = 3" for name in gone), game)
    if kit_format is None:
        (tmp_path / "kit.toml").unlink()
    rules = loaded(tmp_path)[game].rules
    renamed = changes_of(game).renamed
    assert all(getattr(rules, name) == 3 for name in renamed.values())
    assert set(changes_of(game).never_zero) <= today.keys()
    told = run("kit", "upgrade", tmp_path).stdout
    assert all(name in told for name in gone)
    assert loaded(tmp_path)[game].rules == rules


def test_a_kit_with_no_kit_toml_plays_todays_rules_and_keeps_what_is_written(tmp_path):
    assert loaded(tmp_path) == loaded(None)
    kit = copied("house-kit-1", tmp_path)
    (kit / "kit.toml").unlink()
    assert loaded(kit) == loaded(None)
    # The first release had 40, and nothing says that this was copied from it.
    (kit / "ashes" / "rules.toml").write_text("last_round = 40")
    assert loaded(kit)["ashes"].rules.last_round == 40


def test_a_value_is_untouched_however_it_is_spelt(tmp_path):
    old_kit(tmp_path, 1, "rules.toml", 'Last_Round = "40"\nstart_fleet = [3.0, 8, 9]')
    header, *rows = released_rows(1, "utilizers", "civilizations.csv")
    shouted = [[cell.upper() if cell in ("true", "false") else cell for cell in row] for row in rows]
    old_kit(tmp_path, 1, "civilizations.csv", as_csv([header, *shouted], ";", "\r\n"), "utilizers")
    fleets = released_rows(1, "utilizers", "fleets.csv")
    old_kit(tmp_path, 1, "fleets.xlsx", workbook(("Mine", [row[::-1] for row in fleets])), "utilizers")
    assert loaded(tmp_path) == loaded(None)
    run("kit", "upgrade", tmp_path)
    assert loaded(tmp_path) == loaded(None)


def test_rows_and_columns_that_an_owner_added_or_removed_stay_so(tmp_path):
    header, first, _, third, *others = released_rows(1, "black-angel", "delegations.csv")
    third[header.index("gain")] = "9 point"
    mine = ["D99", "My Own", "orange", "permanent", "", "1 point"]
    rows = [[*header, "notes"], [*first, "keep, this"], third, *others, mine]
    old_kit(tmp_path, 1, "delegations.csv", rows, "black-angel")
    cards = loaded(tmp_path)["black-angel"].delegations
    today = loaded(None)["black-angel"].delegations
    assert (cards.keys() ^ today.keys(), cards["D01"], cards["D99"].name) == ({"D02", "D99"}, today["D01"], "My Own")
    assert (cards["D03"].name, cards["D03"].effect.gain) == (today["D03"].name, (("point", 9),))
    run("kit", "upgrade", tmp_path)
    assert loaded(tmp_path)["black-angel"].delegations == cards
    assert '"keep, this"' in (tmp_path / "black-angel" / "delegations.csv").read_text(encoding="utf-8")


def test_a_first_release_fleet_above_todays_limit_raises_that_limit(tmp_path):
    header, first, *others = released_rows(1, "utilizers", "fleets.csv")
    first[header.index("cruisers")] = "3"
    fleet = loaded(old_kit(tmp_path, 1, "fleets.csv", [header, first, *others], "utilizers"))["utilizers"].fleets[0]
    assert (fleet.cruisers, fleet.most_cruisers, fleet.income) == (3, 3, loaded(None)["utilizers"].fleets[0].income)


def test_a_problem_in_an_old_list_is_reported_at_the_owners_row(tmp_path):
    rows = released_rows(1, "utilizers", "fleets.csv")
    rows[2][2] = "many"
    old_kit(tmp_path, 1, "fleets.csv", [["My fleets"], [], *rows], "utilizers")
    assert "fleets.csv, row 5, column ships: 'many' is not a number" in run("kit", "check", tmp_path).stderr


@pytest.mark.parametrize(("encoding", "name"), [("cp1250", "Łódź"), ("cp1251", "Їжак"), ("utf-16", "Größe")])
def test_a_kit_that_relied_on_guessing_is_converted(tmp_path, encoding, name):
    rows = our_rows("planets.csv")
    rows[3][1] = name
    old_kit(tmp_path, 2, "planets.csv", as_csv(rows, ";", "\r\n").encode(encoding))
    before = files(tmp_path)
    refused = run("kit", "upgrade", tmp_path)
    assert (refused.exit_code, "--encoding" in refused.stderr, files(tmp_path)) == (1, True, before)
    assert repr(name) in run("kit", "upgrade", tmp_path, "--encoding", encoding).stdout
    assert loaded(tmp_path)["ashes"].planets[2].name == name
    assert before.items() <= files(tmp_path / "before-upgrade").items()


def test_an_upgrade_never_writes_over_the_files_that_an_earlier_one_kept(tmp_path):
    for ships in (4, 5):
        run("kit", "upgrade", old_kit(tmp_path, 1, "rules.toml", f"largest_attack = {ships}"))
    kept = sorted(path.read_text() for path in tmp_path.glob("before-upgrade*/ashes/rules.toml"))
    assert kept == ["largest_attack = 4", "largest_attack = 5"]
