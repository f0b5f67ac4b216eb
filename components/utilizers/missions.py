"""The campaign's missions as data (U12). campaign.py turns one into the kit that is played with."""

from typing import Literal, get_args

from msgspec import Struct

from components.utilizers.automa import AutomaCard, Mothership
from components.utilizers.entries import ByOpponents
from components.utilizers.hexes import Column

Technology = Literal["hyperlaser", "drives", "logistics"]
PersonaId = Literal["raider", "swarm", "builder"]
# What a mission may leave in the box, and its rules with it. "jumps" is the chart of jumps, and "cards" are the
# Civilizations' own, with their bonuses, credits and work orders.
Part = Literal["blocks", "cruisers", "jumps", "cards", "bases", "technologies", Mothership]
PARTS: tuple[Part, ...] = get_args(Part)


class Placed(Struct, frozen=True, array_like=True):
    """A piece of a set-up. `side` is 0 for the Utilizers and the blocks, and else the Civilization's place from 1."""

    side: int
    piece: str
    cell: str


class Goals(Struct, frozen=True):
    """A mission's goals against one number of opponents. One that is 0 is not played for."""

    # The Utilizers': colonies that are plundered at one time, and ordinary ships or motherships on the map.
    plunder: int = 0
    swarm: int = 0
    motherships: int = 0
    # The Civilizations': cruisers in a row of the map, and the number of motherships that they must rid it of.
    convoy: int = 0
    convoy_row: int = 0
    hunt: int = 0
    # What the Civilizations start with, all together.
    colonies: int = 0
    cruisers: int = 0

    @property
    def are_a_race(self) -> bool:
        """Whether the Civilizations have something to do in time. If not, they win by holding out."""
        return bool(self.convoy or self.hunt)


class Carried(Struct, frozen=True):
    """A reward, or the mark of a loss. It changes only the set-up of a later mission, so it needs no bookkeeping."""

    id: str
    name: str
    text: str
    counts_in: int
    # For each Civilization.
    ships: int = 0
    credits: int = 0
    technology: Technology | None = None
    # The rounds, and the Utilizers' first ships: more, or fewer.
    rounds: int = 0
    enemy_ships: int = 0


class Mission(Struct, frozen=True):
    """One with no set-up is the whole episode, on the whole map and with all of the box."""

    number: int
    title: str
    persona: PersonaId
    rounds: int
    # What has happened, and then what the persona says: before, and after the Civilizations have won or lost.
    story: str
    opening: str
    won: str
    lost: str
    sheets: tuple[Column, ...]
    box: tuple[Part, ...]
    # These replace the rules' own numbers, where they are given.
    fleet: int | None
    reserve: ByOpponents | None
    logistics: ByOpponents | None
    reinforcement: ByOpponents | None
    # Both by the number of opponents, or empty.
    set_ups: tuple[tuple[Placed, ...], ...]
    goals: tuple[Goals, ...]
    rewards: tuple[Carried, ...] = ()
    mark: Carried | None = None
    # Its own solo deck. The whole episode may have none, and then uses the persona's.
    cards: tuple[AutomaCard, ...] = ()

    @property
    def is_a_hunt(self) -> bool:
        return any(goals.hunt for goals in self.goals)
