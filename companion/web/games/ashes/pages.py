"""What each page needs to know, worked out from one seat's view and its legal actions."""

from collections import defaultdict
from functools import partial
from typing import Any

from msgspec import to_builtins

from companion.engine.dice import Sum, read_roll
from companion.engine.protocol import Action
from companion.games.ashes import calculators
from companion.games.ashes.assist.battles import prey
from companion.games.ashes.assist.state import Attack, Position
from companion.games.ashes.fight import Fight
from companion.games.ashes.options import Advanced, morale, start_homes
from companion.games.ashes.tracked.actions import Choose, Conquer, Exchange, Found, Reorganise, Station
from companion.games.ashes.tracked.view import View
from companion.web.games.ashes import outlook
from companion.web.games.ashes.names import full_name, marked_code, sealed_order
from companion.web.games.ashes.standings import looked_up, standings, with_homes
from companion.web.screens import Moment, Picks
from components.ashes.battle import Odds, odds, resolve
from components.ashes.model import Kit
from components.errors import InputError


def _odds(kit: Kit, advanced: Advanced, card: int, attackers: int, defenders: int) -> Odds:
    return odds(kit.rules, attackers, defenders, morale(kit, card, advanced))


def _cards(actions: list[Action], kind: type[Choose | Exchange | Station]) -> list[int]:
    return list(dict.fromkeys(action.card for action in actions if isinstance(action, kind)))


def _garrisons(view: View, cards: list[int]) -> list[tuple[int, int]]:
    return [(card, view.worlds[card].ships) for card in cards]


def _board(kit: Kit, view: View) -> dict[str, Any]:
    """From the public part of the view alone, since every phone is given it."""
    neutrals = [card for card, world in view.worlds.items() if world.owner is None]
    board = standings(kit, {seat: player.colonies for seat, player in enumerate(view.players)}, neutrals)
    empires = [
        (line, player, _garrisons(view, player.colonies))
        for line, player in zip(board["progress"], view.players, strict=True)
    ]
    return board | {"neutrals": _garrisons(view, neutrals), "empires": empires}


def _next_to(kit: Kit, view: View, card: int) -> list[int]:
    """The face-up planets that are one step away."""
    return [other for other in view.worlds if other in kit.one_step_from[card]]


def _choices(moment: Moment) -> dict[str, Any]:
    """For the seat that has something to decide."""
    kit: Kit = moment.kit
    view: View = moment.view
    actions = moment.actions
    cards: dict[str, Any] = {"choices": _cards(actions, Choose)}
    seat = view.seat
    if seat is None:
        # A phone that is passed around shows nobody's hand while a neutral planet is named.
        return cards
    return cards | {
        "foundings": {action.card: action.ships for action in actions if isinstance(action, Found)},
        "can_conquer": any(isinstance(action, Conquer) for action in actions),
        "targets": partial(outlook.targets, kit, view, seat, actions),
        "progress_with": partial(outlook.progress_with, kit, seat, view.players[seat].colonies),
        "in_reach": lambda card: [
            marked_code(kit, other) for other in _next_to(kit, view, card) if view.worlds[other].owner != seat
        ],
        "exchanges": _cards(actions, Exchange),
        "part_retreats": [action for action in actions if isinstance(action, Choose) and action.ships],
        "stations": to_builtins([action for action in actions if isinstance(action, Station)]),
        "can_reorganise": Reorganise() in actions,
    }


def tracked(moment: Moment) -> dict[str, Any]:
    kit: Kit = moment.kit
    view: View = moment.view
    board = moment.for_everyone("board", partial(_board, kit, view))
    return {
        **board,
        **(_choices(moment) if moment.decision else {}),
        "grid_cells": with_homes(kit, board["grid_cells"], view.homes),
        "shown": looked_up(kit, len(view.players), moment.picks),
        "near_names": lambda card: [full_name(kit, other) for other in _next_to(kit, view, card)],
        "planet_names": lambda: [(card, full_name(kit, card)) for card in board["cards"]],
        "odds": partial(_odds, kit, view.advanced),
        "home_ships": {home.card: home.ships for home in view.home_row if home.card is not None},
        "own_row": [(home.card, home.ships, view.seat) for home in view.home_row if home.card is not None],
        "misnamed": [card for card in view.homes if card in view.worlds],
        "sealed_order": partial(sealed_order, kit),
        "fight": view.task if isinstance(view.task, Fight) else None,
    }


def _colonies(view: Position) -> dict[int, list[int]]:
    """Of every seat, even one that is out."""
    return {seat: [] for seat in range(view.seats)} | view.colonies()


def assist(moment: Moment) -> dict[str, Any]:
    view: Position = moment.view
    attacks: dict[int, list[int]] = defaultdict(list)
    for action in moment.actions:
        if isinstance(action, Attack):
            attacks[action.card].append(action.ships)
    return {
        **moment.for_everyone("board", lambda: standings(moment.kit, _colonies(view))),
        "shown": looked_up(moment.kit, view.seats, moment.picks),
        "attacks": dict(attacks),
        "odds": partial(_odds, moment.kit, view.advanced),
        "prey": prey(moment.kit, view) if view.phase == "raid" and view.order else None,
        "fight": view.fight,
        "start_homes": [start_homes(moment.kit, seat, view.advanced) for seat in range(view.seats)],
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
        **standings(kit, {0: []}),
        "shown": looked_up(kit, 1, picks),
        "attackers": attackers,
        "defenders": defenders,
        "morale": bonus,
        "chances": odds(kit.rules, attackers, defenders, bonus),
        "outcome": outcome,
        "problem": problem,
    }
