"""The functions and words that all of this game's templates can use."""

from companion.engine.events import Event
from companion.games.utilizers.assist.events import Earns, Lands, Outcome, Supplies
from companion.games.utilizers.tracked.events import PortalRoll, Roll, SupplyRoll
from companion.web.games.utilizers.overlay import WHOLE_HEXAGON, box_around, point
from companion.web.games.utilizers.wording import pieces, rolls
from companion.web.games.utilizers.wording.phrasebook import ENDINGS
from components.utilizers.automa_words import DIFFICULTY_NAMES, VERB_NAMES
from components.utilizers.goals import CIVILIZATIONS_GOALS
from components.utilizers.model import MOTHERSHIPS
from generator.games.utilizers.star_map import FIELD


def face_of(event: Event) -> int | None:
    """The die that it tells of."""
    return (
        event.face if isinstance(event, Roll | PortalRoll | SupplyRoll | Lands | Earns | Supplies | Outcome) else None
    )


HELPERS = {
    "face_of": face_of,
    "box_around": box_around,
    "point": point,
    "whole_hexagon": WHOLE_HEXAGON,
    "field": FIELD,
    "civilizations_goals": CIVILIZATIONS_GOALS,
    "noun": pieces.noun,
    "label": pieces.label,
    "subsets": pieces.subsets,
    "working": rolls.working,
    "endings": ENDINGS,
    "verb_names": VERB_NAMES,
    "difficulty_names": DIFFICULTY_NAMES,
    "all_motherships": MOTHERSHIPS,
}
