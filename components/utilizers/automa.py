"""The solo deck's cards, in a small vocabulary. One entry gives a card's icons, its sentences and its play (U45)."""

from typing import Literal, get_args

from msgspec import Struct

from components.utilizers.entries import ByOpponents, by_opponents, words_of

Verb = Literal["arrive", "salvage", "unpack", "build", "land", "escort", "raid", "ambush", "attack"]
Difficulty = Literal["easy", "normal", "hard"]
Mothership = Literal["attack", "transport", "supply", "universal"]

VERBS: tuple[Verb, ...] = get_args(Verb)
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
MOTHERSHIPS: tuple[Mothership, ...] = get_args(Mothership)
WITH_NUMBER: tuple[Verb, ...] = ("arrive", "salvage", "escort", "raid", "ambush")
WITH_MOTHERSHIP: tuple[Verb, ...] = ("build", "land")
WITH_BLOCKS: tuple[Verb, ...] = ("salvage", "unpack", "build")
# The steps that choose a target, for an attack that follows.
AIMING: tuple[Verb, ...] = ("raid", "ambush")
MOST_CARDS = 27
MOST_STEPS = 3
# No more pieces fit around a cell.
LARGEST_NUMBER = 6
FIRST_MOTHERSHIP: Mothership = "supply"


class CardStep(Struct, frozen=True, array_like=True):
    verb: Verb
    numbers: ByOpponents = (0, 0, 0)
    mothership: Mothership | None = None

    def number(self, opponents: int) -> int:
        return self.numbers[opponents - 1]


class AutomaCard(Struct, frozen=True):
    id: str
    name: str
    # The persona whose deck it belongs to, or None if it is for all of them.
    persona: str | None
    difficulties: tuple[Difficulty, ...]
    # The number of the blue portal near which all of it happens.
    portal: int
    steps: tuple[CardStep, ...]
    # The number of the mission whose own card it is.
    mission: int | None = None


def deck_for(cards: tuple[AutomaCard, ...], persona: str | None, difficulty: Difficulty) -> list[AutomaCard]:
    return [card for card in cards if card.persona in (None, persona) and difficulty in card.difficulties]


def read_step(text: str) -> CardStep:
    """From "attack", "land supply", "raid 4" or "raid 3/4/5". Raises ValueError with what to write."""
    word, *rest = words_of(text) or [""]
    verb = next((verb for verb in VERBS if verb == word), None)
    if verb is None:
        raise ValueError(f"a step begins with one of: {', '.join(VERBS)}.")
    if verb in WITH_NUMBER:
        return CardStep(verb, by_opponents(rest, LARGEST_NUMBER))
    if verb in WITH_MOTHERSHIP:
        kind = next((kind for kind in MOTHERSHIPS if [kind] == rest), None)
        if kind is None:
            raise ValueError(f"write {verb} with one of: {', '.join(MOTHERSHIPS)}.")
        return CardStep(verb, mothership=kind)
    if rest:
        raise ValueError(f"{verb} takes no number.")
    return CardStep(verb)
