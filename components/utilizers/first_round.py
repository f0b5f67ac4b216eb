"""The rulebook's worked round: round 1 against the Federation, in the south-west of the standard map.

A test plays it on the engine. Its words are in rulebook.md.
"""

from collections.abc import Mapping
from typing import NamedTuple

CIVILIZATION = "federation"
PORTAL = 6


class Attack(NamedTuple):
    attackers: str
    target: str
    need: int
    roll: int


class Scene(NamedTuple):
    """Cells are given by name, with spaces between. The pieces stand as they do before any attack is rolled."""

    # By their names in a view, in which Blue has seat 1.
    pieces: Mapping[str, str]
    # Those that have just been put on the map.
    new: str = ""
    # Each by all of its cells.
    flights: tuple[str, ...] = ()
    jump: str = ""
    attacks: tuple[Attack, ...] = ()


_BUILT = {"colony-1": "C15 F15", "ship-1": "B15 E15", "supply": "D12", "ship": "E12 D13 F13 D14"}
_MOVED = _BUILT | {"ship-1": "B15 E14", "cruiser-1": "F14"}
_CLOSING_IN = _MOVED | {"ship": "E12 B16 C16", "block": "F13"}
_SURROUNDED = _MOVED | {"ship": "F13 B14 C14 D15 B16 C16"}

SCENES = (
    Scene(_BUILT, new="E15"),
    Scene(_MOVED, flights=("E15 E14",), jump="K11 F14"),
    Scene(_MOVED, attacks=(Attack("F14", "F13", 3, 3), Attack("E14", "D14", 4, 2))),
    Scene(_CLOSING_IN, new="F13", flights=("D14 D15 C16 B16", "D13 D14 D15 C16")),
    Scene(_SURROUNDED, flights=("E12 F13", "B13 C13 C14 D15", "B13 C13 C14", "B13 B14")),
    Scene(_SURROUNDED, attacks=(Attack("B14 C14 D15 B16 C16", "C15", 5, 5),)),
)
