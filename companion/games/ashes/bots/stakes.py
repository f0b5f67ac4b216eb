"""What each planet is worth to a bot, to win, to keep, or to keep from a rival. Worked out once for a decision."""

import math
from functools import cache

from companion.games.ashes.bots.levels import Weights
from companion.games.ashes.bots.prospects import FOUNDING_TURNS, Prospects, Searches
from companion.games.ashes.options import fleet_sizes, morale
from companion.games.ashes.tracked.view import View
from companion.games.ashes.victory import standing
from components.ashes.battle import Odds, odds
from components.ashes.model import LETTERS, Kit, Rules

LONGEST_SIEGE = 10
# About what a colony has on it when its loser first tries to take it back.
FRESH_GARRISON = 5


@cache
def siege_turns(rules: Rules, defenders: int, bonus: int, growth: int, gather: float) -> float:
    """The turns that full fleets need to take a planet. Each failed attack thins the defenders for the next."""
    turns = 0.0
    still_held = 1.0
    for _ in range(LONGEST_SIEGE):
        battle = odds(rules, rules.largest_attack, defenders, bonus)
        turns += still_held * (1 + gather)
        still_held *= 1 - battle.win
        defenders = max(1, min(defenders, round(defenders - battle.defender_losses) + growth))
    return turns


