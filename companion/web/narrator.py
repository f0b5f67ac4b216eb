"""Events as sentences."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from companion.engine.events import Event, EventReader, RoundBegins
from companion.tables import events
from companion.tables.events import TABLE_EVENTS, Undo
from components.language import Message

# The seats' names, by number.
Names = Sequence[str]


class Phrasebook(NamedTuple):
    """A game's words for its events."""

    sentences: Callable[[Event, Names], Sequence[Message]]
    # A bot's reason for what it did.
    reason: Callable[[Event, Names], Message | None]
    # For a kind of event, the anchor of the rulebook's heading that explains it.
    rules: Mapping[type[Event], str] = {}


class Line(NamedTuple):
    event: Event
    text: str
    reason: str | None = None
    rule: str | None = None


TABLE_SENTENCES: dict[type[Event], Message] = {
    events.Sits: Message("{player} takes a seat."),
    events.Shares: Message("{player} now plays on {other}'s phone."),
    events.Imported: Message("This game was imported from a file."),
    events.Rematch: Message("{player} asks for a rematch."),
    events.GoesOn: Message("{player} goes on with the campaign."),
    events.Frees: Message("{player} frees {other}'s seat for another phone."),
    events.HostFrees: Message("{other}'s seat is freed from the laptop."),
    events.BotStandsIn: Message("A bot plays for {player}, until somebody takes the seat again."),
    events.TakesOver: Message("The bot leaves {player}'s seat."),
    events.Returns: Message("{player} is back in their seat, on the phone that held it before."),
    events.RulesChanged: Message("Starfold has been upgraded, and this game goes on by today's rules."),
    events.NetChangesFollow: Message("Make the table show the following. Some of it may be so already."),
    events.RealDice: Message("{player} switches to real dice."),
    events.AppDice: Message("{player} switches to the app's dice."),
    events.CardboardLaidOut: Message("{player} has laid the game out, and it goes on with cardboard."),
    events.CardboardPutAway: Message("{player} puts the cardboard away, and the game goes on on the screen."),
    events.Corrects: Message("{player} corrects the app."),
}
BOTS_UNDONE = Message("All that {bots} did after it goes too.")


def _paragraph(sentences: Sequence[Message]) -> str:
    return " ".join(map(str, sentences))


class Narrator:
    def __init__(
        self, phrasebook: Phrasebook, names: Names, read: EventReader, caption: Callable[[Event], str] | None = None
    ) -> None:
        """With `caption`, an undone step is quoted in those words, for a table with no cardboard."""
        self._caption = caption
        self._phrasebook = phrasebook
        self._names = names
        self._read = read

    def line(self, event: Event) -> Line:
        if isinstance(event, TABLE_EVENTS):
            return Line(event, _paragraph(self._table_sentences(event)))
        reason = self._phrasebook.reason(event, self._names)
        text = _paragraph(self._phrasebook.sentences(event, self._names))
        return Line(event, text, None if reason is None else str(reason), self._phrasebook.rules.get(type(event)))

    def undo_warning(self, undo: Undo) -> str:
        """What an undo would take back, for the player who is about to ask for it."""
        sentences = [Message("“{step}”", step=self._undone_step(undo))] if undo.what else []
        if undo.bots:
            sentences.append(self._bots_undone(undo))
        if undo.revealed:
            sentences.append(Message("Everyone will be told that dice, cards or orders had been seen."))
        return _paragraph(sentences)

    def _table_sentences(self, event: Event) -> list[Message]:
        if isinstance(event, Undo):
            return self._undo_sentences(event)
        if isinstance(event, RoundBegins):
            return [Message("Round {round} begins.", round=event.round)]
        sentence = TABLE_SENTENCES[type(event)]
        if event.seat is not None:
            sentence = sentence(player=self._names[event.seat])
        if isinstance(event, events.Shares | events.Frees | events.HostFrees):
            sentence = sentence(other=self._names[event.whose])
        if isinstance(event, events.RulesChanged):
            changes = [self._read(change, None) for change in event.changes]
            return [sentence, *(said for each in changes for said in self._phrasebook.sentences(each, self._names))]
        return [sentence]

    def _undo_sentences(self, undo: Undo) -> list[Message]:
        if undo.whose == undo.seat:
            bare = Message("{player} takes back their own last step.")
            quoting = Message("{player} takes back their own last step: “{step}”")
        else:
            bare = Message("{player} takes back {other}'s last step.")
            quoting = Message("{player} takes back {other}'s last step: “{step}”")
        first = quoting(step=self._undone_step(undo)) if undo.what else bare
        sentences = [first(player=self._names[undo.seat], other=self._names[undo.whose])]
        if undo.bots:
            sentences.append(self._bots_undone(undo))
        if undo.revealed:
            sentences.append(Message("Dice, cards or orders that came with it had already been seen."))
        return sentences

    def _undone_step(self, undo: Undo) -> str:
        undone = [self._read(event, None) for event in undo.what]
        quoted = [text for event in undone if (text := self._quoted(event))]
        # A step such as passing has no caption, and is told in full instead.
        return " ".join(quoted or [self.line(event).text for event in undone])

    def _quoted(self, event: Event) -> str:
        return self._caption(event) if self._caption and not isinstance(event, TABLE_EVENTS) else self.line(event).text

    def _bots_undone(self, undo: Undo) -> Message:
        return BOTS_UNDONE(bots=[self._names[seat] for seat in undo.bots])
