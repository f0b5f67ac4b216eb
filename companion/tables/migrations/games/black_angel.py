"""A table of Black Angel, from either release, to today's rules. It keeps its own cards, which are on its table."""

import math
from collections.abc import Iterator
from functools import partial

from companion.tables.migrations.saved_table import Json, SavedTable

# Today's values, for a kit that has the first release's.
ADVANCES_PER_HEX = 3
DAMAGE_POINTS = 2
FIRST_PRICE, PRICE = 2, 1
FIRST_HEAD_START, HEAD_START = [3, 2, 2], [6, 4, 3]
RIVAL_RULES = {"rival_dice": 2, "rival_toll": 2}
# The hexes of the lane that lie ahead of the frigate.
AHEAD = 3


def upgrade(table: SavedTable) -> list[Json]:
    """Gives the events that tell its players what has changed."""
    rules = table.record["kit"]["rules"]
    changed = _upgrade_rules(rules)
    # No seat of an old table is the rival's, and its box had no cards for one.
    rules |= RIVAL_RULES
    table.record["kit"]["rival"] = {}
    for state in table.states():
        for task in state.get("agenda", []):
            task.pop("old", None)
    clock = table.state["clock"]
    table.change_events(partial(_upgraded_event, rules, clock["voyage"]))
    told = [{"kind": "rule-changed", "facts": {"rule": rule}} for rule in changed]
    return [*told, _voyage(rules, clock["voyage"] - clock["advances"])] if "voyage" in changed else told


def _upgrade_rules(rules: Json) -> list[str]:
    """Gives the ids of the rules that change for this table."""
    price = rules.pop("new_price")
    old_price = rules.pop("old_price")
    changes = {
        "prices": rules.pop("old_tiles") and old_price != price,
        "pushing-off": rules.pop("retire_points"),
        "damage": rules.pop("damage_loss"),
        "voyage": not rules.get("advances_per_hex"),
    }
    rules["technology_price"] = PRICE if changes["prices"] and price == FIRST_PRICE else price
    rules["damage_points"] = rules.get("damage_points") or (DAMAGE_POINTS if changes["damage"] else 0)
    rules["advances_per_hex"] = rules.get("advances_per_hex") or ADVANCES_PER_HEX
    if not rules.get("head_start"):
        rules["head_start"] = [0] * len(rules["voyage"])
    elif rules["head_start"] == FIRST_HEAD_START and changes["voyage"]:
        rules["head_start"] = HEAD_START
    return [rule for rule, has_changed in changes.items() if has_changed]


def _voyage(rules: Json, left: int) -> Json:
    hexes = min(AHEAD, math.ceil(left / rules["advances_per_hex"]))
    return {"kind": "voyage", "facts": {"left": left, "hexes": hexes}}


def _upgraded_event(rules: Json, voyage: int, event: Json, state: Json | None) -> list[Json]:
    facts = event["facts"]
    match event["kind"]:
        case "cast-off":
            return [{"kind": "spes-ahead", "facts": {"left": voyage}}]
        case "spes-lies":
            return [_voyage(rules, voyage - facts["advances"])]
        case "lay-marker" | "lay-planet":
            return [_voyage(rules, voyage - state["clock"]["advances"])] if state else []
        case "advances":
            return [{"kind": "must-clear", "seat": event["seat"]}, event | {"facts": {}}]
        case "set-clock":
            facts["left"] = voyage - facts.pop("advances")
        case "move-piece" if "at" not in facts:
            return _where_it_lies(event, state)
        case "misread" | "move-secret":
            # They told of a hidden card and changed nothing on the table. The step's other events stay.
            return []
        case _:
            return _upgraded_play(event)
    return [event]


def _upgraded_play(event: Json) -> list[Json]:
    facts = event["facts"]
    if facts.get("why") == "points":
        del facts["why"]
    match event["kind"]:
        case "work-hampered":
            event["kind"] = "work"
        case "unnoticed":
            facts.clear()
        case "gain":
            del facts["paid"]
        case "retire" if points := facts.pop("points"):
            gained = {"piece": facts["piece"], "gained": [["point", points]]}
            return [event, {"kind": "gain", "seat": event["seat"], "facts": gained}]
    return [event]


def _where_it_lies(event: Json, state: Json | None) -> list[Json]:
    """The first release named only the zone. The rest is in the position, which an export does not keep."""
    piece = event["facts"]["piece"]
    zone = event["facts"]["zone"]
    places: list[tuple[int | None, str | None]] = []
    if zone in ("deck", "hand", "discards", "aboard"):
        places = [(None, None)]
    elif state and zone == "display":
        return [{"kind": "display", "facts": {"tiles": state["display"], "advanced": state["advanced"]}}]
    elif state:
        places = [(seat, at) for lying, seat, at in _owned_pieces(state) if lying == piece]
    shown = "hidden" if zone in ("deck", "hand") else zone
    return [
        {"kind": "move-piece", "seat": seat, "facts": {"piece": piece, "zone": shown, "at": at}} for seat, at in places
    ]


def _owned_pieces(state: Json) -> Iterator[tuple[str, int, str | None]]:
    """Each with its owner, and its hex, line or place on the grid."""
    for hex_, landing in state["landings"].items():
        yield landing["card"], landing["owner"], hex_
    for seat, player in enumerate(state["players"]):
        yield from ((card, seat, line) for line, card in player["slots"].items())
        yield from ((tile, seat, str(number)) for number, tile in enumerate(player["grid"], 1))
        yield from ((piece, seat, None) for piece in player["kept"] + player["pushed_off"])
