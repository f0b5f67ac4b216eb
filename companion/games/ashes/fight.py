"""A battle while its dice are being rolled, in either mode."""

from msgspec import Struct

from companion.engine.dice import read_roll
from companion.engine.events import Event
from companion.engine.protocol import Action
from companion.games.ashes.events import Battle
from components.ashes.battle import Outcome, odds, resolve
from components.ashes.model import Kit


class Fight(Struct, tag="fight"):
    """`attacker` is None for pirates, and `defender` for a neutral planet. The attacker's dice come first."""

    card: int
    attacker: int | None
    defender: int | None
    attackers: int
    defenders: int
    morale: int
    attack: int | None = None
    attack_faces: tuple[int, ...] = ()

    @property
    def dice(self) -> int:
        return self.attackers if self.attack is None else self.defenders


def take_roll(kit: Kit, fight: Fight, action: Action, events: list[Event]) -> Outcome | None:
    """Note one side's roll. With the second, report the battle and give its outcome."""
    total, faces = read_roll(action, fight.dice)
    if fight.attack is None:
        fight.attack = total
        fight.attack_faces = faces
        return None
    outcome = resolve(kit.rules, fight.attackers, fight.defenders, fight.attack, total, fight.morale)
    battle = Battle(
        seat=fight.attacker,
        card=fight.card,
        defender=fight.defender,
        attackers=fight.attackers,
        defenders=fight.defenders,
        morale=fight.morale,
        chance=odds(kit.rules, fight.attackers, fight.defenders, fight.morale).win,
        attack=fight.attack,
        attack_faces=fight.attack_faces,
        defence=total,
        defence_faces=faces,
        attacker_wins=outcome.attacker_wins,
        attacker_losses=outcome.attacker_losses,
        defender_losses=outcome.defender_losses,
    )
    events.append(battle)
    return outcome
