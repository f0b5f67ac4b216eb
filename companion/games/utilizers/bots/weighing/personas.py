"""How each persona plays. Its name and its words are in personas.csv."""

from typing import NamedTuple

from components.utilizers.model import Mothership, PersonaId


class Taste(NamedTuple):
    """The first motherships that it draws from, and how many times their fitted worth it sets on things."""

    openings: tuple[Mothership, ...]
    planets: float = 1.0
    fleet: float = 1.0
    motherships: float = 1.0


# Takes everything at its fitted worth.
PLAIN = Taste(("supply",))
TASTES: dict[PersonaId, Taste] = {
    "raider": Taste(("attack", "universal", "universal"), planets=3.5),
    "swarm": Taste(("supply", "universal", "transport"), planets=2.0, fleet=1.6, motherships=0.6),
    "builder": Taste(("supply", "universal"), planets=2.0, motherships=1.2),
}
