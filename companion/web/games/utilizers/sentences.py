"""The sentences for this game's events. Those that change the table say what to do there."""

from collections.abc import Callable, Sequence
from itertools import combinations
from typing import Any

from companion.engine.protocol import Event
from companion.web.games.utilizers.reasons import reason, sector_of
from companion.web.wording import Phrasebook, counted, listed
from components.utilizers.automa import VERBS
from components.utilizers.model import MOTHERSHIPS, Kit

PLAIN = {
    "set-up": "{seat:player} puts a {piece} on {cell}.",
    "landing": "The die shows {face}: the Utilizers land at the portal on {cell}.",
    "income": "Income: the die shows {face}.",
    "no-room": "There is no room for {count:block}.",
    "role": "The Universal takes the role of {role:title}.",
    "jumped": "The die shows {face}: it arrives on {cell}.",
    "lost": "The die shows {face}: lost in the portal. Remove what is on {cells:cells}.",
    "scrap": "Scrap the ships on {cell} and {other}, and put a block on {cell}.",
    "build": "Remove the blocks on {cells:cells}, and put the {mothership:piece} on {cell}.",
    "miss": "The die shows {face}: a miss.",
    "done": "{seat:player} ends their {phase}.",
    "goals": "The Utilizers' turn ends.",
    "collects": "{seat:player} collects {income:credit}, and now has {credits}.",
    "no-order": "{seat:player} gives no work order.",
    "technology": "{seat:player} now has {technology}.",
    "set-turn": "It is now {seat:player}'s turn in round {round}.",
    "lands": "The die shows {face}. Put the {piece:piece} and then {count:ship} on the empty cells nearest {cell}.",
    "earns": "Income: the die shows {face}. That portal is on {cell}: put a block on the nearest empty cell.",
    "spend-move": "One ship moves.",
    "spend-unpack": "Remove the block, and add {count:ship} to the reserve, which makes {reserve}.",
    "spend-enter": "One ship enters, which leaves {reserve} in the reserve.",
    "spend-enter-unpack": (
        "One ship enters onto a block. Remove the block, and add {count:ship} to the reserve, which makes {reserve}."
    ),
    "jump-succeeds": "The die shows {face}: the jump succeeds.",
    "attack-fails": "The die shows {face}, and the need was {need}: a miss. Nothing is lost.",
    "refund": "That ship ended next to a Civilization's planet, and gets its logistics back.",
    "deck-card": "The Utilizers draw {name} ({card}).",
    "deck-salvage": "Salvage, by the portal on {about}: put {cells:new_blocks}.",
    "deck-unpack": "Unpack: remove the block on {about}, and put {cells:new_ships}.",
    "deck-build": "Build: remove {blocks:blocks}, and put the {mothership:piece} on {cells:cells}.",
    "deck-arrive": "Arrive, by the portal on {about}: put {cells:new_ships}.",
    "deck-spread": "The box is empty, so they spread: move {taken:ships} to {cells:cells}.",
    "counts": "It is round {round}, with {count:ship} on the map and {reserve} in the reserve.",
}
ENDINGS = {
    "fleet": "The Utilizers' whole fleet is on the map, in every sector.",
    "three-motherships": "The Utilizers hold three sectors with escorted motherships.",
    "four-motherships": "The Utilizers hold every sector with an escorted mothership.",
    "round-limit": "The Civilizations have held out to the last round.",
    "routed": "The Utilizers are routed: they have no mothership, and too few ships to go on.",
    "wiped-out": "The Utilizers have no ship left, and no way to get one.",
}
# By the anchor of a heading in the rulebook, the kinds of event that it explains.
EXPLAINED = {
    "winning": ("end",),
    "set-up": ("landing", "lands"),
    "moving-and-jumping": ("hop", "jumped", "lost", "jump-succeeds", "jump-fails"),
    "income": ("income", "earns"),
    "operations": ("scrap", "build", "built", "spend-unpack"),
    "motherships": ("role", "supply", "supplies"),
    "reinforcement": ("reinforce", "arrives"),
    "attacks": ("plunder",),
    "the-map-and-the-die": ("hit", "miss", "attack-fails"),
    "one-work-order": ("work", "research", "relocate", "rally", "no-order"),
    "credits": ("collects",),
    "playing-against-the-deck": ("deck-card", "deck-spread", *(f"deck-{verb}" for verb in VERBS)),
    "attack": ("destroyed",),
}


