"""The player aid. One half is your turn, and the other what the enemy can do: with a card, all there is to remember."""

from components.language import Message, tr
from components.utilizers.model import Kit
from generator.art.scene import Group, Picture, Shape
from generator.games.utilizers import aid_enemy, aid_turn, theme
from generator.games.utilizers.aid_layout import HEAD, HEIGHT, WIDTH
from generator.games.utilizers.theme import STEEL
from generator.model import Piece, naming

NAME = Message("Player aid")


def _halves(kit: Kit) -> list[list[Shape]]:
    with naming("The player aid"):
        return [
            [*theme.plate(WIDTH, HEIGHT, tr("Your turn"), 14, HEAD), *aid_turn.shapes(kit)],
            [*theme.plate(WIDTH, HEIGHT, tr("What the enemy can do to you"), 14, HEAD), *aid_enemy.shapes(kit)],
        ]


def _face(halves: list[list[Shape]], name: str) -> Picture:
    stacked = [Group(half, 0, index * HEIGHT) for index, half in enumerate(halves[1:], 1)]
    id_ = theme.piece_id(WIDTH - 7.5, 6.6, name, theme.LINE)
    return Picture(WIDTH, len(halves) * HEIGHT, [*halves[0], *stacked, id_])


def aids(kit: Kit, players: int) -> list[Piece]:
    """Every second aid is printed the other way round, so that a kit without backs still has both sides."""
    halves = _halves(kit)
    found = []
    for index in range(players):
        name = f"A{index + 1}"
        front, back = (_face([halves[side % 2]], name) for side in (index, index + 1))
        found.append(Piece(name, "player-aid", front, back, STEEL, name=NAME))
    return found


def shared_aid(kit: Kit) -> Piece:
    """With both halves in sight, to lie beside the map."""
    return Piece("A1", "player-aid", _face(_halves(kit), "A1"), edge=STEEL, name=NAME)
