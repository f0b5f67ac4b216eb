"""The grid of codes, and who is near to winning."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from companion.games.ashes.victory import needed, standing
from companion.web.screens import Picks
from components.ashes.model import CODES, DIGITS, LETTERS, PLANETS, SECOND_DECK_MARK, Kit, in_second_deck


class Progress(NamedTuple):
    seat: int
    goal: str
    has: int
    needs: int
    # The codes that would each bring the goal one nearer.
    missing: list[str]

    @property
    def near(self) -> bool:
        return self.needs - self.has == 1


def progress(kit: Kit, seat: int, colonies: Sequence[int]) -> Progress:
    lacks, goal = standing(kit, colonies)
    held = {kit.planet(card).code for card in colonies}
    return Progress(
        seat,
        goal,
        needed(kit, goal) - lacks,
        needed(kit, goal),
        [code for code in CODES if goal in code and code not in held],
    )


def standings(kit: Kit, colonies: Mapping[int, Sequence[int]], picks: Picks) -> dict[str, Any]:
    """The variables that the grid, the standings and the distance look-up share."""
    cards = kit.cards(len(colonies))
    owners = {card: seat for seat, held in colonies.items() for card in held}
    chosen = picks.number("show-planet")
    return {
        "letters": LETTERS,
        "digits": DIGITS,
        "cards": cards,
        "copies": {code: cards[kit.by_code[code].number - 1 :: PLANETS] for code in CODES},
        "owners": owners,
        "progress": [progress(kit, seat, held) for seat, held in sorted(colonies.items())],
        "shown": chosen if chosen in cards else None,
        "mark": lambda card: f" {SECOND_DECK_MARK}" if in_second_deck(card) else "",
    }
