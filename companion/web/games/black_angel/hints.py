"""The words for a hint: the move, and what it brings."""

from collections.abc import Sequence

from msgspec.structs import replace

from companion.engine.protocol import Action
from companion.games.black_angel.dice import Guard, Reset, Take
from companion.games.black_angel.tracked import actions
from companion.games.black_angel.tracked.foresight import after_taking
from companion.games.black_angel.tracked.state import Guarding, Spending, Turn
from companion.games.black_angel.tracked.view import View
from companion.web.games.black_angel import outcomes
from companion.web.games.black_angel.names import name, station
from companion.web.hints import Hint
from components.black_angel.model import ABOARD, Kit
from components.black_angel.words import BAY_NAMES, LINE_NAMES, amount, die_name, text_of
from components.language import Message


def _taking(view: View, take: Take) -> Message:
    if take.turn_over:
        sentence = Message("Turn your {die} over to a {face}.", face=take.pips)
    else:
        sentence = Message("Take your {die}.") if take.owner == view.seat else Message("Buy the {die}.")
    return sentence(die=die_name(take.colour, take.face))


def _spending(kit: Kit, view: View, die: Spending, action: Action) -> list[Message]:
    match action:
        case actions.Command(card, hex_):
            return [Message("Land {piece}.", piece=name(kit, card)), *outcomes.of_flight(kit, view, die, hex_)]
        case actions.Use(hex_):
            used = name(kit, view.landings[hex_].card)
            return [Message("Use {piece}.", piece=used), outcomes.of_use(kit, view, action)]
        case actions.Salvage(good):
            wanted = Message("Salvage {goods}.", goods=amount(good, kit.rules.salvage))
            return [wanted, Message("Nothing else that this die allows is worth as much.")]
    return [Message("Choose {bay}.", bay=BAY_NAMES[ABOARD[die.colour]]), *outcomes.of_work(kit, view, die)]


def _clearing(kit: Kit, view: View, action: Action) -> list[Message]:
    match action:
        case actions.Repair(bay):
            is_costly = kit.rules.is_heavily_damaged(bay, view.damage[bay])
            why = Message("Its damage makes acting there cost points." if is_costly else "Any cube scores the same.")
            return [Message("Take a cube from {bay}.", bay=BAY_NAMES[bay]), why]
        case actions.Destroy(card):
            why = Message("It hinders {bay}.", bay=BAY_NAMES[kit.ravagers[card].bay])
            return [Message("Destroy {piece}.", piece=name(kit, card)), why]
        case actions.Discard(card):
            return [Message("Discard {piece}.", piece=name(kit, card)), Message("It is your least useful card.")]
    return []


def _building(kit: Kit, view: View, action: Action) -> list[Message]:
    match action:
        case actions.Play(card, line):
            move = Message("Play {piece} at {line}.", piece=name(kit, card), line=LINE_NAMES[line])
            return [move, outcomes.of_card(kit, view, card, line)]
        case actions.Activate(piece):
            return [Message("Activate {piece}.", piece=name(kit, piece)), text_of(kit.pieces[piece])]
        case actions.Install(tile, line):
            move = Message("Push {piece} into {line}.", piece=name(kit, tile), line=LINE_NAMES[line])
            return [move, text_of(kit.pieces[tile]), Message("Of all on display, it adds the most to your grid.")]
        case actions.Post(colour):
            move = Message("Post a robot to the {station}.", station=station(colour))
            return [move, Message("You then roll one more die in every sequence B.")]
        case Guard(colour, face):
            move = Message("Guard your {die}.", die=die_name(colour, face))
            return [move, Message("It is too good to leave for others to buy.")]
        case Reset():
            return [Message("Choose sequence B."), Message("No die to be had is worth more than a fresh roll.")]
    return []


def _stopping(view: View) -> list[Message]:
    if isinstance(view.task, Guarding):
        return [Message("Guard none."), Message("The resource is worth more to you than the risk.")]
    if isinstance(view.task, Turn):
        return [Message("End the turn."), Message("You have no die, and cannot pay for one.")]
    return [Message("Take no more."), Message("What is left costs more than it brings.")]


def hint(kit: Kit, view: View, found: Sequence[Action]) -> Hint:
    first = found[0]
    if isinstance(first, Take):
        said = [_taking(view, first), *_spending(kit, *after_taking(kit, view, first), found[1])]
        if first.aim and first.aim.piece and isinstance(found[1], actions.Work):
            wanted = kit.pieces[first.aim.piece]
            said.append(Message("Then take {piece}: “{text}”", piece=name(kit, wanted.id), text=text_of(wanted)))
        first = replace(first, aim=None)
    elif isinstance(view.task, Spending):
        said = _spending(kit, view, view.task, first)
    else:
        said = _building(kit, view, first) or _clearing(kit, view, first) or _stopping(view)
    # The history would tell the bot's reason as the player's.
    if isinstance(first, Take | Reset | actions.Play):
        first = replace(first, why=None)
    return Hint(said[0], said[1:], [first, *found[1:]])
