"""What one seat may know of a tracked position. Pages, the HTTP interface and bots see nothing else."""

from collections import defaultdict

from msgspec import Struct
from msgspec.structs import replace

from companion.engine.protocol import Result
from companion.games.ashes.fight import Fight
from companion.games.ashes.options import Advanced, last_round
from companion.games.ashes.tracked.state import Arrival, Flight, Home, Order, Orders, Player, State, World
from components.ashes.model import Kit


class PlayerView(Struct, frozen=True):
    # All its ships at home.
    fleet: int
    home_count: int
    colonies: list[int]
    out: bool
    # Those on each home planet, left to right (A7a).
    home_ships: list[int]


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
    task: Fight | Flight | None
    homes: list[int]
    order: Order | None
    result: Result | None
    home_row: list[Home]
    # Fleets that have left and wait for their battle.
    arrivals: list[Arrival]
    # Whether orders are being chosen, so that a sealed one can still be taken back.
    choosing: bool


def _player_view(player: Player, colonies: list[int]) -> PlayerView:
    ships = player.home_ships
    return PlayerView(sum(ships), len(player.homes), colonies, player.out, ships)


def view(kit: Kit, state: State, seat: int | None) -> View:
    """It shares nothing that can change with the state."""
    own = None if seat is None else state.players[seat]
    task = state.agenda[0] if state.agenda else None
    worlds = {card: World(world.owner, world.ships) for card, world in sorted(state.worlds.items())}
    colonies: dict[int | None, list[int]] = defaultdict(list)
    for card, world in worlds.items():
        colonies[world.owner].append(card)
    return View(
        seat=seat,
        round=state.round,
        last_round=last_round(kit, len(state.players)),
        turn=state.turn,
        advanced=state.advanced,
        deck=state.deck,
        worlds=worlds,
        players=[_player_view(player, colonies[at]) for at, player in enumerate(state.players)],
        task=replace(task) if isinstance(task, Fight | Flight) else None,
        homes=sorted(own.homes) if own else [],
        order=Order(own.order.move, dict(own.order.stations)) if own and own.order else None,
        result=state.result,
        home_row=[replace(home) for home in own.home_row] if own else [],
        arrivals=[replace(later) for later in state.agenda if isinstance(later, Arrival)],
        choosing=isinstance(task, Orders),
    )
