import pickle

import pytest
from babel.messages import Catalog
from babel.messages.mofile import write_mo
from markupsafe import Markup

from companion.engine.protocol import RuleError
from companion.web.language import tr_in_template
from components.language import Message, catalogue, kit_text, listed, messages, speaking, tr
from components.language.made_up import made_up
from tests.made_up import unmarked

SHIPS = Message("{count, plural, one {# ship} other {# ships}}")
UKRAINIAN = {
    "Remove {piece}.": "Приберіть {piece, case, accusative}.",
    "base": "{case, select, accusative {базу} other {база}}",
    "{count, plural, one {# ship} other {# ships}}": (
        "{count, plural, one {# корабель} few {# кораблі} other {# кораблів}}"
    ),
    "{sent} against {held}": "{sent} проти {held}",
    "Sun": "Сонце",
}


def forget_catalogues():
    catalogue._compiled.cache_clear()
    messages._nodes.cache_clear()


@pytest.fixture
def ukrainian(tmp_path, monkeypatch):
    """A language is a folder with a catalogue in it, and nothing else."""
    catalog = Catalog(locale="uk", fuzzy=False)
    for english, words in UKRAINIAN.items():
        catalog.add(english, words)
    (tmp_path / "uk").mkdir()
    with (tmp_path / "uk" / "messages.mo").open("wb") as file:
        write_mo(file, catalog)
    monkeypatch.setattr(catalogue, "LOCALES", tmp_path)
    forget_catalogues()
    with speaking("uk"):
        yield
    forget_catalogues()


def test_english_counts_lists_and_choices():
    assert [str(SHIPS(count=count)) for count in (0, 1, 2)] == ["0 ships", "1 ship", "2 ships"]
    assert tr("On {cells}.", cells=["A1", "B2", "C3"]) == "On A1, B2 and C3."
    assert tr("On {cells, list, or}.", cells=("A1", "B2")) == "On A1 or B2."
    assert tr("{name}'s {own, select, true {own} other {other}} turn", name="Ada", own=True) == "Ada's own turn"
    assert tr("{n, plural, =0 {none} other {#}}", n=0) == "none"
    assert listed([]) == ""


def test_a_translation_declines_a_piece_and_has_its_own_plurals_and_lists(ukrainian):
    assert tr("Remove {piece}.", piece=Message("base")) == "Приберіть базу."
    assert tr("Remove {piece}.", piece=[Message("base"), SHIPS(count=2)]) == "Приберіть базу і 2 кораблі."  # noqa: RUF001
    assert tr("{sent} against {held}", sent=SHIPS(count=21), held=SHIPS(count=11)) == "21 корабель проти 11 кораблів"
    assert tr("{odds}", odds=2.5) == "2,5"


def test_our_text_in_a_kit_is_translated_and_an_owners_is_not(ukrainian):
    assert str(kit_text("Sun")) == "Сонце"
    assert str(kit_text("Bob's {own} #1")) == "Bob's {own} #1"


def test_a_refusal_crosses_processes_and_is_worded_when_it_is_shown(request):
    error = pickle.loads(pickle.dumps(RuleError("Remove {piece}.", piece=Message("base"))))
    assert str(error) == "Remove base."
    request.getfixturevalue("ukrainian")
    assert str(error) == "Приберіть базу."


def test_in_a_template_facts_stay_text():
    assert tr_in_template("<b>{name}</b> wins", name="<i>") == "<b>&lt;i&gt;</b> wins"
    assert tr_in_template("{name}'s turn", name="<i>") == "&lt;i&gt;&#39;s turn"
    assert tr_in_template("{badge} {names}", badge=Markup("<svg/>"), names=["<", "&"]) == "<svg/> &lt; and &amp;"


def test_the_made_up_language_is_marked_and_a_third_longer_and_keeps_its_syntax():
    assert not unmarked(made_up("The quick brown fox jumps over the lazy dog"))
    assert len(made_up("abcdefghijkl")) == 16
    assert made_up('<a href="{url}">{n, plural, one {a} other {#}}</a> [o](figure:x)') == (
        '<a href="{url}">{n, plural, one {á} other {#}}</a> [ö](figure:x)'
    )
