"""Reading missions.csv, set_ups.csv and rewards.csv into the campaign."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated, Literal, TypeVar

from msgspec import Meta, Struct

from components.housekit.lists import Listed
from components.utilizers.campaign import closed_cells
from components.utilizers.entries import ByOpponents, by_opponents, words_of
from components.utilizers.hexes import BY_NAME, ROWS, SHEET_COLUMNS, has, region_of
from components.utilizers.missions import PARTS, Carried, Goals, Mission, Part, PersonaId, Placed, Technology
from components.utilizers.model import MOST_OPPONENTS, MOTHERSHIPS, Site
from components.utilizers.star_map import terrain_of

Word = TypeVar("Word", bound=str)

OPPONENTS = range(1, MOST_OPPONENTS + 1)
# A photo needs the marks of an outer column of sheets, and the sheets must touch.
REGIONS = (("west",), ("east",), ("west", "middle"), ("middle", "east"), SHEET_COLUMNS)
LARGEST_NUMBER = 40
GOAL_COLUMNS = ("plunder", "swarm", "motherships", "convoy")
# The piece in each column of a set-up, and the part of the box that it needs.
PIECES: dict[str, tuple[str, Part | None]] = {
    "colonies": ("colony", None),
    "cruisers": ("cruiser", "cruisers"),
    "ships": ("ship", None),
    "blocks": ("block", "blocks"),
    **{kind: (kind, kind) for kind in MOTHERSHIPS},
}
CIVILIZATIONS_COLUMNS = ("colonies", "cruisers", "ships")
# The tokens that each colour has.
MOST_TOKENS = {"colony": 9, "cruiser": 2, "ship": 6}


class MissionRow(Struct):
    number: Annotated[int, Meta(ge=1)]
    title: str
    persona: PersonaId
    rounds: Annotated[int, Meta(ge=1, le=20)]
    story: str
    opening: str
    won: str
    lost: str
    sheets: str | None = None
    box: str | None = None
    fleet: Annotated[int, Meta(ge=1, le=LARGEST_NUMBER)] | None = None
    reserve: str | None = None
    logistics: str | None = None
    reinforcement: str | None = None
    plunder: str | None = None
    swarm: str | None = None
    motherships: str | None = None
    convoy: str | None = None
    convoy_row: Annotated[int, Meta(ge=1, le=ROWS)] = ROWS
    hunt: bool = False


class SetUpRow(Struct):
    mission: int
    opponents: Annotated[int, Meta(ge=1, le=MOST_OPPONENTS)]
    side: Literal["utilizers", "1", "2", "3"]
    colonies: str | None = None
    ships: str | None = None
    cruisers: str | None = None
    blocks: str | None = None
    attack: str | None = None
    transport: str | None = None
    supply: str | None = None
    universal: str | None = None

    @property
    def place(self) -> int:
        return 0 if self.side == "utilizers" else int(self.side)

    def cells(self) -> Iterator[tuple[str, str]]:
        """Each with its column."""
        return ((column, cell.upper()) for column in PIECES for cell in words_of(getattr(self, column)))


class RewardRow(Struct):
    id: str
    after: int
    kind: Literal["reward", "mark"]
    counts_in: int
    name: str
    text: str
    ships: Annotated[int, Meta(ge=0, le=2)] = 0
    credits: Annotated[int, Meta(ge=0, le=12)] = 0
    technology: Technology | None = None
    rounds: Annotated[int, Meta(ge=-4, le=4)] = 0
    enemy_ships: Annotated[int, Meta(ge=-4, le=4)] = 0


class Campaign:
    """Each problem is told at the row and the column where it can be mended."""

    def __init__(self, rows: Listed[MissionRow], set_ups: Listed[SetUpRow], rewards: Listed[RewardRow]) -> None:
        self._rows, self._set_ups, self._rewards = rows, set_ups, rewards
        rows.unique("number", range(1, len(rows.records) + 1))
        rewards.unique("id")
        self._missions = {id(row): self._mission(row) for row in rows}
        self.missions = tuple(sorted(self._missions.values(), key=lambda mission: mission.number))

    def _choices(self, row: MissionRow, column: str, known: Sequence[Word]) -> tuple[Word, ...]:
        named = words_of(getattr(row, column))
        for word in (word for word in named if word not in known):
            self._rows.complain(row, column, f"there is no {word[:20]!r}. Name some of: {', '.join(known)}.")
        return tuple(word for word in known if word in named)

    def _numbers(self, row: MissionRow, column: str) -> ByOpponents | None:
        try:
            return by_opponents(words, LARGEST_NUMBER) if (words := words_of(getattr(row, column))) else None
        except ValueError as error:
            self._rows.complain(row, column, str(error))
            return None

    def _mission(self, row: MissionRow) -> Mission:
        own = [each for each in self._set_ups if each.mission == row.number]
        set_ups = tuple(_placed([each for each in own if each.opponents == count]) for count in OPPONENTS if own)
        carried = [each for each in self._rewards if each.after == row.number]
        sheets, box = self._choices(row, "sheets", SHEET_COLUMNS), self._choices(row, "box", PARTS)
        return Mission(
            *(row.number, row.title, row.persona, row.rounds, row.story, row.opening, row.won, row.lost),
            sheets=sheets or SHEET_COLUMNS,
            box=box if own else PARTS,
            fleet=row.fleet,
            reserve=self._numbers(row, "reserve"),
            logistics=self._numbers(row, "logistics"),
            reinforcement=self._numbers(row, "reinforcement"),
            set_ups=set_ups,
            goals=self._goals(row, set_ups),
            rewards=tuple(_carried(each) for each in carried if each.kind == "reward"),
            mark=next((_carried(each) for each in carried if each.kind == "mark"), None),
        )

    def _goals(self, row: MissionRow, set_ups: Sequence[Sequence[Placed]]) -> tuple[Goals, ...]:
        numbers = {column: found for column in GOAL_COLUMNS if (found := self._numbers(row, column))}
        goals = []
        for index, set_up in enumerate(set_ups):
            count = Counter(each.piece for each in set_up)
            goals.append(
                Goals(
                    **{column: three[index] for column, three in numbers.items()},
                    convoy_row=row.convoy_row,
                    hunt=sum(count[kind] for kind in MOTHERSHIPS) if row.hunt else 0,
                    colonies=count["colony"],
                    cruisers=count["cruiser"],
                )
            )
        return tuple(goals)

    def check(self, fleet: int) -> None:
        """All but whether the set-ups fit the map."""
        for row in self._rows:
            mission = self._missions[id(row)]
            problems = _of_set_up_mission(row, mission, fleet) if mission.set_ups else _of_whole_episode(row)
            for column, problem in problems:
                self._rows.complain(row, column, problem)
            self._check_sides(mission)
        self._check_rewards()

    def _check_sides(self, mission: Mission) -> None:
        rows = [each for each in self._set_ups if each.mission == mission.number]
        for count in OPPONENTS if rows else ():
            places = [each.place for each in rows if each.opponents == count]
            if sorted(places) != list(range(count + 1)):
                sides = ", ".join(["utilizers", *map(str, range(1, count + 1))])
                self._set_ups.complain(
                    None, None, f"mission {mission.number} with {count} opponents needs one row for each of: {sides}."
                )

    def _check_rewards(self) -> None:
        for row in self._rewards:
            if row.counts_in <= row.after:
                self._rewards.complain(row, "counts_in", f"it must count in a mission after number {row.after}.")
        for mission in self.missions:
            kinds = Counter(row.kind for row in self._rewards if row.after == mission.number)
            if kinds["reward"] not in (0, 2) or kinds["mark"] > 1:
                self._rewards.complain(
                    None, None, f"mission {mission.number} must have two rewards or none, and at most one mark."
                )

    def misplaced(self, sites: tuple[Site, ...]) -> Iterator[tuple[SetUpRow, str, str]]:
        """The pieces of the set-ups that cannot lie where they do on this map: each row, column and problem."""
        missions = {mission.number: mission for mission in self.missions}
        taken: set[tuple[int, int, str]] = set()
        for row in (row for row in self._set_ups if row.mission in missions):
            mission = missions[row.mission]
            if not row.place and not terrain_of(sites).blue & region_of(mission.sheets):
                yield row, "mission", "the map has no blue portal on this mission's sheets."
            for column, cell in row.cells():
                place = (row.mission, row.opponents, cell)
                problem = _of_piece(row, column, mission) or _of_cell(column, cell, mission, sites)
                if problem or place in taken:
                    yield row, column, problem or f"{cell} has another piece already."
                taken.add(place)


def _placed(rows: Sequence[SetUpRow]) -> tuple[Placed, ...]:
    return tuple(Placed(row.place, PIECES[column][0], cell) for row in rows for column, cell in row.cells())


def _carried(row: RewardRow) -> Carried:
    return Carried(**{name: getattr(row, name) for name in Carried.__struct_fields__})


def _of_whole_episode(row: MissionRow) -> Iterator[tuple[str, str]]:
    for column in ("sheets", "box", "hunt", *GOAL_COLUMNS):
        if getattr(row, column):
            yield column, f"this needs a set-up. Give mission {row.number} rows in set_ups.csv, or leave this empty."


def _of_set_up_mission(row: MissionRow, mission: Mission, usual_fleet: int) -> Iterator[tuple[str, str]]:
    if mission.sheets not in REGIONS:
        yield "sheets", f"write one of: {', '.join(' '.join(region) for region in REGIONS)}."
    problems = {}
    for index, goals in enumerate(mission.goals):
        fleet = mission.fleet or usual_fleet
        ships = sum((each.side, each.piece) == (0, "ship") for each in mission.set_ups[index])
        buildable = sum(kind in mission.box for kind in MOTHERSHIPS) if "blocks" in mission.box else 0
        limits = {"plunder": goals.colonies, "swarm": fleet, "motherships": buildable, "convoy": goals.cruisers}
        for column, most in limits.items():
            if getattr(goals, column) > most:
                problems[column] = f"this goal cannot be met: the set-up and the box allow at most {most}."
        if not (goals.are_a_race or goals.plunder or goals.swarm or goals.motherships) and not row.hunt:
            problems["plunder"] = f"the mission has no goal. Fill in one of: {', '.join(GOAL_COLUMNS)}, hunt."
        if row.hunt and not goals.hunt:
            problems["hunt"] = "there is nothing to hunt. Give the Utilizers a mothership in each set-up."
        if ships + (mission.reserve[index] if mission.reserve else 0) > fleet:
            problems["fleet"] = f"the set-up and the reserve take more than {fleet} ships."
    if mission.reserve is None:
        problems["reserve"] = "give the ships that start in the reserve, or 0."
    yield from problems.items()


def _of_piece(row: SetUpRow, column: str, mission: Mission) -> str | None:
    piece, part = PIECES[column]
    count = len(words_of(getattr(row, column)))
    if column != "ships" and bool(row.place) != (column in CIVILIZATIONS_COLUMNS):
        return f"this side has no {column}. Put them in a row of the other side."
    if part and part not in mission.box:
        return f"mission {mission.number} has no {part} in its box. Add that in missions.csv."
    most = 1 if piece in MOTHERSHIPS else MOST_TOKENS[piece] if row.place else count
    return f"there are tokens for only {most}." if count > most else None


def _of_cell(column: str, cell: str, mission: Mission, sites: tuple[Site, ...]) -> str | None:
    terrain = terrain_of(sites)
    if cell not in BY_NAME:
        return f"there is no cell {cell[:10]!r}. A name is a letter and a row, such as K12."
    if not has(region_of(mission.sheets), BY_NAME[cell]):
        return f"{cell} is not wholly on the mission's sheets: {' '.join(mission.sheets)}."
    if has(closed_cells(mission, sites), BY_NAME[cell]):
        return f"{cell} is out of play in a hunt, since no mothership could be attacked there."
    if column == "colonies":
        return None if has(terrain.planets, BY_NAME[cell]) else f"{cell} is not a planet."
    return None if has(terrain.space, BY_NAME[cell]) else f"{cell} holds a planet or a portal."
