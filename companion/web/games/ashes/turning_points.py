"""The moments that decided a finished game: how the winning set was gathered, and where the others came to grief."""

import math
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from companion.engine.events import Event, RoundBegins
from companion.games.ashes import events as shared
from companion.games.ashes.assist.events import Marked
from companion.games.ashes.tracked import events as tracked
from companion.web.games.ashes.art import image
from companion.web.games.ashes.names import coded_name
from companion.web.games.ashes.outlook import progress_with
from companion.web.games.ashes.standings import Progress, progress
from companion.web.narrator import Names
from companion.web.screens import Moment
from companion.web.teaching import TurningPoint
from components.ashes.model import Kit
from components.dice import percent
from components.language import Message

MOST = 3
# A change of hands weighs the share of a set that it concerns. These count for more.
BETWEEN_PLAYERS = 0.4
MISSED_WIN = 2.0


class Change(NamedTuple):
    """A planet changed hands, or was attacked in vain."""

    round: int
    card: int
    # Every colony's owner just before.
    owners: dict[int, int]
    new_owner: int | None
    battle: shared.Battle | None

    def colonies(self, seat: int) -> list[int]:
        return [card for card, owner in self.owners.items() if owner == seat]


def _changes(events: Iterable[Event]) -> tuple[list[Change], dict[int, int]]:
    """With the owners at the end."""
    changes: list[Change] = []
    owners: dict[int, int] = {}
    round_ = 1
    battle = None
    for event in events:
        match event:
            case RoundBegins() | shared.RoundSet() | shared.TurnSet():
                round_ = event.round
            case shared.Battle():
                battle = event
            case shared.Taken() | shared.Held():
                changes.append(Change(round_, event.card, dict(owners), event.seat, battle))
            case tracked.Founded() | Marked():
                changes.append(Change(round_, event.card, dict(owners), event.seat, None))
            case shared.Revolt() | shared.Sacked() | tracked.HomeRevolt():
                changes.append(Change(round_, event.card, dict(owners), None, None))
        match event:
            case shared.Revolt() | shared.Sacked() | tracked.PlanetRemoved():
                owners.pop(event.card, None)
            case shared.Taken() | tracked.Founded() | tracked.PlanetSet() | Marked():
                owners.pop(event.card, None)
                owners |= {} if event.seat is None else {event.card: event.seat}
    return changes, owners


def _gain(kit: Kit, change: Change, final: Progress, names: Names) -> tuple[float, Message]:
    """Of a planet in the final set."""
    codes = {kit.planet(card).code for card in [*change.colonies(final.seat), change.card]}
    made = final._replace(has=sum(final.goal in code for code in codes))
    weight = made.has / made.needs
    loser = change.owners.get(change.card)
    if not change.battle:
        text = Message("{player} founded {planet}, which made {progress}.")
    elif loser is None:
        text = Message("{player} took {planet} with a chance of {chance}, which made {progress}.")
    else:
        text = Message(
            "{player} took {planet} from {rival} with a chance of {chance}, which made {progress}.", rival=names[loser]
        )
        weight += BETWEEN_PLAYERS
    if change.battle:
        text = text(chance=percent(change.battle.chance))
        weight += 1 - change.battle.chance
    return weight, text(player=names[final.seat], progress=made.words)


def _setbacks(kit: Kit, change: Change, winners: Collection[int], names: Names) -> Iterator[tuple[float, Message]]:
    battle = change.battle
    if battle and not battle.attacker_wins and battle.seat is not None and battle.seat not in winners:
        missed = progress_with(kit, battle.seat, change.colonies(battle.seat), change.card)
        text = Message(
            "{player} attacked {planet} with a chance of {chance}, and failed. It would have made {progress}."
        )
        weight = MISSED_WIN if missed.complete else battle.chance * missed.has / missed.needs
        yield weight, text(player=names[battle.seat], chance=percent(battle.chance), progress=missed.words)
    loser = change.owners.get(change.card)
    if loser is not None and loser != change.new_owner and loser not in winners:
        had = progress_with(kit, loser, change.colonies(loser), change.card)
        text = Message("{player} had {progress}, and lost {planet}.")
        yield had.has / had.needs + (1 if had.near else 0), text(player=names[loser], progress=had.words)
    elif loser is None and change.new_owner is None and not battle:
        yield 0, Message("{planet} was left empty, and revolted.")


def turning_points(moment: Moment, names: Names) -> list[TurningPoint]:
    kit: Kit = moment.kit
    winners = moment.view.result.winners
    changes, owners = _changes(event for entry in moment.history(-1) if not entry.taken_back for event in entry.events)
    # With no winner, it is the story of the first seat's attempt.
    hero = winners[0] if winners else 0
    colonies = [card for card, owner in owners.items() if owner == hero]
    final = progress(kit, hero, colonies)
    last_gains = {
        change.card: number
        for number, change in enumerate(changes)
        if change.new_owner == hero != change.owners.get(change.card)
        and change.card in colonies
        and final.goal in kit.planet(change.card).code
    }
    weighed = {}
    for number, change in enumerate(changes):
        tellings = list(_setbacks(kit, change, winners, names))
        if number in last_gains.values():
            weight, text = _gain(kit, change, final, names)
            tellings.append((math.inf if number == max(last_gains.values()) else weight, text))
        if tellings:
            weighed[number] = max(tellings, key=lambda telling: telling[0])
    lightest_first = sorted(weighed, key=lambda number: (weighed[number][0], number))
    # A planet that went back and forth is told of once.
    for_each_planet = {changes[number].card: number for number in lightest_first}.values()
    weightiest = [number for number in lightest_first if number in for_each_planet][-MOST:]
    return [_told(kit, changes[number], weighed[number][1]) for number in sorted(weightiest)]


def _told(kit: Kit, change: Change, text: Message) -> TurningPoint:
    globe = image(f"globe-{kit.planet(change.card).number}", "globe")
    return TurningPoint(change.round, text(planet=coded_name(kit, change.card)), globe)
