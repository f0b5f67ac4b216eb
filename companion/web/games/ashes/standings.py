"""Who is near to winning, and what every page needs to draw planets and fleets."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from companion.games.ashes.victory import needed, standing, winning_codes
from companion.web.games.ashes.event_pictures import dice_colours, pictures_of
from companion.web.games.ashes.names import coded_name, marked_code
from companion.web.screens import Picks
from components.ashes.fleet_dice import as_dice
from components.ashes.model import DIGITS, PLANETS, SECOND_DECK_MARK, Kit
from components.ashes.words import planet_name, ships
from components.language import Message


class Progress(NamedTuple):
    seat: int
    goal: str
    has: int
    needs: int

    @property
    def near(self) -> bool:
        return self.needs - self.has == 1

    @property
    def complete(self) -> bool:
        return self.has >= self.needs

    @property
    def words(self) -> Message:
        sentence = Message(
            "{has} of {needs} in digit {goal}" if self.goal in DIGITS else "{has} of {needs} in letter {goal}"
        )
        return sentence(has=self.has, needs=self.needs, goal=self.goal)


def progress(kit: Kit, seat: int, colonies: Sequence[int]) -> Progress:
    lacks, goal = standing(kit, colonies)
    needs = needed(kit, goal)
    return Progress(seat, goal, needs - lacks, needs)


def wanted_codes(kit: Kit, line: Progress, colonies: Sequence[int]) -> list[str]:
    """Those that would win this seat the game."""
    return sorted(winning_codes(kit, colonies)) if line.near else []


def copies(kit: Kit, seats: int, card: int) -> range:
    """The cards with this one's code, one from each deck."""
    return kit.cards(seats)[kit.planet(card).number - 1 :: PLANETS]


def piece_variables(kit: Kit, seats: int) -> dict[str, Any]:
    """What pieces.html needs."""
    return {
        "cards": kit.cards(seats),
        "copies": partial(copies, kit, seats),
        "as_dice": as_dice,
        "dice_colours": partial(dice_colours, kit),
        "planet_name": partial(planet_name, kit),
        "coded_name": partial(coded_name, kit),
        "marked_code": partial(marked_code, kit),
        "pictures_of": partial(pictures_of, kit),
        "second_mark": SECOND_DECK_MARK,
        "ships": ships,
    }


def looked_up(kit: Kit, seats: int, picks: Picks) -> int | None:
    card = picks.number("show-planet")
    return card if card in kit.cards(seats) else None
