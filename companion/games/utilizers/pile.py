"""Which cards are in the deck, and which have been drawn."""

from msgspec import Struct

from companion.engine.protocol import Action, RuleError, Setup
from companion.games.utilizers.sides import Options
from components.utilizers.automa import AutomaCard, Difficulty, deck_for
from components.utilizers.model import Kit, PersonaId


class Draw(Action, frozen=True, tag="draw"):
    card: str


class Pile(Struct):
    persona: PersonaId
    difficulty: Difficulty
    # Since the last shuffle, in order. The last is the card in play.
    drawn: list[str] = []

    def in_play(self, kit: Kit) -> AutomaCard | None:
        return kit.automa_card(self.drawn[-1]) if self.drawn else None

    def undrawn(self, kit: Kit) -> list[AutomaCard]:
        """When all have been drawn, they are shuffled together again."""
        cards = deck_for(kit.automa, self.persona, self.difficulty)
        return [card for card in cards if card.id not in self.drawn] or cards

    def draws(self, kit: Kit) -> list[Action]:
        return [Draw(card.id) for card in self.undrawn(kit)]

    def take(self, kit: Kit, action: Action) -> AutomaCard:
        if not isinstance(action, Draw) or action not in self.draws(kit):
            raise RuleError(
                "Draw one of these cards: {cards, list, or}.", cards=[card.id for card in self.undrawn(kit)]
            )
        if action.card in self.drawn:
            self.drawn = []
        self.drawn = [*self.drawn, action.card]
        return kit.automa_card(action.card)


def new_pile(setup: Setup, options: Options, utilizers: int, persona: PersonaId) -> Pile | None:
    """None, unless the deck has the Utilizers' seat."""
    seats = [seat for seat, level in enumerate(setup.bots) if level == "deck"]
    if not seats:
        return None
    if seats != [utilizers]:
        raise RuleError("The deck plays only the Utilizers. Give it their seat.")
    return Pile(persona, options.difficulty)
