"""What a battle leads to at a tracked table (A11, A14-A16, A21)."""

from companion.engine.protocol import Event
from companion.games.ashes.fight import Fight, survivors
from companion.games.ashes.options import morale, turn_order
from companion.games.ashes.tracked import fleets
from companion.games.ashes.tracked.state import Draw, Reinforce, Routine, Shelter, State, World
from companion.games.ashes.victory import leaders
from components.ashes.battle import Outcome
from components.ashes.model import PLANETS, Kit


def engage(kit: Kit, state: State, attacker: int | None, card: int, ships: int) -> None:
    """Begin a battle against whoever holds the planet now."""
    world = state.worlds[card]
    state.next_do(Fight(card, attacker, world.owner, ships, world.ships, morale(kit, card, state.advanced)))


def raid(kit: Kit, state: State, events: list[Event]) -> None:
    """The pirates attack the leader's weakest colony."""
    order = turn_order(len(state.players), state.round, state.advanced)
    prey = leaders(kit, {seat: state.colonies(seat) for seat in order})[0]
    if not (colonies := state.colonies(prey)):
        events.append(Event("pirates-find-nothing"))
        return
    card = min(colonies, key=lambda card: (state.worlds[card].ships, (card - 1) % PLANETS, card))
    ships = kit.rules.pirates_after(state.round)
    events.append(Event("raid", prey, {"card": card, "ships": ships}))
    engage(kit, state, None, card, ships)


def settle(kit: Kit, state: State, fight: Fight, outcome: Outcome, events: list[Event]) -> None:
    attackers, defenders = survivors(fight, outcome)
    if not outcome.attacker_wins:
        _repulse(kit, state, fight, attackers, defenders, events)
        return
    if fight.attacker is None:
        ships = fleets.turn_neutral(kit, state, fight.card)
        events.append(Event("sacked", fight.defender, {"card": fight.card, "ships": ships}))
    else:
        state.worlds[fight.card] = World(fight.attacker, attackers)
        events.append(Event("taken", fight.attacker, {"card": fight.card, "ships": attackers}))
    if fight.defender is not None:
        fleets.retreat(kit, state, fight.defender, defenders, events)
    elif fight.attacker is not None:
        state.next_do(*([Reinforce(fight.attacker, defenders)] if defenders else []), Routine("refill"))


def _repulse(kit: Kit, state: State, fight: Fight, attackers: int, defenders: int, events: list[Event]) -> None:
    world = state.worlds[fight.card]
    world.ships = defenders if fight.defender is not None else max(defenders, kit.planet(fight.card).population)
    if world.ships:
        events.append(Event("held", fight.defender, {"card": fight.card, "ships": world.ships}))
    fleets.revolts(kit, state, events)
    if fight.attacker is not None:
        fleets.retreat(kit, state, fight.attacker, attackers, events)


def refill(kit: Kit, state: State) -> None:
    if len(state.colonies(None)) < kit.rules.neutral_planets:
        state.next_do(Draw(None))


def refuges(state: State, task: Reinforce | Shelter) -> list[int]:
    return state.colonies(None if isinstance(task, Reinforce) else task.seat)


def take_refuge(kit: Kit, state: State, task: Reinforce | Shelter, card: int | None, events: list[Event]) -> None:
    """Land fleeing ships. With no planet to go to, they are lost."""
    if card is None:
        events.append(Event("no-refuge", task.seat, {"ships": task.ships}))
        return
    lost = fleets.land(kit, state, card, task.ships)
    facts = {"card": card, "ships": task.ships, "lost": lost, "now": state.worlds[card].ships}
    events.append(Event("reinforce" if isinstance(task, Reinforce) else "shelter", task.seat, facts))
