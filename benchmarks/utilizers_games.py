"""Playing many Utilizers games for the other benchmarks, with more recorded than `starfold simulate` reports."""

import os
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from typing import NamedTuple

from companion.engine.simulation import Match, play
from companion.games.utilizers.bots.play import choose
from companion.games.utilizers.bots.weighing.features import all_features
from companion.games.utilizers.events import DrawsCard
from companion.games.utilizers.game import GAME
from companion.games.utilizers.tracked.events import DeckLoots, RoundStarts
from components.utilizers.model import Kit

KIT = GAME.load_kit()


class Pairing(NamedTuple):
    seed: str
    opponents: int
    utilizers: str = "normal"
    civilizations: str = "normal"
    persona: str | None = None
    # The first Civilization. The others are drawn.
    side: str | None = None
    difficulty: str | None = None
    kit: Kit = KIT


class Played(NamedTuple):
    pairing: Pairing
    won: bool
    ending: str
    rounds: int
    persona: str
    sides: tuple[str, ...]
    tallies: dict[str, int]
    # The features at the start of each round, and the CPU seconds of each of the Utilizers' turns.
    features: list[list[float]]
    thinking: list[float]
    most_blocks: int
    # For each of the solo deck's turns, the pieces that it put on the map or in its reserve.
    pieces: list[int]


def play_one(pairing: Pairing) -> Played:
    thinking, features, blocks, states = Counter(), [], [0], []
    pieces = []

    def bot(kit, view, legal, level, rng):
        if view.seat != view.utilizers:
            return choose(kit, view, legal, level, rng)
        began = time.process_time()
        actions = choose(kit, view, legal, level, rng)
        thinking[view.round] += time.process_time() - began
        return actions

    def watch(state, events):
        states[:] = [state]
        for event in events:
            if isinstance(event, DrawsCard):
                pieces.append(0)
            elif pieces and event.seat == state.utilizers:
                pieces[-1] += event.count if isinstance(event, DeckLoots) else len(event.placed)
        blocks.append(state.board.blocks.bit_count())
        if any(isinstance(event, RoundStarts) for event in events):
            features.append(all_features(pairing.kit, state.board, state.round))

    levels = [pairing.utilizers] + [pairing.civilizations] * pairing.opponents
    sides = (None, pairing.side, *[None] * (pairing.opponents - 1))
    options = {name: value for name in ("persona", "difficulty") if (value := getattr(pairing, name))}
    record = play(Match(replace(GAME, bot=bot), pairing.kit, levels, options, sides), pairing.seed, watch)
    return Played(
        pairing._replace(kit=None),
        won=0 in record.result.winners,
        ending=record.result.ending,
        rounds=record.result.rounds,
        persona=states[0].persona,
        sides=tuple(nation.card.id for nation in states[0].board.nations),
        tallies=dict(record.tallies),
        features=features,
        thinking=[seconds for round_, seconds in thinking.items() if round_],
        most_blocks=max(blocks),
        pieces=pieces,
    )


def play_all(pairings: Iterable[Pairing]) -> Iterator[Played]:
    """On every core that this process may use."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    if cores == 1:
        yield from map(play_one, pairings)
        return
    with ProcessPoolExecutor(cores) as pool:
        yield from pool.map(play_one, pairings, chunksize=4)
