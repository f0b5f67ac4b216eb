"""The rulebook's worked round is what the engine plays."""

from itertools import pairwise
from random import Random

from companion.engine.dice import Sum
from companion.engine.protocol import Setup
from companion.games.utilizers.tracked import events
from companion.games.utilizers.tracked.actions import Attack, Done, Enter, Go, Pick, Place, Select, Work
from companion.games.utilizers.tracked.referee import Tracked
from components.utilizers.first_round import CIVILIZATION, PORTAL, SCENES
from components.utilizers.hexes import BY_NAME, PLACE, distance
from components.utilizers.load import load

KIT = load()
REFEREE = Tracked(KIT)


def is_in_the_picture(cell):
    x, y = PLACE[BY_NAME[cell]]
    return x < -2 and 3 <= y <= 7


def test_each_picture_shows_the_engines_position_and_its_needs():
    state = REFEREE.opening(Setup((None, CIVILIZATION), {}, (None, None)), Random(0))

    def do(*actions):
        told = []
        for action in actions:
            told += REFEREE.apply(
                state, REFEREE.decisions(state)[0], Sum(action) if isinstance(action, int) else action
            )
        return told

    def shows(scene):
        pieces = REFEREE.view(state, None).pieces
        on_map = {(piece, cell) for piece, cells in pieces.items() for cell in cells if is_in_the_picture(cell)}
        assert on_map == {(piece, cell) for piece, cells in scene.pieces.items() for cell in cells.split()}

    def move(scene):
        for flight in scene.flights:
            cells = [BY_NAME[name] for name in flight.split()]
            assert {distance(*step) for step in pairwise(cells)} == {1}
        for start, *_, end in map(str.split, filter(None, (*scene.flights, scene.jump))):
            do(Enter(end)) if start == "B13" else do(Select(start), Go(end))
        shows(scene)

    def attack(scene):
        shows(scene)
        for each in scene.attacks:
            told = do(Attack(each.target, tuple(each.attackers.split())), each.roll)
            assert told[0].need == each.need
        return told

    built, moved, fought, closing_in, surrounded, plundered = SCENES
    do(Pick("supply"), PORTAL, *map(Place, ("D12", "E12", "D13", "F13", "D14")))
    assert state.round == 1
    do(Work("ship", built.new))
    shows(built)
    move(moved)
    do(Done())
    attack(fought)
    do(PORTAL)
    move(closing_in)
    move(surrounded)
    do(Done())
    assert any(isinstance(event, events.Hits) and event.piece == "colony-1" for event in attack(plundered))
    do(*map(Place, ("C13", "D13", "D14")), 1)
    assert (state.round, state.result) == (2, None)
