"""The sentences for net changes, for corrections, and for what a photo shows."""

from collections.abc import Callable

from companion.engine.protocol import Event
from companion.games.utilizers.tracked.layout import kind_of
from companion.web.games.utilizers import sentences
from companion.web.wording import Phrasebook, counted, listed
from components.utilizers.model import MOTHERSHIPS, Kit

PLAIN = {
    "cells-are-empty": "Leave no piece on {cells:cells}.",
    "reserve-is": "The reserve holds {reserve:ship}.",
    "round-is": "The round marker is on {round}.",
    "ships-are": "The Utilizers have {count:ordinary} on the map.",
    "attack-is-off": "The attack on {cell} is no longer possible, and is called off.",
    "jump-is-off": "The jump to {cell} is no longer possible, and its move is given back.",
    "attack-missed": "The attack on the {piece:piece} on {cell} misses, with a {face}.",
    "played": "{seat:player} enters the turn as it was played on the table.",
    "overruled": "{seat:player} overrules the rules: the map stays as it is on the table.",
    "seen-order": "{seat:player}'s work order was a {order}.",
    "came-through": "It arrives on {cell}.",
    "lost-in-portal": "It is lost in the portal.",
}
# By the kind of event, and whether the piece is a Civilization's.
BY_OWNER = {
    ("net-move", False): "Move the {piece:piece} from {start} to {cell}.",
    ("net-move", True): "Move {seat:player}'s {piece:piece} from {start} to {cell}.",
    ("net-remove", False): "Remove the {piece:piece} from {cells:cells}.",
    ("net-remove", True): "Remove {seat:player}'s {piece:piece} from {cells:cells}.",
    ("net-put", False): "Put a {piece:piece} on {cells:cells}.",
    ("net-put", True): "Put {seat:player}'s new {piece:piece} on {cells:cells}.",
    ("seen-move", False): "The {piece:piece} has gone from {start} to {cell}.",
    ("seen-move", True): "{seat:player}'s {piece:piece} has gone from {start} to {cell}.",
    ("seen-remove", False): "The {piece:piece} on {start} is gone.",
    ("seen-remove", True): "{seat:player}'s {piece:piece} on {start} is gone.",
    ("seen-put", False): "There is a new {piece:piece} on {cell}.",
    ("seen-put", True): "{seat:player} has a new {piece:piece} on {cell}.",
}


def _by_owner(event: Event) -> list[str]:
    return [BY_OWNER[event.kind, event.seat is not None]]


def _net_put(event: Event) -> list[str]:
    if event.facts["piece"] in MOTHERSHIPS:
        return ["Put the {piece:piece} on {cells:cells}."]
    if event.seat is None and len(event.facts["cells"]) > 1:
        return ["Put {piece}s on {cells:cells}."]
    return _by_owner(event)


def _net_remove(event: Event) -> list[str]:
    if event.seat is None and len(event.facts["cells"]) > 1:
        return ["Remove the {piece}s from {cells:cells}."]
    return _by_owner(event)


def _cell_is(event: Event) -> list[str]:
    kinds = [kind_of(piece) for piece in event.facts["pieces"]]
    if not kinds:
        return ["{cell} has no piece."]
    if event.seat is None:
        return ["{cell} has the {pieces:top}." if kinds[0] in MOTHERSHIPS else "{cell} has a {pieces:top}."]
    if "base" in kinds:
        return ["{cell} has {seat:player}'s {pieces:top}, on a base."]
    return ["{cell} has {seat:player}'s {pieces:top}."]


def _civilization_is(event: Event) -> list[str]:
    facts = event.facts
    found = ["{seat:player} has {credits:credit}, and an income of {income}."]
    if facts["lost_colonies"]:
        found.append("Plundered markers in hand: {lost_colonies}.")
    if facts["technologies"]:
        found.append("Technologies: {technologies:list}.")
    if facts["researching"]:
        found.append("Research under way: {researching}.")
    return found


def _mothership_is(event: Event) -> list[str]:
    return ["The {piece:piece} is on the map." if event.facts["on_map"] else "The {piece:piece} is in the box."]


VARIED: dict[str, Callable[[Event], list[str]]] = {
    **{kind: _by_owner for kind, _ in BY_OWNER},
    "net-put": _net_put,
    "net-remove": _net_remove,
    "cell-is": _cell_is,
    "civilization-is": _civilization_is,
    "mothership-is": _mothership_is,
}
FORMATS = {
    "ordinary": counted("ordinary ship", "ordinary ships"),
    "top": lambda pieces: sentences.noun(pieces[0]),
    "list": listed,
}


def phrasebook(kit: Kit) -> Phrasebook:
    """That of the game's own events, with these added."""
    of_play = sentences.phrasebook(kit)

    def words(event: Event) -> list[str]:
        if event.kind in VARIED:
            return VARIED[event.kind](event)
        return [PLAIN[event.kind]] if event.kind in PLAIN else of_play.sentences(event)

    return of_play._replace(sentences=words, formats={**of_play.formats, **FORMATS})
