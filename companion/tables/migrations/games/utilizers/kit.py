"""The kit that a table was saved with. Its owner's own numbers stay.

released.json has the first release's fleets, and the lists that the second brought.
"""

import json
from pathlib import Path

from companion.tables.migrations.saved_table import Json

# The rules that the first release lacked. In the second, a 0 switched each of them off.
ADDED_RULES = {
    "most_credits": 12,
    "entry_move": 3,
    "most_entries": 4,
    "free_approaches": 2,
    "guard_defence": 1,
    "cruiser_defence": 1,
    "routed_below": 6,
}
INCOME_PER_PLANET = 2
FIRST_BASES, BASES = 2, 3


def upgrade_kit(kit: Json) -> list[str]:
    """Gives the ids of the rules that have changed for it."""
    released = json.loads(Path(__file__).with_name("released.json").read_bytes())
    rules = kit["rules"]
    # The second release could start a table from a house kit of the first.
    is_first = not rules.get("most_credits") and not any(fleet.get("income") for fleet in kit["fleets"])
    changed = [name for name in ADDED_RULES if not rules.get(name)]
    rules |= {name: ADDED_RULES[name] for name in changed}
    if rules.pop("attacks_in_first_round", True):
        changed.append("first_round")
    for name in ("prices", "personas", "automa"):
        kit[name] = kit.get(name) or released[name]
    if is_first:
        changed += _follow_the_second_release(kit, released)
    rules.setdefault("income_per_planet", 1)
    return changed


def _follow_the_second_release(kit: Json, released: Json) -> list[str]:
    """Wherever the kit still has the first release's own number."""
    changed = []
    rules = kit["rules"]
    rules["income_per_planet"] = INCOME_PER_PLANET
    if rules["bases"] == FIRST_BASES:
        rules["bases"] = BASES
        changed.append("bases")
    advice = {row["id"]: row["advice"] for row in released["advice"]}
    for civilization in kit["civilizations"]:
        civilization["advice"] = civilization.get("advice") or advice[civilization["id"]]
    for first, second in zip(released["first_fleets"], released["fleets"], strict=True):
        for fleet in kit["fleets"]:
            if (fleet["civilization"], fleet["opponents"]) == (first["civilization"], first["opponents"]):
                fleet |= {name: second[name] for name in first if fleet[name] == first[name]}
                fleet["income"] = second["income"]
    return [*changed, "fleets"]
