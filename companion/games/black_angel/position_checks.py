"""Refusing an imported position that no play or correction could have led to, in both modes."""

from collections import Counter
from collections.abc import Sequence
from typing import get_args

from companion.games.black_angel import dice
from companion.games.black_angel.assist.state import Position as AssistPosition
from companion.games.black_angel.clock import Clock
from companion.games.black_angel.rival import Rival, is_rival
from companion.games.black_angel.tracked import goods
from companion.games.black_angel.tracked.state import Activating, Discarding, Draw, RivalTurn, Routine, State
from components.black_angel import space
from components.black_angel.effects import FORFEITABLE
from components.black_angel.grid import SIDE
from components.black_angel.model import BAYS, CARD_DECKS, COLOURS, Deck, Kit
from components.black_angel.rival import deck_for
from components.black_angel.scoring import Score
from components.errors import InputError


def assist(kit: Kit, state: AssistPosition) -> None:
    _check_shared(kit, state.clock, state.crews, state.rolls, state.scores)
    _check_rival(kit, state.clock, state.rival)
    is_rivals_turn = is_rival(state.rival, state.clock.turn)
    _require(is_rivals_turn or not state.phase.startswith("rival"), "it waits for a rival that is not in turn")
    _require(state.phase != "rival-roll" or bool(state.rolls), "it waits for nothing")
    _require(len(state.scores) == state.clock.seats, "its scores are not one for each seat")
    _require(state.phase != "act" or state.die is not None, "a die is in use, but it does not say which")
    _require(state.phase != "score" or state.clock.ending is not None, "it is being scored, but has no ending")


def tracked(kit: Kit, state: State) -> None:
    rolls = [task for task in state.agenda if isinstance(task, dice.Rolling)]
    _check_shared(kit, state.clock, state.players, rolls, state.scores)
    _check_rival(kit, state.clock, state.rival)
    _require(len(state.hands) == state.clock.seats, "its hands are not one for each seat")
    _require(set(state.decks) == set(get_args(Deck)), "a deck is missing")
    _require(set(state.damage) == set(BAYS) and min(state.damage.values()) >= 0, "its damage is impossible")
    for seat, player in enumerate(state.players):
        _require(set(player.goods) == set(FORFEITABLE) and min(player.goods.values()) >= 0, "a store is impossible")
        _require(len(player.grid) == SIDE * SIDE, "a grid does not have nine places")
        _require(goods.spare_robots(kit, state, seat) >= 0, "a player has too many robots")
    _check_pieces(kit, state)
    _check_space(kit, state)
    _check_agenda(kit, state)


def _require(holds: bool, fault: str) -> None:
    if not holds:
        raise InputError(f"This is not a position of Black Angel: {fault}.")


def _check_shared(
    kit: Kit,
    clock: Clock,
    holders: Sequence[dice.DiceHolder],
    rolls: Sequence[dice.Rolling],
    scores: Sequence[Score | None],
) -> None:
    _require(clock.seats == len(holders) and clock.seats in kit.rules.players, "its seats do not add up")
    _require(0 <= clock.turn < clock.seats, "it is the turn of a seat that is not there")
    _require(clock.voyage in space.VOYAGES and 0 <= clock.advances <= clock.voyage, "its voyage is impossible")
    _require(0 <= clock.ravager_deck <= len(kit.ravagers), "its Ravager deck is impossible")
    _require((clock.ending is None) == (clock.last_round is None), "its end is only half set off")
    for holder in holders:
        _require(set(holder.stations) == set(COLOURS), "a station is missing")
        _require(all(die.face in kit.rules.faces for die in holder.dice), "a die shows a face that it does not have")
    for rolling in rolls:
        _require(0 <= rolling.seat < clock.seats and len(rolling.faces) < len(rolling.colours), "a roll is impossible")
    dice.check_compartments(kit.rules, holders, rolls)
    awarded = {award.tile for score in scores if score for award in score.awards}
    _require(awarded <= kit.advanced.keys(), "an unknown technology has scored")