def noun(piece: str) -> str:
    """From a piece's name in the view."""
    kind = piece.partition("-")[0]
    return f"{kind.title()} mothership" if kind in MOTHERSHIPS else kind


def subsets(choices: Sequence[str]) -> list[tuple[list[str], str]]:
    """Every choice of some of these, with its words, for a correction's menu."""
    some = (list(chosen) for size in range(len(choices) + 1) for chosen in combinations(choices, size))
    return [(chosen, listed(chosen).capitalize() or "None") for chosen in some]


# By the kind of move, and whether the ship is a Civilization's.
MOVES = {
    ("fly", False): "Move the {piece:piece} on {start} to {cell}.",
    ("fly", True): "Move {seat:player}'s {piece:piece} on {start} to {cell}.",
    ("hop", False): "Jump the {piece:piece} on {start} to {cell}, from planet to planet.",
    ("hop", True): "Jump {seat:player}'s {piece:piece} on {start} to {cell}, from planet to planet.",
    ("jump", False): "Jump the {piece:piece} on {start} to {cell}, through the portals.",
    ("jump", True): "Jump {seat:player}'s {piece:piece} on {start} to {cell}, through the portals.",
}
# A sentence that follows if the event has this fact.
IF_ANY = {
    "towed": "It tows {towed:blocks}.",
    "carried": "It carries {carried:ships}.",
    "risk": "It is lost on {risk:up_to}.",
    "wrecked": "Remove the block there.",
}
IF_GIVEN = {
    "built": "Remove the block there, and add {built:ship} to the reserve.",
    "credits": "That leaves {credits:credit}.",
}


def _with_details(event: Event, *sentences: str) -> list[str]:
    details = [sentence for fact, sentence in IF_ANY.items() if event.facts.get(fact)]
    details += [sentence for fact, sentence in IF_GIVEN.items() if event.facts.get(fact) is not None]
    return [*sentences, *details]


def _detailed(sentence: str) -> Callable[[Event], list[str]]:
    return lambda event: _with_details(event, sentence)


def _move(event: Event) -> list[str]:
    return _with_details(event, MOVES[event.kind, "-" in event.facts["piece"]])


def _work(event: Event) -> list[str]:
    found = _with_details(event, "{seat:player} builds a {piece}: put it on {cell}.")
    if "income" in event.facts:
        found.append("Their income is now {income}.")
    return found


def _give(event: Event) -> list[str]:
    found = ["{seat:player} gives the colony on {cell} to {to:player}."]
    if "income" in event.facts:
        found.append("{seat:player}'s income is now {income}, and {to:player}'s is {their_income}.")
    return found


def _hit(event: Event) -> list[str]:
    found = [*_roll(event), "Remove {lifted:pieces}."]
    if "income" in event.facts:
        found.append("{owner:player} loses all credits, and their income is now {income}.")
    return found


def _plunder(event: Event) -> list[str]:
    found = [*_roll(event), "Remove the {target:target}, and put {count:block} on the empty cells nearest it."]
    if "income_lost" in event.facts:
        found.append("Its owner loses all credits, and their income falls by {income_lost}, but never below 1.")
    return found


def _fills_up(purpose: str) -> Callable[[Event], list[str]]:
    def sentences(event: Event) -> list[str]:
        if event.facts["taken"]:
            return [purpose, "Pick up {taken:ships}, and put {cells:new_ships}."]
        return [purpose, "Put {cells:new_ships}."]

    return sentences


def _supplies(event: Event) -> list[str]:
    is_universal = event.facts.get("piece") == "universal"
    roll = "The Universal rolls {face} as a Supply." if is_universal else "The Supply rolls {face}."
    return [roll, "Put {count:block} next to it." if event.facts["count"] else "It yields no blocks."]


def _put(event: Event) -> list[str]:
    if event.facts["piece"] in MOTHERSHIPS:
        return ["Put the {piece:piece} on {cells:cells}."]
    return ["Put a {piece} on {cells:cells}." if len(event.facts["cells"]) == 1 else "Put {piece}s on {cells:cells}."]


