"""What a battle leaves behind, in either mode (A11a, A14, A15, A21a)."""

from typing import NamedTuple

from companion.games.ashes.events import Held, Revolt, Sacked, Taken
from companion.games.ashes.fight import Fight
from components.ashes.battle import Outcome
from components.ashes.model import Kit

# What becomes of the planet. Each has its ships from now on.
Fate = Taken | Held | Sacked | Revolt


class Aftermath(NamedTuple):
    # The planet's owner from now on, and the event that says so.
    owner: int | None
    event: Fate
    # The beaten seat, if any of its ships have survived to retreat.
    retreating_seat: int | None
    # The beaten side's survivors. Beaten pirates leave, and so have none.
    fleeing: int
    # A neutral planet has been conquered: its survivors reinforce another (A15), and a new one may be due (A16).
    neutral_conquered: bool


def aftermath(kit: Kit, fight: Fight, outcome: Outcome) -> Aftermath:
    attackers = fight.attackers - outcome.attacker_losses
    defenders = fight.defenders - outcome.defender_losses
    if outcome.attacker_wins:
        fate = _fallen(kit, fight, attackers)
        loser = fight.defender
        fleeing = defenders
    else:
        fate = _defended(kit, fight, defenders)
        loser = fight.attacker
        fleeing = 0 if fight.attacker is None else attackers
    return Aftermath(
        owner=fate.seat if isinstance(fate, Taken | Held) else None,
        event=fate,
        retreating_seat=loser if fleeing else None,
        fleeing=fleeing,
        neutral_conquered=outcome.attacker_wins and fight.defender is None and fight.attacker is not None,
    )


def _fallen(kit: Kit, fight: Fight, attackers: int) -> Fate:
    if fight.attacker is None:
        return Sacked(fight.defender, fight.card, kit.planet(fight.card).population)
    return Taken(fight.attacker, fight.card, attackers)


def _defended(kit: Kit, fight: Fight, defenders: int) -> Fate:
    population = kit.planet(fight.card).population
    if fight.defender is None:
        return Held(None, fight.card, max(defenders, population))
    if not defenders:
        return Revolt(fight.defender, fight.card, population)
    return Held(fight.defender, fight.card, defenders)
