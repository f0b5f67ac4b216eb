"""How well a bot's ships stand for the next turn: the attacks that they make ready, less the dangers to them."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from companion.games.ashes.bots.stakes import Stakes
from companion.games.ashes.options import pirates_may_come
from components.dice import SIDES

# A seat makes one move a turn, so each further attack or danger counts for this share of the one before.
FADING = 0.5


class Attack(NamedTuple):
    value: float
    target: int


class Posture:
    def __init__(self, stakes: Stakes) -> None:
        self.stakes = stakes
        self._rules = stakes.kit.rules
        view = stakes.view
        ships = view.players[stakes.seat].fleet + sum(view.worlds[card].ships for card in stakes.colonies)
        # Ships matter less to a seat that has plenty.
        self.ship_value = stakes.weights.ship / (1 + ships / (2 * self._rules.largest_attack))
        self._attacks: dict[tuple[int, int], list[Attack]] = {}
        self._threats: dict[int, list[tuple[int, int]]] = {}
        # With rivals, the pirates attack only the leader, and the bot does not plan for that.
        alone = len(view.players) == 1
        threatened = alone and pirates_may_come(stakes.kit, 1, view.round, view.advanced)
        self._raid_chance = (SIDES + 1 - self._rules.pirates_need) / SIDES if threatened else 0.0

    def value(self, garrisons: Mapping[int, int]) -> float:
        """For the bot's colonies with these ships. They may include one that it has yet to win."""
        weights = self.stakes.weights
        dangers = [self.danger(card, ships, garrisons) for card, ships in garrisons.items()]
        return weights.readiness * self._ready(garrisons) - weights.caution * (_faded(dangers) + self._raid(garrisons))

    def attack(self, attackers: int, target: int, defenders: int) -> float:
        """The expected worth of one battle, whatever follows it."""
        stakes = self.stakes
        battle = stakes.odds(attackers, target, defenders)
        neutral = stakes.view.worlds[target].owner is None
        fewest = stakes.kit.planet(target).population if neutral else 1
        survivors = max(fewest, round(defenders - battle.defender_losses))
        spoils = battle.win * stakes.prize[target] + (1 - battle.win) * stakes.weakening(target, survivors)
        return spoils - self.ship_value * battle.attacker_losses

    def attacks_from(self, start: int, ships: int) -> list[Attack]:
        """Those worth making next turn from a colony that has these ships now, best first."""
        stakes = self.stakes
        grown = min(ships + self._rules.production, stakes.kit.limit(start))
        sent = min(grown - 1, self._rules.largest_attack)
        if (start, sent) not in self._attacks:
            attacks = [
                Attack(self.attack(sent - lost, target, self._defenders_next_turn(target)), target)
                for target, lost in stakes.routes[start].items()
                if target in stakes.prize and sent > lost
            ]
            self._attacks[start, sent] = sorted((attack for attack in attacks if attack.value > 0), reverse=True)
        return self._attacks[start, sent]

    def danger(self, card: int, ships: int, held: Mapping[int, int]) -> float:
        """The loss to expect from the strongest rival fleet in reach, of those not on a planet in `held`."""
        if not self.stakes.weights.caution:
            return 0.0
        for attackers, start in self._threats_to(card):
            if start not in held:
                return self.stakes.odds(attackers, card, ships).win * self.at_stake(card)
        return 0.0

    def at_stake(self, card: int) -> float:
        stakes = self.stakes
        if card in stakes.loss:
            return stakes.loss[card]
        return stakes.prize.get(card, stakes.weights.colony + stakes.progress[card])

    def _defenders_next_turn(self, card: int) -> int:
        world = self.stakes.view.worlds[card]
        if world.owner is None:
            return world.ships
        return min(world.ships + self._rules.production, self.stakes.kit.limit(card))

    def _ready(self, garrisons: Mapping[int, int]) -> float:
        """Each colony's best attack, with no planet counted twice."""
        best: dict[int, float] = {}
        for start, ships in garrisons.items():
            for attack in self.attacks_from(start, ships):
                if attack.target not in garrisons:
                    best[attack.target] = max(attack.value, best.get(attack.target, 0.0))
                    break
        return _faded(best.values())

    def _threats_to(self, card: int) -> list[tuple[int, int]]:
        """The fleets that could arrive, each with its start, strongest first. Routes are the same both ways."""
        if card not in self._threats:
            stakes = self.stakes
            threats = []
            for start, lost in stakes.routes[card].items():
                if stakes.view.worlds[start].owner not in (None, stakes.seat):
                    attackers = min(self._defenders_next_turn(start) - 1, self._rules.largest_attack) - lost
                    if attackers > 0:
                        threats.append((attackers, start))
            self._threats[card] = sorted(threats, reverse=True)
        return self._threats[card]

    def _raid(self, garrisons: Mapping[int, int]) -> float:
        if not self._raid_chance or not garrisons:
            return 0.0
        pirates = self._rules.pirates_after(self.stakes.view.round)
        weakest = min(garrisons, key=lambda card: (garrisons[card], card))
        return self._raid_chance * self.stakes.odds(pirates, weakest, garrisons[weakest]).win * self.at_stake(weakest)


def _faded(values: Iterable[float]) -> float:
    return sum(value * FADING**rank for rank, value in enumerate(sorted(values, reverse=True)))
