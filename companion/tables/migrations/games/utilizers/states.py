"""The positions of both modes."""

from collections.abc import Collection

from companion.tables.migrations.saved_table import Json, SavedTable

ABILITIES = ("id", "attack", "defence", "bases", "extra_planet")
COLUMNS = "ABCDEFGHJKLMNPQRSTU"
HIGHEST_FACE = 6
CIVILIZATIONS_PHASES = ("work", "moves", "counterattacks", "civilizations")


def fleet(kit: Json, side: str, opponents: int) -> Json:
    fleets: list[Json] = kit["fleets"]
    return next(each for each in fleets if (each["civilization"], each["opponents"]) == (side, opponents))


def income(kit: Json, nation: Json) -> int:
    rules = kit["rules"]
    headquarters = rules["union_headquarters"] if nation["card"]["id"] == "union" else 1
    lost = nation["lost_colonies"] + max(0, headquarters - nation["headquarters"].bit_count())
    return int(max(1, nation["allowance"]["income"] - rules["income_per_planet"] * lost))


def upgrade_all(table: SavedTable, changed: Collection[str]) -> None:
    """The kit is today's already, and `changed` has the rules that are new to it."""
    kit = table.record["kit"]
    attackers: list[str] = []
    for step in table.steps:
        for event in step.record["events"]:
            if event["kind"] == "attack" and not step.taken_back:
                attackers = event["facts"]["cells"]
        if step.state is None:
            continue
        _upgrade_round(kit, step.state)
        _upgrade_deck(kit, step.state)
        if table.record["mode"] == "tracked":
            _upgrade_nations(kit, step.state, "most_credits" in changed)
            _upgrade_shot(kit, step.state, attackers, "cruiser_defence" in changed)


def _upgrade_round(kit: Json, state: Json) -> None:
    """The Civilizations' turn ended a round, and now begins the next. So each side has as many turns left as before."""
    if state["phase"] in CIVILIZATIONS_PHASES and not state["result"]:
        state["round"] = min(state["round"] + 1, kit["rules"]["rounds"])


def _upgrade_deck(kit: Json, state: Json) -> None:
    """A card that is half played ends with the roll that it waits for."""
    if not (deck := state.get("deck")):
        return
    known = [card["id"] for card in kit["automa"]]
    deck["drawn"] = [card for card in deck["drawn"] if card in known] or known[: len(deck["drawn"][:1])]
    if "tasks" in state:
        state["tasks"] = [task for task in state["tasks"] if task["type"] != "play-step"]
    elif state["phase"] == "supply":
        state["phase"] = "card"


def _upgrade_nations(kit: Json, state: Json, gets_credits: bool) -> None:
    nations = state["board"]["nations"]
    for index, nation in enumerate(nations):
        nation["card"] = {name: nation["card"][name] for name in ABILITIES}
        nation["allowance"] = fleet(kit, nation["card"]["id"], len(nations))
        if researching := nation.pop("researching"):
            nation["technologies"].append(researching)
        saved_up = nation.pop("saved_up", False)
        if gets_credits:
            # A turn without an order, and the turn that has just begun, have each earned their income.
            is_ordering = state["phase"] == "work" and state["nation"] == index
            nation["credits"] = min(kit["rules"]["most_credits"], (saved_up + is_ordering) * income(kit, nation))


def _upgrade_shot(kit: Json, state: Json, attackers: list[str], cruisers_gain_defence: bool) -> None:
    """An attack that waits for its roll. The first release did not keep its attackers."""
    board = state["board"]
    for shot in [task for task in state["tasks"] if task["type"] == "shot"]:
        shot["attackers"] = shot.get("attackers") or sum(1 << _cell(name) for name in attackers)
        if cruisers_gain_defence and any(nation["cruisers"] >> shot["target"] & 1 for nation in board["nations"]):
            shot["need"] += kit["rules"]["cruiser_defence"]
        if shot["need"] > HIGHEST_FACE:
            state["tasks"].remove(shot)
            board["fired"] &= ~shot["attackers"]


def _cell(name: str) -> int:
    """Two rows take 39 numbers, and an even row lies half a cell to the east."""
    row = int(name[1:]) - 1
    return (2 * COLUMNS.index(name[0]) + row % 2 + 39 * row) // 2
