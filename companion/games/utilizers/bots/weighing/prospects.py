"""What the Utilizers can expect from attacking, in this turn and by a raid that gathers for the next."""

from functools import cache

from companion.games.utilizers.bots.weighing.values import Values
from companion.games.utilizers.tracked import combat
from companion.games.utilizers.tracked.board import Board
from companion.games.utilizers.tracked.state import State
from components.utilizers.attacks import utilizer_attack
from components.utilizers.hexes import NEXT_TO, Cell, Cells, around, each, next_to_at_least
from components.utilizers.model import Rules
from components.utilizers.turn import allowance

# The share of a gathered raid that is carried out: the Civilizations shoot first, and the logistics has other uses.
FOLLOW_THROUGH = 0.2
# The most ships that one turn can be expected to bring to a planet.
MOST_COMERS = 4


class Prospects:
    """For one decision, during which the Civilizations' pieces stand still."""

    def __init__(self, rules: Rules, state: State, values: Values) -> None:
        self._rules = rules
        self._board = state.board
        entries = rules.most_entries if state.board.reserve or "blocks" in rules.box else 0
        moves = allowance(rules, "operations", state.opponents) + entries
        self._comers = min(moves, MOST_COMERS)
        self._is_last_round = values.time == 0
        self._least = min(prize.attackers for prize in rules.targets.values())
        self.planets = state.board.settled
        self.targets = state.board.allies | self.planets
        self.prize = cache(lambda target: values.prize(self._board, target))
        self.chance = cache(self._chance)

    def _chance(self, target: Cell, attackers: int, in_aura: bool = False, guarded: bool = False) -> float:
        nation = self._board.owner(target)
        assert nation
        return utilizer_attack(
            self._rules,
            len(self._board.nations),
            combat.target_kind(nation, target),
            attackers,
            attack_mothership=in_aura,
            defence=combat.defence(nation, target),
            guarded=guarded or bool(self._board.allies & NEXT_TO[target]),
        ).chance

    def attacks(self, board: Board, utilizers: Cells) -> float:
        """The worth of this turn's attacks, if each ship joins the best one that it can."""
        ready = utilizers & ~board.fired
        surrounded = self.targets & next_to_at_least(self._least, ready)
        if not surrounded:
            return 0.0
        aura = combat.attack_aura(self._rules, board)

        def worth(target: Cell) -> float:
            attackers = ready & NEXT_TO[target]
            return self.chance(target, attackers.bit_count(), bool(aura & attackers)) * self.prize(target)

        total = 0.0
        for target in sorted(each(surrounded), key=worth, reverse=True):
            if gain := worth(target):
                total += gain
                ready &= ~NEXT_TO[target]
        return total

    def next_raid_chance(self, planet: Cell, waiting: int, guarded: bool = False) -> float:
        """If the next turn brings more ships to those that wait beside the planet."""
        room = NEXT_TO[planet].bit_count() - guarded
        return self.chance(planet, min(room, waiting + self._comers), False, guarded)

    def gathering(self, utilizers: Cells) -> tuple[float, Cell | None]:
        """What the ships that wait beside a planet add to the best raid of the next turn, and that planet."""
        best, aim = 0.0, None
        if self._is_last_round:
            return best, aim
        for planet in each(self.planets & around(utilizers)):
            waiting = (utilizers & NEXT_TO[planet]).bit_count()
            added = self.next_raid_chance(planet, waiting) - self.next_raid_chance(planet, 0)
            worth = FOLLOW_THROUGH * added * self.prize(planet)
            if worth > best:
                best, aim = worth, planet
        return best, aim