def _attack(event: Event) -> list[str]:
    odds = "The need is {need}, a chance of {chance:percent}." if event.facts["chance"] < 1 else "It cannot miss."
    return ["Attack the {piece:piece} on {cell}, from {cells:cells}.", odds]


def _roll(event: Event) -> list[str]:
    """An attack that cannot miss is not rolled."""
    return ["The die shows {face}: a hit."] if event.facts["face"] else []


def _corrected(event: Event) -> list[str]:
    found = [
        sentence
        for fact, sentence in (("lifted", "Off: {lifted:pieces}."), ("placed", "On: {placed:pieces}."))
        if event.facts.get(fact)
    ]
    return found or ["The pieces stay, with {reserve:ship} in the reserve."]


def _either(fact: str, if_so: str, if_not: str) -> Callable[[Event], list[str]]:
    return lambda event: [if_so if event.facts[fact] else if_not]


VARIED: dict[str, Callable[[Event], list[str]]] = {
    "fly": _move,
    "hop": _move,
    "jump": _move,
    "put": _put,
    "attack": _attack,
    "enter": _detailed("Put a ship from the reserve on {cell}."),
    "work": _work,
    "research": _detailed("{seat:player} researches {technology}."),
    "rally": _detailed("{seat:player} calls a rally."),
    "relocate": _detailed("Move {seat:player}'s marker from {start} to {cell}."),
    "give": _give,
    "deck-escort": _fills_up("Escort the mothership on {about}."),
    "deck-raid": _fills_up("Raid the planet on {about}."),
    "deck-ambush": _fills_up("Ambush the ship on {about}."),
    "hit": _hit,
    "plunder": _plunder,
    "destroyed": lambda event: [*_roll(event), "Put the {piece:piece} back in the box."],
    "supply": _either("count", "The Supply on {cell} rolls {face}.", "The Supply on {cell} rolls {face}: no blocks."),
    "supplies": _supplies,
    "corrected": _corrected,
    "end": lambda event: [ENDINGS[event.facts["ending"]]],
    "reinforce": _either(
        "from_reserve",
        "Reinforcement: put a ship from the reserve on {cell}.",
        "Reinforcement: put a ship from the box on {cell}.",
    ),
    "arrives": _either(
        "from_reserve",
        "Put a ship from the reserve next to a blue portal.",
        "Put a ship from the box next to a blue portal.",
    ),
    "built": _either(
        "scrap",
        "Two ships and the blocks go, and the {piece:piece} is built.",
        "The blocks go, and the {piece:piece} is built.",
    ),
    "jump-fails": _either(
        "carried",
        "The die shows {face}: it is lost, with {carried:ship}. Remove them.",
        "The die shows {face}: the ship is lost. Remove it.",
    ),
}


def sentences(event: Event) -> list[str]:
    return VARIED[event.kind](event) if event.kind in VARIED else [PLAIN[event.kind]]


def _those_on(one: str, many: str) -> Callable[[list[str]], str]:
    return lambda cells: f"the {one if len(cells) == 1 else many} on {listed(cells)}"


def _new_on(one: str, many: str) -> Callable[[list[str]], str]:
    return lambda cells: f"{one if len(cells) == 1 else many} on {listed(cells)}"


FORMATS: dict[str, Callable[[Any], str]] = {
    "ship": counted("ship", "ships"),
    "credit": counted("credit", "credits"),
    "sector": sector_of,
    "block": counted("block", "blocks"),
    "ships": _those_on("ship", "ships"),
    "blocks": _those_on("block", "blocks"),
    "new_ships": _new_on("a ship", "ships"),
    "new_blocks": _new_on("a block", "blocks"),
    "cells": listed,
    "piece": noun,
    "pieces": lambda pieces: listed([f"the {noun(piece)} on {cell}" for cell, piece in pieces]),
    "target": lambda target: "Union ship" if target == "union-ship" else target,
    "title": str.title,
    "up_to": lambda face: "a 1" if face == 1 else f"{face} or less",
}


def phrasebook(kit: Kit) -> Phrasebook:
    return Phrasebook(sentences, reason, FORMATS, {kind: rule for rule, kinds in EXPLAINED.items() for kind in kinds})
