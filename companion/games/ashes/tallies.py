"""What `simulate --json` counts in a game."""

from collections import Counter
from collections.abc import Sequence

from companion.engine.events import Event
from companion.games.ashes.events import Battle, Revolt
from companion.games.ashes.tracked.events import Exchanged, FleetSent, Founded, HomeRevolt, Passed, Reorganised
from components.ashes.model import Kit

MOVES = {"found": Founded, "conquer": FleetSent, "exchange": Exchanged, "reorganise": Reorganised, "pass": Passed}


def tallies(kit: Kit, events: Sequence[Event]) -> dict[str, int]:
    kinds = Counter(map(type, events))
    battles = [event for event in events if isinstance(event, Battle)]
    between_players = [battle for battle in battles if battle.seat is not None and battle.defender is not None]
    return {
        **{move: kinds[kind] for move, kind in MOVES.items()},
        "battles": len(battles),
        "player_battles": len(between_players),
        "player_battles_won": sum(battle.attacker_wins for battle in between_players),
        "games_with_player_battle": 1 if between_players else 0,
        "revolts": kinds[Revolt] + kinds[HomeRevolt],
    }
