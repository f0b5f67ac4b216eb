"""The steps of the solo deck's card, at a tracked table."""

from companion.engine.events import Event
from companion.games.utilizers.tracked import events
from companion.web.games.utilizers.wording.pieces import noun
from companion.web.narrator import Names
from components.language import Message

STEPS: dict[type[events.DeckStep], Message] = {
    events.DeckSalvages: Message(
        "Salvage, by the portal on {about}: put {count, plural, =1 {a block} other {blocks}} on {cells}."
    ),
    events.DeckUnpacks: Message(
        "Unpack: swap the {count, plural, =1 {block on {cells} for a ship} other {blocks on {cells} for ships}}."
    ),
    events.DeckArrives: Message(
        "Arrive, by the portal on {about}: put {count, plural, =1 {a ship} other {ships}} on {cells}."
    ),
    events.DeckEscorts: Message(
        "Escort the mothership on {about}: put {count, plural, =1 {a ship} other {ships}} on {cells}."
    ),
    events.DeckRaids: Message("Raid the planet on {about}: put {count, plural, =1 {a ship} other {ships}} on {cells}."),
    events.DeckAmbushes: Message(
        "Ambush the ship on {about}: put {count, plural, =1 {a ship} other {ships}} on {cells}."
    ),
}


def sentences(event: Event, names: Names) -> list[Message]:
    match event:
        case events.DeckBuilds():
            sentence = Message(
                "Build: remove the blocks on {blocks}, and put the {piece} on {cell}."
                if event.blocks
                else "Land: put the {piece} on {cell}."
            )
            return [sentence(blocks=event.blocks, piece=noun(event.mothership), cell=event.cell)]
        case events.DeckLoots():
            sentence = Message(
                "Loot: put {count, plural, one {# ship} other {# ships}} from the box in the reserve, which makes "
                "{reserve}."
            )
            return [sentence(count=event.count, reserve=event.reserve)]
        case events.DeckStep():
            return [STEPS[type(event)](about=event.about, count=len(event.cells), cells=event.cells)]
    return []
