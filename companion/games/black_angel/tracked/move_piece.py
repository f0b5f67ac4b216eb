"""The corrections that move a card or tile from wherever the app has it to where it really is."""

from typing import Literal

from companion.engine.protocol import Action, RuleError
from companion.games.black_angel.dice import check_seat
from companion.games.black_angel.rival import refuse_for
from companion.games.black_angel.tracked import misnamed
from companion.games.black_angel.tracked.state import Activating, Landing, State
from components.black_angel import space
from components.black_angel.grid import LINES, SIDE
from components.black_angel.model import TILE_DECKS, Advanced, Delegation, Kit, Piece, Ravager, Technology
from components.black_angel.words import LINE_NAMES
from components.language import Message, kit_text

Zone = Literal["deck", "discards", "hand", "slot", "space", "kept", "aboard", "display", "grid"]

ZONES: dict[type[Piece], tuple[Zone, ...]] = {
    Delegation: ("deck", "discards", "hand", "slot", "space", "kept"),
    Ravager: ("deck", "discards", "hand", "slot", "aboard"),
    Technology: ("deck", "discards", "display", "grid"),
    Advanced: ("deck", "discards", "display", "grid", "kept"),
}
ZONE_NAMES: dict[Zone, Message] = {
    "deck": Message("in its deck"),
    "discards": Message("among the discards"),
    "hand": Message("in a hand"),
    "slot": Message("in a slot"),
    "space": Message("in space"),
    "kept": Message("kept beside a board"),
    "aboard": Message("aboard the frigate"),
    "display": Message("on display"),
    "grid": Message("on a grid"),
}
STARTING_ZONES: tuple[Zone, ...] = ("discards", "grid")
PLACES = [str(place + 1) for place in range(SIDE * SIDE)]


class MovePiece(Action, frozen=True, tag="move-piece"):
    """`at` is a line for a slot, a hex for space, or "1" to "9" for the grid. `seat` is whose, if not one's own."""

    piece: str
    to: Zone
    seat: int | None = None
    at: str | None = None


class SwapPieces(Action, frozen=True, tag="swap-pieces"):
    """Where the app has `piece`, there really lies `other`. The two change places."""

    piece: str
    other: str


def place_name(at: str) -> Message:
    """Of a line, a place on the grid, or a hex."""
    for line in LINES:
        if line == at:
            return LINE_NAMES[line]
    return Message("Grid place {number}", number=at) if at in PLACES else Message("Hex {hex}", hex=at)


def move(kit: Kit, state: State, by: int, change: MovePiece) -> None:
    seat = by if change.seat is None else change.seat
    _check(kit, state, by, seat, change)
    piece = change.piece
    _take_from_other_hands(kit, state, by, piece)
    if piece in kit.ravagers:
        _count_ravager_deck(state, leaves=piece in state.decks["ravagers"], enters=change.to == "deck")
    _lift(kit, state, piece)
    _put(kit, state, seat, change)


def swap(kit: Kit, state: State, by: int, change: SwapPieces) -> None:
    first = _known(kit, change.piece)
    second = _known(kit, change.other)
    if first is second or _family(kit, first) != _family(kit, second):
        raise RuleError("Name two different pieces of one kind. Delegations must be of one colour too.")
    for piece in (first.id, second.id):
        _take_from_other_hands(kit, state, by, piece)
        state.stand_ins.pop(piece, None)
    partners = {first.id: second.id, second.id: first.id}

    def renamed(piece: str) -> str:
        return partners.get(piece, piece)

    waiting = [task.pieces for task in state.agenda if isinstance(task, Activating)]
    for pile in (*_piles(state), *waiting):
        pile[:] = map(renamed, pile)
    for player in state.players:
        player.grid = [tile and renamed(tile) for tile in player.grid]
        player.slots = {line: renamed(card) for line, card in player.slots.items()}
    state.landings = {hex_: Landing(renamed(one.card), one.owner) for hex_, one in state.landings.items()}
    _sort_decks(kit, state)


def _family(kit: Kit, piece: Piece) -> str:
    """Pieces of one family can take each other's place anywhere."""
    if piece.id in kit.starting:
        raise RuleError("{piece} is a starting technology. Say where it is instead.", piece=kit_text(piece.name))
    return "technologies" if piece.id in kit.technologies else kit.deck_of[piece.id]


def _sort_decks(kit: Kit, state: State) -> None:
    """A technology that took the place of one of another colour goes to its own stack."""
    for deck in TILE_DECKS.values():
        for tile in [tile for tile in state.decks[deck] if kit.deck_of[tile] != deck]:
            state.decks[deck].remove(tile)
            state.decks[kit.deck_of[tile]].append(tile)


