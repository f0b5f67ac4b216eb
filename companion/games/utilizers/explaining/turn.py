"""The whole account of a map: the turn that leads to it, what that assumes, and what no turn explains."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from msgspec import to_builtins

from companion.engine.protocol import Action
from companion.games.utilizers.explaining import civilization, hits, maps, orders
from companion.games.utilizers.explaining.findings import Finding, Hit, Misplaced, Researched, Slip, Step
from companion.games.utilizers.explaining.line import SUCCESS, Line
from companion.games.utilizers.explaining.maps import Map
from companion.games.utilizers.tracked.actions import Attack, Done, Research
from companion.games.utilizers.tracked.played import Answer, Played
from companion.games.utilizers.tracked.referee import Tracked
from companion.games.utilizers.tracked.state import CIVILIZATIONS_PHASES, State
from components.utilizers.hexes import BY_NAME, cells
from components.utilizers.model import Kit

HYPERLASER = Research("hyperlaser")


class Told(NamedTuple):
    """What the players have said of the turn, beyond the map."""

    # The work orders that left no sign, by seat.
    orders: Mapping[int, Action] = {}
    # The assumptions that are not so.
    denied: Collection[str] = ()
    # Whether those whose pieces are as they were have had their turns too.
    all_have_played: bool = False
    attacks_are_to_come: bool = False


class Explanation(NamedTuple):
    answers: tuple[tuple[int, Action], ...]
    steps: list[Step]
    slips: list[Slip]
    # For each seat whose work order left no sign on the map, what it may have been other than none.
    unseen_orders: dict[int, list[Research]]
    # The people of whose turns the map shows nothing, and who still play.
    still_to_play: list[int]
    # Hits that cannot be entered until every Civilization has moved.
    early_hits: Sequence[Hit]
    # Whether it ends the attacks while a ship could still fire.
    forgoes_attacks: bool

    @property
    def assumptions(self) -> list[Step]:
        return [step for step in self.steps if step.assumption]

    @property
    def played(self) -> Played:
        """If there are slips, this overrules the rules."""
        return Played(tuple(Answer(seat, to_builtins(action)) for seat, action in self.answers))


def can_explain(state: State) -> bool:
    return state.phase in CIVILIZATIONS_PHASES and not state.tasks and not state.result


def explain(kit: Kit, state: State, seen: Map, people: Collection[int], told: Told) -> Explanation:
    """The turn of these people's Civilizations, up to where somebody else must play. The map must be a possible one."""
    found = _explain(kit, state, seen, people, told)
    for seat, possible in found.unseen_orders.items() if found.slips else ():
        # It is the one order that shows only in the attacks, which are worked out before the orders.
        if HYPERLASER in possible:
            armed = _explain(kit, state, seen, people, told._replace(orders={**told.orders, seat: HYPERLASER}))
            if len(armed.slips) < len(found.slips):
                return armed._replace(steps=[_as_assumed(step, seat) for step in armed.steps])
    return found


def _as_assumed(step: Step, seat: int) -> Step:
    if isinstance(step, Researched) and step.seat == seat:
        return replace(step, assumption=orders.research_name(seat, step.technology))
    return step


def _with_research(state: State, given: Mapping[int, Action]) -> State:
    after = state.copy()
    for seat, order in given.items():
        if isinstance(order, Research):
            after.board.nation_in(seat).technologies += (order.technology,)
    return after


