"""For the seat that has something to decide at a tracked table: its chart, and what its panel shows."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from companion.games.ashes.tracked.actions import Choose, Exchange, Found, Reorganise, Station
from companion.games.ashes.tracked.state import Flight, Retreat
from companion.games.ashes.tracked.view import View
from companion.web.games.ashes import outlook, touches
from companion.web.games.ashes.chart import Lane, Star, in_reading_order
from companion.web.games.ashes.hints import hint
from companion.web.games.ashes.names import marked_code
from companion.web.games.ashes.regrouping import regrouping
from companion.web.hints import hint_variables
from companion.web.screens import Moment
from components.ashes.model import Kit
from components.language import Message


def deciding(moment: Moment, stars: Sequence[Star]) -> dict[str, Any]:
    assert moment.decision
    view: View = moment.view
    variables: dict[str, Any] = {"lanes": [], **hint_variables(moment, partial(hint, moment.kit, view))}
    if moment.decision.chance == "cards":
        cards = {action.card for action in moment.actions if isinstance(action, Choose)}
        variables["touched_stars"] = in_reading_order(moment.kit, touches.naming_a_card(stars, cards))
    elif isinstance(view.task, Flight):
        variables |= _fleeing(moment, view.task, in_reading_order(moment.kit, stars))
    elif moment.decision.kind == "move" and view.seat is not None:
        variables |= _moving(moment, view.seat, in_reading_order(moment.kit, stars))
    elif moment.decision.kind == "station":
        variables["stations"] = [action for action in moment.actions if isinstance(action, Station)]
    return variables


def _fleeing(moment: Moment, flight: Flight, stars: Sequence[Star]) -> dict[str, Any]:
    view: View = moment.view
    if isinstance(flight, Retreat):
        there = {home.card: home.ships for home in view.home_row}
        otherwise = Message("Beaten ships retreat only to your home planets that have room.")
    else:
        there = {card: world.ships for card, world in view.worlds.items()}
        otherwise = Message("Neutral survivors flee only to another neutral planet.")
    choices = [action for action in moment.actions if isinstance(action, Choose)]
    room = {choice.card: moment.kit.limit(choice.card) - there[choice.card] for choice in choices}
    return {
        "touched_stars": touches.fleeing(stars, room, flight.ships, otherwise),
        "part_retreats": [choice for choice in choices if choice.ships],
    }


def _moving(moment: Moment, seat: int, stars: Sequence[Star]) -> dict[str, Any]:
    kit: Kit = moment.kit
    view: View = moment.view
    can_reorganise = Reorganise() in moment.actions
    is_regrouping = can_reorganise and moment.picks.get("move") == "reorganise"
    if is_regrouping and (plan := regrouping(kit, view, seat, moment.picks)):
        lanes = [Lane(plan.at, other) for other in _in_reach(kit, view, plan.at)] if plan.at else []
        return {"plan": plan, "touched_stars": touches.regrouping(stars, plan), "lanes": lanes}

    targets = outlook.targets(kit, view, seat, moment.actions)
    colonies = view.players[seat].colonies
    chosen = next((star for star in stars if star.card == moment.picks.number("card") and not is_regrouping), None)
    card = chosen.card if chosen else None
    fleet = targets[card].best_from(moment.picks.number("start")) if card in targets else None
    start = fleet.start if fleet else card if card in colonies else None
    return {
        "plan": None,
        "chosen": chosen,
        "fleet": fleet,
        "targets": targets,
        "touched_stars": touches.moving(stars, targets, card, start),
        "lanes": _lanes(kit, view, targets, card, start),
        "foundings": {action.card: action.ships for action in moment.actions if isinstance(action, Found)},
        "can_exchange": any(isinstance(action, Exchange) for action in moment.actions),
        "can_reorganise": can_reorganise,
        "progress_with": partial(outlook.progress_with, kit, seat, colonies),
        "in_reach": lambda home: [marked_code(kit, other) for other in _in_reach(kit, view, home)],
        "why_out_of_reach": partial(_why_out_of_reach, kit, view, colonies),
    }


def _in_reach(kit: Kit, view: View, card: int) -> list[int]:
    """The face-up planets of others that are one step away."""
    return [
        other for other, world in view.worlds.items() if other in kit.one_step_from[card] and world.owner != view.seat
    ]


def _lanes(
    kit: Kit, view: View, targets: Mapping[int, outlook.Target], chosen: int | None, start: int | None
) -> list[Lane]:
    if chosen is None:
        return [Lane(target.best.start, card) for card, target in targets.items()]
    if chosen in targets:
        return [Lane(colony, chosen, colony == start) for colony in targets[chosen].fleets]
    if chosen == start:
        return [Lane(chosen, card, True) for card, target in targets.items() if chosen in target.fleets]
    if chosen in view.worlds:
        return [Lane(chosen, other) for other in {*view.worlds, *view.homes} & kit.one_step_from[chosen]]
    return [Lane(chosen, other, True) for other in _in_reach(kit, view, chosen)]


def _why_out_of_reach(kit: Kit, view: View, colonies: Sequence[int], card: int) -> Message:
    if not colonies:
        return Message("Only a colony can attack, and you have none. Found one on a home planet.")
    if "long-range" in view.advanced:
        return Message("None of your colonies has enough ships for one to arrive.")
    return Message(
        "A fleet flies one step, and your nearest colony is {count, plural, one {# step} other {# steps}} away.",
        count=min(kit.distance(colony, card) for colony in colonies),
    )
