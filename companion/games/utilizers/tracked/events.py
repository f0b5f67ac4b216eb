"""What happens at a tracked table. Cells and pieces go by their names in the view."""

from companion.games.utilizers.events import IN_BOTH_MODES, Happening
from companion.games.utilizers.tracked.actions import Why
from components.utilizers.attacks import Modifiers
from components.utilizers.model import Mothership, Technology


class Reasoned(Happening, frozen=True, kw_only=True):
    """A bot says why it took the step, and perhaps which cell that is about."""

    why: Why | None = None
    about: str | None = None


class SetsUp(Happening, frozen=True, tag="set-up"):
    seat: int
    # Its kind, without the seat.
    piece: str
    cell: str


class RoundStarts(Happening, frozen=True, tag="round"):
    """With what the Utilizers have. The ships include the reserve."""

    round: int
    ships: int = 0
    motherships: int = 0
    # Their estimated chance of winning.
    chance: float | None = None


class PortalRoll(Happening, frozen=True):
    seat: int
    face: int
    cell: str
    reserve: int


class Landing(PortalRoll, frozen=True, tag="landing"):
    pass


class Income(PortalRoll, frozen=True, tag="income"):
    pass


class SupplyRoll(Happening, frozen=True, tag="supply"):
    seat: int
    face: int
    count: int
    cell: str


class Puts(Reasoned, frozen=True, tag="put"):
    seat: int
    piece: str
    cells: tuple[str, ...]


class NoRoom(Happening, frozen=True, tag="no-room"):
    seat: int
    count: int


class Move(Reasoned, frozen=True):
    seat: int
    piece: str
    start: str
    cell: str
    carried: tuple[str, ...] = ()


class Jumps(Move, frozen=True, tag="jump"):
    """Into the portals. The ship is lost on a roll of `risk` or less."""

    risk: int = 0


class Arrival(Move, frozen=True):
    towed: tuple[str, ...] = ()
    # Whether a Civilization's ship destroyed a block.
    wrecked: bool = False
    # For a Utilizer: the ships that join the reserve if it unpacks a block.
    built: int | None = None
    reserve: int | None = None


class Flies(Arrival, frozen=True, tag="fly"):
    pass


class Hops(Arrival, frozen=True, tag="hop"):
    """From planet to planet."""


class Jumped(Arrival, frozen=True, tag="jumped"):
    # None if people played it on the cardboard, and said only what came of it.
    face: int | None = None


class Lost(Move, frozen=True, tag="lost"):
    """In the portals, on the way to `cell`."""

    face: int | None = None


class Enters(Reasoned, frozen=True, tag="enter"):
    seat: int
    cell: str
    reserve: int
    built: int | None = None


class Reinforces(Reasoned, frozen=True, tag="reinforce"):
    seat: int
    cell: str
    from_reserve: bool


class Scraps(Reasoned, frozen=True, tag="scrap"):
    seat: int
    cell: str
    other: str


class Builds(Reasoned, frozen=True, tag="build"):
    seat: int
    mothership: Mothership
    cell: str
    cells: tuple[str, ...]


class Fight(Happening, frozen=True):
    """Against the piece on `cell`, by the ships on `cells`."""

    seat: int
    piece: str
    cell: str
    cells: tuple[str, ...]
    need: int


class Attacks(Fight, frozen=True, tag="attack"):
    chance: float
    base: int
    modifiers: Modifiers = ()


class Misses(Fight, frozen=True, tag="miss"):
    face: int


class Hits(Fight, frozen=True, tag="hit"):
    # None if it could not miss, or if people said only what came of it.
    face: int | None = None
    # For a planet, its owner's new income.
    income: int | None = None


class PhaseEnds(Happening, frozen=True, tag="done"):
    seat: int
    phase: str


class GoalsChecked(Happening, frozen=True, tag="goals"):
    """The Utilizers' turn ends, with how near each goal is."""

    round: int
    shares: tuple[float, ...]


