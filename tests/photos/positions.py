"""Made-up positions to photograph. They are more crowded than those of most games."""

from companion.web.games.utilizers.photo_reading import OWNED
from components.utilizers.hexes import NAME, each, within
from components.utilizers.model import MOTHERSHIPS
from components.utilizers.star_map import terrain_of

# From the tokens to their pieces, at a table of three Civilizations at which the Utilizers have seat 0.
PIECES = {piece: piece for piece in ("ship", "block", *MOTHERSHIPS)}
PIECES |= {f"{piece}-{colour}": f"{piece}-{colour + 1}" for piece in OWNED for colour in range(3)}


def any_position(kit, civilizations, rng):
    """`pieces`, as in the view of a table at which the Utilizers have seat 0."""
    terrain = terrain_of(kit.sites)
    planets = [NAME[cell] for cell in rng.permutation(each(terrain.planets))]
    # Pieces gather round a few planets, so many of them touch.
    crowded = 0
    for planet in rng.choice(each(terrain.planets), 5):
        crowded |= within(1 << int(planet), 2)
    space = sorted(each(terrain.space), key=lambda cell: rng.uniform() * (0.2 if crowded >> cell & 1 else 1))
    space = [NAME[cell] for cell in space]

    def take(cells, least, most):
        return [cells.pop(0) for _ in range(rng.integers(least, most + 1))]

    pieces = {"ship": take(space, 4, 20), "block": take(space, 0, 16)}
    pieces |= {kind: take(space, 1, 1) for kind in MOTHERSHIPS if rng.uniform() < 0.5}
    for seat in range(1, civilizations + 1):
        colonies, headquarters = take(planets, 4, 9), take(planets, 1, 2)
        pieces |= {
            f"ship-{seat}": take(space, 1, 4),
            f"cruiser-{seat}": take(space, 0, 2),
            f"colony-{seat}": colonies,
            f"headquarters-{seat}": headquarters,
            f"base-{seat}": take([headquarters[0], *colonies][rng.integers(2) :], 0, 3),
        }
    return pieces


def by_cell(pieces):
    found = {}
    for piece, cells in pieces.items():
        for cell in cells:
            found.setdefault(cell, set()).add(piece)
    return found


def wrong_cells(pieces, read):
    truth, answer = by_cell(pieces), by_cell(read)
    return {cell for cell in truth | answer if truth.get(cell) != answer.get(cell)}
