"""What a touch on each thing of the board does just now, by the thing's spot. Any other thing only says what it is."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from msgspec import to_builtins

from companion.engine.protocol import Action
from companion.games.black_angel.dice import Die, Guard, Take
from companion.games.black_angel.tracked import aboard, delegations
from companion.games.black_angel.tracked.actions import (
    Activate,
    Command,
    Destroy,
    Discard,
    Install,
    Play,
    Post,
    Repair,
    Use,
    Work,
)
from companion.games.black_angel.tracked.state import Activating, Discarding, Posting, Repairing, Researching, Turn
from companion.web.games.black_angel import outcomes
from companion.web.games.black_angel.choosing import Choice, die_id
from companion.web.games.black_angel.names import lying_die, name, station
from components.black_angel.grid import LINES, pushed
from components.black_angel.model import ABOARD, BAY_COLOURS, BAYS, COLOURS, Kit
from components.black_angel.words import BAY_NAMES, LINE_NAMES, amount, die_name, pips, text_of
from components.language import Message


class Touch(NamedTuple):
    """With neither `sends` nor `picks` it cannot be done, and `says` gives the cause."""

    # Its name for a screen reader, with what it would bring.
    says: Sequence[Message]
    sends: Any = None
    picks: dict[str, str | None] | None = None
    # Numbers to show on it, each after a glyph.
    figures: Sequence[tuple[str, int]] = ()
    # Whether it is drawn as inviting. A move that is legal but idle is not.
    is_lit: bool = True
    is_chosen: bool = False


Touches = Iterator[tuple[str, Touch]]


def _act(action: Action | list[Action], *says: Message) -> Touch:
    return Touch(says, sends=to_builtins(action))


def _pick(picks: dict[str, str | None], *says: Message) -> Touch:
    """The board then shows the part that the new choice is about."""
    return Touch(says, picks={**picks, "show-part": None})


def _barred(cause: Message) -> Touch:
    return Touch([cause], is_lit=False)


def _dice(kit: Kit, choice: Choice, names: Sequence[str], seat: int) -> Touches:
    for owner, player in enumerate(choice.view.players):
        for die in player.dice:
            spot = die_id(owner, die)
            lying = lying_die(die.colour, die.face, die.guarded)
            if Take(owner, die.colour, die.face, die.guarded) in choice.legal:
                label = Message("Take {die}") if owner == seat else Message("Buy {player}'s {die}")
                yield spot, _pick({"die": spot, "card": None}, label(player=names[owner], die=lying))
            elif die.guarded:
                yield spot, _barred(Message("A guarded die cannot be bought."))
            else:
                price = amount("resource", kit.rules.die_price)
                yield spot, _barred(Message("Another player's die costs {price}, which you lack.", price=price))


def _hand(kit: Kit, choice: Choice, turn: Turn) -> Touches:
    if turn.played:
        cause = Message("You may play only one card in a turn.")
    elif len(choice.view.players[turn.seat].slots) == len(LINES):
        cause = Message("All your slots are taken until you choose sequence B.")
    else:
        cause = Message("There is no die to take, so you must choose sequence B.")
    for card in choice.view.hand:
        label = Message("Play {piece}", piece=name(kit, card))
        is_chosen = card == choice.picked
        touch = _pick({"card": None if is_chosen else card}, label)._replace(is_chosen=is_chosen)
        yield f"piece-{card}", touch if choice.offered(Play) else _barred(cause)


def _slots(kit: Kit, choice: Choice, seat: int) -> Touches:
    for card in choice.view.players[seat].slots.values():
        yield f"piece-{card}", _barred(Message("That slot has a card until you next choose sequence B."))
    for play in choice.offered(Play):
        if play.card == choice.picked:
            count = len(outcomes.tiles_for(kit, choice.view, play.card, play.line))
            touch = _act(play, LINE_NAMES[play.line], outcomes.of_card(kit, choice.view, play.card, play.line))
            yield f"slot-{seat}-{play.line}", touch._replace(is_lit=count > 0, figures=[("temporary", count)])


def _uses_of_the_die(kit: Kit, choice: Choice) -> Touches:
    view = choice.view
    die = choice.die
    assert die
    for bay in BAYS:
        if BAY_COLOURS[bay] != die.colour:
            yield f"bay-{bay}", _barred(Message("That action needs a die of its own colour."))
    bay = ABOARD[die.colour]
    if cause := aboard.why_no_work(kit, view, die.colour, die.pips):
        yield f"bay-{bay}", _barred(cause)
    else:
        yield f"bay-{bay}", _act(choice.sending(Work()), BAY_NAMES[bay], *outcomes.of_work(kit, view, die))
    for hex_, landed in view.landings.items():
        yield f"piece-{landed.card}", _barred(outcomes.why_not_use(kit, view, die, hex_))
    for use in choice.offered(Use):
        card = view.landings[use.hex].card
        touch = _pick({"hex": use.hex}, Message("Use {piece}", piece=name(kit, card)), text_of(kit.pieces[card]))
        yield f"piece-{card}", touch._replace(is_chosen=use.hex == choice.picked)
    if cause := delegations.why_no_flight(kit, view, view.hand, die):
        for hex_ in delegations.sites(kit, view, die.colour, die.pips):
            yield f"hex-{hex_}", _barred(cause)
    for hex_ in dict.fromkeys(command.hex for command in choice.offered(Command)):
        points, ravagers = outcomes.landing(kit, view, die, hex_)
        touch = _pick({"hex": hex_}, *outcomes.of_flight(kit, view, die, hex_))
        figures = [("point", points), ("ravager", ravagers)]
        yield f"hex-{hex_}", touch._replace(figures=figures, is_chosen=hex_ == choice.picked)


def _research(kit: Kit, choice: Choice, task: Researching) -> Touches:
    for tile, price in aboard.prices(kit, choice.view).items():
        if price > task.pips:
            sentence = Message(
                "That tile costs {price, plural, one {# pip} other {# pips}}, and the die has {pips} left."
            )
            yield f"piece-{tile}", _barred(sentence(price=price, pips=task.pips))
        else:
            label = Message("Take {piece}, for {pips}", piece=name(kit, tile), pips=pips(price))
            touch = _pick({"tile": tile}, label, text_of(kit.pieces[tile]))
            yield f"piece-{tile}", touch._replace(is_chosen=tile == choice.picked)
    for install in choice.offered(Install):
        if install.tile == choice.picked:
            fallen = pushed(choice.view.players[task.seat].grid, install.line, install.tile)[1]
            outcome = Message("{piece} falls off.", piece=name(kit, fallen)) if fallen else Message("It has room.")
            touch = _act(install, LINE_NAMES[install.line], outcome)
            yield f"slot-{task.seat}-{install.line}", touch._replace(figures=[("destroy", 1)] if fallen else [])


def _barred_by_the_task(kit: Kit, choice: Choice, seat: int) -> Touches:
    match choice.view.task:
        case Activating(pieces=pieces):
            for piece in pieces:
                effect = (kit.tiles.get(piece) or kit.delegations[piece]).effect
                yield f"piece-{piece}", _barred(outcomes.cannot_pay(effect))
        case Repairing():
            for bay in BAYS:
                yield f"bay-{bay}", _barred(Message("{bay} has no damage.", bay=BAY_NAMES[bay]))
        case Posting():
            for colour in COLOURS:
                cause = Message("A station holds at most {most} of your robots.", most=kit.rules.station_limit)
                yield f"station-{seat}-{colour}", _barred(cause)
        case Discarding():
            for card in choice.view.hand:
                yield f"piece-{card}", _barred(Message("Only a delegation can be discarded."))


def _single_steps(kit: Kit, choice: Choice, seat: int) -> Touches:
    for action in choice.legal:
        match action:
            case Activate(piece):
                label = Message("Activate {piece}", piece=name(kit, piece))
                yield f"piece-{piece}", _act(action, label, text_of(kit.pieces[piece]))
            case Destroy(card):
                yield f"piece-{card}", _act(action, Message("Destroy {piece}", piece=name(kit, card)))
            case Discard(card):
                yield f"piece-{card}", _act(action, Message("Discard {piece}", piece=name(kit, card)))
            case Repair(bay):
                yield f"bay-{bay}", _act(action, Message("Take a cube from {bay}", bay=BAY_NAMES[bay]))
            case Post(colour):
                label = Message("Post a robot to the {station}", station=station(colour))
                yield f"station-{seat}-{colour}", _act(action, label)
            case Guard(colour, face):
                yield die_id(seat, Die(colour, face)), _act(action, Message("Guard {die}", die=die_name(colour, face)))


def touches(kit: Kit, choice: Choice, names: Sequence[str]) -> dict[str, Touch]:
    """Of two for one spot the later counts, so a cause stands only where there is no move."""
    seat = choice.view.seat
    task = choice.view.task
    if seat is None or not choice.legal:
        return {}
    if choice.die:
        return dict(_uses_of_the_die(kit, choice))
    if isinstance(task, Turn):
        slots = _slots(kit, choice, seat) if choice.stage == "card" else ()
        return dict([*_dice(kit, choice, names, seat), *_hand(kit, choice, task), *slots])
    if isinstance(task, Researching):
        return dict(_research(kit, choice, task))
    return dict([*_barred_by_the_task(kit, choice, seat), *_single_steps(kit, choice, seat)])
