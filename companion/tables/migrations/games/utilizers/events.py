"""The events of both modes, to the facts that today's have."""

from companion.tables.migrations.games.utilizers import deck_events
from companion.tables.migrations.games.utilizers.states import income
from companion.tables.migrations.saved_table import Json

RENAMED = {"came-through": "jumped", "lost-in-portal": "lost", "saves-up": "no-order"}
DROPPED_FACTS = {
    "attack": ("why",),
    "civilization-is": ("saved_up", "researching"),
    "collects": ("kinds_open",),
    "enter": ("refunded",),
    "jumped": ("refunded",),
    "deck-build": ("about", "cells"),
    "deck-card": ("name",),
    "fly": ("face", "refunded"),
    "hit": ("owner", "credits"),
    "hop": ("face", "refunded"),
    "lost": ("cells",),
    "plunder": ("costs_income",),
}
RETIRED_REASONS = ("clears", "stalks", "prepares", "rallies")
# A technology that came into use, and logistics that was given back. Nothing on the table changed with them.
RETIRED_KINDS = ("technology", "refund")
MODIFIERS = {
    "extra attackers": "extra-attackers",
    "Attack mothership": "attack-mothership",
    "the cruiser's armour": "cruiser",
    "the guard": "guard",
    "attack bonus": "attack-bonus",
    "the Universal's thin hull": "universal",
}


class History:
    """Is given the events in order, since a roll is completed from the attack or the jump before it."""

    def __init__(self, kit: Json, last_state: Json) -> None:
        self._kit = kit
        self._last_state = last_state
        self._cards = {card["id"] for card in kit["automa"]}
        # By the target's cell, and by the jumping ship's.
        self._attacks: dict[str, Json] = {}
        self._jumps: dict[str, Json] = {}

    def upgraded(self, event: Json, state: Json | None) -> list[Json]:
        kind: str = event["kind"]
        kind = RENAMED.get(kind, kind)
        facts = event["facts"]
        if kind in RETIRED_KINDS or (kind == "deck-card" and facts["card"] not in self._cards):
            return []
        if kind in deck_events.STEPS:
            return deck_events.upgraded(event)
        if kind == "civilization-is" and facts.get("researching"):
            facts["technologies"].append(facts["researching"])
        facts = self._of_roll(kind, facts) | self._missing(kind, event, state or self._last_state) | facts
        if kind == "attack":
            facts["modifiers"] = [[MODIFIERS.get(name, name), amount] for name, amount in facts["modifiers"]]
        if facts.get("why") in RETIRED_REASONS:
            facts["why"] = None
        kept = {name: fact for name, fact in facts.items() if name not in DROPPED_FACTS.get(kind, ())}
        return [event | {"kind": kind, "facts": kept}]

    def _of_roll(self, kind: str, facts: Json) -> Json:
        match kind:
            case "attack":
                self._attacks[facts["cell"]] = {name: facts[name] for name in ("piece", "cells", "need")}
            case "jump":
                self._jumps[facts["start"]] = {name: facts[name] for name in ("piece", "start", "cell", "carried")}
            case "hit" | "miss":
                return self._attacks[facts["cell"]]
            case "lost":
                jumps = (self._jumps[cell] for cell in facts["cells"] if cell in self._jumps)
                return next(jump for jump in jumps if {jump["start"], *jump["carried"]} == set(facts["cells"]))
        return {}

    def _missing(self, kind: str, event: Json, state: Json) -> Json:
        """The facts that an event may lack, since it is from before there were credits."""
        facts = event["facts"]
        match kind:
            case "attack":
                return {"base": facts["need"], "modifiers": []}
            case "work" | "research" | "relocate":
                return {"credits": 0}
            case "give":
                return {"income": self._income(state, event["seat"]), "their_income": self._income(state, facts["to"])}
            case "civilization-is":
                return {"credits": 0, "income": self._income(state, event["seat"])}
            case "deck-build":
                return {"cell": facts["cells"][0]}
            case "jump-fails" | "jump-succeeds":
                return {"piece": None}
        return {}

    def _income(self, state: Json, seat: int) -> int:
        return income(self._kit, next(nation for nation in state["board"]["nations"] if nation["seat"] == seat))
