"""What a persona says at the big moments of a game."""

from collections.abc import Sequence

from companion.engine.events import Event
from companion.engine.protocol import Result
from companion.games.utilizers.tracked.events import Builds, DeckBuilds, Hits, Landing
from companion.games.utilizers.tracked.layout import kind_of
from components.utilizers.attacks import PLANET_TARGETS
from components.utilizers.model import MOTHERSHIPS, Persona


def remark(persona: Persona, utilizers: int, latest: Sequence[Event], result: Result | None, threatens: bool) -> str:
    """For the biggest thing that has happened in these events, if anything big has."""
    if result:
        return persona.wins if utilizers in result.winners else persona.loses
    kinds = {type(event) for event in latest}
    beaten = {kind_of(event.piece) for event in latest if isinstance(event, Hits)}
    biggest_first = (
        (threatens, persona.threatens),
        (beaten.intersection(PLANET_TARGETS), persona.plunders),
        (kinds & {Builds, DeckBuilds}, persona.builds),
        (beaten.intersection(MOTHERSHIPS), persona.loses_mothership),
        (Landing in kinds, persona.greeting),
    )
    return next((words for happened, words in biggest_first if happened), "")
