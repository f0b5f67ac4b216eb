"""How often normal bots use each Black Angel card and tile, and how its users fare, as Markdown.

python benchmarks/black_angel_usage.py --games 300 --seed 1
"""

import argparse
from collections import Counter
from statistics import mean

from companion.engine.protocol import Event
from companion.engine.simulation import Match, play, wilson
from companion.games.black_angel.game import GAME
from companion.games.black_angel.tracked.state import State


class Usage:
    """Counts by piece. A user is a seat that laid the delegation or installed the tile in that game."""

    def __init__(self) -> None:
        self.seen, self.taken, self.used, self.won, self.fair = (Counter() for _ in range(5))
        self.deeds, self.totals = Counter(), []
        self.games = 0
        self._seen, self._users = set(), set()

    def watch(self, state: State, events: list[Event]) -> None:
        for event in events:
            piece = (event.facts | event.secret).get("piece")
            self.deeds["work-" + event.facts["bay"] if event.kind.startswith("work") else event.kind] += 1
            if event.kind in ("draw", "offer", "offer-advanced", "boards", "lurks"):
                self._seen.add(piece)
            elif event.kind in ("land", "install", "destroy"):
                self._users.add((piece, event.seat))
            elif event.kind in ("gain", "trade"):
                self.used[piece] += 1
            elif event.kind == "penalty":
                self.used.update(card for card in state.aboard if KIT.ravagers[card].bay == event.facts["bay"])
        if state.result:
            self._close(state)

    def _close(self, state: State) -> None:
        self.games += 1
        self.totals += [score.total for score in state.scores]
        self.seen.update(self._seen)
        for piece, seat in self._users:
            self.taken[piece] += 1
            self.won[piece] += seat in state.result.winners
            self.fair[piece] += len(state.result.winners) / len(state.players)
        self.used.update({award.tile: award.points for score in state.scores for award in score.awards})
        self._seen, self._users = set(), set()


def table(usage: Usage, pieces: dict, taken: str, used: str) -> str:
    rows = [f"| Id | Name | Games seen | {taken} | {used} | User wins (95%) | Fair share |", "|---" * 7 + "|"]
    for piece in pieces.values():
        users = usage.taken[piece.id]
        low, high = wilson(usage.won[piece.id], users) if users else (0, 1)
        each = max(1, users)
        rows.append(
            f"| {piece.id} | {piece.name} | {usage.seen[piece.id]} | {users / max(1, usage.seen[piece.id]):.0%} "
            f"| {usage.used[piece.id] / each:.1f} | {usage.won[piece.id] / each:.0%} ({low:.0%}–{high:.0%}) "
            f"| {usage.fair[piece.id] / each:.0%} |"
        )
    return "\n".join(rows)


KIT = GAME.load_kit()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300, help="at each number of seats")
    parser.add_argument("--seed", type=int, default=1)
    asked, usage = parser.parse_args(), Usage()
    for seats in KIT.rules.players:
        for number in range(asked.games):
            play(Match(GAME, KIT, ["normal"] * seats, {}), f"{asked.seed}/{seats}/{number}", usage.watch)
    players = len(usage.totals)
    print(f"{usage.games} games; mean final score {mean(usage.totals):.1f}. For each player in a game:\n")
    deeds = (
        "play",
        "buy",
        "turn-over",
        "guard",
        "work-research",
        "work-repair",
        "work-destroy",
        "land",
        "use",
        "salvage",
        "reset",
    )
    print(", ".join(f"{deed} {usage.deeds[deed] / players:.1f}" for deed in (*deeds, "post", "penalty")))
    for title, pieces, taken, used in (
        ("Delegations", KIT.delegations, "Laid", "Acts when laid"),
        ("Technologies", KIT.technologies, "Installed", "Acts when installed"),
        ("Advanced technologies", KIT.advanced, "Installed", "Points when installed"),
        ("Ravagers", KIT.ravagers, "Destroyed", "Penalties for each destroyed"),
    ):
        print(f"\n## {title}\n\n{table(usage, pieces, taken, used)}")


if __name__ == "__main__":
    main()
