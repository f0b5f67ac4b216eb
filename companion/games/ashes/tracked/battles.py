"""Battles at a tracked table: how one begins, and what its aftermath does to the position (A14-A16, A21)."""

from companion.engine.events import Event
from companion.games.ashes.aftermath import aftermath
from companion.games.ashes.events import PiratesFindNothing
from companion.games.ashes.fight import Fight
from companion.games.ashes.options import morale, turn_order
from companion.games.ashes.tracked.events import Raid
from companion.games.ashes.tracked.state import Draw, Reinforce, Retreat, Routine, State, World
from companion.games.ashes.victory import leaders
from components.ashes.battle import Outcome
from components.ashes.model import Kit


def engage(kit: Kit, state: State, attacker: int | None, card: int, ships: int) -> None:
    """Begin a battle against whoever holds the planet now."""
    world = state.worlds[card]
    state.next_do(Fight(card, attacker, world.owner, ships, world.ships, morale(kit, card, state.advanced)))


def raid(kit: Kit, state: State, events: list[Event]) -> None:
    """The pirates attack the leader's weakest colony."""
    order = turn_order(len(state.players), state.round, state.advanced)
    prey = leaders(kit, {seat: state.colonies(seat) for seat in order})[0]
    colonies = state.colonies(prey)
    if not colonies:
        events.append(PiratesFindNothing())
        return
    card = min(colonies, key=lambda card: (state.worlds[card].ships, kit.planet(card).number, card))
    ships = kit.rules.pirates_after(state.round)
    events.append(Raid(prey, card, ships))
    engage(kit, state, None, card, ships)


def settle(kit: Kit, state: State, fight: Fight, outcome: Outcome, events: list[Event]) -> None:
    after = aftermath(kit, fight, outcome)
    state.worlds[fight.card] = World(after.owner, after.event.ships)
    events.append(after.event)
    if after.retreating_seat is not None:
        state.next_do(Retreat(after.retreating_seat, after.fleeing))
    if after.neutral_conquered:
        assert fight.attacker is not None
        state.next_do(Routine("refill"))
        if after.fleeing:
            state.next_do(Reinforce(fight.attacker, after.fleeing))


def refill(kit: Kit, state: State) -> None:
    if len(state.colonies(None)) < kit.rules.neutrals_kept:
        state.next_do(Draw(None))
