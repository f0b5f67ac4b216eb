"""What stands where. Sets of cells are bits (see hexes.py), so that a bot can copy and search boards quickly."""

from copy import copy

from msgspec import Struct

from components.utilizers.hexes import BIT, Cell, Cells, cells, has
from components.utilizers.model import Abilities, Fleet, Mothership, Role, Technology, acts_as
from components.utilizers.star_map import Terrain


class Nation(Struct):
    """A Civilization in play."""

    seat: int
    card: Abilities
    allowance: Fleet
    ships: Cells = 0
    cruisers: Cells = 0
    colonies: Cells = 0
    headquarters: Cells = 0
    bases: Cells = 0
    technologies: tuple[Technology, ...] = ()
    # Colony pieces that were plundered, and can be placed again.
    lost_colonies: int = 0
    credits: int = 0

    @property
    def fleet(self) -> Cells:
        return self.ships | self.cruisers

    @property
    def planets(self) -> Cells:
        return self.colonies | self.headquarters

    def layers(self) -> dict[str, Cells]:
        """Its pieces by their public names, such as "cruiser-2" for seat 2's."""
        return {
            f"ship-{self.seat}": self.ships,
            f"cruiser-{self.seat}": self.cruisers,
            f"base-{self.seat}": self.bases,
            f"colony-{self.seat}": self.colonies,
            f"headquarters-{self.seat}": self.headquarters,
        }


class Board(Struct):
    nations: list[Nation]
    # The Utilizers' ordinary ships.
    ships: Cells = 0
    motherships: dict[Mothership, Cell] = {}
    blocks: Cells = 0
    reserve: int = 0
    role: Role | None = None
    # The ships that have moved, and those that have attacked, in this turn.
    moved: Cells = 0
    fired: Cells = 0
    # How many ships have come in from the reserve in this turn.
    entered: int = 0

    def copy(self) -> "Board":
        """A copy that can be changed without changing this board."""
        other = copy(self)
        other.nations = [copy(nation) for nation in self.nations]
        other.motherships = dict(self.motherships)
        return other

    @property
    def mothership_cells(self) -> Cells:
        return cells(self.motherships.values())

    @property
    def utilizers(self) -> Cells:
        """The Utilizers' ships and motherships."""
        return self.ships | cells(self.motherships.values())

    @property
    def allies(self) -> Cells:
        """The ships and cruisers of all the Civilizations."""
        found = 0
        for nation in self.nations:
            found |= nation.ships | nation.cruisers
        return found

    @property
    def cruisers(self) -> Cells:
        return sum(nation.cruisers for nation in self.nations)

    @property
    def settled(self) -> Cells:
        """The planets that are not neutral."""
        found = 0
        for nation in self.nations:
            found |= nation.colonies | nation.headquarters
        return found

    def empty(self, terrain: Terrain) -> Cells:
        """A cell holds one thing (U8), and a block is one (U16)."""
        return terrain.space & ~(self.utilizers | self.blocks | self.allies)

    def owner(self, cell: Cell) -> Nation | None:
        return next((nation for nation in self.nations if has(nation.fleet | nation.planets, cell)), None)

    def nation_in(self, seat: int) -> Nation:
        return next(nation for nation in self.nations if nation.seat == seat)

    def mothership_at(self, cell: Cell) -> Mothership | None:
        return next((kind for kind, at in self.motherships.items() if at == cell), None)

    def acting_as(self, role: Role) -> list[Cell]:
        return [cell for kind, cell in self.motherships.items() if acts_as(kind, self.role, role)]

    def ready_all(self) -> None:
        """For a new turn, in which every ship may move and attack again."""
        self.moved = 0
        self.fired = 0
        self.entered = 0

    def clear(self, gone: Cells) -> None:
        """Take whatever is on these cells off the map."""
        keep = ~gone
        self.ships &= keep
        self.blocks &= keep
        self.moved &= keep
        self.fired &= keep
        self.motherships = {kind: cell for kind, cell in self.motherships.items() if not has(gone, cell)}
        for nation in self.nations:
            nation.ships &= keep
            nation.cruisers &= keep
            nation.colonies &= keep
            nation.headquarters &= keep
            nation.bases &= keep

    def piece_at(self, cell: Cell) -> str | None:
        """By its public name. A base lies under another piece, and is passed over."""
        there = [piece for piece, layer in self.layers().items() if has(layer, cell)]
        return next((piece for piece in there if not piece.startswith("base")), None)

    def layers(self) -> dict[str, Cells]:
        """Every kind of piece by its public name, with its cells."""
        found = {"ship": self.ships, "block": self.blocks}
        for kind, cell in self.motherships.items():
            found[kind] = BIT[cell]
        for nation in self.nations:
            found |= nation.layers()
        return found
