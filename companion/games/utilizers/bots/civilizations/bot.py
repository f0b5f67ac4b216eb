"""A Civilization's bot: its set-up and its attacks. Its work orders and its moves have modules of their own."""

from random import Random

from companion.engine.protocol import Action
from companion.games.utilizers.bots.civilizations.moves import FleetPlanner
from companion.games.utilizers.bots.civilizations.orders import OrderChooser
from companion.games.utilizers.bots.civilizations.target_values import TargetValues
from companion.games.utilizers.bots.levels import Skill
from companion.games.utilizers.tracked import combat
from companion.games.utilizers.tracked.actions import Attack, Place
from companion.games.utilizers.tracked.board import Nation
from companion.games.utilizers.tracked.state import State
from components.utilizers.hexes import BY_NAME, NAME, SECTORS, distance, has, names
from components.utilizers.model import Kit


def decide(kit: Kit, state: State, seat: int, legal: list[Action], skill: Skill, rng: Random) -> list[Action]:
    nation = state.board.nation_in(seat)
    if state.tasks:
        # Half of a move, which a person began before the bot took the seat.
        return legal[:1]
    match state.phase:
        case "set-up":
            places = (action for action in legal if isinstance(action, Place))
            return [min(places, key=lambda place: _remoteness(state, nation, place) + rng.random())]
        case "work":
            return [OrderChooser(kit, state, skill, rng).choose(legal)]
        case "moves":
            return FleetPlanner(kit, state, skill, rng).actions()
    attack = _next_attack(kit, state, nation, skill)
    return [Attack(NAME[attack.target], names(attack.attackers))]


def _next_attack(kit: Kit, state: State, nation: Nation, skill: Skill) -> combat.PossibleAttack:
    possible = list(combat.counterattacks(kit.rules, state.terrain, state.board, nation))

    def has_one_target(attack: combat.PossibleAttack) -> bool:
        return all(other.target == attack.target for other in possible if other.attackers & attack.attackers)

    # Ships with one target leave nothing to weigh, so they fire first.
    if without_choice := list(filter(has_one_target, possible)):
        return max(without_choice, key=lambda attack: attack.need.chance)
    worth = TargetValues(kit, state, skill).worth
    return max(possible, key=lambda attack: attack.need.chance * worth(attack.target) / attack.attackers.bit_count())


def _remoteness(state: State, nation: Nation, place: Place) -> int:
    """Colonies are best near the blue portals, and spread over the sectors."""
    cell = BY_NAME[place.cell]
    crowd = sum((nation.colonies & sector).bit_count() for sector in SECTORS if has(sector, cell))
    return min(distance(cell, portal) for portal in state.terrain.numbered) + 2 * crowd