def _explain(kit: Kit, state: State, seen: Map, people: Collection[int], told: Told) -> Explanation:
    movers, still_to_play = _movers(state, seen, people, told)
    attackers = [seat for seat in people if state.mover or seat not in state.resting]
    struck = hits.likeliest_hits(kit, _with_research(state, told.orders), seen, attackers, told.denied)
    mislaid = [*struck.slips, *_mislaid(state, seen, movers)]
    found: list[Finding] = [*mislaid]
    line = Line(Tracked(kit), state)
    # A piece that is not on the table was in nobody's way.
    teller = movers[0] if movers else attackers[0]
    line = _with_map(line, teller, _without(state.board.layers(), mislaid))
    before_hits = maps.put_right(seen, struck.hits)
    unseen_orders = {}
    for seat in movers:
        account = civilization.account(line, seen, told.orders.get(seat), told.denied)
        found += account.findings
        if account.unseen_orders:
            unseen_orders[seat] = account.unseen_orders
        line = _with_map(account.line, seat, before_hits) if seat == movers[-1] else account.line
        line = line.after(seat, Done())
        if line.state.result:
            break
    if not movers:
        line = _with_map(line, teller, before_hits)
    early_hits = struck.hits if line.state.mover else ()
    if not early_hits:
        found += struck.hits
        line = _with_hits(line, struck.hits)
    line, forgoes = (line, False) if told.attacks_are_to_come else _with_attacks_ended(line, people)
    steps = [each for each in found if isinstance(each, Step)]
    slips = [each for each in found if isinstance(each, Slip)]
    return Explanation(line.answers, steps, slips, unseen_orders, still_to_play, early_hits, forgoes)


def _movers(state: State, seen: Map, people: Collection[int], told: Told) -> tuple[list[int], list[int]]:
    """The people who play next, up to the last whose pieces have changed, and the people who come after them."""
    if not state.mover:
        return [], []
    in_a_row = []
    for nation in state.board.nations[state.nation :]:
        if nation.seat not in people:
            break
        in_a_row.append(nation)
    played = len(in_a_row) if told.all_have_played else 1
    for number, nation in enumerate(in_a_row, 1):
        own = nation.layers()
        # A gift is no sign that its receiver has played.
        gifts = seen.get(f"colony-{nation.seat}", 0) & state.board.settled & ~nation.colonies
        if any(seen.get(piece, 0) & ~gifts != layer for piece, layer in own.items()):
            played = max(played, number)
    seats = [nation.seat for nation in in_a_row]
    return seats[:played], seats[played:]


def _mislaid(state: State, seen: Map, movers: Collection[int]) -> list[Misplaced]:
    """Among the blocks, and the pieces of the Civilizations that have not moved in this photo."""
    before = state.board.layers()
    wanted = dict(seen)
    moving = [state.board.nation_in(seat) for seat in movers]
    for nation in moving:
        before["block"] &= ~(seen.get(f"ship-{nation.seat}", 0) | seen.get(f"cruiser-{nation.seat}", 0))
    others = [nation for nation in state.board.nations if nation.seat not in movers]
    for receiver in others:
        for giver in moving:
            wanted[f"colony-{receiver.seat}"] = wanted.get(f"colony-{receiver.seat}", 0) & ~giver.colonies
    return maps.differences(before, wanted, ["block", *(piece for nation in others for piece in nation.layers())])


def _without(layers: Map, slips: Sequence[Misplaced]) -> Map:
    """A base goes with its marker."""
    gone = {
        piece: cells(BY_NAME[slip.start] for slip in slips if slip.piece == piece and slip.start) for piece in layers
    }
    left = {piece: layer & ~gone[piece] for piece, layer in layers.items()}
    if not any(left.get(piece) for piece in hits.UTILIZERS):
        # With none at all the game would end before the turn.
        left |= {piece: layers[piece] for piece in hits.UTILIZERS if piece in layers}
    standing = maps.taken({piece: layer for piece, layer in left.items() if not piece.startswith("base")})
    return {piece: layer & standing for piece, layer in left.items()}


def _with_map(line: Line, seat: int, layers: Map) -> Line:
    correction = maps.position(layers)
    return line if correction == maps.position(line.state.board.layers()) else line.after(seat, correction)


def _with_hits(line: Line, struck: Sequence[Hit]) -> Line:
    for hit in struck:
        if hit.start and not line.state.result:
            line = line.after(hit.seat, Attack(hit.start, hit.attackers)).rolled(hit.seat, SUCCESS)
    return line


def _with_attacks_ended(line: Line, people: Collection[int]) -> tuple[Line, bool]:
    """Also gives whether anybody could still have attacked."""
    forgoes = False
    for seat in people:
        if line.state.phase == "counterattacks" and line.legal(seat):
            line = line.after(seat, Done())
            forgoes = True
    return line, forgoes
