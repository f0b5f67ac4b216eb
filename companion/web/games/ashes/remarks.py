"""What a dynasty's bot says at the big moments of a game."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from companion.engine.events import Event
from companion.games.ashes.events import Battle, Taken
from companion.games.ashes.tracked.events import Founded, StartsWith
from companion.web.games.ashes.chart import Empire
from components.ashes.model import Kit


class Remark(NamedTuple):
    seat: int
    words: str
    # The id of the line that it answers.
    line: str = ""


def _said(kit: Kit, empires: Sequence[Empire], event: Event) -> Iterator[tuple[int, str]]:
    """Each seat that has something to say to this, the first with the best right."""
    dynasties = kit.dynasties
    match event:
        case StartsWith(seat):
            yield seat, dynasties[seat].greeting
        case Battle(seat=int(seat), defender=int(defender), attacker_wins=True):
            yield seat, dynasties[seat].conquers
            yield defender, dynasties[defender].robbed
        case Founded(seat, card) | Taken(seat, card):
            progress = empires[seat].progress
            if progress.near and progress.goal in kit.planet(card).code:
                yield seat, dynasties[seat].threatens


def remark(kit: Kit, empires: Sequence[Empire], lines: Sequence[tuple[str, Event]]) -> Remark | None:
    """To the latest of these events that a bot has words for."""
    if not any(each.is_bot for each in empires):
        return None
    for line, event in reversed(lines):
        for seat, words in _said(kit, empires, event):
            if words and empires[seat].is_bot:
                return Remark(seat, words, line)
    return None


def last_words(kit: Kit, empires: Sequence[Empire], winners: Collection[int]) -> Remark | None:
    """A winner's, or else those of the bot that came nearest."""
    bots = [each for each in empires if each.is_bot and kit.dynasties[each.seat].wins]
    if not bots:
        return None
    seat = min(bots, key=lambda bot: (bot.seat not in winners, bot.progress.needs - bot.progress.has)).seat
    return Remark(seat, kit.dynasties[seat].wins if seat in winners else kit.dynasties[seat].loses)