class Collects(Happening, frozen=True, tag="collects"):
    seat: int
    income: int
    credits: int
    round: int


class NoOrder(Reasoned, frozen=True, tag="no-order"):
    seat: int


class PaidOrder(Reasoned, frozen=True):
    seat: int
    # Those that are left.
    credits: int


class Works(PaidOrder, frozen=True, tag="work"):
    # Its kind, without the seat.
    piece: str
    cell: str
    # The new income, if a planet is resettled.
    income: int | None = None


class Researches(PaidOrder, frozen=True, tag="research"):
    technology: Technology


class Rallied(PaidOrder, frozen=True, tag="rally"):
    """Only in the history of a table that an earlier release saved."""


class Relocates(PaidOrder, frozen=True, tag="relocate"):
    start: str
    cell: str


class Gives(Happening, frozen=True, tag="give"):
    seat: int
    cell: str
    to: int
    income: int
    their_income: int


class DeckStep(Happening, frozen=True):
    """Pieces go on `cells`, by the portal or the piece on `about`."""

    seat: int
    about: str
    cells: tuple[str, ...]


class DeckSalvages(DeckStep, frozen=True, tag="deck-salvage"):
    pass


class DeckUnpacks(DeckStep, frozen=True, tag="deck-unpack"):
    pass


class DeckArrives(DeckStep, frozen=True, tag="deck-arrive"):
    pass


class DeckEscorts(DeckStep, frozen=True, tag="deck-escort"):
    pass


class DeckRaids(DeckStep, frozen=True, tag="deck-raid"):
    pass


class DeckAmbushes(DeckStep, frozen=True, tag="deck-ambush"):
    pass


class DeckLoots(Happening, frozen=True, tag="deck-loot"):
    seat: int
    count: int
    reserve: int


class DeckBuilds(Happening, frozen=True, tag="deck-build"):
    seat: int
    mothership: Mothership
    cell: str
    # There are none for a mothership that lands.
    blocks: tuple[str, ...]


class TurnPlayed(Happening, frozen=True, tag="played"):
    seat: int


class Overrules(Happening, frozen=True, tag="overruled"):
    seat: int


class MapCorrected(Happening, frozen=True, tag="corrected"):
    reserve: int


class TurnSet(Happening, frozen=True, tag="set-turn"):
    seat: int
    round: int


class JumpIsOff(Happening, frozen=True, tag="jump-is-off"):
    seat: int
    cell: str


class AttackIsOff(Happening, frozen=True, tag="attack-is-off"):
    seat: int
    cell: str


class CellIs(Happening, frozen=True, tag="cell-is"):
    """Its seat is that of the pieces' owner."""

    cell: str
    pieces: tuple[str, ...]


class CivilizationIs(Happening, frozen=True, tag="civilization-is"):
    """All of a Civilization that is not on the map."""

    seat: int
    technologies: tuple[Technology, ...]
    lost_colonies: int
    credits: int
    income: int


# What came of an attack or a jump.
Roll = Hits | Misses | Jumped | Lost

EVENTS = (
    *IN_BOTH_MODES,
    SetsUp,
    RoundStarts,
    Landing,
    Income,
    SupplyRoll,
    Puts,
    NoRoom,
    Jumps,
    Flies,
    Hops,
    Jumped,
    Lost,
    Enters,
    Reinforces,
    Scraps,
    Builds,
    Attacks,
    Misses,
    Hits,
    PhaseEnds,
    GoalsChecked,
    Collects,
    NoOrder,
    Works,
    Researches,
    Rallied,
    Relocates,
    Gives,
    DeckSalvages,
    DeckUnpacks,
    DeckArrives,
    DeckEscorts,
    DeckRaids,
    DeckAmbushes,
    DeckLoots,
    DeckBuilds,
    TurnPlayed,
    Overrules,
    MapCorrected,
    TurnSet,
    JumpIsOff,
    AttackIsOff,
    CellIs,
    CivilizationIs,
)
