"""The variables of the two table pages."""

from functools import partial
from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace

from companion.engine.protocol import Action
from companion.games.black_angel import dice
from companion.games.black_angel.dice import Take
from companion.games.black_angel.tracked.actions import Use
from companion.games.black_angel.tracked.move_piece import PLACES, ZONE_NAMES, place_name
from companion.games.black_angel.tracked.view import View
from companion.web.games.black_angel import art, board, names, outcomes, scoring
from companion.web.games.black_angel.choosing import Choice, choice_at
from companion.web.games.black_angel.event_pictures import pictures, result_of_set_up
from companion.web.games.black_angel.hints import hint
from companion.web.games.black_angel.remarks import remarks
from companion.web.hints import hint_variables
from companion.web.screens import Moment
from components.black_angel import checklists, space, words
from components.black_angel.grid import LINES
from components.black_angel.model import ABOARD, BAY_COLOURS, COLOURS, Kit, Rules, turned_over
from components.black_angel.rival_words import DIFFICULTY_NAMES, details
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
        "pictures": partial(pictures, moment.kit),
        "remarks": partial(remarks, moment),
        "offered": _by_type(moment.actions),
        "glyph": art.glyph,
        "die_face": art.die_face,
        "amount": words.amount,
        "amounts": words.amounts,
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


def _turned(moment: Moment, choice: Choice) -> Take | None:
    """The same die, the other way up, if that can be paid for."""
    other = choice.take and replace(choice.take, turn_over=not choice.take.turn_over)
    return other if other in moment.actions else None


def _corrections(kit: Kit, view: View) -> dict[str, Any]:
    hexes = sorted(space.hex_id(face, column) for face in view.strips for column in range(space.COLUMNS))
    return {
        "piece_names": lambda: [(piece, f"{piece} {names.name(kit, piece)}") for piece in kit.pieces],
        "face_names": [(face, face) for face in kit.faces],
        "zones": list(ZONE_NAMES.items()),
        "places": lambda: [(at, place_name(at)) for at in (*LINES, *PLACES, *hexes)],
    }


def tracked(moment: Moment) -> dict[str, Any]:
    kit = moment.kit
    view = moment.view
    choice = choice_at(moment)
    return {
        **_common(moment),
        **board.variables(moment, choice),
        **_corrections(kit, view),
        **hint_variables(moment, partial(hint, kit, view)),
        "task": view.task,
        "choice": choice,
        "chosen": _by_type(list(choice.legal)),
        "sending": lambda action: [to_builtins(choice.take), action] if choice.take else action,
        "turned": _turned(moment, choice),
        "outcomes": outcomes,
        "outcome_of_use": lambda use: outcomes.of_use(kit, view, Use(use["hex"], use["times"])),
        "result_of_set_up": partial(result_of_set_up, kit, voyage=view.clock.voyage),
        "boxed": kit.rules.boxed_for(view.clock.seats),
        "backs": names.backs,
        "name": partial(names.name, kit),
        "text_of": words.text_of,
        "pips": words.pips,
        "line_names": words.LINE_NAMES,
        "store_labels": names.STORE_LABELS,
        "piles": names.PILES,
        "one_of": names.one_of,
        "bay_colours": BAY_COLOURS,
        "difficulty_names": DIFFICULTY_NAMES,
        "rivals_rules": partial(details, kit.rules),
    }
