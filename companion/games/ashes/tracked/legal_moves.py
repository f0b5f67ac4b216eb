"""Which moves a seat has (A10, A19), and why another is refused."""

from companion.engine.protocol import Action, RuleError
from companion.games.ashes.checks import check_card
from companion.games.ashes.options import fleet_sizes
from companion.games.ashes.tracked import homes, reorganising
from companion.games.ashes.tracked.actions import Conquer, Exchange, Found, Move, Pass, Reorganise
from companion.games.ashes.tracked.state import State
from components.ashes.model import Kit
from components.ashes.words import planet_name
from components.language import Message


def legal_moves(kit: Kit, state: State, seat: int) -> list[Action]:
    hand = sorted(state.players[seat].homes)
    moves: list[Action] = [_founding(kit, state, seat, card) for card in hand if _can_found(state, seat, card)]
    moves += _conquests(kit, state, seat)
    if state.deck:
        moves += [Exchange(card) for card in hand]
    if reorganising.is_possible(state, seat):
        moves.append(Reorganise())
    return [*moves, Pass()]


def _ships_on(state: State, seat: int, card: int) -> int:
    player = state.players[seat]
    return player.home_row[homes.place_of(player, card)].ships


def _can_found(state: State, seat: int, card: int) -> bool:
    return card not in state.worlds and _ships_on(state, seat, card) > 0


def _founding(kit: Kit, state: State, seat: int, card: int) -> Found:
    """The home planet becomes a colony with its own ships (A10b), which a correction can have put over its limit."""
    return Found(card, min(_ships_on(state, seat, card), kit.limit(card)))


def _conquests(kit: Kit, state: State, seat: int) -> list[Conquer]:
    targets = sorted(card for card, world in state.worlds.items() if world.owner != seat)
    return [
        Conquer(start, target, ships)
        for start in state.colonies(seat)
        for target in targets
        for ships in fleet_sizes(kit, state.advanced, kit.distance(start, target), state.worlds[start].ships)
    ]


def check_move(kit: Kit, state: State, seat: int, action: Action) -> Move:
    match action:
        case Conquer():
            _check_conquest(kit, state, seat, action)
        case Found():
            _check_founding(kit, state, seat, action)
        case Exchange(card):
            _check_home(kit, state, seat, card)
            if not state.deck:
                raise RuleError("The deck is empty, so there is nothing to exchange with.")
        case Reorganise():
            if not reorganising.is_possible(state, seat):
                raise RuleError("You have no other planet to move ships to.")
        case Pass():
            pass
        case _:
            raise RuleError("Choose a move: found a colony, conquer, exchange, reorganise or pass.")
    return action


def _check_founding(kit: Kit, state: State, seat: int, move: Found) -> None:
    _check_home(kit, state, seat, move.card)
    name = planet_name(kit, move.card)
    if move.card in state.worlds:
        raise RuleError("{planet} is already face up. Look at your card again.", planet=name)
    if not _can_found(state, seat, move.card):
        raise RuleError("{planet} has no ship on it.", planet=name)
    there = _founding(kit, state, seat, move.card).ships
    if move.ships != there:
        raise RuleError(
            "{planet} becomes a colony with the ships that are on it: {there}, not {ships}.",
            planet=name,
            there=there,
            ships=move.ships,
        )


def _check_home(kit: Kit, state: State, seat: int, card: int) -> None:
    check_card(kit, len(state.players), card)
    if card not in state.players[seat].homes:
        raise RuleError("{planet} is not one of your home planets.", planet=planet_name(kit, card))


def _check_conquest(kit: Kit, state: State, seat: int, move: Conquer) -> None:
    def refusal(sentence: Message) -> RuleError:
        check_card(kit, len(state.players), move.start)
        check_card(kit, len(state.players), move.target)
        return RuleError(sentence, start=planet_name(kit, move.start), target=planet_name(kit, move.target))

    start = state.worlds.get(move.start)
    target = state.worlds.get(move.target)
    if start is None or start.owner != seat:
        raise refusal(Message("A conquest starts from one of your colonies, and {start} is not one."))
    if target is None:
        raise refusal(Message("Only a face-up planet can be attacked, and {target} is not face up."))
    if target.owner == seat:
        raise refusal(Message("{target} is already yours."))
    steps = kit.distance(move.start, move.target)
    sizes = fleet_sizes(kit, state.advanced, steps, start.ships)
    if not sizes:
        raise refusal(
            Message(
                "{target} is {steps, plural, one {# step} other {# steps}} from {start}: too far for this fleet.",
                steps=steps,
            )
        )
    if move.ships not in sizes:
        sentence = Message("{start} can send {least} to {most} ships to {target}, not {ships}.")
        raise refusal(sentence(least=sizes[0], most=sizes[-1], ships=move.ships))
