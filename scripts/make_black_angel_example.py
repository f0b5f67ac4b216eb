"""Record the worked round of Black Angel's rulebook: the clearest in a number of games between four normal bots.

Run it again after a change to the cards, the rules, the bots or the phone's sentences.
"""

from collections.abc import Iterator
from copy import deepcopy
from itertools import groupby
from typing import Any, cast

import click
import msgspec
from msgspec.structs import replace

from companion.engine.events import Event, RoundBegins
from companion.engine.simulation import Match, play
from companion.games.black_angel.events import Bought, DieChosen, LastRoundBegins, Rolled, TurnedOver, TurnEnds
from companion.games.black_angel.game import GAME
from companion.games.black_angel.tracked.events import (
    Boarded,
    Drew,
    Installed,
    Landed,
    Offered,
    OfferedAdvanced,
    Played,
    StripMoved,
    Used,
    Worked,
)
from companion.games.black_angel.tracked.state import State
from companion.web.games.black_angel.phrasebook import phrasebook
from companion.web.narrator import Names
from components.black_angel.example_round import FILE, NAMES, REFILLED, Round, Said, Snapshot, Turn
from components.language import Message

KIT = GAME.load_kit()
UNTOLD = (TurnEnds, RoundBegins, LastRoundBegins)
STARTS_A_STEP = (DieChosen, Worked, Used, Rolled, StripMoved)
LATEST_ROUND = 10


def snapshot(state: State, seat: int) -> Snapshot:
    player = state.players[seat]
    return Snapshot(
        goods=dict(player.goods),
        dice=[(die.colour, die.face) for die in player.dice],
        grid=list(player.grid),
        strips=list(state.strips),
        landings={hex_: landing.card for hex_, landing in state.landings.items()},
        advances=state.clock.advances,
    )


def said(fact: object) -> Any:
    if isinstance(fact, Message):
        used = {name: said(inner) for name, inner in fact.facts.items() if f"{{{name}" in fact.english}
        return Said(fact.english, used)
    return [said(item) for item in fact] if isinstance(fact, list | tuple) else fact


def steps(events: list[Event]) -> list[list[Said]]:
    """The phone's sentences, gathered into the steps of the sequence."""
    groups: list[list[Message]] = []
    for event in events:
        if isinstance(event, STARTS_A_STEP) or not groups:
            groups.append([])
        if isinstance(event, Offered | OfferedAdvanced) and any(isinstance(other, Installed) for other in events):
            groups[-1].append(REFILLED)
        elif not isinstance(event, UNTOLD):
            public = replace(event, piece=None) if isinstance(event, Drew) else event
            groups[-1] += phrasebook(KIT).sentences(public, cast(Names, NAMES))
    return [[said(message) for message, _ in groupby(group)] for group in groups if group]


def recorded_turn(before: State, after: State, events: list[Event]) -> Turn:
    seat = before.clock.turn
    turn = Turn(seat, steps(events), snapshot(before, seat), snapshot(after, seat))
    for event in events:
        match event:
            case Played():
                turn.card = event.piece
                turn.line = event.line
                turn.activated = list(event.tiles)
            case DieChosen(die=(colour, face)):
                turn.die = (colour, event.pips if isinstance(event, TurnedOver) else face)
                turn.die_from = event.owner if isinstance(event, Bought) else seat
            case Installed():
                turn.installed.append(event.piece)
            case Landed():
                turn.landed_on = event.hex
            case Boarded():
                turn.boarded.append(event.piece)
            case Used():
                turn.used = event.piece
                turn.times = event.times
    return turn


def rounds_of(seed: str) -> Iterator[Round]:
    turns: list[Turn] = []
    so_far: list[Event] = []
    starts: list[State] = []

    def watch(state: State, events: list[Event]) -> None:
        if not state.opened or len(turns) >= LATEST_ROUND * len(NAMES):
            return
        so_far.extend(events)
        if starts and any(isinstance(event, TurnEnds) for event in events):
            turns.append(recorded_turn(starts.pop(), state, so_far))
        if not starts:
            starts.append(deepcopy(state))
            so_far.clear()

    play(Match(GAME, KIT, ["normal"] * len(NAMES), {}), seed, watch)
    for number in range(len(turns) // len(NAMES)):
        yield Round(seed, number + 1, turns[number * len(NAMES) : (number + 1) * len(NAMES)])


def merit(played: Round) -> float:
    """A round teaches most if it has research, a flight, a delegation used and sequence B, in few words."""
    turns = played.turns
    must_have = [
        any(len(turn.installed) > 1 for turn in turns),
        any(turn.boarded for turn in turns),
        any(turn.times > 1 for turn in turns),
        any(not turn.die for turn in turns),
    ]
    good_to_have = [
        any(len(turn.activated) > 1 for turn in turns),
        any(turn.die and turn.die_from != turn.seat for turn in turns),
        any(not turn.die and turn.before.dice for turn in turns),
    ]
    return 10 * sum(must_have) + sum(good_to_have) - sum(len(step) for turn in turns for step in turn.told()) / 900


@click.command(help=__doc__)
@click.option("--games", default=40)
def main(games: int) -> None:
    best = max((played for number in range(games) for played in rounds_of(f"example/{number}")), key=merit)
    FILE.write_bytes(msgspec.json.encode(best) + b"\n")
    click.echo(f"Round {best.number} of the game {best.seed} is in {FILE.name}.")


if __name__ == "__main__":
    main()
