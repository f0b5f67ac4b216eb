"""Attacks and jumps at an assist table: people say what applies, and are told what to remove."""

from itertools import product

from companion.engine.protocol import Action, Event, RuleError
from companion.games.utilizers.assist.state import Attack, Counterattack, Hull, Jump, Position
from companion.games.utilizers.calculators import MOST_ATTACKERS
from companion.games.utilizers.refusals import check_attack, check_counterattack
from components.utilizers.attacks import Need, counterattack, utilizer_attack
from components.utilizers.model import TARGETS, CounterTarget, Kit

# A ship's own bonus and a cruiser's or a base's.
MOST_BONUS = 2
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
    return Need(rules.blue_risk + 1, (("red portal", rules.red_risk - rules.blue_risk),) if action.red else ())


def _hulls(state: Position) -> list[Hull]:
    return ["ship", *state.motherships] if state.ships else [*state.motherships]


def _most_carried(kit: Kit, state: Position, hull: Hull) -> int:
    transports = hull == "transport" or (hull == "universal" and state.role == "transport")
    return min(kit.rules.carry, state.ships) if transports else 0


def possible(kit: Kit, state: Position) -> list[Action]:
    both, bonuses = (False, True), range(MOST_BONUS + 1)
    found: list[Rolled] = []
    if state.phase == "operations" and state.left:
        found += [
            Jump(red, hull, n)
            for red in both
            for hull in _hulls(state)
            for n in range(_most_carried(kit, state, hull) + 1)
        ]
    elif state.phase == "attacks":
        counts = range(min(MOST_ATTACKERS, state.ships + len(state.motherships)) + 1)
        found += [
            Attack(*choice) for choice in product(TARGETS, counts, both[: 1 + bool(state.count_as("attack"))], bonuses)
        ]
    elif state.phase == "civilizations":
        found += [Counterattack(kind, bonus) for kind in state.motherships for bonus in bonuses]
        for bonus, laser in product(bonuses, both if state.ships else ()):
            found += [Counterattack("lone", bonus, laser), Counterattack("grouped", bonus, laser)]
        found += [Jump(red) for red in both]
    return [action for action in found if need_of(kit, state.opponents, action).legal]


def check_need(kit: Kit, need: Need, action: Rolled) -> None:
    if isinstance(action, Attack):
        check_attack(kit, need, action.target, action.attackers)
    elif isinstance(action, Counterattack):
        check_counterattack(kit, need)


def check_counts(kit: Kit, state: Position, action: Rolled) -> None:
    # A guard beside a ship changes nothing, so it is not among the listed choices.
    listed = (
        Attack(action.target, action.attackers, action.attack_mothership, action.defence)
        if isinstance(action, Attack)
        else action
    )
    if listed not in possible(kit, state):
        raise RuleError(
            "That does not fit this phase, or the app's count: ordinary ships {ships}, motherships {motherships}.",
            ships=state.ships,
            motherships=len(state.motherships),
        )


def declare(kit: Kit, state: Position, action: Rolled, events: list[Event]) -> None:
    check_need(kit, need := need_of(kit, state.opponents, action), action)
    check_counts(kit, state, action)
    state.left -= state.phase == "operations"
    if need.chance < 1:
        state.rolling = action
    else:
        resolve(kit, state, action, None, events)


def resolve(kit: Kit, state: Position, action: Rolled, face: int | None, events: list[Event]) -> None:
    need = need_of(kit, state.opponents, action).need
    facts = {"face": face, "need": need}
    if isinstance(action, Jump):
        lost = face is not None and face < need
        if lost and state.phase == "operations":
            _lose(state, action.hull, action.carried)
        events.append(Event("jump-fails" if lost else "jump-succeeds", None, facts | {"carried": action.carried}))
    elif face is not None and face < need:
        events.append(Event("attack-fails", None, facts))
    elif isinstance(action, Attack):
        events.append(
            Event("plunder", None, facts | {"target": action.target, "count": kit.rules.targets[action.target].blocks})
        )
    else:
        hull: Hull = "ship" if action.target in ("lone", "grouped") else action.target
        _lose(state, hull, 0)
        events.append(Event("destroyed", None, facts | {"piece": hull}))


def _lose(state: Position, hull: Hull, carried: int) -> None:
    state.ships -= carried + (hull == "ship")
    state.motherships = [kind for kind in state.motherships if kind != hull]
