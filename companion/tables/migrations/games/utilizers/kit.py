"""The kit that a table was saved with. Its owner's own numbers stay, but for the solo deck's, which is a new one.

lists.json has the fleets of both releases, the lists that the second brought, and today's fleets and deck.
"""

import json
from pathlib import Path

from companion.tables.migrations.saved_table import Json

# The rules that the first release lacked. In the second, a 0 switched each of them off.
ADDED_RULES = {"most_credits": 12, "entry_move": 3, "most_entries": 4, "guard_defence": 1, "cruiser_defence": 1}
RETIRED_RULES = ("attacks_in_first_round", "free_approaches", "routed_below", "ship_yard_level", "cruiser_yard_level")
ROUT = 8
SECOND_INCOME_PER_PLANET, INCOME_PER_PLANET = 2, 1
FIRST_BASES, BASES = 2, 3


def upgrade_kit(kit: Json) -> list[str]:
    """Gives the ids of the rules that it lacked or had another number for."""
    lists = json.loads(Path(__file__).with_name("lists.json").read_bytes())
    rules = kit["rules"]
    # The second release could start a table from a house kit of the first.
    is_first = not rules.get("most_credits") and not any(fleet.get("income") for fleet in kit["fleets"])
    changed = [name for name in ADDED_RULES if not rules.get(name)]
    rules |= {name: ADDED_RULES[name] for name in changed} | {"rout": ROUT}
    for name in RETIRED_RULES:
        rules.pop(name, None)
    if rules.get("income_per_planet") in (None, SECOND_INCOME_PER_PLANET):
        rules["income_per_planet"] = INCOME_PER_PLANET
    for name in ("prices", "personas"):
        kit[name] = kit.get(name) or lists[name]
    for prices in kit["prices"]:
        prices.pop("rally", None)
    kit["automa"] = lists["automa"]
    _follow_todays_fleets(kit, lists["first_fleets" if is_first else "second_fleets"], lists["fleets"])
    return changed + _follow_the_second_release(kit, lists) if is_first else changed


def _follow_todays_fleets(kit: Json, released: list[Json], today: list[Json]) -> None:
    """Wherever the kit still has its release's own number."""
    for then, now in zip(released, today, strict=True):
        for fleet in kit["fleets"]:
            if (fleet["civilization"], fleet["opponents"]) == (then["civilization"], then["opponents"]):
                fleet |= {name: now[name] for name in then if fleet[name] == then[name]}
                fleet["income"] = fleet.get("income") or now["income"]


def _follow_the_second_release(kit: Json, lists: Json) -> list[str]:
    advice = {row["id"]: row["advice"] for row in lists["advice"]}
    for civilization in kit["civilizations"]:
        civilization["advice"] = civilization.get("advice") or advice[civilization["id"]]
    if kit["rules"]["bases"] != FIRST_BASES:
        return []
    kit["rules"]["bases"] = BASES
    return ["bases"]