def _known(kit: Kit, piece: str) -> Piece:
    if piece not in kit.pieces:
        raise RuleError("There is no card or tile “{piece}”.", piece=piece[:20])
    return kit.pieces[piece]


def _take_from_other_hands(kit: Kit, state: State, by: int, piece: str) -> None:
    """To its author, a card in another hand must be just like one in the deck."""
    if misnamed.holder_of(state, piece) in (None, by):
        return
    if not state.decks[kit.deck_of[piece]]:
        # The author can tell as much from the empty deck.
        raise RuleError("That deck is empty, so the card is in a hand. Each player corrects their own hand.")
    misnamed.return_to_deck(kit, state, piece)


def _count_ravager_deck(state: State, leaves: bool, enters: bool) -> None:
    count = state.clock.ravager_deck - state.corrected.overdrawn
    if leaves:
        count -= 1
    if enters:
        count += 1
    state.clock.ravager_deck = max(0, count)
    state.corrected.overdrawn = max(0, -count)


def _check(kit: Kit, state: State, by: int, seat: int, change: MovePiece) -> None:
    check_seat(state.players, seat)
    piece = _known(kit, change.piece)
    zones = STARTING_ZONES if piece.id in kit.starting else ZONES[type(piece)]
    if change.to not in zones:
        raise RuleError(
            "{piece} can only be {zones, list, or}.",
            piece=kit_text(piece.name),
            zones=[ZONE_NAMES[zone] for zone in zones],
        )
    if change.to in ("slot", "grid", "kept"):
        refuse_for(state.rival, seat)
    if piece.id in kit.starting and not any(piece.id in kit.starting_set(n) for n in range(len(state.players))):
        raise RuleError("That starting technology belongs to a board that is not in play.")
    if change.to == "hand" and seat != by:
        raise RuleError("Each player corrects their own hand.")
    if change.to in ("slot", "grid", "space"):
        free = _free(kit, state, seat, piece, change.to)
        if not free:
            raise RuleError("The app has no free place for it there. Move another piece first.")
        if change.at not in free:
            raise RuleError("Say where it lies: {places, list, or}.", places=[place_name(place) for place in free])


def _free(kit: Kit, state: State, seat: int, piece: Piece, zone: Zone) -> list[str]:
    player = state.players[seat]
    if zone == "slot":
        return [line for line in LINES if line not in player.slots]
    if zone == "grid":
        return [place for place, tile in zip(PLACES, player.grid, strict=True) if not tile]
    assert isinstance(piece, Delegation)
    hexes = [space.hex_id(state.strips[row], column) for row, column in space.CELLS]
    return [hex_ for hex_ in hexes if hex_ not in state.landings and space.hex_at(kit, hex_).terrain == piece.colour]


def _piles(state: State) -> list[list[str]]:
    piles = [*state.decks.values(), *state.hands, state.discards, state.aboard, state.display, state.advanced]
    for player in state.players:
        piles += [player.kept, player.pushed_off]
    return piles


def _lift(kit: Kit, state: State, piece: str) -> None:
    if piece in state.display:
        _lift_from_display(kit, state, piece)
    for pile in _piles(state):
        if piece in pile:
            pile.remove(piece)
    for player in state.players:
        player.grid = [None if tile == piece else tile for tile in player.grid]
        player.slots = {line: card for line, card in player.slots.items() if card != piece}
    state.landings = {hex_: landing for hex_, landing in state.landings.items() if landing.card != piece}
    state.stand_ins.pop(piece, None)


def _lift_from_display(kit: Kit, state: State, tile: str) -> None:
    """The tile that it was mistaken for gets its place, whichever of the two is corrected first."""
    place = state.display.index(tile)
    state.display.remove(tile)
    if len(state.display) >= kit.rules.display:
        state.display.insert(place, state.display.pop())
    else:
        state.corrected.display_gaps.append(place)


def _put(kit: Kit, state: State, seat: int, change: MovePiece) -> None:
    piece = change.piece
    player = state.players[seat]
    at = change.at or ""
    advanced = piece in kit.advanced
    if change.to == "slot":
        player.slots |= {line: piece for line in LINES if line == at}
    elif change.to == "grid":
        player.grid[PLACES.index(at)] = piece
    elif change.to == "space":
        state.landings[at] = Landing(piece, seat)
    elif change.to == "deck":
        state.decks[kit.deck_of[piece]].append(piece)
    elif change.to == "display" and not advanced and state.corrected.display_gaps:
        state.display.insert(state.corrected.display_gaps.pop(), piece)
    else:
        piles = {
            "discards": state.discards,
            "hand": state.hands[seat],
            "kept": player.pushed_off if advanced else player.kept,
            "aboard": state.aboard,
            "display": state.advanced if advanced else state.display,
        }
        piles[change.to].append(piece)
