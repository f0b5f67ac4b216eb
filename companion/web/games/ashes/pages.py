"""What each page needs to know, worked out from one seat's view and its legal actions."""

from collections import defaultdict
from functools import partial
from typing import Any

from companion.engine.dice import Sum, read_roll
from companion.games.ashes import calculators
from companion.games.ashes.assist.battles import prey
from companion.games.ashes.assist.state import Attack, Position
from companion.games.ashes.fight import Fight
from companion.games.ashes.options import Advanced, morale, start_homes
from companion.games.ashes.tracked.view import View
from companion.web.games.ashes import chart, touches
from companion.web.games.ashes.deciding import deciding
from companion.web.games.ashes.names import full_name, home_place, sealed_order
from companion.web.games.ashes.remarks import last_words, remark
from companion.web.games.ashes.standings import looked_up, piece_variables
from companion.web.screens import Moment, Picks
from components.ashes.battle import Odds, odds, resolve
from components.ashes.model import Kit
from components.errors import InputError


def _odds(kit: Kit, advanced: Advanced, card: int, attackers: int, defenders: int) -> Odds:
    return odds(kit.rules, attackers, defenders, morale(kit, card, advanced))


def _for_both_modes(
    kit: Kit, advanced: Advanced, empires: list[chart.Empire], stars: list[chart.Star]
) -> dict[str, Any]:
    seats = len(empires)
    return {
        **piece_variables(kit, seats),
        "chart": chart.Chart(kit, kit.rules.decks_for(seats)),
        "empires": empires,
        "stars": stars,
        "odds": partial(_odds, kit, advanced),
        "start_homes": partial(start_homes, kit, advanced=advanced),
    }


def _tracked_for_everyone(moment: Moment) -> dict[str, Any]:
    """From the public part of the view alone."""
    kit: Kit = moment.kit
    view: View = moment.view
    empires = chart.tracked_empires(kit, view, moment.bots)
    face_up = list(view.worlds)
    return {
        **_for_both_modes(kit, view.advanced, empires, chart.face_up_stars(kit, view)),
        "near_names": lambda card: [full_name(kit, other) for other in face_up if other in kit.one_step_from[card]],
        "planet_names": lambda: [(card, full_name(kit, card)) for card in kit.cards(len(empires))],
        "sealed_order": partial(sealed_order, kit),
        "home_place": home_place,
        "last_words": partial(last_words, kit, empires),
        "remark": partial(remark, kit, empires),
        "fight": view.task if isinstance(view.task, Fight) else None,
    }


def tracked(moment: Moment) -> dict[str, Any]:
    view: View = moment.view
    public = moment.for_everyone("board", partial(_tracked_for_everyone, moment))
    homes = chart.home_stars(view)
    return {
        **public,
        "home_stars": homes,
        "touched_stars": None,
        "shown": looked_up(moment.kit, len(view.players), moment.picks),
        "misnamed": [card for card in view.homes if card in view.worlds],
        **(deciding(moment, [*public["stars"], *homes]) if moment.decision else {}),
    }


def _assist_for_everyone(kit: Kit, view: Position) -> dict[str, Any]:
    return _for_both_modes(kit, view.advanced, chart.marked_empires(kit, view), chart.marked_stars(kit, view))


def assist(moment: Moment) -> dict[str, Any]:
    view: Position = moment.view
    public = moment.for_everyone("board", partial(_assist_for_everyone, moment.kit, view))
    attacks: dict[int, list[int]] = defaultdict(list)
    for action in moment.actions:
        if isinstance(action, Attack):
            attacks[action.card].append(action.ships)
    founder = moment.picks.number("founder")
    if moment.picks.get("move") != "found" or founder not in range(view.seats):
        founder = None
    is_attacking = bool(attacks) and (moment.picks.get("move") == "conquer" or view.phase == "raid")
    touched = None
    if is_attacking:
        touched = touches.naming_a_target(public["stars"], attacks, moment.picks.number("card"))
    elif founder is not None and moment.decision and not (view.fight or view.attack):
        touched = touches.marking_a_colony(public["stars"], founder)
    return {
        **public,
        "touched_stars": touched,
        "lanes": [],
        "owners": view.owners,
        "shown": looked_up(moment.kit, view.seats, moment.picks),
        "attacks": dict(attacks),
        "is_attacking": is_attacking,
        "founder": founder,
        "prey": prey(moment.kit, view) if view.phase == "raid" and view.order else None,
        "fight": view.fight,
        "perhaps_out": [seat for seat in view.dispossessed if seat not in view.owners.values()],
    }


def calculator(kit: Kit, picks: Picks) -> dict[str, Any]:
    attackers = picks.number("attackers") or 4
    defenders = picks.number("defenders") or 3
    bonus = picks.number("morale") or 0
    calculators.check_sides(kit, attackers, defenders, bonus)
    attack = picks.number("attack")
    defence = picks.number("defence")
    outcome = None
    problem = None
    if attack is not None and defence is not None:
        try:
            read_roll(Sum(attack), attackers)
            read_roll(Sum(defence), defenders)
            outcome = resolve(kit.rules, attackers, defenders, attack, defence, bonus)
        except InputError as error:
            problem = str(error)
    return {
        **piece_variables(kit, 1),
        "shown": looked_up(kit, 1, picks),
        "attackers": attackers,
        "defenders": defenders,
        "morale": bonus,
        "chances": odds(kit.rules, attackers, defenders, bonus),
        "outcome": outcome,
        "problem": problem,
    }
