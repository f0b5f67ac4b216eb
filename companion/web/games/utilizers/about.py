"""What each thing on the map is and does, for whoever touches it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from companion.games.utilizers.tracked.layout import kind_of, seat_of
from companion.games.utilizers.tracked.state import State
from companion.web.games.utilizers.overlay import Overlay
from companion.web.games.utilizers.wording.pieces import noun
from companion.web.games.utilizers.wording.rolls import LOST_ON
from companion.web.narrator import Names
from companion.web.screens import Moment
from components.language import Message
from components.utilizers.attacks import counterattack
from components.utilizers.hexes import BY_NAME, around, has
from components.utilizers.model import MOTHERSHIPS, ROLES, Kit, Rules, Site
from components.utilizers.words import LABELS, role_text

# Why a tap on a piece does nothing just now.
HINDRANCES = {
    "moved": Message("It has had its move in this turn."),
    "no-moves": Message("No move is left in this turn."),
    "work-first": Message("Give a work order, or skip it. Then your ships move."),
    "fired": Message("It cannot attack again in this turn."),
    "no-target": Message("It has nothing to attack from here."),
    "out-of-reach": Message("The ship in hand cannot get next to it in this turn."),
    "not-beside": Message("No ship that can still attack is next to it."),
}
IN_THE_WAY = Message("In this mission it is only in the way.")


class Thing(NamedTuple):
    cell: str
    site: Site | None
    pieces: tuple[str, ...] = ()
    hindrance: str | None = None


def _hindrance(moment: Moment, cell: str, piece: str) -> str | None:
    state, decision = moment.view.position, moment.decision
    board, at = state.board, BY_NAME[cell]
    if not decision or not has(board.allies | board.utilizers, at):
        return None
    is_own = (state.utilizers if seat_of(piece) is None else seat_of(piece)) == decision.seat
    is_quarry = not is_own and has(board.utilizers, at)
    match decision.kind:
        case "work" if is_own:
            return "work-first"
        case "moves" | "operations" if is_own:
            return "moved" if has(board.moved, at) else None if state.left else "no-moves"
        case "moves" if is_quarry and state.left and not has(around(board.allies), at):
            return "out-of-reach"
        case "attacks" | "counterattacks" if is_own:
            return "fired" if has(board.fired, at) else "no-target"
        case "counterattacks" if is_quarry:
            return "not-beside"
    return None


def things(moment: Moment, overlay: Overlay) -> list[Thing]:
    """All that is drawn on the map, but for the cells that do something when they are tapped."""
    found = {site.cell: Thing(site.cell, site) for site in moment.view.position.sites}
    for cell, piece in overlay.stacked:
        thing = found.get(cell, Thing(cell, None))
        found[cell] = thing._replace(pieces=(piece, *thing.pieces), hindrance=_hindrance(moment, cell, piece))
    lit = {spot.cell for spot in overlay.spots}
    return [thing for cell, thing in found.items() if cell not in lit]


def has_motherships(rules: Rules) -> bool:
    return any(kind in rules.box for kind in MOTHERSHIPS)


def about_site(rules: Rules, site: Site) -> list[Message]:
    jumps = "jumps" in rules.box
    between = Message("Any ship can jump between portals.")
    match site.kind:
        case "blue-portal":
            lead = Message("Blue portal {number}. The Utilizers come in here.", number=site.number)
            return [lead, between, LOST_ON(risk=rules.blue_risk)] if jumps else [lead]
        case "red-portal":
            return [Message("A red portal."), *([between, LOST_ON(risk=rules.red_risk)] if jumps else [IN_THE_WAY])]
        case "purple" if jumps:
            return [Message("A neutral purple planet. The Utilizers come in here, unless an enemy ship is next to it.")]
    settling = Message("A lost colony can be settled here.")
    return [Message("A neutral planet."), settling if "cards" in rules.box else IN_THE_WAY]


def _about_utilizers_piece(kit: Kit, piece: str) -> Iterator[Message | str]:
    rules = kit.rules
    if piece == "block":
        yield Message(
            "A block of scrap. The Utilizers make {ships, plural, one {# ship} other {# ships}} of it. A "
            "Civilization's ship destroys it by flying onto it.",
            ships=rules.unpacked_ships,
        )
        if has_motherships(rules):
            yield Message("A chain of {chain} can become a mothership.", chain=rules.chain)
    elif piece in MOTHERSHIPS:
        yield Message("{name}.", name=LABELS[piece])
        yield next((role_text(kit, role) for role in ROLES if role == piece), Message("It acts as any of the others."))
        yield Message(
            "It takes {count, plural, one {# ship} other {# ships}} next to it, and a roll of {need} or more.",
            count=rules.mothership_attackers,
            need=counterattack(
                rules, "universal" if piece == "universal" else "mothership", rules.mothership_attackers
            ).need,
        )
    else:
        yield Message(
            "A Utilizer ship. It is destroyed on {lone} or more if it is alone, and on {grouped} or more if it "
            "touches another.",
            lone=rules.counter_need.lone,
            grouped=rules.counter_need.grouped,
        )


def about_piece(kit: Kit, state: State, seats: Names, piece: str) -> list[Message | str]:
    seat, kind, rules = seat_of(piece), kind_of(piece), kit.rules
    if seat is None:
        return list(_about_utilizers_piece(kit, piece))
    if kind == "base":
        return [Message("A base gives +1 defence to its planet.")]
    found: list[Message | str] = [Message("{player}'s {piece}.", player=seats[seat], piece=noun(piece))]
    if kind in ("ship", "cruiser"):
        found.append(Message("It moves, and then attacks a Utilizer next to it."))
    else:
        found.append(Message("A ship next to it guards it."))
        found += [Message("Its owner's ships jump from it and to it.")] if "jumps" in rules.box else []
    if kind == "cruiser":
        found.append(Message("It has +1 attack and +{defence} defence.", defence=rules.cruiser_defence))
    is_union_ship = kind == "ship" and state.board.nation_in(seat).card.is_union
    target = "union-ship" if is_union_ship else next(target for target in rules.targets if target == kind)
    attack = Message("To attack it, {count, plural, one {# Utilizer} other {# Utilizers}} must be next to it.")
    return [*found, attack(count=rules.targets[target].attackers)]


def about(kit: Kit, state: State, seats: Names, thing: Thing) -> str:
    """Of the state it reads only what never changes, so that its words can be kept."""
    sentences: Sequence[Message | str] = [
        *([HINDRANCES[thing.hindrance]] if thing.hindrance else []),
        *(sentence for piece in thing.pieces for sentence in about_piece(kit, state, seats, piece)),
        *(about_site(kit.rules, thing.site) if thing.site and not thing.pieces else []),
    ]
    return " ".join(map(str, sentences))
