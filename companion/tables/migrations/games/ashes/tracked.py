"""A tracked position. Where a seat had one home fleet, that is shared among its home planets."""

from collections.abc import Sequence

from companion.tables.migrations.saved_table import Json


def shared(ships: int, limits: Sequence[int]) -> list[int]:
    """One by one from the left, as far as each has room. Every planet gets one, so that none revolts for this."""
    row = [1] * len(limits)
    for _ in range(ships - len(row)):
        with_room = [place for place, limit in enumerate(limits) if row[place] < limit]
        if with_room:
            row[min(with_room, key=row.__getitem__)] += 1
    return row


def upgrade_state(kit: Json, state: Json, one_fleet: bool) -> None:
    agenda = [task for task in state["agenda"] if task.get("step") != "resettle"]
    # Ships that were choosing a colony find no home planet to retreat to, and the table moves on when it is opened.
    state["agenda"] = [task | {"type": "retreat"} if task["type"] == "shelter" else task for task in agenda]
    for seat, player in enumerate(state["players"]):
        fleet = player.pop("fleet")
        cards = player.pop("homes")
        if one_fleet:
            to_draw = agenda.count({"type": "draw", "seat": seat})
            player["home_row"] = _home_row(kit, [*cards, *[None] * to_draw], fleet)
            _refit_order(player)


def _home_row(kit: Json, cards: list[int | None], fleet: int) -> list[Json]:
    planets = kit["planets"]
    each = kit["rules"]["ships_per_population"]
    limits = [fleet if card is None else planets[(card - 1) % len(planets)]["population"] * each for card in cards]
    return [{"card": card, "ships": ships} for card, ships in zip(cards, shared(fleet, limits), strict=True)]


def _refit_order(player: Json) -> None:
    move = player["order"]["move"] if player["order"] else {"type": None}
    if move["type"] == "found":
        move["ships"] = next(home["ships"] for home in player["home_row"] if home["card"] == move["card"])
    elif move["type"] == "reorganise":
        # It says nothing of the home planets, so it is given again.
        player["order"] = None
