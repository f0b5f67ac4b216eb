"""Positions with a known best answer."""

from random import Random

import pytest

from companion.engine.protocol import Setup
from companion.games.utilizers.bots.play import choose
from companion.games.utilizers.bots.utilizers.threat import threat
from companion.games.utilizers.tracked.actions import Attack, Done, Go, Load, Research, Scrap, TakeRole, Work
from companion.games.utilizers.tracked.state import Choice
from tests.companion.utilizers.positions import KIT, REFEREE, Position, fleet

TWO = {"supply": "C4", "attack": "N4"}
THREE = TWO | {"transport": "N12"}
ESCORTS = "B4 D4 M4 P4"


def bot_plays(position, level, until, die=6):
    """Gives its actions."""
    taken = []
    while not position.state.result and position.state.phase != until:
        if (decision := position.decision).chance:
            position.do(die)
            continue
        taken += (plan := choose(KIT, REFEREE.view(position.state, decision.seat), position.legal, level, Random(1)))
        position.do(*plan)
    return taken


# With what each needs, if that is more than moving.
WINS = {
    "enter the last ship": ({"ship": fleet(5, 5, 5, 4), "reserve": 1}, "fleet", None),
    "enter in the thin sector": ({"ship": fleet(8, 6, 4, 0), "reserve": 2}, "fleet", None),
    "unpack and enter twice": ({"ship": fleet(5, 5, 5, 2) + " F4", "block": "H4"}, "fleet", None),
    "cross a border": ({"ship": fleet(7, 1, 6, 5) + " H4", "left": 1}, "fleet", None),
    "jump between purple planets": ({"ship": fleet(5, 8, 6, 1), "left": 1}, "fleet", None),
    "leave it to the reinforcements": (
        {"sides": "chaos union anarchy", "ship": fleet(8, 6, 4, 0), "left": 0},
        "fleet",
        None,
    ),
    "carry two over a border": ({"ship": fleet(6, 0, 6, 6) + " G4 H5", "transport": "H4", "left": 1}, "fleet", Load),
    "bring the last escort": (THREE | {"ship": ESCORTS + " M12 Q11", "left": 1}, "three-motherships", None),
    "enter the last escort": (
        TWO | {"transport": "P13", "ship": ESCORTS + " N13", "reserve": 1, "left": 1},
        "three-motherships",
        None,
    ),
    "part a shared escort": (
        THREE | {"supply": "H4", "attack": "K4", "ship": "G4 J4 L4 E4 M12 P12", "left": 1},
        "three-motherships",
        None,
    ),
    "move a mothership to its escorts": (
        THREE | {"transport": "Q11", "ship": ESCORTS + " M12 P12", "left": 1},
        "three-motherships",
        None,
    ),
    "leave the centre": (
        THREE | {"transport": "L12", "ship": ESCORTS + " M12 P12", "left": 1},
        "three-motherships",
        None,
    ),
    "build the third": (
        TWO | {"ship": ESCORTS + " M12 N13", "block": "N12 P12 Q12 R12", "left": 0},
        "three-motherships",
        None,
    ),
    "scrap for the third": (
        TWO | {"ship": ESCORTS + " M12 N13 R12 S12", "block": "N12 P12 Q12", "left": 0},
        "three-motherships",
        Scrap,
    ),
    "tow for the third": (
        TWO | {"ship": ESCORTS + " M12 N13 T12", "block": "N12 P12 Q12 T13", "left": 1},
        "three-motherships",
        Load,
    ),
    "carry the escorts along": (
        TWO | {"transport": "R7", "ship": ESCORTS + " S7 Q7", "left": 1},
        "three-motherships",
        Load,
    ),
    "risk the only jump": (
        TWO | {"transport": "F5", "ship": ESCORTS + " J14 J16", "left": 1},
        "three-motherships",
        None,
    ),
    "escort the fourth": (
        THREE | {"universal": "C12", "role": "supply", "ship": "B4 M4 M12 A11", "left": 1},
        "four-motherships",
        None,
    ),
    "build the fourth": (
        THREE | {"ship": "B4 M4 M12 A11", "block": "A10 B10 C10 D10", "left": 0},
        "four-motherships",
        None,
    ),
    "post the fourth": (
        THREE | {"universal": "B9", "role": "supply", "ship": "B4 M4 M12 A11", "left": 1},
        "four-motherships",
        None,
    ),
}


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize("name", WINS)
def test_it_takes_a_win_in_this_turn(name, level):
    pieces, goal, needed = WINS[name]
    assert Position(**pieces).end_turn().ending is None
    taken = bot_plays(position := Position(**pieces), level, "work")
    assert position.ending == goal
    assert not needed or any(isinstance(action, needed) for action in taken)


def test_the_universal_becomes_a_transport_to_win():
    position = Position(**TWO, universal="R7", ship=ESCORTS + " S7 Q7", left=1)
    position.state.tasks.append(Choice("role"))
    assert bot_plays(position, "normal", "work")[0] == TakeRole("transport")
    assert position.ending == "three-motherships"


def test_it_prefers_a_sure_win_to_a_jump():
    position = Position(**THREE, ship=ESCORTS + " M12 Q11 F5", left=1)
    bot_plays(position, "normal", "work", die=1)
    assert position.ending == "three-motherships"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_saves_its_mothership_from_two_hunters(level):
    position = Position(supply="B2", ship="A1 A3", ship_1="E2 E1", left=1)
    bot_plays(position, level, "work", die=1)
    # With no work order, since drives would take the hunters a cell further.
    bot_plays(position.do(Done()), "hard", "operations")
    assert position.cells("supply")


