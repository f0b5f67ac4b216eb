"""Which sheets, cards and tokens a mission needs, and which of them no earlier mission has had."""

from collections import Counter
from typing import NamedTuple

from components.utilizers.campaign import in_play, mission_numbered
from components.utilizers.hexes import Column
from components.utilizers.missions import Carried, Mission
from components.utilizers.model import MOTHERSHIPS, TECHNOLOGIES, Kit, Site
from generator.games.utilizers import tokens

# A piece, and the colour of a Civilization's.
Kind = tuple[str, int | None]
# A roll's block, and the loot of a fight or a card's salvage.
BLOCKS_A_ROUND = 3


class Needs(NamedTuple):
    """Tokens go by their numbers, from 1."""

    # Each column of sheets, with the map that it shows.
    sheets: frozenset[tuple[Column, tuple[Site, ...]]]
    tokens: frozenset[tuple[Kind, int]]
    solo_cards: frozenset[str]
    # Some of "log", "cards" and "episode".
    others: frozenset[str]

    def without(self, other: "Needs") -> "Needs":
        return Needs(
            self.sheets - other.sheets,
            self.tokens - other.tokens,
            self.solo_cards - other.solo_cards,
            self.others - other.others,
        )


def carried_to(kit: Kit, mission: Mission) -> list[Carried]:
    """The rewards and marks that may count in it."""
    offered = [each for earlier in kit.missions for each in (*earlier.rewards, earlier.mark) if each]
    return [each for each in offered if each.counts_in == mission.number]


def solo_deck(kit: Kit, mission: Mission) -> list[str]:
    return [card.id for card in mission.cards or kit.automa if card.persona in (None, mission.persona)]


def needs(kit: Kit, number: int, opponents: int) -> Needs:
    """For any number of Civilizations up to this one."""
    mission = mission_numbered(kit, number)
    counts: Counter[Kind] = Counter()
    for count in range(1, opponents + 1):
        counts |= _tokens(in_play(kit, number, count), mission, count)
    others = {"log"} | {"cards"} & set(mission.box) | (set() if mission.set_ups else {"episode"})
    return Needs(
        frozenset((column, kit.sites_of(mission)) for column in mission.sheets),
        frozenset((kind, index + 1) for kind, count in counts.items() for index in range(count)),
        frozenset(solo_deck(kit, mission)),
        frozenset(others),
    )


def new_needs(kit: Kit, number: int, opponents: int) -> Needs:
    found = needs(kit, number, opponents)
    for earlier in range(1, number):
        found = found.without(needs(kit, earlier, opponents))
    return found


def _tokens(kit: Kit, mission: Mission, opponents: int) -> Counter[Kind]:
    rules, box = kit.rules, mission.box
    set_up = mission.set_ups[opponents - 1] if mission.set_ups else ()
    counts: Counter[Kind] = Counter((each.piece, each.side - 1 if each.side else None) for each in set_up)
    counts["ship", None] = rules.fleet
    counts |= Counter({(kind, None): 1 for kind in MOTHERSHIPS if kind in box})
    if "blocks" in box:
        more = min(tokens.BLOCKS - counts["block", None], BLOCKS_A_ROUND * rules.rounds)
        counts["block", None] += max(0, more)
    for colour in range(opponents):
        own = Counter({piece: count for (piece, owner), count in counts.items() if owner == colour})
        counts |= Counter({(piece, colour): count for piece, count in _of_a_colour(kit, opponents, own).items()})
    return counts


def _of_a_colour(kit: Kit, opponents: int, placed: Counter[str]) -> Counter[str]:
    """Of the kit in play. `placed` is what the mission's set-up gives it."""
    mission = kit.mission
    assert mission
    fleets = [fleet for fleet in kit.fleets if fleet.opponents == opponents]
    if not mission.set_ups:
        placed = Counter(tokens.counts_for_a_colour(kit) | {"ship": max(fleet.ships for fleet in fleets)})
    gains = carried_to(kit, mission)
    counts = placed + Counter(ship=sum(gain.ships for gain in gains))
    counts |= Counter({gain.technology: 1 for gain in gains if gain.technology})
    if "cards" in mission.box:
        counts |= Counter(ship=max(fleet.most_ships for fleet in fleets))
        counts |= Counter(cruiser=max(fleet.most_cruisers for fleet in fleets) * ("cruisers" in mission.box))
        counts |= Counter(base=kit.rules.bases * ("bases" in mission.box))
        counts |= Counter(TECHNOLOGIES * ("technologies" in mission.box))
    return counts