def _check_rival(kit: Kit, clock: Clock, rival: Rival | None) -> None:
    if rival:
        deck = deck_for(kit, rival.difficulty)
        _require(0 <= rival.seat < clock.seats, "its rival has a seat that is not there")
        _require(bool(deck) and Counter(rival.drawn) <= Counter(deck), "its rival's deck is impossible")


def _check_pieces(kit: Kit, state: State) -> None:
    cards = kit.delegations.keys() | kit.ravagers.keys()
    piles: list[tuple[Sequence[str], set[str]]] = [
        (state.discards, set(kit.pieces)),
        (state.aboard, set(kit.ravagers)),
        (state.display, set(kit.technologies)),
        (state.advanced, set(kit.advanced)),
        ([landing.card for landing in state.landings.values()], set(kit.delegations)),
        *((hand, cards) for hand in state.hands),
    ]
    for deck, pile in state.decks.items():
        if deck != "strips":
            piles.append((pile, {piece for piece, its_deck in kit.deck_of.items() if its_deck == deck}))
    for player in state.players:
        piles += [
            ([tile for tile in player.grid if tile], kit.tiles.keys() | kit.advanced.keys()),
            (list(player.slots.values()), cards),
            (player.kept, set(kit.delegations)),
            (player.pushed_off, set(kit.advanced)),
        ]
    for pieces, allowed in piles:
        for piece in pieces:
            _require(piece in allowed, f"{piece[:20]!r} is unknown, or lies where it cannot")
    counts = Counter(piece for pieces, _ in piles for piece in pieces)
    for piece in kit.pieces:
        _require(counts[piece] <= 1, f"{piece} is in two places")
        _require(counts[piece] == 1 or piece in kit.starting, f"{piece} is missing")
    _require(state.clock.ravager_deck <= len(state.decks["ravagers"]), "its Ravager deck is impossible")


def _check_space(kit: Kit, state: State) -> None:
    _require(set(state.strips) <= kit.faces.keys(), "a strip is unknown")
    faces = [*state.strips, *map(space.other_side, state.strips), *state.decks["strips"]]
    _require(sorted(faces) == sorted(kit.faces), "a strip is missing, or in two places")
    _require(not state.opened or len(state.strips) == space.STRIPS, "a strip is missing")
    hexes = {space.hex_id(face, column) for face in state.strips for column in range(space.COLUMNS)}
    for hex_, landing in state.landings.items():
        _require(hex_ in hexes and 0 <= landing.owner < state.clock.seats, "a delegation lies outside space")


def _check_agenda(kit: Kit, state: State) -> None:
    if not state.result:
        _require(bool(state.agenda) and not isinstance(state.agenda[0], Routine), "it waits for nothing")
    for task in state.agenda:
        if not isinstance(task, Routine):
            _require(task.seat is None or 0 <= task.seat < state.clock.seats, "it waits for a seat that is not there")
        if isinstance(task, RivalTurn):
            _require(is_rival(state.rival, task.seat), "it waits for a rival that is not there")
        if isinstance(task, Draw) and task.strips_ahead:
            is_possible = task.deck in CARD_DECKS.values() and 0 < task.strips_ahead <= space.AHEAD
            _require(is_possible and state.rival is not None, "its rival lays an impossible delegation")
        if isinstance(task, Activating):
            _require(set(task.pieces) <= kit.tiles.keys() | kit.delegations.keys(), "an unknown piece is to act")
        if isinstance(task, Discarding) and task.price_of:
            _require(task.price_of in kit.tiles or task.price_of in kit.delegations, "an unknown piece is to act")
        if isinstance(task, Draw) and task.instead_of:
            held = task.seat is not None and task.instead_of in state.hands[task.seat]
            _require(held and task.instead_of in state.stand_ins, "it asks about a card that is not held")
