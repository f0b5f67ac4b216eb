"""What happens at an assist table."""

from companion.engine.events import Event
from companion.games.utilizers.assist.state import Hull
from companion.games.utilizers.events import IN_BOTH_MODES
from components.utilizers.model import Mothership, Target


class Lands(Event, frozen=True, tag="lands"):
    face: int
    cell: str
    count: int
    piece: Mothership


class Earns(Event, frozen=True, tag="earns"):
    face: int
    cell: str


class Supplies(Event, frozen=True, tag="supplies"):
    face: int
    count: int
    piece: Mothership = "supply"


class Spending(Event, frozen=True):
    """A move or an entry. `count` ships come out of a block, if one is unpacked."""

    count: int
    reserve: int


class ShipMoves(Spending, frozen=True, tag="spend-move"):
    pass


class ShipUnpacks(Spending, frozen=True, tag="spend-unpack"):
    pass


class ShipEnters(Spending, frozen=True, tag="spend-enter"):
    pass


class ShipEntersAndUnpacks(Spending, frozen=True, tag="spend-enter-unpack"):
    pass


class Arrives(Event, frozen=True, tag="arrives"):
    from_reserve: bool


class Built(Event, frozen=True, tag="built"):
    piece: Mothership
    scrap: bool


class Outcome(Event, frozen=True):
    # None if it could not fail.
    face: int | None
    need: int


class JumpOutcome(Outcome, frozen=True):
    carried: int
    # None for a Civilization's ship.
    piece: Hull | None


class JumpSucceeds(JumpOutcome, frozen=True, tag="jump-succeeds"):
    pass


class JumpFails(JumpOutcome, frozen=True, tag="jump-fails"):
    pass


class AttackFails(Outcome, frozen=True, tag="attack-fails"):
    pass


class Plunders(Outcome, frozen=True, tag="plunder"):
    target: Target
    # The blocks that it leaves.
    count: int
    # For a planet.
    income_lost: int | None = None
    # The solo deck takes that many ships for its reserve instead.
    by_deck: bool = False


class Destroyed(Outcome, frozen=True, tag="destroyed"):
    piece: Hull


class CountsAre(Event, frozen=True, tag="counts"):
    round: int
    count: int
    reserve: int


class ShipsAre(Event, frozen=True, tag="ships-are"):
    count: int


class MothershipIs(Event, frozen=True, tag="mothership-is"):
    piece: Mothership
    on_map: bool


EVENTS = (
    *IN_BOTH_MODES,
    Lands,
    Earns,
    Supplies,
    ShipMoves,
    ShipUnpacks,
    ShipEnters,
    ShipEntersAndUnpacks,
    Arrives,
    Built,
    JumpSucceeds,
    JumpFails,
    AttackFails,
    Plunders,
    Destroyed,
    CountsAre,
    ShipsAre,
    MothershipIs,
)
