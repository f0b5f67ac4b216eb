"""The variables of the two table pages."""

from functools import partial
from typing import Any

from msgspec import to_builtins

from companion.engine.protocol import Action
from companion.games.black_angel import dice
from companion.games.black_angel.tracked import aboard, delegations, goods
from companion.games.black_angel.tracked.move_piece import PLACES, ZONE_NAMES, place_name
from companion.games.black_angel.tracked.sequences import card_colour
from companion.games.black_angel.tracked.state import Spending
from companion.games.black_angel.tracked.view import View
from companion.web.games.black_angel import art, names, scoring
from companion.web.screens import Moment
from components.black_angel import checklists, space, words
from components.black_angel.grid import LINES, activated, pushed
from components.black_angel.model import ABOARD, BAY_COLOURS, COLOURS, COMMAND, Kit, Rules, turned_over
from components.language import Message


def _by_type(actions: list[Action]) -> dict[str, list[dict[str, Any]]]:
    grouped: dict[str, list[dict[str, Any]]] = {}
    for action in to_builtins(actions):
        grouped.setdefault(action["type"], []).append(action)
    return grouped


def _every_die(rules: Rules) -> list[tuple[object, Message]]:
    return [
        (to_builtins(dice.Die(colour, face, guarded)), names.lying_die(colour, face, guarded))
        for guarded in (False, True)
        for colour in COLOURS
        for face in sorted(set(rules.faces))
    ]


def _common(moment: Moment) -> dict[str, Any]:
    rules = moment.kit.rules
    return {
        "rules": rules,
        "clock": moment.view.clock,
        "rival_seat": moment.view.rival.seat if moment.view.rival else None,
        "offered": _by_type(moment.actions),
        "glyph": art.glyph,
        "die_face": art.die_face,
        "amount": words.amount,
        "die_name": words.die_name,
        "lying_die": names.lying_die,
        "station": names.station,
        "turned_over": turned_over,
        "unused_pips": dice.unused_pips,
        "station_names": words.STATION_NAMES,
        "aboard_action": ABOARD,
        "bay_names": words.BAY_NAMES,
        "measures": words.MEASURE_WORDS,
        "hexes_to_spes": partial(space.hexes_to_spes, rules),
        "how": partial(checklists.actions, rules),
        "every_die": partial(_every_die, rules),
    }


def assist(moment: Moment) -> dict[str, Any]:
    kit = moment.kit
    return {
        **_common(moment),
        "uncounted": [seat for seat, score in enumerate(moment.view.scores) if not score],
        "tally_form": partial(scoring.tally_form, kit, moment.view, moment.picks),
        "checklists": checklists,
    }


def _die_uses(kit: Kit, view: View, die: Spending) -> dict[str, Any]:
    """What the die would do aboard and on a command, with the Ravagers' due and each hex's outcome."""
    bays = {"work": ABOARD[die.colour], "command": COMMAND[die.colour]}
    return {
        "penalty": {use: words.amounts(goods.penalties(kit, view, die.seat, bay).items()) for use, bay in bays.items()},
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
    return {
        **_common(moment),
        **(_die_uses(kit, view, task) if isinstance(task, Spending) and task.seat == view.seat else {}),
        "task": task,
        "boxed": kit.rules.boxed_for(view.clock.seats),
        "prices": aboard.prices(kit, view),
        "activates": lambda card, line: activated(kit, view.players[view.seat].grid, line, card_colour(kit, card)),
        "pushed": pushed,
        "spare_robots": partial(goods.spare_robots, kit, view),
        "backs": names.backs,
        "name": partial(names.name, kit),
        "text_of": words.text_of,
        "pips": words.pips,
        "line_names": words.LINE_NAMES,
        "store_labels": names.STORE_LABELS,
        "heavily_damaged": lambda bay: kit.rules.is_heavily_damaged(bay, view.damage[bay]),
        "ravagers_on": {bay: [card for card in view.aboard if kit.ravagers[card].bay == bay] for bay in view.damage},
        "piece_names": lambda: [(piece, f"{piece} {names.name(kit, piece)}") for piece in kit.pieces],
        "face_names": [(face, face) for face in kit.faces],
        "piles": names.PILES,
        "one_of": names.one_of,
        "bay_colours": BAY_COLOURS,
        "hexes": hexes,
        "frigate_spot": art.spot(space.FRIGATE),
        "spes_spot": art.spot((space.spes_row(kit.rules, view.clock.to_go), space.LANE)),
        "zones": list(ZONE_NAMES.items()),
        "places": lambda: [(at, place_name(at)) for at in (*LINES, *PLACES, *sorted(hexes))],
    }
