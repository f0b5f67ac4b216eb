"""Battles at an assist table: people say how many ships fight, and are told what to do with the survivors."""

from companion.engine.events import Event
from companion.engine.protocol import Action, RuleError
from companion.games.ashes.aftermath import aftermath
from companion.games.ashes.assist.events import MustRefill, MustReinforce
from companion.games.ashes.assist.state import Attack, CallOff, Defend, Position
from companion.games.ashes.checks import check_card, check_garrison
from companion.games.ashes.events import MustRetreat
from companion.games.ashes.fight import Fight, take_roll
from companion.games.ashes.options import morale
from companion.games.ashes.victory import leaders
from components.ashes.model import Kit
from components.ashes.words import planet_name


def prey(kit: Kit, state: Position) -> int:
    """The seat that the pirates attack (A21)."""
    return leaders(kit, state.colonies())[0]


def legal_attacks(kit: Kit, state: Position) -> list[Attack]:
    if state.fought:
        return []
    if state.phase == "raid":
        return [Attack(card, kit.rules.pirates_after(state.round)) for card in state.colonies()[prey(kit, state)]]
    if state.turn is None or not state.can_send_fleet(state.turn):
        return []
    targets = [card for card in kit.cards(state.seats) if state.owners.get(card) != state.turn]
    return [Attack(card, ships) for card in targets for ships in range(1, kit.rules.largest_attack + 1)]


def attack(kit: Kit, state: Position, action: Attack) -> None:
    check_card(kit, state.seats, action.card)
    legal = legal_attacks(kit, state)
    if state.turn is not None and not state.can_send_fleet(state.turn):
        raise RuleError("A conquest starts from a colony, and this player has none. If they have one, mark it first.")
    if not legal:
        raise RuleError("There is no battle to fight now: a player has one in a turn.")
    sizes = [option.ships for option in legal if option.card == action.card]
    if not sizes:
        raise RuleError(
            "The pirates attack the leader, who does not hold {planet}."
            if state.phase == "raid"
            else "The attacker already holds {planet}.",
            planet=planet_name(kit, action.card),
        )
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
    outcome = take_roll(kit, fight, action, events)
    if not outcome:
        return
    state.fight = None
    state.fought = True
    after = aftermath(kit, fight, outcome)
    state.set_owner(fight.card, after.owner)
    events.append(after.event)
    if after.retreating_seat is not None:
        events.append(MustRetreat(after.retreating_seat, after.fleeing))
    if after.neutral_conquered:
        assert fight.attacker is not None
        if after.fleeing:
            events.append(MustReinforce(fight.attacker, after.fleeing))
        events.append(MustRefill(kit.rules.neutrals_kept))
