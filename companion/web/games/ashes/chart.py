"""The star chart. Each planet has a fixed place: its letter is a row, and its digit a column."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from companion.engine.protocol import Level
from companion.games.ashes.assist.state import Position
from companion.games.ashes.tracked.view import View
from companion.web.games.ashes.names import coded_name, full_name
from companion.web.games.ashes.standings import Progress, progress, wanted_codes
from companion.web.narrator import Names
from components.ashes.model import DIGITS, LETTERS, Kit, in_second_deck
from components.ashes.words import ships
from components.language import Message, kit_text

# Of a place, in the units of the lanes' picture.
WIDTH, HEIGHT = 100, 50
# How far across its place a globe lies. Where two decks share the place, each lies in the middle of its half.
GLOBE_AT = 0.23
# How far a lane bows out, as a share of its length.
BOW = 0.16


class Touch(Struct, frozen=True):
    """What touching a planet does. With neither a pick nor an action, it only says `why_not`."""

    pick: dict[str, Any] | None = None
    action: dict[str, Any] | None = None
    why_not: str = ""
    look: Literal["", "open", "target", "risky", "chosen"] = ""
    # A few signs that lie on the planet, and the same in a sentence for a screen reader.
    tag: str = ""
    tag_in_words: str = ""


class Star(Struct, frozen=True):
    """A planet on the chart. An assist table knows no ships, and does not know where an `unmarked` planet is."""

    card: int
    kind: Literal["neutral", "colony", "home", "unmarked"]
    seat: int | None = None
    ships: int | None = None
    # With none, a touch looks the planet up.
    touch: Touch | None = None


class Empire(NamedTuple):
    """What everybody knows of a seat."""

    seat: int
    progress: Progress
    # The codes that would win it the game.
    wanted: list[str]
    # The ships on each home planet, or None at an assist table.
    homes: list[int] | None
    is_out: bool
    is_in_turn: bool
    is_bot: bool


class Lane(NamedTuple):
    """A line between two planets that a fleet can fly between."""

    start: int
    end: int
    is_chosen: bool = False


def tracked_empires(kit: Kit, view: View, bots: Sequence[Level | None]) -> list[Empire]:
    empires = []
    for seat, player in enumerate(view.players):
        line = progress(kit, seat, player.colonies)
        wanted = wanted_codes(kit, line, player.colonies)
        empires.append(Empire(seat, line, wanted, player.home_ships, player.out, seat == view.turn, bool(bots[seat])))
    return empires


def marked_empires(kit: Kit, view: Position) -> list[Empire]:
    empires = []
    for seat in range(view.seats):
        colonies = [card for card, owner in view.owners.items() if owner == seat]
        line = progress(kit, seat, colonies)
        wanted = wanted_codes(kit, line, colonies)
        empires.append(Empire(seat, line, wanted, None, seat in view.out, seat == view.turn, is_bot=False))
    return empires


def in_reading_order(kit: Kit, stars: Iterable[Star]) -> list[Star]:
    return sorted(stars, key=lambda star: (kit.planet(star.card).code, star.card))


def face_up_stars(kit: Kit, view: View) -> list[Star]:
    stars = (
        Star(card, "neutral" if world.owner is None else "colony", world.owner, world.ships)
        for card, world in view.worlds.items()
    )
    return in_reading_order(kit, stars)


def home_stars(view: View) -> list[Star]:
    """One that was misnamed leaves its place to the planet that is face up."""
    return [
        Star(home.card, "home", view.seat, home.ships)
        for home in view.home_row
        if home.card is not None and home.card not in view.worlds
    ]


def marked_stars(kit: Kit, view: Position) -> list[Star]:
    owners = view.owners
    stars = (Star(card, "colony" if card in owners else "unmarked", owners.get(card)) for card in kit.cards(view.seats))
    return in_reading_order(kit, stars)


class Chart(NamedTuple):
    """Where things lie on one table's chart, and what they are."""

    kit: Kit
    decks: int
    letters: str = LETTERS
    digits: str = DIGITS
    view_box: str = f"0 0 {WIDTH * len(DIGITS)} {HEIGHT * len(LETTERS)}"

    def area_of_code(self, code: str) -> str:
        """As a CSS grid area, which takes in both copies."""
        row, column = self._place(self.kit.by_code[code].number)
        return f"{row + 1}/{column + 1}/span 1/span {self.decks}"

    def area_of_goal(self, goal: str) -> str:
        if goal in LETTERS:
            return f"{LETTERS.index(goal) + 1}/1/span 1/-1"
        return f"1/{DIGITS.index(goal) * self.decks + 1}/-1/span {self.decks}"

    def area(self, card: int) -> str:
        row, column = self._place(card)
        return f"{row + 1}/{column + 1}"

    def path(self, lane: Lane) -> str:
        start, end = self._globe(lane.start), self._globe(lane.end)
        bend = (start + end) / 2 + (end - start) * BOW * 1j
        return "M{} Q{} {}".format(*(f"{point.real:.0f},{point.imag:.0f}" for point in (start, bend, end)))

    def star_in_words(self, star: Star, names: Names) -> Message:
        if star.kind == "unmarked":
            return full_name(self.kit, star.card)
        planet = coded_name(self.kit, star.card)
        player = None if star.seat is None else names[star.seat]
        if star.ships is None:
            return Message("{planet} is marked as {player}'s colony.", planet=planet, player=player)
        sentence = {
            "neutral": Message("{planet} is neutral, with {ships}."),
            "colony": Message("{planet} is {player}'s colony, with {ships}."),
            "home": Message("{planet} is your home planet, with {ships}."),
        }[star.kind]
        return sentence(planet=planet, player=player, ships=ships(star.ships))

    def empire_in_words(self, shown: Empire, names: Names) -> str:
        dynasty = kit_text(self.kit.dynasties[shown.seat].name)
        said = [Message("{player} leads the {dynasty} dynasty.", dynasty=dynasty), *_standing(shown)]
        return " ".join(str(sentence(player=names[shown.seat])) for sentence in said)

    def _place(self, card: int) -> tuple[int, int]:
        code = self.kit.planet(card).code
        return LETTERS.index(code[0]), DIGITS.index(code[1]) * self.decks + in_second_deck(card)

    def _globe(self, card: int) -> complex:
        row, column = self._place(card)
        across = GLOBE_AT if self.decks == 1 else 0.5
        return complex((column + across) * WIDTH / self.decks, (row + 0.5) * HEIGHT)


def _standing(shown: Empire) -> list[Message]:
    if shown.is_out:
        return [Message("{player} has no planet left, and is out.")]
    said = [Message("Colonies: {progress}.", progress=shown.progress.words)]
    if not shown.progress.has:
        said = [Message("{player} has no colony.")]
    if shown.wanted:
        said.append(Message("One more wins: {codes, list, or}.", codes=shown.wanted))
    if shown.homes:
        said.append(Message("The home planets have {row}, from left to right.", row=shown.homes))
    elif shown.homes is not None:
        said.append(Message("{player} has no home planet."))
    return said
