"""How often normal bots use each Black Angel card and tile, and how its users fare, as Markdown."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from statistics import mean

import click

from companion.engine.events import Event
from companion.engine.protocol import Result
from companion.engine.simulation import Match, play, wilson
from companion.games.black_angel.game import GAME
from companion.games.black_angel.tracked.events import (
    Destroyed,
    Gained,
    Installed,
    Landed,
    PenaltyPaid,
    Repaired,
    Traded,
    Worked,
)
from companion.games.black_angel.tracked.state import State
from components.black_angel.model import Piece

KIT = GAME.load_kit()
DEEDS = {
    "play": "Cards played beside the grid",
    "buy": "Dice bought",
    "turn-over": "Dice turned over",
    "guard": "Dice guarded",
    "research": "Research",
    "repair": "Repair",
    "destroy": "Destroy Ravagers",
    "land": "Delegations laid",
    "use": "Delegations used",
    "salvage": "Salvage",
    "reset": "Sequence B",
    "post": "Robots posted",
    "penalty": "Actions that cost a Ravager penalty",
}
KEY = """*Seen* is the games in which the piece left its pile. A *user* is a player who laid, installed or destroyed it,
and that column is users for each game seen. *Fair* is what those users would win by chance."""


@dataclass
class Usage:
    """Counts by piece, over all the games watched."""

    seen: Counter[str] = field(default_factory=Counter)
    users: Counter[str] = field(default_factory=Counter)
    effects: Counter[str] = field(default_factory=Counter)
    won: Counter[str] = field(default_factory=Counter)
    fair: dict[str, float] = field(default_factory=dict)
    deeds: Counter[str] = field(default_factory=Counter)
    totals: list[int] = field(default_factory=list)
    _seen_now: set[str] = field(default_factory=set)
    _users_now: set[tuple[str, int | None]] = field(default_factory=set)

    def watch(self, state: State, events: list[Event]) -> None:
        self._seen_now.update(state.display, state.advanced, state.aboard, *state.hands)
        for event in events:
            if isinstance(event, Worked):
                self.deeds[event.bay] += 1
            elif not isinstance(event, Repaired | Destroyed):
                self.deeds[event.kind] += 1
            if isinstance(event, Landed | Installed | Destroyed):
                self._users_now.add((event.piece, event.seat))
            elif isinstance(event, Gained | Traded):
                self.effects[event.piece] += 1
            elif isinstance(event, PenaltyPaid):
                self.effects.update(card for card in state.aboard if KIT.ravagers[card].bay == event.bay)
        if state.result:
            self._close(state, state.result)

    def _close(self, state: State, result: Result) -> None:
        self.totals += [score.total for score in state.scores]
        self.seen.update(self._seen_now)
        for piece, seat in self._users_now:
            self.users[piece] += 1
            self.won[piece] += seat in result.winners
            self.fair[piece] = self.fair.get(piece, 0) + len(result.winners) / len(state.players)
        self.effects.update({award.tile: award.points for score in state.scores for award in score.awards})
        self._seen_now, self._users_now = set(), set()


def row(usage: Usage, piece: Piece) -> str:
    seen, users, won = usage.seen[piece.id], usage.users[piece.id], usage.won[piece.id]
    if not users:
        return f"| {piece.id} | {piece.name} | {seen} | never | | | |"
    low, high = wilson(won, users)
    return (
        f"| {piece.id} | {piece.name} | {seen} | {users / seen:.0%} | {usage.effects[piece.id] / users:.1f} "
        f"| {won / users:.0%} ({low:.0%}–{high:.0%}) | {usage.fair[piece.id] / users:.0%} |"
    )


def section(usage: Usage, title: str, pieces: Mapping[str, Piece], taken: str, effects: str) -> str:
    heading = f"| Id | Name | Seen | {taken} | {effects} | User wins (95% interval) | Fair |"
    return "\n".join([f"## {title}\n", heading, "|---" * 7 + "|", *(row(usage, piece) for piece in pieces.values())])


@click.command(help=__doc__)
@click.option("--games", type=click.IntRange(1), default=300, help="At each number of seats.")
@click.option("--seed", default=1)
def main(games: int, seed: int) -> None:
    usage = Usage()
    for seats in KIT.rules.players:
        for number in range(games):
            play(Match(GAME, KIT, ["normal"] * seats, {}), f"{seed}/{seats}/{number}", usage.watch)
    deeds = [f"| {words} | {usage.deeds[deed] / len(usage.totals):.1f} |" for deed, words in DEEDS.items()]
    parts = [
        "# Black Angel: use of each card and tile",
        f"The output of `python benchmarks/black_angel_usage.py --games {games} --seed {seed}`: a simulation of\n"
        f"{games} games between normal bots at each number of seats. The mean final score is {mean(usage.totals):.1f}.",
        "\n".join(["| What a player does | Times a game |", "|---|---|", *deeds]),
        KEY,
        section(usage, "Delegations", KIT.delegations, "Laid", "Uses when laid"),
        section(usage, "Technologies", KIT.technologies, "Installed", "Uses when installed"),
        section(usage, "Advanced technologies", KIT.advanced, "Installed", "Points when installed"),
        section(usage, "Ravagers", KIT.ravagers, "Destroyed", "Penalties for each destroyed"),
    ]
    print("\n\n".join(parts))


if __name__ == "__main__":
    main()