class Stakes:
    def __init__(self, kit: Kit, view: View, weights: Weights) -> None:
        assert view.seat is not None
        self.kit = kit
        self.view = view
        self.seat = view.seat
        self.weights = weights
        self.homes = [card for card in view.homes if card not in view.worlds]
        self.colonies = view.players[self.seat].colonies
        self.lacks = standing(kit, self.colonies).lacks
        # For each planet, the face-up planets that a fleet can fly to from it, and the ships lost on the way.
        self.routes = self._routes()
        self._code = {card: kit.planet(card).code for card in self.routes}
        self._morale = {card: morale(kit, card, view.advanced) for card in self.routes}
        self._odds: dict[tuple[int, int, int], Odds] = {}
        self._sieges = {card: self.siege(card, world.ships) for card, world in view.worlds.items()}
        self._detours = self._detours_of(self.colonies, self.homes)
        self.own = self._prospects(self.colonies, self.homes, len(self.homes))
        self._rivals = [
            self._prospects(player.colonies, [], player.home_count)
            for seat, player in enumerate(view.players)
            if seat != self.seat and player.colonies and weights.rivalry
        ]
        targets = [card for card in view.worlds if card not in self.colonies]
        self.progress = {card: self.own.gain(self._code[card], 0) for card in [*targets, *self.homes]}
        self.setback = {card: self._setback(card) for card in targets}
        self.prize = {card: weights.colony + self.progress[card] + self.setback[card] for card in targets}
        self.loss = {card: self._loss(card) for card in self.colonies}

    def odds(self, attackers: int, card: int, defenders: int) -> Odds:
        battle = (attackers, defenders, self._morale[card])
        if battle not in self._odds:
            self._odds[battle] = odds(self.kit.rules, *battle)
        return self._odds[battle]

    def siege(self, card: int, defenders: int) -> float:
        world = self.view.worlds.get(card)
        growth = 0 if world and world.owner is None else self.kit.rules.production
        defenders = min(defenders + growth, self.kit.limit(card))
        return siege_turns(self.kit.rules, defenders, self._morale[card], growth, self.weights.gather)

    def weakening(self, card: int, defenders: int) -> float:
        """What it is worth to bring a planet's defenders down to this number."""
        saved = self._sieges[card] - self.siege(card, defenders)
        return self.prize[card] * saved / (self._sieges[card] + self._detours[card])

    def foothold(self, card: int) -> float:
        """What a colony there is worth for the best planet that only it would put in reach."""
        gains = [
            self.progress[target] * self._detours[target] / (self._sieges[target] + self._detours[target])
            for target in self.routes[card]
            if target in self.prize
        ]
        return self.weights.readiness * max(gains, default=0.0)

    def founding(self, card: int) -> float:
        """What it is worth to turn this home planet into a colony, and have one fewer to exchange."""
        homes = [home for home in self.homes if home != card]
        return self._prospects([*self.colonies, card], homes, len(homes)).value - self.own.value

    def new_card(self) -> float:
        """What a card from the deck is worth in the hand, on average."""
        seen = {*self.view.worlds, *self.view.homes}
        codes = [self.kit.planet(card).code for card in self.kit.cards(len(self.view.players)) if card not in seen]
        gains = [self.own.gain(code, FOUNDING_TURNS) for code in codes if code not in self.own.costs]
        return sum(gains) / max(1, len(codes))

    def held_card(self, card: int) -> float:
        """What a home planet is worth in the hand."""
        code = self.kit.planet(card).code
        if self.own.costs.get(code) != FOUNDING_TURNS:
            return 0.0
        return -self.own.gain(code, None)

    def _routes(self) -> dict[int, dict[int, int]]:
        kit = self.kit
        starts = [*self.view.worlds, *self.homes]
        if "long-range" not in self.view.advanced:
            return {
                start: {target: 0 for target in sorted(kit.one_step_from[start]) if target in self.view.worlds}
                for start in starts
            }
        in_range = {
            steps: kit.rules.lost_on_the_way(steps)
            for steps in range(1, max(kit.rules.levels, kit.rules.twin_distance) + 1)
            if fleet_sizes(kit, self.view.advanced, steps, kit.rules.largest_attack)
        }
        routes = {}
        for start in starts:
            distances = {target: kit.distance(start, target) for target in self.view.worlds}
            routes[start] = {target: in_range[steps] for target, steps in distances.items() if steps in in_range}
        return routes

    def _detours_of(self, colonies: list[int], homes: list[int]) -> dict[int, float]:
        """For each face-up planet, the turns before a seat with these planets can attack it in strength."""
        detours = dict.fromkeys(self.view.worlds, self.weights.approach)
        for starts, delay in ((colonies, 0.0), (homes, FOUNDING_TURNS)):
            for start in starts:
                for target, lost in self.routes[start].items():
                    detours[target] = min(detours[target], delay + lost * self.weights.gather)
        return detours

    def _prospects(self, colonies: list[int], homes: list[int], home_count: int) -> Prospects:
        detours = self._detours_of(colonies, homes)
        by_card = {card: self._sieges[card] + detours[card] for card in self.view.worlds}
        by_card |= dict.fromkeys(homes, FOUNDING_TURNS) | dict.fromkeys(colonies, 0.0)
        costs: dict[str, float] = {}
        for card, cost in by_card.items():
            code = self._code[card]
            costs[code] = min(cost, costs.get(code, cost))
        return Prospects(self.kit, self.weights, costs, self._searches(home_count))

    def _searches(self, home_count: int) -> Searches:
        weights = self.weights
        rules = self.kit.rules
        players = len(self.view.players)
        unseen = (len(self.kit.cards(players)) - len(self.routes)) / rules.decks_for(players)
        hiding = [unseen / wanted if self.view.deck else math.inf for wanted in range(1, len(LETTERS) + 1)]
        on_the_table = [min(weights.longest_search, weights.after_search + weights.search * cards) for cards in hiding]
        in_the_hand = [
            min(waiting, FOUNDING_TURNS + max(1, weights.exchanging * cards / rules.home_planets))
            for cards, waiting in zip(hiding, on_the_table, strict=True)
        ]
        return Searches(on_the_table, in_the_hand, home_count)

    def _per_rival(self, gains: list[float]) -> float:
        """Hurting one rival of many helps the others as much as oneself."""
        return self.weights.rivalry * sum(gains) / max(1, len(self.view.players) - 1)

    def _setback(self, card: int) -> float:
        """What the rivals lose if the bot takes this planet."""
        code = self._code[card]
        retaking = self.siege(card, FRESH_GARRISON) + self.weights.gather
        gains = [rival.gain(code, max(retaking, rival.costs[code])) for rival in self._rivals]
        owned_by_rival = self.view.worlds[card].owner is not None
        return self._per_rival([-gain for gain in gains] + ([self.weights.colony] if owned_by_rival else []))

    def _loss(self, card: int) -> float:
        """What it costs the bot if a rival takes this colony."""
        code = self._code[card]
        retaking = self.siege(card, FRESH_GARRISON) + self.weights.gather
        best_gain = max((rival.gain(code, 0) for rival in self._rivals), default=0.0)
        return self.weights.colony - self.own.gain(code, retaking) + self._per_rival([self.weights.colony, best_gain])
