"""A hint: what a bot would do in this seat, its odds, and why."""

from msgspec.structs import replace

from companion.engine.protocol import Action
from companion.games.ashes.tracked.actions import Choose, Conquer, Move, Reorganise, Station
from companion.games.ashes.tracked.state import Order, Retreat
from companion.games.ashes.tracked.view import View
from companion.web.games.ashes import outlook
from companion.web.games.ashes.names import coded_name, sealed_order
from companion.web.games.ashes.phrasebook import REASONS
from companion.web.hints import Hint
from components.ashes.model import Kit
from components.dice import percent
from components.language import Message


def hint(kit: Kit, view: View, actions: list[Action]) -> Hint:
    move, *stations = actions
    if isinstance(move, Choose):
        return Hint(Message("Send them to {planet}.", planet=coded_name(kit, move.card)), [_refuge(view)], actions)
    assert isinstance(move, Move)
    assert view.seat is not None
    notes = [REASONS[move.why]] if move.why else []
    if isinstance(move, Conquer):
        chance = outlook.targets(kit, view, view.seat, [move])[move.target].best.chance
        notes.insert(0, Message("Your attack has a chance of {chance}.", chance=percent(chance)))
    # The reason is left off, so that the history does not tell the move as a bot's.
    return Hint(_move(kit, view, move, stations), notes, [replace(move, why=None), *stations])


def _move(kit: Kit, view: View, move: Move, stations: list[Action]) -> Message:
    if not isinstance(move, Reorganise):
        return sealed_order(kit, Order(move), coded_name)
    before = {card: world.ships for card, world in view.worlds.items()}
    before |= {home.card: home.ships for home in view.home_row if home.card is not None}
    gaining = [each.card for each in stations if isinstance(each, Station) and each.ships > before[each.card]]
    return Message("Reorganise, and bring ships to {planets}.", planets=[coded_name(kit, card) for card in gaining])


def _refuge(view: View) -> Message:
    if isinstance(view.task, Retreat):
        return Message("Of your home planets, it would make the most useful colony.")
    return Message("There they hinder your rivals most, and you least.")
