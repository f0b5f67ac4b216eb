"""A tracked table's history. What was said of a home fleet is said of the home planets that share it."""

from dataclasses import dataclass, field

from companion.tables.migrations.games.ashes.tracked import shared
from companion.tables.migrations.saved_table import Json


@dataclass
class EventUpgrade:
    """Takes the events in order, since some can only be understood from earlier ones."""

    home_planets: int
    one_fleet: bool
    in_set_up: bool = True
    # Whether the survivors that are looking for a planet are a neutral planet's.
    neutrals_flee: bool = False
    # The ships at home that each seat was last said to have.
    fleets: dict[int, int] = field(default_factory=dict)

    def __call__(self, event: Json, state: Json | None) -> list[Json]:
        self._note(event, state)
        facts = event["facts"]
        match event["kind"]:
            case "draw" if self.in_set_up:
                event["kind"] = "deal"
            case "no-refuge" if not self.neutrals_flee:
                event["kind"] = "no-home" if self.one_fleet else "no-room"
            case "retreat":
                event |= {"kind": "must-retreat", "facts": {"ships": facts["ships"]}}
            case "shelter":
                event |= {"kind": "set-planet", "facts": {"card": facts["card"], "ships": facts["now"]}}
            case "misread":
                event |= {"kind": "redraw-home", "secret": {}}
            case "orders-returned":
                # It named no seat, and the steps after it show the orders being given again.
                return []
            case "start-fleet" | "set-fleet":
                kind = "start-homes" if event["kind"] == "start-fleet" else "set-homes"
                event |= {"kind": kind, "facts": {"homes": self._row(event["seat"], state)}}
            case "production" | "reorganise" | "set-home":
                self._tell_the_row(event, state)
        return [event]

    def _note(self, event: Json, state: Json | None) -> None:
        facts = event["facts"]
        if event["kind"] == "round":
            self.in_set_up = False
        elif state and not state["round"]:
            self.in_set_up = True
        if event["kind"] == "battle":
            self.neutrals_flee = facts["defender"] is None and facts["attacker_wins"]
        elif event["kind"] in ("start-fleet", "set-fleet"):
            self.fleets[event["seat"]] = facts["ships"]
        elif "fleet" in facts:
            self.fleets[event["seat"]] = facts["fleet"]

    def _tell_the_row(self, event: Json, state: Json | None) -> None:
        facts = event["facts"]
        facts.pop("fleet", None)
        facts.pop("home", None)
        if "homes" not in facts:
            facts["homes"] = self._row(event["seat"], state)
        if event["kind"] == "production" and "full" not in facts:
            worlds = state["worlds"] if state else {}
            colonies = [int(card) for card, world in worlds.items() if world["owner"] == event["seat"]]
            facts["full"] = sorted(card for card in colonies if card not in facts["cards"])

    def _row(self, seat: int, state: Json | None) -> list[int]:
        """An export has no position to say how many home planets there were."""
        fleet = self.fleets.get(seat, 0)
        if not state:
            return shared(fleet, [fleet] * self.home_planets)
        row: list[int] = [home["ships"] for home in state["players"][seat]["home_row"]]
        # A later event of the same step may have changed the fleet again.
        return row if sum(row) <= max(fleet, len(row)) else shared(fleet, row)
