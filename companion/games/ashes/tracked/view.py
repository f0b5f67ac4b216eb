"""What one seat may know of a tracked position. Pages, the HTTP interface and bots see nothing else."""

import copy

from msgspec import Struct

from companion.engine.protocol import Result
from companion.games.ashes.fight import Fight
from companion.games.ashes.options import Advanced, last_round
from companion.games.ashes.tracked.state import Order, Reinforce, Shelter, State, World
from components.ashes.model import Kit


class PlayerView(Struct, frozen=True):
    fleet: int
    home_count: int
    colonies: list[int]
    out: bool


class View(Struct, frozen=True):
    seat: int | None
    round: int
    last_round: int
    turn: int | None
    advanced: Advanced
    deck: int
    worlds: dict[int, World]
    players: list[PlayerView]
    # The battle being rolled, or the ships that need a planet to flee to.
    task: Fight | Reinforce | Shelter | None
    homes: list[int]
    order: Order | None
    result: Result | None


def view(kit: Kit, state: State, seat: int | None) -> View:
    own = None if seat is None else state.players[seat]
    task = state.agenda[0] if state.agenda else None
    return View(
        seat=seat,
        round=state.round,
        last_round=last_round(kit, len(state.players)),
        turn=state.turn,
        advanced=state.advanced,
        deck=state.deck,
        worlds={card: World(world.owner, world.ships) for card, world in sorted(state.worlds.items())},
        players=[
            PlayerView(player.fleet, len(player.homes), colonies, player.out)
            for player, colonies in zip(state.players, state.holdings(), strict=True)
        ],
        task=copy.copy(task) if isinstance(task, Fight | Reinforce | Shelter) else None,
        homes=sorted(own.homes) if own else [],
        order=Order(own.order.move, dict(own.order.stations)) if own and own.order else None,
        result=state.result,
    )
