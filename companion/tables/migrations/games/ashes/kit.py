"""The kit that a table keeps. An owner's own values stay, and those that were the first release's follow today's."""

import json
import re
from pathlib import Path

from companion.tables.migrations.saved_table import Json

# By dynasty, its bot's name and lines, which no release had.
RULERS = Path(__file__).with_name("rulers.json")
# A setting's value in the first release, and today's.
FOLLOWING = {"start_fleet": ([3, 8, 9], [3, 6, 6, 9]), "last_round": (40, 50), "refill_limit": (40, 4)}
# The advanced rules' texts. A table kept them with their settings filled in, and so could not translate them.
TEXTS = {
    "long-range": (
        "A conquest may fly to any face-up planet that is not yours. "
        "For each step beyond the first, the fleet loses ${long_range_loss} ship before it fights. "
        "At least one must arrive."
    ),
    "simultaneous": (
        "Everyone starts with seat 1's ships. Each round, all produce, write a move in secret and show it together. "
        "Fleets leave, and empty planets revolt. Then fight in turn order, against whoever is there. "
        "The first player rotates."
    ),
    "pirates": (
        "After each round from round ${pirates_from_round}, roll a die. "
        "On ${pirates_need} or more, pirates attack the player nearest to winning, at the colony with the fewest "
        "ships. If it loses, it turns neutral. The round track shows their ships."
    ),
}
FIRST_TEXTS = {
    "simultaneous": (
        "All produce, write their move in secret and show it together. All fleets leave. "
        "Then fight in turn order, against whoever holds the planet by then. The first player rotates each round."
    ),
    "pirates": (
        "After each round from round ${pirates_from_round}, roll a die. "
        "On ${pirates_need} or more, pirates attack the leader's weakest colony. The round track shows their ships. "
        "If they win, it turns neutral."
    ),
}


def upgrade_kit(kit: Json, is_solo: bool) -> list[str]:
    """Gives the ids of the rules that change for this table."""
    rulers = json.loads(RULERS.read_text("utf-8"))
    kit["dynasties"] = [house | rulers.get(house["name"], {}) for house in kit.pop("houses")]
    rules = kit["rules"]
    for rule in kit["advanced"]:
        released = [texts[rule["id"]] for texts in (TEXTS, FIRST_TEXTS) if rule["id"] in texts]
        if rule["text"] in [_filled(text, rules) for text in released]:
            rule["text"] = TEXTS[rule["id"]]
    # A kit that lacks one of these settings is from the first release, whose rule the default is.
    one_fleet = not rules.pop("ships_on_home_planets", False)
    del rules["home_fleet_limit"]
    rules.setdefault("refill_limit", FOLLOWING["refill_limit"][0])
    before = dict(rules)
    if one_fleet:
        _follow_today(rules)
    rules["refill_limit"] = max(1, rules["refill_limit"])
    changes = {
        "home-ships": one_fleet,
        "founding": rules.pop("draw_after_founding", True),
        "exchange": rules.pop("exchange_draws", 1) < rules["home_planets"],
        "retreat": rules.pop("retreat_to_colonies", True),
        "refill": _neutrals_kept(rules) != _neutrals_kept(before),
        "last-round": rules["last_round"] != before["last_round"] and not is_solo,
        "solo-pirates": rules.pop("solo_pirates_always", True) and is_solo,
    }
    return [rule for rule, has_changed in changes.items() if has_changed]


def _follow_today(rules: Json) -> None:
    for name, (first, today) in FOLLOWING.items():
        if rules[name] == first:
            rules[name] = today
    # Each home planet now starts with a ship, and with no more than the smallest holds.
    homes = rules["home_planets"]
    rules["start_fleet"] = [
        min(max(ships, homes), homes * rules["ships_per_population"]) for ships in rules["start_fleet"]
    ]


def _neutrals_kept(rules: Json) -> int:
    return int(min(rules["neutral_planets"], rules["refill_limit"]))


def _filled(text: str, rules: Json) -> str:
    return re.sub(r"\$\{(\w+)\}", lambda found: str(rules[found[1]]), text)
