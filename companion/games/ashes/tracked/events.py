"""What happens only at a tracked table.

`homes` gives the ships on each of a seat's home planets, from the left. `place` names one, counted from 0.
"""

from companion.engine.events import Event
from companion.games.ashes.events import SHARED_EVENTS
from companion.games.ashes.tracked.actions import Why


class Dealt(Event, frozen=True, tag="deal"):
    """A home planet of the set-up."""

    seat: int
    card: int | None = None

    secret_fields = ("card",)


class Drew(Event, frozen=True, tag="draw"):
    seat: int
    card: int | None = None

    secret_fields = ("card",)


class NewNeutral(Event, frozen=True, tag="new-neutral"):
    card: int
    ships: int


class StartsWith(Event, frozen=True, tag="start-homes"):
    seat: int
    homes: list[int]


class Produced(Event, frozen=True, tag="production"):
    """`cards` are the colonies that grew, and `full` those that had no room."""

    seat: int
    cards: list[int]
    full: list[int]
    homes: list[int]


class Sealed(Event, frozen=True, tag="sealed"):
    seat: int


class OrdersShown(Event, frozen=True, tag="orders-shown"):
    reveals = True


class OrderWithdrawn(Event, frozen=True, tag="withdraw-order"):
    seat: int


class OrderReturned(Event, frozen=True, tag="order-returned"):
    seat: int


class OrderLapses(Event, frozen=True, tag="order-lapses"):
    seat: int


class Founded(Event, frozen=True, tag="found"):
    seat: int
    card: int
    ships: int
    place: int | None = None
    why: Why | None = None


class FleetSent(Event, frozen=True, tag="conquer"):
    seat: int
    start: int
    card: int
    ships: int
    # On a long flight.
    lost: int
    why: Why | None = None


class Exchanged(Event, frozen=True, tag="exchange"):
    seat: int
    place: int | None = None
    # The places that are added to the row, and the row with them.
    more: int = 0
    homes: list[int] = []
    why: Why | None = None
    card: int | None = None

    secret_fields = ("card",)


class ExchangeLapses(Event, frozen=True, tag="exchange-lapses"):
    seat: int


class Reorganised(Event, frozen=True, tag="reorganise"):
    seat: int
    # Each colony that changes, with its ships.
    stations: list[tuple[int, int]]
    homes: list[int]
    why: Why | None = None


class Passed(Event, frozen=True, tag="pass"):
    seat: int
    why: Why | None = None


class HomeOverfull(Event, frozen=True, tag="home-overfull"):
    seat: int
    place: int
    lost: int
    homes: list[int]


class HomeRevolt(Event, frozen=True, tag="home-revolt"):
    seat: int
    card: int
    ships: int
    place: int


class UnknownHomeRevolt(Event, frozen=True, tag="unknown-home-revolt"):
    """Its card was named twice, so the app cannot know which planet has really turned up."""

    seat: int
    place: int


class Raid(Event, frozen=True, tag="raid"):
    seat: int
    card: int
    ships: int


class Retreated(Event, frozen=True, tag="retreat-home"):
    seat: int
    ships: int
    place: int
    now: int


class NoHome(Event, frozen=True, tag="no-home"):
    seat: int
    ships: int


class NoRoomAtHome(Event, frozen=True, tag="no-room"):
    seat: int
    ships: int


class Reinforced(Event, frozen=True, tag="reinforce"):
    seat: int
    card: int
    ships: int
    lost: int
    now: int


class NoNeutralLeft(Event, frozen=True, tag="no-refuge"):
    """The survivors of a neutral planet that `seat` has beaten are lost."""

    seat: int
    ships: int


class PlanetSet(Event, frozen=True, tag="set-planet"):
    seat: int | None
    card: int
    ships: int


class PlanetRemoved(Event, frozen=True, tag="remove-planet"):
    card: int


class NotFaceUp(Event, frozen=True, tag="not-face-up"):
    card: int


class HomesSet(Event, frozen=True, tag="set-homes"):
    seat: int
    homes: list[int]


class HomeCardSet(Event, frozen=True, tag="set-home"):
    seat: int
    homes: list[int]


class HomeRedrawn(Event, frozen=True, tag="redraw-home"):
    seat: int


class OwnHand(Event, frozen=True, tag="own-hand"):
    """Only among net changes, which are made from one seat's views."""

    seat: int | None
    cards: list[int]


class UnderWay(Event, frozen=True, tag="under-way"):
    """The fleets that are on no planet: each one's ships and its target, or None if it is fleeing."""

    fleets: list[tuple[int, int | None]]


class MustLayOutRows(Event, frozen=True, tag="must-lay-out-rows"):
    """For a table that was begun with one home fleet for each player."""


TRACKED_EVENTS = (
    *SHARED_EVENTS,
    MustLayOutRows,
    Dealt,
    Drew,
    NewNeutral,
    StartsWith,
    Produced,
    Sealed,
    OrdersShown,
    OrderWithdrawn,
    OrderReturned,
    OrderLapses,
    Founded,
    FleetSent,
    Exchanged,
    ExchangeLapses,
    Reorganised,
    Passed,
    HomeOverfull,
    HomeRevolt,
    UnknownHomeRevolt,
    Raid,
    Retreated,
    NoHome,
    NoRoomAtHome,
    Reinforced,
    NoNeutralLeft,
    PlanetSet,
    PlanetRemoved,
    NotFaceUp,
    HomesSet,
    HomeCardSet,
    HomeRedrawn,
    OwnHand,
    UnderWay,
)
