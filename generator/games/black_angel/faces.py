"""The front of any card or tile, by its id."""

from components.black_angel.model import Advanced, Delegation, Kit, Ravager, Technology
from generator.art.scene import Picture
from generator.games.black_angel import cards, tiles


def front(kit: Kit, id_: str) -> Picture:
    match piece := kit.pieces[id_]:
        case Delegation():
            return cards.delegation_front(piece)
        case Ravager():
            return cards.ravager_front(piece)
        case Technology():
            return tiles.technology_front(piece, tiles.owner(kit, id_))
        case Advanced():
            return tiles.advanced_front(kit.rules, piece)
