"""The variables of the two table pages."""

from functools import partial
from typing import Any

from msgspec import to_builtins

from companion.engine.protocol import Action
from companion.games.black_angel import dice
from companion.games.black_angel.tracked import aboard, delegations, goods
from companion.games.black_angel.tracked.move_piece import PLACES
from companion.games.black_angel.tracked.sequences import card_colour
from companion.games.black_angel.tracked.state import Researching, Spending
from companion.games.black_angel.tracked.view import View
from companion.web.games.black_angel import art, scoring
from companion.web.games.black_angel.sentences import DECKS, ZONES, backs_in_words
from companion.web.screens import Moment
from components.black_angel import checklists, space
from components.black_angel.effects import amount, in_words
from components.black_angel.grid import LINES, activated, pushed
from components.black_angel.model import ABOARD, BAY_COLOURS, BAY_NAMES, COLOURS, COMMAND, MEASURES, Kit, turned_over


def _by_type(actions: list[Action]) -> dict[str, list[dict[str, Any]]]:
    grouped: dict[str, list[dict[str, Any]]] = {}
    for action in to_builtins(actions):
        grouped.setdefault(action["type"], []).append(action)
    return grouped


def _common(moment: Moment) -> dict[str, Any]:
    rules = moment.kit.rules
    every_die = [
        dice.Die(colour, face, guarded)
        for guarded in (False, True)
        for colour in COLOURS
        for face in sorted(set(rules.faces))
    ]
    return {
        "rules": rules,
        "clock": moment.view.clock,
        "offered": _by_type(moment.actions),
        "glyph": art.glyph,
        "die_face": art.die_face,
        "amount": amount,
        "turned_over": turned_over,
        "unused_pips": dice.unused_pips,
        "station_names": [(colour, colour.capitalize()) for colour in COLOURS],
        "aboard_action": ABOARD,
        "bay_names": BAY_NAMES,
        "measures": MEASURES,
        "hexes_to_spes": partial(space.hexes_to_spes, rules),
        "how": checklists.actions(rules),
        "every_die": [
            (to_builtins(die), f"{die.colour} {die.face}{', guarded' if die.guarded else ''}") for die in every_die
        ],
    }


def assist(moment: Moment) -> dict[str, Any]:
    kit = moment.kit
    clock = moment.view.clock
    return {
        **_common(moment),
        "uncounted": [seat for seat, score in enumerate(moment.view.scores) if not score],
        "tally_form": partial(scoring.tally_form, kit, moment.view, moment.picks),
        "set_up": checklists.set_up(kit, clock.seats),
        "sequence_a": checklists.sequence_a(kit.rules),
        "sequence_b": checklists.sequence_b(kit.rules),
        "hazards": checklists.hazards(kit.rules),
    }


def _die_uses(kit: Kit, view: View, die: Spending) -> dict[str, Any]:
    """What the die would do aboard and on a command, with the Ravagers' due and each hex's outcome."""
    bays = {"work": ABOARD[die.colour], "command": COMMAND[die.colour]}
    return {
        "strength": {use: aboard.strength(kit, view, bay, die.pips) for use, bay in bays.items()},
        "penalty": {
            use: in_words(tuple(goods.penalties(kit, view, die.seat, bay).items())) for use, bay in bays.items()
        },
        "why_no_work": aboard.why_no_work(kit, view, die.colour, die.pips),
        "why_no_flight": delegations.why_no_flight(kit, view, view.hand, die),
        "sites": {
            hex_: (
                kit.rules.landing(far),
                min(view.clock.ravager_deck, space.ravagers_beside(kit, view.strips, hex_, view.landings)),
            )
            for hex_, far in delegations.sites(kit, view, die.colour, die.pips).items()
        },
    }


def tracked(moment: Moment) -> dict[str, Any]:
    kit = moment.kit
    view = moment.view
    task = view.task
    hexes = {
        space.hex_id(face, column): art.spot((row, column))
        for row, face in enumerate(view.strips)
        for column in range(space.COLUMNS)
    }
    spes, spes_row = space.spes(kit.rules, view.clock.voyage, view.clock.advances)
    places = [
        *((line, line.replace("-", " ")) for line in LINES),
        *((place, f"grid place {place}") for place in PLACES),
    ]
    return {
        **_common(moment),
        **(_die_uses(kit, view, task) if isinstance(task, Spending) and task.seat == view.seat else {}),
        "task": task,
        "boxed": kit.rules.boxed_for(view.clock.seats),
        "prices": aboard.prices(kit, view, task.old if isinstance(task, Researching) else None),
        "activates": lambda card, line: activated(kit, view.players[view.seat].grid, line, card_colour(kit, card)),
        "pushed": pushed,
        "spare_robots": partial(goods.spare_robots, kit, view),
        "heavy_damage": f"lose {kit.rules.damage_points} points",
        "backs_in_words": backs_in_words,
        "heavily_damaged": lambda bay: kit.rules.is_heavily_damaged(bay, view.damage[bay]),
        "ravagers_on": {bay: [card for card in view.aboard if kit.ravagers[card].bay == bay] for bay in view.damage},
        "piece_names": [(piece.id, f"{piece.id} {piece.name}") for piece in kit.pieces.values()],
        "face_names": [(face, face) for face in kit.faces],
        "decks": DECKS,
        "bay_colours": BAY_COLOURS,
        "hexes": hexes,
        "frigate_spot": art.spot(space.FRIGATE),
        "spes": (spes, art.spot((spes_row, space.LANE))),
        "zones": list(ZONES.items()),
        "places": [*places, *((hex_, f"hex {hex_}") for hex_ in sorted(hexes))],
    }
