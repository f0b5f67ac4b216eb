"""Find the round that the Ashes rulebook works through, in games between two normal bots.

It writes components/ashes/worked_round.json: every action since the deal, and the positions that the engine gave.
"""

from itertools import count
from random import Random
from typing import Any

import msgspec

from companion.engine.events import Event
from companion.engine.parsing import parse_action
from companion.engine.protocol import Action, Setup
from companion.games.ashes.events import Battle
from companion.games.ashes.game import GAME
from companion.games.ashes.tracked.events import FleetSent, Produced, Reinforced, Retreated
from companion.games.ashes.tracked.referee import Tracked
from companion.games.ashes.tracked.state import State
from components.ashes import worked_round
from components.ashes.worked_round import Attack, Layout, WorkedRound

KIT = GAME.load_kit()
REFEREE = Tracked(KIT)
TWO_SEATS = Setup((None, None))
LAST_ROUND = 5
MOST_PLANETS = 5
# The first player conquers a neutral planet that has survivors, and the second a colony that has some.
STORY = [
    *("production", "conquer", "battle", "taken", "reinforce"),
    *("production", "conquer", "battle", "taken", "retreat-home"),
]


def first_rounds(seed: str) -> list[Action]:
    rng = Random(seed)
    state = REFEREE.opening(TWO_SEATS, rng)
    actions: list[Action] = []
    while state.round <= LAST_ROUND and not state.result:
        decision = REFEREE.decisions(state)[0]
        if decision.chance:
            plan = [REFEREE.sample(state, decision, rng)]
        else:
            plan = GAME.bot(KIT, REFEREE.view(state, decision.seat), REFEREE.actions(state, decision), "normal", rng)
        for action in plan:
            REFEREE.apply(state, REFEREE.decisions(state)[0], action)
            actions.append(action)
    return actions


def layout(state: State) -> Layout:
    worlds = {card: (world.owner, world.ships) for card, world in state.worlds.items()}
    return Layout(worlds, [player.home_ships for player in state.players])


def before_production(after: Layout, production: Event) -> Layout:
    """The engine produces in the same step as it ends the turn before. No home planet is full this early."""
    assert isinstance(production, Produced)
    grown = production.cards
    worlds = {card: (owner, ships - 1 if card in grown else ships) for card, (owner, ships) in after.worlds.items()}
    homes = [[ships - 1 for ships in row] if seat == production.seat else row for seat, row in enumerate(after.homes)]
    return Layout(worlds, homes)


def attack(conquest: Event, battle: Event) -> Attack:
    assert isinstance(conquest, FleetSent)
    assert isinstance(battle, Battle)
    return Attack(conquest.start, battle.card, battle.attack_faces, battle.defence_faces)


def replay(raw_actions: list[dict[str, Any]]) -> WorkedRound | None:
    """The first round of these actions that tells the story, if one does."""
    state = REFEREE.opening(TWO_SEATS, Random(0))
    story: list[Event] = []
    produced: list[Layout] = []
    for taken, raw in enumerate(raw_actions, 1):
        events = REFEREE.apply(state, REFEREE.decisions(state)[0], parse_action(raw, REFEREE.action_types))
        for event in events:
            if event.kind == "round" and [each.kind for each in story] == STORY:
                return _worked(raw_actions[:taken], story, produced, state, events[-1])
            if event.kind == "round":
                story = []
                produced = []
            else:
                story.append(event)
            if event.kind == "production":
                produced.append(layout(state))
    return None


def _worked(
    actions: list[dict[str, Any]], story: list[Event], produced: list[Layout], state: State, next_production: Event
) -> WorkedRound:
    first = story[:5]
    second = story[5:]
    reinforced = first[4]
    retreated = second[4]
    assert isinstance(reinforced, Reinforced)
    assert isinstance(retreated, Retreated)
    return WorkedRound(
        round=state.round - 1,
        start=before_production(produced[0], first[0]),
        first_produced=produced[0],
        first_attack=attack(first[1], first[2]),
        reinforced=reinforced.card,
        first_done=before_production(produced[1], second[0]),
        second_produced=produced[1],
        second_attack=attack(second[1], second[2]),
        retreat_place=retreated.place,
        end=before_production(layout(state), next_production),
        actions=actions,
    )


def is_easy_to_follow(worked: WorkedRound) -> bool:
    """Few planets, no home planet that is full, and a second battle for another planet than the first."""
    owners = [owner for owner, _ in worked.end.worlds.values()]
    few = all(owners.count(seat) + len(row) <= MOST_PLANETS for seat, row in enumerate(worked.end.homes))
    room = all(ships < KIT.rules.ships_per_population - 1 for row in worked.end.homes for ships in row)
    return few and room and len(worked.end.homes[0]) > 1 and worked.first_attack.target != worked.second_attack.target


def main() -> None:
    for number in count():
        worked = replay(msgspec.json.decode(msgspec.json.encode(first_rounds(f"example/{number}"))))
        if worked and is_easy_to_follow(worked):
            worked_round.FILE.write_bytes(msgspec.json.encode(worked) + b"\n")
            print(f"Round {worked.round} of game {number}.")
            return


if __name__ == "__main__":
    main()
