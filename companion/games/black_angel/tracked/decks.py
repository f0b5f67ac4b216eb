"""Drawing cards, tiles and strips, and where each goes (B7, B9, B17, B20)."""

from typing import get_args

from companion.engine.events import Event
from companion.engine.protocol import RuleError
from companion.games.black_angel import clock
from companion.games.black_angel.tracked import delegations, misnamed
from companion.games.black_angel.tracked.events import Boarded, Drew, Obsolete, Offered, OfferedAdvanced, Reshuffled
from companion.games.black_angel.tracked.state import Draw, Routine, State
from components.black_angel.model import COLOURS, TILE_DECKS, Deck, Kit
from components.black_angel.space import other_side


def full_decks(kit: Kit) -> dict[Deck, list[str]]:
    decks: dict[Deck, list[str]] = {deck: [] for deck in get_args(Deck)}
    for piece, deck in kit.deck_of.items():
        decks[deck].append(piece)
    return decks | {"strips": list(kit.faces)}


def restock(kit: Kit, state: State, deck: Deck, events: list[Event]) -> bool:
    """Whether there is anything to draw, after reshuffling an empty deck's discards."""
    if deck == "ravagers":
        return state.clock.ravager_deck > 0
    if state.decks[deck]:
        return True
    back = [piece for piece in state.discards if kit.deck_of.get(piece) == deck]
    if back:
        state.decks[deck] = back
        state.discards = [piece for piece in state.discards if piece not in back]
        events.append(Reshuffled(deck))
    return bool(state.decks[deck])


def nameable(kit: Kit, state: State, task: Draw) -> list[str]:
    """The pieces that it could be for all the drawer knows, so that the list gives away no hand."""
    hidden = [
        card
        for seat, hand in enumerate(state.hands)
        for card in hand
        if kit.deck_of[card] == task.deck and (seat != task.seat or card in state.stand_ins)
    ]
    return sorted([*state.decks[task.deck], *hidden])


def draw(kit: Kit, state: State, task: Draw, piece: str, events: list[Event]) -> None:
    if piece not in nameable(kit, state, task):
        raise RuleError("“{piece}” cannot be in that pile. Check the id in its corner.", piece=piece[:20])
    del state.agenda[0]
    if task.instead_of and task.seat is not None:
        state.hands[task.seat].remove(task.instead_of)
        state.decks[task.deck].append(task.instead_of)
        del state.stand_ins[task.instead_of]
    if piece not in state.decks[task.deck]:
        misnamed.return_to_deck(kit, state, piece)
    state.decks[task.deck].remove(piece)
    if task.strips_ahead:
        drawn = delegations.land_for_rival(kit, state, task, piece)
    elif task.seat is None:
        drawn = _lay_out(kit, state, task.deck, piece)
    else:
        state.hands[task.seat].append(piece)
        drawn = [Drew(task.seat, task.deck, piece)]
    if task.instead_of:
        return
    # The set-up is told all together, once it is complete.
    if state.opened:
        events += drawn
    if task.deck == "ravagers":
        state.clock.ravager_deck = max(0, state.clock.ravager_deck - 1)
        clock.check_end(state.clock, events)


def _lay_out(kit: Kit, state: State, deck: Deck, piece: str) -> list[Event]:
    if deck == "strips":
        state.decks[deck].remove(other_side(piece))
        state.strips.append(piece)
        return []
    if deck == "ravagers":
        bay = kit.ravagers[piece].bay
        state.aboard.append(piece)
        # Those of the set-up bring no cube (B8).
        if state.opened:
            state.damage[bay] += 1
        return [Boarded(piece, bay)]
    if deck == "advanced":
        state.advanced.append(piece)
        return [OfferedAdvanced(piece)]
    state.display.append(piece)
    events: list[Event] = [Offered(piece)]
    if len(state.display) > kit.rules.display:
        state.discards.append(state.display.pop(0))
        events.insert(0, Obsolete(state.discards[-1]))
    return events


def refill(kit: Kit, state: State, events: list[Event]) -> None:
    """One tile, and then look again. The next colour is the one after the newest tile's."""
    after = COLOURS.index(kit.technologies[state.display[-1]].colour) + 1 if state.display else 0
    wanted: list[Deck] = []
    if len(state.display) < kit.rules.display:
        wanted += [TILE_DECKS[colour] for colour in COLOURS[after:] + COLOURS[:after]]
    if len(state.advanced) < kit.rules.advanced_display:
        wanted.append("advanced")
    for deck in wanted:
        if restock(kit, state, deck, events):
            state.agenda[:0] = [Draw(deck), Routine("refill")]
            return
