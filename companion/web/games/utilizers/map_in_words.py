"""The map for a screen reader: what is printed on it, and what lies round a cell."""

from companion.web.games.utilizers.overlay import Overlay
from companion.web.games.utilizers.wording.pieces import with_owner
from companion.web.narrator import Names
from components.language import Message
from components.utilizers.hexes import BY_NAME, COLUMNS, NAME, NEXT_TO, ROWS, each, has, names
from components.utilizers.star_map import Terrain


def landmarks(terrain: Terrain) -> Message:
    return Message(
        "A map of hexes, with columns {first} to {last} from west to east, and rows 1 to {rows} from north to south. "
        "Blue portals 1 to 6 are on {blue}. Red portals are on {red}. Purple planets are on {purple}. Water planets "
        "are on {water}.",
        first=COLUMNS[0],
        last=COLUMNS[-1],
        rows=ROWS,
        blue=[NAME[cell] for cell in terrain.numbered],
        red=names(terrain.red),
        purple=names(terrain.purple),
        water=names(terrain.water),
    )


def neighbours(terrain: Terrain, seats: Names, overlay: Overlay, cell: str) -> list[Message]:
    """The pieces next to it, and then the portals and the neutral planets."""
    pieces = overlay.beside(cell)
    found = [with_owner(seats, *placed) for placed in pieces]
    for site in each(NEXT_TO[BY_NAME[cell]] & ~terrain.space):
        if has(terrain.blue, site):
            found.append(Message("the blue portal on {cell}", cell=NAME[site]))
        elif has(terrain.red, site):
            found.append(Message("the red portal on {cell}", cell=NAME[site]))
        elif all(taken != NAME[site] for taken, _ in pieces):
            found.append(Message("the neutral planet on {cell}", cell=NAME[site]))
    return found
