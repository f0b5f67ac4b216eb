"""What the phone says of simulated turns with one slip each. Run as `python -m benchmarks.photo_turns`.

Easy bots play the games. The phone gets the true map after each slip, and its questions are answered truthfully.
"""

import statistics
import time
from collections import Counter
from collections.abc import Iterator
from itertools import count
from random import Random
from typing import NamedTuple

import click

from companion.games.utilizers.explaining import maps
from components.utilizers.load import load
from components.utilizers.model import Kit
from tests.photos import slips
from tests.photos.slips import SLIPS, Slip, Turn

OPPONENTS = (1, 1, 2, 3)


class Outcome(NamedTuple):
    kind: str
    named: bool
    # How often the player had to say No.
    denials: int
    # Whether a turn was offered with no objection in the end, and whether any account hid what it assumed.
    accepted: bool
    hidden: bool
    seconds: float


def all_turns(kit: Kit, first_seed: int) -> Iterator[Turn]:
    for seed in count(first_seed):
        sides = Random(seed).sample([each.id for each in kit.civilizations], OPPONENTS[seed % len(OPPONENTS)])
        yield from slips.turns(kit, sides, seed)


def judged(kit: Kit, turn: Turn, slip: Slip) -> Outcome:
    if astray := maps.on_wrong_ground(turn.before, slips.as_map(slip.pieces)):
        return Outcome(slip.kind, slips.names_it(astray, slip), 0, False, False, 0)
    start = time.process_time()
    accounts = list(slips.explanations(kit, turn, slip.pieces))
    seconds = (time.process_time() - start) / len(accounts)
    hidden = any(slips.unshown(kit, turn.before, account) for account in accounts)
    last = accounts[-1]
    outcome = Outcome(slip.kind, slips.names_it(last.slips, slip), len(accounts) - 1, not last.slips, hidden, seconds)
    if not outcome.named:
        print(f"Missed {slip[:4]}: {last.slips or last.steps}")
    return outcome


def report(title: str, outcomes: list[Outcome]) -> None:
    named = [each for each in outcomes if each.named]
    print(
        f"{title}: {len(outcomes)} turns. Named: {len(named)} ({len(named) / len(outcomes):.1%}), of which "
        f"{sum(not each.denials for each in named)} at once and the rest after a No to what was assumed. "
        f"Offered as a legal turn: {sum(each.accepted for each in outcomes)}. "
        f"With an assumption not shown: {sum(each.hidden for each in outcomes)}."
    )


@click.command(help=__doc__)
@click.option("--turns", default=500)
@click.option("--first-seed", default=20_000)
def main(turns: int, first_seed: int) -> None:
    kit, rng = load(), Random(first_seed)
    outcomes: list[Outcome] = []
    denials = []
    objected = 0
    for turn in all_turns(kit, first_seed):
        *denied, last = slips.explanations(kit, turn, turn.pieces)
        denials.append(len(denied))
        objected += bool(last.slips)
        # The kind that has been rarest so far, of those that this turn has room for.
        made = Counter(each.kind for each in outcomes)
        possible = (slips.with_slip(kit, turn, kind, rng) for kind in sorted(SLIPS, key=made.__getitem__))
        outcomes.append(judged(kit, turn, next(filter(None, possible))))
        if len(outcomes) == turns:
            break
    for kind in SLIPS:
        report(kind.capitalize(), [each for each in outcomes if each.kind == kind])
    report("All", outcomes)
    print(f"The same turns with no slip: {objected} objected to, and {sum(map(bool, denials))} needed a No.")
    seconds = [each.seconds for each in outcomes if each.seconds]
    print(f"CPU time for one account: median {statistics.median(seconds):.3f} s, at most {max(seconds):.3f} s.")


if __name__ == "__main__":
    main()
