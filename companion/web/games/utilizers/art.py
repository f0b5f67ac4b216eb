"""The printed map and tokens, by the names that pages ask for them."""

from functools import cache, partial
from typing import Any

from flask import url_for
from markupsafe import Markup
from msgspec.structs import replace

from companion.web.pictures import inline
from components.language import Message
from components.utilizers.maps import with_map
from components.utilizers.model import ID, MOST_OPPONENTS, MOTHERSHIPS, TECHNOLOGIES, Kit
from generator.art.lighter import lighter
from generator.art.scene import Picture
from generator.games.utilizers import star_map, tokens
from generator.games.utilizers.missions.openings import opening

# Large enough to read when a cell is as wide as a thumb.
NAME_SIZE = 15.0
OWNED = ("ship", "cruiser", "colony", "headquarters", "base", *TECHNOLOGIES)
# By colour.
TOKENS = (Message("blue tokens"), Message("teal tokens"), Message("pink tokens"))
FACES: dict[str, tuple[str, int | None]] = {piece: (piece, None) for piece in ("ship", "block", *MOTHERSHIPS)}
FACES |= {f"{piece}-{colour}": (piece, colour) for piece in OWNED for colour in range(MOST_OPPONENTS)}


def colour_of(seat: int, utilizers: int) -> int:
    """The Civilizations take the three sets of tokens in seat order."""
    return seat - (seat > utilizers)


def token_name(piece: str, utilizers: int) -> str:
    """From a piece's name in the view, which ends in its seat, to its picture's, which ends in its colour."""
    kind, _, seat = piece.partition("-")
    return f"token-{kind}-{colour_of(int(seat), utilizers)}" if seat else f"token-{kind}"


def image(name: str) -> Markup:
    """For decoration only: the words beside it say what it is."""
    return Markup('<img src="{}" alt="">').format(url_for("reference.art", game_id=ID, name=name))


@cache
def badge(seat: int, utilizers: int) -> Markup:
    return inline(tokens.face("ship", None if seat == utilizers else colour_of(seat, utilizers)), "badge")


def for_table(utilizers: int) -> dict[str, Any]:
    """What a page asks about colours, which depend on the Utilizers' seat."""
    return {
        "badge": partial(badge, utilizers=utilizers),
        "tokens_of": lambda seat: TOKENS[colour_of(seat, utilizers)],
        "token_name": partial(token_name, utilizers=utilizers),
    }


def missions_map(kit: Kit) -> Kit:
    """With the whole of the map that the missions' own set-ups are for."""
    return replace(kit, sites=kit.mission_sites or kit.sites)


def picture(kit: Kit, name: str) -> Picture | None:
    kind, _, which = name.partition("-")
    if kind == "token" and which in FACES:
        return tokens.face(*FACES[which])
    for mission in kit.missions:
        if name == f"mission-{mission.number}":
            return lighter(opening(mission))
    if name == "map-missions":
        return picture(missions_map(kit), "map")
    if name == "map" or (kind == "map" and which.isdecimal() and len(which) < 10):
        return lighter(star_map.field(with_map(kit, int(which) if which else None), name_size=NAME_SIZE))
    return None
