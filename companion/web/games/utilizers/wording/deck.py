"""The steps of the solo deck's card, at a tracked table."""

from companion.engine.events import Event
from companion.games.utilizers.tracked import events
from companion.web.games.utilizers.wording.pieces import noun
from companion.web.games.utilizers.wording.play import put
from companion.web.narrator import Names
from components.language import Message

WHOLE: dict[type[events.DeckStep], Message] = {
    events.DeckSalvages: Message(
        "Salvage, by the portal on {about}: put {count, plural, =1 {a block} other {blocks}} on {cells}."
    ),
    events.DeckUnpacks: Message(
        "Unpack: remove the block on {about}, and put {count, plural, =1 {a ship} other {ships}} on {cells}."
    ),
    events.DeckArrives: Message(
        "Arrive, by the portal on {about}: put {count, plural, =1 {a ship} other {ships}} on {cells}."
    ),
    events.DeckSpreads: Message(
        "The box is empty, so they spread: move the {count, plural, =1 {ship} other {ships}} on {taken} to {cells}."
    ),
}
# Of the steps that fill up round a piece.
PURPOSES: dict[type[events.DeckStep], Message] = {
    events.DeckEscorts: Message("Escort the mothership on {about}."),
    events.DeckRaids: Message("Raid the planet on {about}."),
    events.DeckAmbushes: Message("Ambush the ship on {about}."),
}
PICK_UP = Message(
    "Pick up the {idle, plural, =1 {ship} other {ships}} on {taken}, and put "
    "{count, plural, =1 {a ship} other {ships}} on {cells}."
)


def sentences(event: Event, names: Names) -> list[Message]:
    if isinstance(event, events.DeckBuilds):
        sentence = Message("Build: remove the blocks on {blocks}, and put the {piece} on {cell}.")
        return [sentence(blocks=event.blocks, piece=noun(event.mothership), cell=event.cell)]
    if not isinstance(event, events.DeckStep):
        return []
    count = len(event.cells)
    if whole := WHOLE.get(type(event)):
        return [whole(about=event.about, count=count, cells=event.cells, taken=event.taken)]
    purpose = PURPOSES[type(event)](about=event.about)
    if not event.taken:
        return [purpose, put("ship", event.cells)]
    return [purpose, PICK_UP(idle=len(event.taken), taken=event.taken, count=count, cells=event.cells)]
