"""What plays out on the board of a table with no cardboard. Its spots are those of board.html."""

from collections.abc import Sequence

from companion.engine.events import Event
from companion.engine.protocol import Level
from companion.games.black_angel import events as shared
from companion.games.black_angel.tracked import events as tracked
from companion.games.black_angel.tracked.view import View
from companion.web.games.black_angel import sentences
from companion.web.games.black_angel.event_pictures import art_of, pictures
from companion.web.games.black_angel.names import dice, name
from companion.web.games.black_angel.phrasebook import phrasebook
from companion.web.narrator import Names
from companion.web.playback import Beat, BeatOf, Flight
from components.black_angel.model import Kit
from components.black_angel.words import BAY_NAMES, amount, die_name
from components.language import Message, kit_text

# The board shows what these leave, and there is nothing to tell.
SILENT = (
    *(tracked.StripsSet, tracked.SpesAhead, tracked.DisplaySet, tracked.StartDamage, tracked.Lurks, tracked.Equipped),
    *(tracked.Dealt, tracked.RivalSeated, shared.RavagerDeckSet, tracked.Offered, tracked.OfferedAdvanced),
    *(tracked.Obsolete, tracked.Reshuffled, tracked.SlotsCleared, shared.RivalReturnsDice, shared.TurnEnds),
    tracked.StripMoved,
)


def _piece_caption(event: Event) -> Message | None:
    match event:
        case tracked.Played():
            return Message("{player} plays {piece}.")
        case tracked.Drew():
            return Message("{player} draws {piece}.")
        case tracked.Discarded():
            return Message("{player} discards {piece}.")
        case tracked.Installed() | tracked.RivalResearches():
            return Message("{player} researches {piece}.")
        case tracked.Destroyed() | tracked.RivalDestroys():
            return Message("{player} destroys {piece}.")
        case tracked.Landed():
            return Message("{player} lands {piece}, for {points}.", points=amount("point", event.points))
        case tracked.RivalLands():
            return Message("{player} lands {piece}.")
        case tracked.Used():
            sentence = Message("{player} uses {piece} {times, plural, =1 {once} =2 {twice} other {# times}}.")
            return sentence(times=event.times)
        case tracked.Boarded():
            return Message("The Ravager {piece} boards, and damages {bay}.", bay=BAY_NAMES[event.bay])
        case tracked.LeftSpace() | tracked.RivalLeaves() | tracked.Kept():
            return Message("{player}'s {piece} leaves space.")
        case tracked.Retired() | tracked.PushedOff():
            return Message("{piece} is pushed off {player}'s grid.")
    return None


def _caption(kit: Kit, event: Event, names: Names) -> Message | None:
    """For the events whose usual sentences tell people to move cardboard."""
    match event:
        case shared.Rolled():
            return Message("{player} rolls {dice}.", dice=dice(event.dice))
        case shared.Bought() | shared.RivalTakes() if event.owner != event.seat:
            return Message("{player} buys {owner}'s {die}.", owner=names[event.owner], die=die_name(*event.die))
        case shared.RivalTakes():
            return Message("{player} takes its own {die}.", die=die_name(*event.die))
        case shared.DieChosen():
            return sentences.choice(event, names)
        case shared.RivalTurnsUp():
            return Message("{player} plays {piece}.", piece=kit_text(kit.rival[event.card].name))
        case shared.VoyageSet():
            sentence = Message("The frigate advances. {count, plural, =0 {It is at Spes.} other {# to go.}}")
            return sentence(count=event.left)
    of_a_piece = _piece_caption(event)
    return of_a_piece and of_a_piece(piece=name(kit, getattr(event, "piece", "")))


def _die_flights(event: Event, seat: str) -> list[Flight]:
    match event:
        case shared.Rolled():
            return [Flight(f"die-{colour}-{face}", seat, f"dice-{event.seat}") for colour, face in event.dice[:3]]
        case shared.DieChosen() | shared.RivalTakes():
            owner = getattr(event, "owner", event.seat)
            return [Flight("die-{}-{}".format(*event.die), f"dice-{owner}", seat)]
    return []


def _goods_flights(event: Event, seat: str) -> list[Flight]:
    match event:
        case tracked.Gained() | tracked.Traded():
            return [Flight(f"token-{good}", f"piece-{event.piece}", seat) for good, count in event.gained if count]
        case tracked.Salvaged():
            return [Flight(f"token-{good}", None, seat) for good, _ in event.gained]
        case tracked.PenaltyPaid():
            return [Flight(f"token-{good}", seat, f"bay-{event.bay}") for good, _ in event.paid]
        case tracked.Repaired() | tracked.RivalRepairs():
            return [Flight("token-debris", f"bay-{event.bay}", seat)]
        case tracked.Posted():
            return [Flight("token-robot", seat, f"station-{event.seat}-{event.colour}")]
        case shared.RivalScores() | tracked.TollPaid():
            return [Flight("token-point", None, seat)]
    return []


def _piece_flights(kit: Kit, event: Event, seat: str) -> list[Flight]:
    start: str | None
    match event:
        case shared.RivalTurnsUp():
            return [Flight(f"rival-{event.card}", seat, f"rivals-card-{event.seat}")]
        case tracked.Played() | tracked.Drew():
            start, end = seat, f"piece-{event.piece}"
        case tracked.Landed() | tracked.RivalLands():
            start, end = "frigate", f"hex-{event.hex}"
        case tracked.Boarded():
            start, end = "ravager-deck", f"bay-{event.bay}"
        case tracked.Installed() | tracked.RivalResearches():
            start, end = "display", seat
        case tracked.Destroyed() | tracked.RivalDestroys():
            start, end = f"bay-{event.bay}", seat
        case _:
            return []
    assert event.piece
    return [Flight(art_of(kit, event.piece), start, end)]


def _marks(event: Event) -> list[str]:
    match event:
        case tracked.Worked():
            return [f"bay-{event.bay}"]
        case tracked.Used():
            return [f"hex-{event.hex}"]
        case shared.VoyageSet() | shared.SpesSetsOffEnd():
            return ["voyage", "frigate"]
        case shared.RavagersSetOffEnd():
            return ["ravager-deck"]
        case shared.Guarded():
            return [f"dice-{event.seat}"]
    return []


def _hits(event: Event) -> list[str]:
    if isinstance(event, tracked.Boarded | tracked.Destroyed | tracked.RivalDestroys):
        return [f"bay-{event.bay}"]
    return [f"seat-{event.seat}"] if isinstance(event, tracked.DiceReturned) and event.points else []


def beats(kit: Kit, view: View, bots: Sequence[Level | None]) -> BeatOf:
    usual = phrasebook(kit, app_deals=True).sentences

    def beat(event: Event, names: Names) -> Beat | None:
        is_anothers_card = isinstance(event, tracked.Drew) and not event.piece
        if isinstance(event, SILENT) or is_anothers_card:
            return None
        own = _caption(kit, event, names)
        if own and event.seat is not None:
            own = own(player=names[event.seat])
        seat = f"seat-{event.seat}"
        flights = [*_die_flights(event, seat), *_goods_flights(event, seat), *_piece_flights(kit, event, seat)]
        caption = own or " ".join(map(str, usual(event, names)))
        return Beat(caption, flights, _hits(event), _marks(event), pictures(kit, event))

    return beat
