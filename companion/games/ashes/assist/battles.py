"""Battles at an assist table: people say how many ships fight, and are told what to do with the survivors."""

from companion.engine.protocol import Action, Event, RuleError
from companion.games.ashes.assist.state import Attack, CallOff, Defend, Position
from companion.games.ashes.checks import check_card, check_garrison
from companion.games.ashes.fight import Fight, survivors, take_roll
from companion.games.ashes.options import morale
from companion.games.ashes.victory import leaders
from components.ashes.model import Kit


def prey(kit: Kit, state: Position) -> int:
    """The seat that the pirates attack (A21)."""
    return leaders(kit, state.colonies())[0]


def legal_attacks(kit: Kit, state: Position) -> list[Attack]:
    if state.fought:
        return []
    if state.phase == "raid":
        return [Attack(card, kit.rules.pirates_after(state.round)) for card in state.colonies()[prey(kit, state)]]
    if state.turn is None:
        return []
    targets = [card for card in kit.cards(state.seats) if state.owners.get(card) != state.turn]
    return [Attack(card, ships) for card in targets for ships in range(1, kit.rules.largest_attack + 1)]


def attack(kit: Kit, state: Position, action: Attack) -> None:
    check_card(kit, state.seats, action.card)
    legal, name = legal_attacks(kit, state), kit.planet(action.card).name
    if not legal:
        raise RuleError("There is no battle to fight now: a player has one in a turn.")
    if not (sizes := [option.ships for option in legal if option.card == action.card]):
        sentence = (
            "The pirates attack the leader, who does not hold {planet}."
            if state.phase == "raid"
            else "The attacker already holds {planet}."
        )
        raise RuleError(sentence, planet=name)
    if action.ships not in sizes:
        raise RuleError(
            "This attack has {least} to {most} ships, not {ships}.", least=sizes[0], most=sizes[-1], ships=action.ships
        )
    state.attack = action


def defend(kit: Kit, state: Position, attack: Attack, action: Action) -> None:
    if isinstance(action, Defend):
        card = attack.card
        check_garrison(kit, card, action.ships)
        state.fight = Fight(
            card, state.turn, state.owners.get(card), attack.ships, action.ships, morale(kit, card, state.advanced)
        )
        state.enter("raid" if state.turn is None else "battle", state.turn)
    elif not isinstance(action, CallOff):
        raise RuleError("Say how many ships defend the planet first.")
    state.attack = None


def roll(kit: Kit, state: Position, fight: Fight, action: Action, events: list[Event]) -> None:
    if not (outcome := take_roll(kit, fight, action, events)):
        return
    state.fight, state.fought = None, True
    attackers, defenders = survivors(fight, outcome)
    if outcome.attacker_wins:
        _fall(kit, state, fight, attackers, defenders, events)
        return
    card, population = fight.card, kit.planet(fight.card).population
    if fight.defender is None or defenders:
        ships = max(defenders, population) if fight.defender is None else defenders
        events.append(Event("held", fight.defender, {"card": card, "ships": ships}))
    else:
        del state.owners[card]
        events.append(Event("revolt", fight.defender, {"card": card, "ships": population}))
    if fight.attacker is not None and attackers:
        events.append(Event("must-retreat", fight.attacker, {"ships": attackers}))


def _fall(kit: Kit, state: Position, fight: Fight, attackers: int, defenders: int, events: list[Event]) -> None:
    card = fight.card
    if fight.attacker is None:
        del state.owners[card]
        events.append(Event("sacked", fight.defender, {"card": card, "ships": kit.planet(card).population}))
    else:
        state.owners[card] = fight.attacker
        events.append(Event("taken", fight.attacker, {"card": card, "ships": attackers}))
    if fight.defender is None:
        if defenders:
            events.append(Event("must-reinforce", fight.attacker, {"ships": defenders}))
        events.append(Event("must-refill", None, {"neutrals": kit.rules.neutral_planets}))
    elif defenders:
        events.append(Event("must-retreat", fight.defender, {"ships": defenders}))
