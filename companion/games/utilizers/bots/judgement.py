"""What each level of bot takes into account. Rules and dice are the same for all."""

from typing import NamedTuple

from companion.engine.protocol import Level


class Weights(NamedTuple):
    """What things are worth to the Utilizers, in ordinary ships on the map. benchmarks/tune_utilizers.py fits them."""

    reserve: float = 0.6
    block: float = 0.86
    # Each further mothership is nearer a goal.
    first: float = 4.2
    second: float = 9.4
    third: float = 9.9
    fourth: float = 6.6
    # A Supply's yield over the rest of the game, and the room that it needs for it.
    supply: float = 3.3
    supply_room: float = 0.26
    # Past half of the fleet each ship is worth more than the last, and so is having them in every sector.
    late_ship: float = 0.03
    late_stock: float = 0.017
    spread: float = 0.026
    pair: float = 0.5
    triple: float = 1.2
    stray_block: float = 0.22
    # A sector of its own, and an escort, for one of two motherships and for one of more.
    early_post: float = 1.2
    post: float = 3.6
    early_escort: float = 0.28
    escort: float = 0.98
    enemy_ship: float = 1.8
    enemy_planet: float = 0.63
    # How much each kind of expected loss counts.
    ship_risk: float = 0.62
    block_risk: float = 0.95
    mothership_risk: float = 0.33
    open_side: float = 0.08
    loneliness: float = 0.047


class Tactics(NamedTuple):
    """What a Civilization's bot adds to those, in the same unit and fitted in the same way."""

    # Losing a ship costs its turn of attacks, the work order to rebuild it, and the block that it leaves.
    own_ship: float = 0.9
    # How much it fears the Utilizers that are next to a cell, and those that could come.
    beside: float = 0.39
    comers: float = 0.17
    # How much more, or less, than the Utilizers it makes of their motherships and their blocks.
    mothership: float = 1.0
    block: float = 1.0
    # Putting off a sure win by one turn.
    reprieve: float = 6.6
    guard: float = 1.2
    # Being placed to strike again next turn: near a Utilizer, or next to a planet to jump from.
    near: float = 0.1
    planet: float = 0.042


class Judgement(NamedTuple):
    # Whether it weighs the other side's likely reply.
    cautious: bool
    # Whether it sees steps that pay only together: a tow, a scrap, surrounding, pairing up on a mothership.
    combines: bool
    # How many cells it weighs for each purpose.
    breadth: int
    # How many ways of playing the whole turn it keeps in mind at once.
    lines: int
    # How many positions it searches for a win in one turn.
    budget: int
    weights: Weights = Weights()
    tactics: Tactics = Tactics()


JUDGEMENTS: dict[Level, Judgement] = {
    "easy": Judgement(cautious=False, combines=False, breadth=1, lines=1, budget=10),
    "normal": Judgement(cautious=True, combines=True, breadth=2, lines=1, budget=40),
    "hard": Judgement(cautious=True, combines=True, breadth=3, lines=6, budget=400),
}
