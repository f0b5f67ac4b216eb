"""What decided a finished game: the two blows that did most for its winners, and how it ended."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from companion.engine.events import Event
from companion.games.utilizers.events import Happening
from companion.games.utilizers.tracked import events as told
from companion.games.utilizers.tracked.layout import kind_of, seat_of
from companion.web.games.utilizers import art
from companion.web.games.utilizers.steps import standing_events
from companion.web.games.utilizers.wording.phrasebook import ENDINGS
from companion.web.games.utilizers.wording.pieces import noun, with_owner
from companion.web.narrator import Names
from companion.web.screens import Moment
from companion.web.teaching import TurningPoint
from components.language import Message
from components.utilizers.attacks import PLANET_TARGETS
from components.utilizers.hexes import BY_NAME, has, row
from components.utilizers.model import MOTHERSHIPS, Rules


class Blow(NamedTuple):
    # About how many Utilizer ships it made or cost.
    worth: float
    piece: str
    text: Message


def _by_round(events: Sequence[Event]) -> dict[int, list[Event]]:
    rounds: dict[int, list[Event]] = {}
    number = 1
    for event in events:
        if isinstance(event, told.RoundStarts):
            number = event.round
            # The landing is no part of the first round.
            rounds[number] = []
        rounds.setdefault(number, []).append(event)
    return rounds


def _for_the_utilizers(rules: Rules, events: Sequence[Event], names: Names) -> Iterator[Blow]:
    for event in events:
        match event:
            case told.Hits() if kind_of(event.piece) in PLANET_TARGETS:
                blocks = next(prize.blocks for target, prize in rules.targets.items() if target == kind_of(event.piece))
                text = Message("The Utilizers gathered round {planet}, and plundered it.")
                planet = with_owner(names, event.cell, event.piece)
                yield Blow(blocks * rules.unpacked_ships, event.piece, text(planet=planet))
            case told.Hits() if event.piece not in ("ship", *MOTHERSHIPS):
                text = Message("The Utilizers surrounded {ship}, and scrapped it.")
                yield Blow(rules.unpacked_ships + 1, event.piece, text(ship=with_owner(names, event.cell, event.piece)))
            case told.Builds() | told.DeckBuilds():
                text = Message("Blocks that were left alone became the {piece}.", piece=noun(event.mothership))
                yield Blow(rules.chain * rules.unpacked_ships - 1, event.mothership, text)
    if misses := sum(isinstance(event, told.Misses) and event.piece in ("ship", *MOTHERSHIPS) for event in events):
        text = Message("{count, plural, one {# attack} other {# attacks}} on the Utilizers missed.", count=misses)
        yield Blow(misses, "ship", text)
    arrivals = Counter(piece for event in events if isinstance(event, Happening) for _, piece in event.placed)
    arrivals.subtract(piece for event in events if isinstance(event, Happening) for _, piece in event.lifted)
    if (grown := arrivals["ship"]) > 0:
        text = Message("Their fleet on the map grew by {count, plural, one {# ship} other {# ships}}.", count=grown)
        yield Blow(grown / 2, "ship", text)


def _for_the_civilizations(rules: Rules, events: Sequence[Event], names: Names) -> Iterator[Blow]:
    for event in events:
        match event:
            case told.Hits() if event.piece in MOTHERSHIPS:
                text = Message("{player} destroyed the {piece}.", player=names[event.seat], piece=noun(event.piece))
                yield Blow(rules.chain * rules.unpacked_ships, event.piece, text)
            case told.Lost() if event.piece in MOTHERSHIPS:
                text = Message("The {piece} was lost in a portal.", piece=noun(event.piece))
                yield Blow(rules.chain * rules.unpacked_ships, event.piece, text)
            case told.Misses() if seat_of(event.piece) is not None:
                text = Message("An attack on {target} failed: it needed {need}, and rolled {face}.", face=event.face)
                target = with_owner(names, event.cell, event.piece)
                worth = 1 if kind_of(event.piece) == "ship" else rules.unpacked_ships + 1
                yield Blow(worth, event.piece, text(target=target, need=event.need))
            case told.Arrival() if (
                rules.goals and rules.goals.convoy and has(row(rules.goals.convoy_row), BY_NAME[event.cell])
            ):
                if kind_of(event.piece) == "cruiser":
                    text = Message("{player}'s cruiser reached {cell}.", player=names[event.seat], cell=event.cell)
                    yield Blow(rules.fleet, event.piece, text)
    if kills := sum(isinstance(event, told.Hits | told.Lost) and event.piece == "ship" for event in events):
        yield Blow(
            kills, "ship", Message("The Utilizers lost {count, plural, one {# ship} other {# ships}}.", count=kills)
        )
    if blocks := sum(isinstance(event, told.Arrival) and event.wrecked for event in events):
        text = Message("{count, plural, one {# block was} other {# blocks were}} destroyed before they could use any.")
        yield Blow(blocks * rules.unpacked_ships - 0.5, "block", text(count=blocks))


def turning_points(moment: Moment, names: Names) -> list[TurningPoint]:
    view = moment.view
    if not view.result:
        # A draft of corrections has reopened an assist table.
        return []
    blows_of = _for_the_utilizers if view.utilizers in view.result.winners else _for_the_civilizations
    rounds = _by_round(standing_events(moment.history(-1)))
    blows = [(number, blow) for number, events in rounds.items() for blow in blows_of(moment.kit.rules, events, names)]
    # The heaviest of each kind of piece, so that the two do not say the same.
    heaviest = {blow.piece: (number, blow) for number, blow in sorted(blows, key=lambda each: each[1].worth)}
    chosen = sorted(heaviest.values(), key=lambda each: each[1].worth)[-2:]
    points = [
        TurningPoint(number, blow.text, art.image(art.token_name(blow.piece, view.utilizers)))
        for number, blow in sorted(chosen, key=lambda each: each[0])
    ]
    last = TurningPoint(
        view.result.rounds, ENDINGS[view.result.ending], art.badge(view.result.winners[0], view.utilizers)
    )
    return [*points, last]
