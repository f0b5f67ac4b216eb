"""Answers that need no table: the bodies and replies of /calc/utilizers."""

from typing import Annotated

from msgspec import Meta, Struct

from companion.engine.dice import check_faces
from companion.engine.parsing import parse
from components.utilizers.attacks import Need, counterattack, utilizer_attack
from components.utilizers.model import MOST_OPPONENTS, CounterTarget, Kit, Target
from components.utilizers.turn import allowance
from components.utilizers.words import MODIFIER_NAMES

# No more ships fit around a cell.
MOST_ATTACKERS = 6
Attackers = Annotated[int, Meta(ge=0, le=MOST_ATTACKERS)]
Opponents = Annotated[int, Meta(ge=1, le=MOST_OPPONENTS)]
Modifier = Annotated[int, Meta(ge=-6, le=6)]


class AttackQuestion(Struct, forbid_unknown_fields=True):
    target: Target
    attackers: Attackers
    opponents: Opponents
    attack_mothership: bool = False
    defence: Modifier = 0
    # Whether a Civilization's ship is next to the planet (U32a).
    guard: bool = False
    # False leaves a cruiser's own defence to `defence` (U40a).
    cruiser_defence: bool = True


class CounterQuestion(Struct, forbid_unknown_fields=True):
    target: CounterTarget
    attackers: Attackers
    bonus: Modifier = 0
    hyperlaser: bool = False


class UpkeepQuestion(Struct, forbid_unknown_fields=True):
    opponents: Opponents
    supply_rolls: list[int] = []


def _reply(need: Need) -> dict[str, object]:
    modifiers = {str(MODIFIER_NAMES[name]): amount for name, amount in need.modifiers}
    return {"legal": need.legal, "need": need.need, "chance": need.chance, "modifiers": modifiers}


def attack(kit: Kit, body: object) -> dict[str, object]:
    asked = parse(body, AttackQuestion)
    counted = kit.rules.cruiser_defence if asked.target == "cruiser" and not asked.cruiser_defence else 0
    need = utilizer_attack(
        kit.rules,
        asked.opponents,
        asked.target,
        asked.attackers,
        attack_mothership=asked.attack_mothership,
        defence=asked.defence - counted,
        guarded=asked.guard,
    )
    return _reply(need) | {"blocks": kit.rules.targets[asked.target].blocks}


def counter(kit: Kit, body: object) -> dict[str, object]:
    asked = parse(body, CounterQuestion)
    return _reply(counterattack(kit.rules, asked.target, asked.attackers, asked.bonus, hyperlaser=asked.hyperlaser))


def upkeep(kit: Kit, body: object) -> dict[str, object]:
    asked, rules = parse(body, UpkeepQuestion), kit.rules
    check_faces(asked.supply_rolls)
    return {
        "logistics": allowance(rules, "operations", asked.opponents),
        "reinforcements": allowance(rules, "reinforcement", asked.opponents),
        "supply_blocks": sum(rules.supply[face - 1] for face in asked.supply_rolls),
    }


CALCULATORS = {"attack": attack, "counterattack": counter, "upkeep": upkeep}
