"""Ships are pips on dice (A5)."""

from components.dice import SIDES

# What to bring (A5a): enough, when they are shared, for every fleet of the games in benchmarks/ashes_stock.py.
DICE_PER_PLAYER = 27


def as_dice(ships: int) -> list[int]:
    """The faces of the fewest dice that show this many ships: 14 is 6, 6 and 2."""
    sixes, rest = divmod(ships, SIDES)
    faces = [SIDES] * sixes
    if rest:
        faces.append(rest)
    return faces
