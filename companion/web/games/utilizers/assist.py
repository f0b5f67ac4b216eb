"""The variables of an assist table's page and of the calculator, which ask the same questions about a roll."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, TypeVar

from msgspec import to_builtins

from companion.games.utilizers.assist import phases, rolls
from companion.games.utilizers.assist.state import Attack, Counterattack, Hull, Jump, Position
from companion.games.utilizers.calculators import MOST_ATTACKERS
from companion.games.utilizers.events import Placed
from companion.web.games.utilizers import art, missions
from companion.web.games.utilizers.cropping import crop
from companion.web.games.utilizers.helpers import HELPERS
from companion.web.screens import Moment, Picks
from components.errors import InputError
from components.language import Message, kit_text, listed, tr
from components.utilizers.attacks import BONUS, PLANET_TARGETS
from components.utilizers.automa_words import step_text, terms
from components.utilizers.campaign import starting_pieces
from components.utilizers.goals import goals_in_play
from components.utilizers.maps import with_map
from components.utilizers.model import MOST_OPPONENTS, MOTHERSHIPS, PURCHASES, TARGETS, Civilization, Kit, Target
from components.utilizers.summary import rout
from components.utilizers.words import TARGET_NAMES, goal_texts, noun, role_text

T = TypeVar("T")


def _one_of(picks: Picks, name: str, choices: Sequence[T]) -> T:
    """The one that was tapped, or else the first."""
    return next((choice for choice in choices if str(choice) == picks.get(name)), choices[0])


def _owners(cards: Sequence[Civilization], target: Target) -> list[Civilization]:
    """The Civilizations that can have such a piece."""
    if target in (*PLANET_TARGETS, "cruiser"):
        return list(cards)
    return [card for card in cards if card.is_union == (target == "union-ship")]


def _targets(cards: Sequence[Civilization]) -> list[Target]:
    """Ships first, since the first is the one that is assumed."""
    possible = [target for target in TARGETS if _owners(cards, target)]
    return sorted(possible, key=lambda target: not target.endswith("ship"))


def _by_bonus(named: Iterable[tuple[int, Message]]) -> dict[int, str]:
    """The least first, since that is the one that is assumed."""
    words = defaultdict(list)
    for bonus, name in sorted({(bonus, str(name)) for bonus, name in named if bonus in rolls.BONUSES}):
        words[bonus].append(name)
    return {bonus: listed(names, "or") for bonus, names in words.items()} or {0: tr("No bonus")}


def _attacker_name(card: Civilization, hull: Target) -> Message:
    if not card.attack:
        return TARGET_NAMES[hull]
    return Message("{civilization} {piece}", civilization=kit_text(card.name), piece=noun(hull))


def _attackers(cards: Sequence[Civilization]) -> dict[int, str]:
    hulls: tuple[Target, ...] = ("ship", "cruiser")
    return _by_bonus(
        (card.attack + BONUS * (hull == "cruiser"), _attacker_name(card, hull)) for card in cards for hull in hulls
    )


def _defences(cards: Sequence[Civilization], target: Target) -> dict[int, str]:
    own = [(0 if target in PLANET_TARGETS else card.defence, card) for card in _owners(cards, target)]
    named = [(bonus, kit_text(card.name) if bonus else Message("No defence")) for bonus, card in own]
    if target in PLANET_TARGETS and any(card.bases for _, card in own):
        named.append((BONUS, Message("A base")))
    return _by_bonus(named)


def _asked(kit: Kit, picks: Picks, kind: str, hulls: Sequence[Hull], cards: Sequence[Civilization]) -> rolls.Rolled:
    def ticked(name: str) -> bool:
        return picks.get(name) == "yes"

    if kind == "attack":
        target = _one_of(picks, "target", _targets(cards))
        attackers = _one_of(picks, "attackers", [kit.rules.targets[target].attackers, *range(MOST_ATTACKERS + 1)])
        return Attack(
            target, attackers, ticked("aura"), _one_of(picks, "armour", [*_defences(cards, target)]), ticked("guarded")
        )
    if kind == "counterattack":
        heavy = [hull for hull in hulls if hull != "ship"]
        victim: Any = _one_of(picks, "target", ["lone", "grouped", *heavy])
        return Counterattack(victim, _one_of(picks, "bonus", [*_attackers(cards)]), ticked("laser"))
    return Jump(ticked("red"), _one_of(picks, "hull", hulls), _one_of(picks, "carried", range(kit.rules.carry + 1)))


def _question(kit: Kit, opponents: int, asked: rolls.Rolled, counted: Position | None = None) -> dict[str, Any]:
    need, refusal = rolls.need_of(kit, opponents, asked), None
    try:
        rolls.check_need(kit, need, asked)
        if counted and not counted.rolling:
            rolls.check_counts(kit, counted, asked)
    except InputError as error:
        refusal = str(error)
    return {"asked": asked, "asked_action": to_builtins(asked), "need": need, "refusal": refusal}


def _words(kit: Kit, cards: Sequence[Civilization]) -> dict[str, Any]:
    return {
        **HELPERS,
        "targets": {target: TARGET_NAMES[target] for target in _targets(cards)},
        "attackers": _attackers(cards),
        "defences": partial(_defences, cards),
        "most_attackers": MOST_ATTACKERS,
        "token_name": partial(art.token_name, utilizers=0),
        "role_text": partial(role_text, kit),
    }


def _set_up(kit: Kit, view: Position) -> dict[int | None, list[Placed]]:
    """By seat, and under None the pieces that a mission gives the Utilizers."""
    seats = [None, *view.civilizations]
    found: dict[int | None, list[Placed]] = {}
    for each in starting_pieces(with_map(kit, view.map_seed), list(view.civilizations.values()), view.carried):
        seat = seats[each.side]
        found.setdefault(seat, []).append((each.cell, each.piece if seat is None else f"{each.piece}-{seat}"))
    return found


def page(moment: Moment) -> dict[str, Any]:
    moment = missions.in_play(moment)
    kit, view, picks = moment.kit, moment.view, moment.picks
    civilization_jumps = view.phase == "civilizations" and picks.get("ask") == "jump"
    motherships = [hull for hull in rolls.hulls(view) if hull != "ship"]
    hulls: list[Hull] = ["ship"] if civilization_jumps else ["ship", *motherships]
    kind = picks.get("ask")
    if view.phase in ("attacks", "card"):
        kind = "attack"
    elif view.phase == "civilizations" and not civilization_jumps:
        kind = "counterattack"
    cards = [kit.civilization(side) for side in view.civilizations.values()]
    asked = view.rolling or (_asked(kit, picks, kind, hulls, cards) if kind else None)
    # Anyone may enter a roll, but those of the Utilizers' turn are their player's to make.
    is_utilizers_roll = moment.decision and moment.decision.chance == "dice" and view.phase != "civilizations"
    roller = view.utilizers if is_utilizers_roll else None
    return {
        "asked": None,
        "gains_blocks": "blocks" in kit.rules.box and not view.deck,
        **(_question(kit, view.opponents, asked, view) if asked else {}),
        **_words(kit, cards),
        **missions.variables(moment),
        "hulls": hulls,
        "offered": to_builtins(moment.actions),
        "goals": list(zip(goals_in_play(kit.rules, bool(view.deck)), goal_texts(kit, bool(view.deck)), strict=True)),
        "rout": None if view.deck or kit.rules.goals else rout(kit.rules),
        "target_noun": noun,
        "roller": roller,
        "is_own_turn": roller in moment.held,
        "claimable": phases.claimable(kit, view),
        "quick_start": {} if view.round else _set_up(kit, view),
        "crop": crop(kit.region),
        "rolling_supply": phases.rolling_supply(view),
        "card": view.deck and view.deck.in_play(kit),
        "step_text": partial(step_text, kit),
        "deck_terms": terms(with_loot=kit.rules.has_loot(against_deck=True)),
        "purchases": PURCHASES,
        **art.for_table(view.utilizers),
    }


def calculator(kit: Kit, picks: Picks) -> dict[str, Any]:
    kind = _one_of(picks, "ask", ("attack", "counterattack", "jump"))
    opponents = _one_of(picks, "opponents", range(1, MOST_OPPONENTS + 1))
    hulls: list[Hull] = ["ship"] if kind == "jump" else ["ship", *MOTHERSHIPS]
    asked = _asked(kit, picks, kind, hulls, kit.civilizations)
    return {
        "opponents": opponents,
        "gains_blocks": True,
        "hulls": hulls,
        **_question(kit, opponents, asked),
        **_words(kit, kit.civilizations),
    }
