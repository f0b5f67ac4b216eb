"""A seat's home planets: its secret cards, and the ships on them that everyone sees (A7a, A9)."""

from companion.games.ashes.tracked.state import Home, Player
from components.ashes.model import Kit

# A home planet in a new place would revolt at once with none.
NEW_HOME_SHIPS = 1


def place_of(player: Player, card: int) -> int:
    """Where the card lies in the row, counted from 0 on the left. Others know a home planet only by this."""
    return [home.card for home in player.home_row].index(card)


def room(kit: Kit, home: Home) -> int:
    if home.card is None:
        return 0
    return max(0, kit.limit(home.card) - home.ships)


def land(kit: Kit, home: Home, ships: int) -> int:
    """Add as many of the ships as there is room for, and give that number."""
    landed = min(ships, room(kit, home))
    home.ships += landed
    return landed


def receive(kit: Kit, player: Player, card: int) -> int:
    """Lay the card under the ships that wait for one, or in a new place. Gives the ships lost over its limit."""
    home = next((home for home in player.home_row if home.card is None), None)
    if home is None:
        player.home_row.append(Home(card, NEW_HOME_SHIPS))
        return 0
    lost = max(0, home.ships - kit.limit(card))
    home.card = card
    home.ships -= lost
    return lost


def add_places(player: Player, count: int) -> None:
    """On the right of the row, for cards that are about to be drawn."""
    player.home_row += [Home(None, NEW_HOME_SHIPS) for _ in range(count)]


def lift_card(player: Player, card: int) -> None:
    """Take the card away, and leave its ships for the next one."""
    for home in player.home_row:
        if home.card == card:
            home.card = None


def remove(player: Player, card: int) -> None:
    """Take the card away with its ships. The row closes up."""
    player.home_row = [home for home in player.home_row if home.card != card]


def rename(player: Player, old: int | None, new: int | None) -> None:
    """Correct a card, and leave all ships where they are. None is a card too few, or one too many."""
    if old is not None and new is None:
        remove(player, old)
    elif old is None and new is not None:
        player.home_row.append(Home(new, NEW_HOME_SHIPS))
    elif old is not None:
        player.home_row[place_of(player, old)].card = new
