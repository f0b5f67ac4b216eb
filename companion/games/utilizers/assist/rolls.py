"""Attacks and jumps at an assist table: people say what applies, and are told what to remove."""

from collections.abc import Iterator
from itertools import product

from msgspec.structs import replace

from companion.engine.events import Event
from companion.engine.protocol import Action, RuleError
from companion.games.utilizers.assist.events import AttackFails, Destroyed, JumpFails, JumpSucceeds, Plunders
from companion.games.utilizers.assist.state import Attack, Counterattack, Hull, Jump, Position
from companion.games.utilizers.calculators import MOST_ATTACKERS
from companion.games.utilizers.refusals import check_attack, check_counterattack
from components.utilizers.attacks import PLANET_TARGETS, Need, counterattack, utilizer_attack
from components.utilizers.model import MOTHERSHIPS, TARGETS, CounterTarget, Kit

# A Civilization's own bonus and a cruiser's.
MOST_BONUS = 2
BONUSES = range(MOST_BONUS + 1)
EITHER = (False, True)
Rolled = Attack | Counterattack | Jump


def need_of(kit: Kit, opponents: int, action: Rolled) -> Need:
    rules = kit.rules
    match action:
        case Attack(target, attackers, aura, defence, guarded):
            return utilizer_attack(
                rules, opponents, target, attackers, attack_mothership=aura, defence=defence, guarded=guarded
            )
        case Counterattack(name, bonus, hyperlaser):
            kind: CounterTarget = name if name in ("lone", "grouped", "universal") else "mothership"
            return counterattack(rules, kind, rules.mothership_attackers, bonus, hyperlaser=hyperlaser)
    return Need(rules.blue_risk + 1, (("red-portal", rules.red_risk - rules.blue_risk),) if action.red else ())


def hulls(state: Position) -> list[Hull]:
    """The kinds of Utilizer that may be on the map."""
    if state.deck:
        return ["ship", *MOTHERSHIPS]
    return ["ship", *state.motherships] if state.ships else [*state.motherships]


def _most_carried(kit: Kit, state: Position, hull: Hull) -> int:
    return min(kit.rules.carry, state.ships) if hull in state.acting_as("transport") else 0


def _jumps(kit: Kit, state: Position) -> Iterator[Rolled]:
    for red, hull in product(EITHER, hulls(state)):
        for carried in range(_most_carried(kit, state, hull) + 1):
            yield Jump(red, hull, carried)


def _attacks(state: Position) -> Iterator[Rolled]:
    counts = range((MOST_ATTACKERS if state.deck else min(MOST_ATTACKERS, state.on_map)) + 1)
    auras = EITHER if state.deck or state.acting_as("attack") else (False,)
    for target, attackers, aura, defence in product(TARGETS, counts, auras, BONUSES):
        yield Attack(target, attackers, aura, defence)
        if target in PLANET_TARGETS:
            yield Attack(target, attackers, aura, defence, guarded=True)


def _civilizations_rolls(state: Position) -> Iterator[Rolled]:
    for hull, bonus in product(hulls(state), BONUSES):
        if hull != "ship":
            yield Counterattack(hull, bonus)
            continue
        for hyperlaser in EITHER:
            yield Counterattack("lone", bonus, hyperlaser)
            yield Counterattack("grouped", bonus, hyperlaser)
    yield from map(Jump, EITHER)


def possible(kit: Kit, state: Position) -> list[Action]:
    match state.phase:
        case "operations" if state.left:
            found = _jumps(kit, state)
        case "attacks" | "card":
            found = _attacks(state)
        case "civilizations":
            found = _civilizations_rolls(state)
        case _:
            return []
    if "jumps" not in kit.rules.box:
        found = (action for action in found if not isinstance(action, Jump))
    return [action for action in found if need_of(kit, state.opponents, action).legal]


def pieces_are_there(state: Position, action: Rolled) -> bool:
    """Whether the Utilizers still have what this roll could cost them."""
    if isinstance(action, Counterattack):
        return _hull_of(action) in hulls(state)
    if isinstance(action, Jump) and state.phase == "operations":
        return action.hull in hulls(state) and action.carried <= state.ships
    return True


def _hull_of(action: Counterattack) -> Hull:
    return "ship" if action.target in ("lone", "grouped") else action.target


def check_need(kit: Kit, need: Need, action: Rolled) -> None:
    if isinstance(action, Attack):
        check_attack(kit, need, action.target, action.attackers)
    elif isinstance(action, Counterattack):
        check_counterattack(kit, need)


def check_counts(kit: Kit, state: Position, action: Rolled) -> None:
    listed = action
    # A guard beside a ship changes nothing, so it is not among the listed choices.
    if isinstance(action, Attack) and action.target not in PLANET_TARGETS:
        listed = replace(action, guarded=False)
    if listed not in possible(kit, state):
        raise RuleError(
            "That does not fit this phase, or the app's count: ordinary ships {ships}, motherships {motherships}.",
            ships=state.ships,
            motherships=len(state.motherships),
        )


def declare(kit: Kit, state: Position, action: Rolled, events: list[Event]) -> None:
    need = need_of(kit, state.opponents, action)
    check_need(kit, need, action)
    check_counts(kit, state, action)
    if state.phase == "operations":
        state.left -= 1
    if need.chance < 1:
        state.rolling = action
    else:
        resolve(kit, state, action, None, events)


def resolve(kit: Kit, state: Position, action: Rolled, face: int | None, events: list[Event]) -> None:
    need = need_of(kit, state.opponents, action).need
    fails = face is not None and face < need
    if isinstance(action, Jump):
        hull = action.hull if state.phase == "operations" else None
        if fails and hull:
            _lose(state, hull, action.carried)
        outcome = JumpFails if fails else JumpSucceeds
        events.append(outcome(face, need, action.carried, hull))
    elif fails:
        events.append(AttackFails(face, need))
    elif isinstance(action, Attack):
        income_lost = (
            kit.rules.income_per_planet if action.target in PLANET_TARGETS and "cards" in kit.rules.box else None
        )
        loot = kit.rules.targets[action.target].blocks if kit.rules.has_loot(against_deck=bool(state.deck)) else 0
        events.append(Plunders(face, need, action.target, loot, income_lost, by_deck=bool(state.deck)))
    else:
        _lose(state, _hull_of(action), 0)
        events.append(Destroyed(face, need, _hull_of(action)))


def _lose(state: Position, hull: Hull, carried: int) -> None:
    if state.deck:
        return
    state.ships -= carried
    if hull == "ship":
        state.ships -= 1
    else:
        state.motherships.remove(hull)
    if hull == "universal":
        state.role = None