def test_it_surrounds_a_cruiser_with_a_reinforcement():
    position = Position("chaos union", ship="G4 F3", cruiser_1="F4", left=0)
    bot_plays(position, "normal", "work")
    assert not position.cells("cruiser-1")


def test_it_builds_a_supply_from_a_chain_and_says_why():
    position = Position(attack="E2", block="F2 G2 H2 J2", left=0)
    assert {action.why for action in bot_plays(position, "normal", "work", die=1)} - {None} == {"mothership"}
    assert position.cells("supply")


def test_it_names_a_raid_as_its_reason():
    position = Position(reserve=6, supply="A2", ship="A1", colony_1="D7")
    position.state.persona = "raider"
    plan = choose(KIT, position.referee.view(position.state, 0), position.legal, "normal", Random(1))
    assert ("raids", "D7") in {(action.why, action.about) for action in plan}


def test_it_makes_way_for_ships_that_its_own_keep_from_a_colony():
    # D5 can get next to the colony only on a cell that C6 or D6 leaves.
    position = Position(ship="C6 D6 D5 E7", colony_1="D7", left=2)
    position.state.persona = "raider"
    bot_plays(position, "normal", "work")
    assert not position.cells("colony-1")


def civilization_plays(level, **pieces):
    return bot_plays(position := Position(phase="moves", reserve=1, **pieces), level, "operations"), position


@pytest.mark.parametrize("level", ["normal", "hard"])
class TestCivilizations:
    def test_hunt_the_lone_ship(self, level):
        _, position = civilization_plays(level, ship="E2 L2 M2", ship_1="H2")
        assert position.cells("ship") == {"L2", "M2"}

    def test_pair_up_on_a_mothership(self, level):
        taken, position = civilization_plays(level, supply="H2", ship="A17", ship_1="E2 L2")
        assert [action.why for action in taken if isinstance(action, Go)] == ["pairs", "pairs"]
        assert not position.cells("supply")

    def test_break_the_chain_that_would_win(self, level):
        pieces = TWO | {"ship": ESCORTS + " M12 N13", "block": "N12 P12 Q12 R12", "ship_1": "T12"}
        assert threat(KIT, Position(**pieces).state).goal == "three-motherships"
        _, position = civilization_plays(level, **pieces)
        assert len(position.cells("block")) == 3

    def test_guard_a_besieged_planet(self, level):
        _, position = civilization_plays(level, ship="Q4 S4 R3 S3", headquarters_1="R4", ship_1="T5")
        assert position.cells("ship-1") < {"R5", "S5"}

    def test_build_before_research(self, level):
        position = Position(phase="work", ship="A17", headquarters_1="K12", credits=8)
        assert isinstance(bot_plays(position, level, "moves")[0], Work)
        position = Position(
            phase="work", ship=fleet(0, 4, 4, 4), headquarters_1="K12", ship_1="A1 B1 A2", cruiser_1="A3", credits=8
        )
        assert isinstance(bot_plays(position, level, "moves")[0], Research)

    def test_shoot_the_mothership_first(self, level):
        position = Position(phase="counterattacks", supply="F4", ship="H4 J4", ship_1="G4 G5")
        assert bot_plays(position, level, "operations")[0] == Attack("F4", ("G4", "G5"))


@pytest.mark.parametrize(
    ("persona", "openings"),
    [
        ("raider", {"attack", "universal"}),
        ("swarm", {"supply", "universal", "transport"}),
        ("builder", {"supply", "universal"}),
    ],
)
def test_each_persona_has_its_own_openings(persona, openings):
    state = REFEREE.opening(Setup((None, None), {"persona": persona}, ("normal", None)), Random(1))
    legal = REFEREE.actions(state, REFEREE.decisions(state)[0])
    picks = [choose(KIT, REFEREE.view(state, 0), legal, "normal", Random(seed)) for seed in range(20)]
    assert {pick.mothership for (pick,) in picks} == openings


def test_the_warning_names_the_income_rolls_that_it_depends_on():
    assert threat(KIT, Position(**TWO, ship=ESCORTS).state) is None
    warning = threat(KIT, Position(ship=fleet(4, 5, 5, 4) + " F6", colony_1="G3 D7 M3 T1 T10 Q16 F12 B13").state)
    assert warning.goal == "fleet"
    assert 1 in warning.faces


def test_a_win_that_only_a_long_search_finds_is_warned_of():
    pieces = {
        "ship": "K2 L4 R5 S5 S6 T7 B9 J12 P12 K13",
        "supply": "L3",
        "universal": "A10",
        "attack": "S7",
        "block": "L2 D5 P5 A9 A11 J14 J16",
        "ship_1": "L1 K4 B7 B10 B11 L12",
        "headquarters_1": "K12",
        "colony_1": "J1 T4 D9 S11 C15 F15",
    }
    position = Position(sides="anarchy", round=5, reserve=2, **pieces)
    warning = threat(KIT, position.state)
    assert (warning.goal, warning.faces) == ("three-motherships", ())
    bot_plays(position, "hard", until="work", die=1)
    assert position.state.result.winners == (0,)
