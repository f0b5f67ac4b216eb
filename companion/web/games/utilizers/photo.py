"""What a phone shows between taking a photo and entering it: cells in doubt, slips, rolls, and then the whole turn."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from msgspec import to_builtins

from companion.engine.protocol import Action, RuleError
from companion.games.utilizers.explaining import maps, set_up, turn
from companion.games.utilizers.explaining.findings import (
    CannotLie,
    Finding,
    Flight,
    LongFlight,
    Loss,
    Misplaced,
    Order,
    Slip,
    Step,
    TooManyMoves,
    is_roll,
)
from companion.games.utilizers.explaining.maps import Map
from companion.games.utilizers.explaining.turn import Explanation, Told
from companion.games.utilizers.refusals import check_fleet
from companion.games.utilizers.tracked import layout
from companion.games.utilizers.tracked.actions import Done, Research
from companion.web.games.utilizers import photo_cells, photo_lines
from companion.web.games.utilizers.photo_cells import Question
from companion.web.games.utilizers.photo_lines import DENIED, Line
from companion.web.screens import Moment
from components.language import Message

Picks = Mapping[str, str]


class Choice(NamedTuple):
    """An answer about a work order that left no sign. With no action, there is more to ask."""

    name: str
    pick: Picks
    action: Any


class Photo(NamedTuple):
    stage: Literal["question", "impossible", "slips", "rolls", "turn", "map"]
    seen: Map
    lines: Sequence[Line] = ()
    question: Question | None = None
    # Why these pieces cannot lie on a map at all.
    problem: Message | None = None
    # What says that the slips have been put right, if that needs no new photo, and what goes on to the next stage.
    put_right: Picks = {}
    accept: Picks = {}
    # The seat whose order must be asked, and what enters the turn.
    asking: int | None = None
    choices: Sequence[Choice] = ()
    still_to_play: Sequence[int] = ()
    # Whether the turn ends attacks that could still be made, and whether it could stop short of that.
    forgoes_attacks: bool = False
    may_stop_before_attacks: bool = False
    overrules: bool = False

    @property
    def correction(self) -> Any:
        return to_builtins(maps.position(self.seen))


def takes_turn(moment: Moment) -> bool:
    """Whether a photo would now be read as the Civilizations' turn."""
    view = moment.view
    return moment.decision is not None and moment.decision.seat != view.utilizers and turn.can_explain(view.position)


def photo(moment: Moment) -> Photo | None:
    answered = photo_cells.answered(moment) if moment.seated and not moment.view.result else None
    if not answered:
        return None
    seen, doubtful = answered
    state = moment.view.position
    if doubtful:
        return Photo("question", seen, question=photo_cells.question(state, seen, doubtful))
    if astray := maps.on_wrong_ground(state, seen):
        return _objecting(moment, seen, astray)._replace(stage="impossible")
    if problem := _problem(moment, seen):
        return Photo("impossible", seen, problem=problem)
    if moment.picks.get("photo-as") != "correction" and takes_turn(moment):
        return _turn(moment, seen)
    slips = set_up.slips(moment.kit, state, seen) if state.phase == "set-up" else []
    if slips and moment.picks.get("overruled") != _signature(slips):
        return _objecting(moment, seen, slips)
    changes = maps.differences(
        state.board.layers(), seen, sorted(seen, key=lambda piece: layout.seat_of(piece) is None)
    )
    return Photo("map", seen, [photo_lines.change(change, seen) for change in changes], overrules=bool(slips))


def _problem(moment: Moment, seen: Map) -> Message | None:
    state = moment.view.position
    try:
        layout.set_all(state.terrain, state.board.copy(), maps.position(seen).pieces)
        check_fleet(moment.kit, seen["ship"].bit_count(), 0)
    except RuleError as error:
        return error.message
    return None


def _signature(findings: Sequence[Finding]) -> str:
    """A pick that accepts these holds for no others."""
    return " ".join(f"{type(each).__name__}:{each.start or ''}-{each.cell or ''}" for each in findings)


def _objecting(moment: Moment, seen: Map, slips: Sequence[Slip]) -> Photo:
    found = Photo("slips", seen, photo_lines.objections(slips, seen), accept={"overruled": _signature(slips)})
    has_place = all(isinstance(slip, Misplaced) or (isinstance(slip, CannotLie) and slip.start) for slip in slips)
    restored = maps.put_right(seen, slips) if has_place else None
    if not restored or _problem(moment, restored):
        return found
    cells = [cell for slip in slips for cell in (slip.start, slip.cell) if cell]
    return found._replace(put_right=photo_cells.picks_for(restored, cells))


def _turn(moment: Moment, seen: Map) -> Photo:
    state = moment.view.position
    picks = moment.picks
    people = [seat for seat, bot in enumerate(moment.bots) if not bot and seat != state.utilizers]
    denied = [name.removeprefix(DENIED) for name in picks if name.startswith(DENIED)]
    told = Told({}, denied, all_have_played="all-played" in picks, attacks_are_to_come="before-attacks" in picks)

    def explain(orders: Mapping[int, Action]) -> Explanation:
        return turn.explain(moment.kit, state, seen, people, told._replace(orders=orders))

    explanation = explain({})
    named = _named_orders(picks.get, explanation)
    if named:
        explanation = explain(named)

    def asked(step: Step) -> Line:
        """Two legal moves can look just like one that is too long, so that is named too."""
        if type(step) not in (Order, Flight):
            return photo_lines.question(step)
        other = turn.explain(moment.kit, state, seen, people, told._replace(denied=[*denied, str(step.assumption)]))
        too_long = (slip for slip in other.slips if isinstance(slip, LongFlight) and slip not in explanation.slips)
        return photo_lines.question(step, next(too_long, None))

    questions = {step: asked(step) for step in explanation.assumptions}
    is_confirmed = picks.get("confirmed") == _signature(explanation.assumptions)
    rolls = Photo("rolls", seen, [*questions.values()], accept={"confirmed": _signature(explanation.assumptions)})
    if not is_confirmed and _blame_hangs_on_a_loss(explanation):
        return rolls
    if explanation.slips and picks.get("overruled") != _signature(explanation.slips):
        objecting = _objecting(moment, seen, explanation.slips)
        return objecting._replace(lines=[*objecting.lines, *([] if is_confirmed else questions.values())])
    if not is_confirmed and any(map(is_roll, explanation.assumptions)):
        return rolls
    asking, choices = _choices(explanation, lambda order: explain({**named, **order}))
    return Photo(
        "turn",
        seen,
        _whole_turn(explanation, seen, {} if is_confirmed else questions),
        asking=asking,
        choices=choices,
        still_to_play=explanation.still_to_play,
        forgoes_attacks=explanation.forgoes_attacks,
        may_stop_before_attacks=bool(state.mover or explanation.steps),
        overrules=bool(explanation.slips),
    )


def _blame_hangs_on_a_loss(explanation: Explanation) -> bool:
    """A ship that was knocked off is no move, so that is asked before the moves are counted."""
    is_lost = any(isinstance(step, Loss) for step in explanation.steps)
    return is_lost and any(isinstance(slip, TooManyMoves) for slip in explanation.slips)


def _whole_turn(explanation: Explanation, seen: Map, questions: Mapping[Step, Line]) -> list[Line]:
    """A slip that has been overruled is told as a plain change."""
    return [
        *(questions.get(step) or photo_lines.statement(step, seen) for step in explanation.steps),
        *(photo_lines.change(slip, seen) for slip in explanation.slips if _is_untold(slip, explanation)),
        *map(photo_lines.early_hit, explanation.early_hits),
    ]


def _is_untold(slip: Slip, explanation: Explanation) -> bool:
    return all((step.start, step.cell) != (slip.start, slip.cell) for step in explanation.steps)


def _order_name(order: Action) -> str:
    return order.technology if isinstance(order, Research) else "none"


def _named_orders(picked: Callable[[str], str | None], explanation: Explanation) -> dict[int, Action]:
    return {
        seat: order
        for seat, orders in explanation.unseen_orders.items()
        for order in (Done(), *orders)
        if picked(f"order-{seat}") == _order_name(order)
    }


def _choices(
    shown: Explanation, explain: Callable[[Mapping[int, Action]], Explanation]
) -> tuple[int | None, list[Choice]]:
    """The last question's answers enter the turn, so that asking costs no tap of its own."""
    if not shown.unseen_orders:
        return None, [Choice("", {}, to_builtins(shown.played))]
    (seat, orders), *others = shown.unseen_orders.items()
    choices = []
    for order in (Done(), *orders):
        after = None if others else shown if isinstance(order, Done) else explain({seat: order})
        # With another order the account may be another, which has to be shown first.
        is_as_shown = after and (after.assumptions, after.slips) == (shown.assumptions, shown.slips)
        action = to_builtins(after.played) if after and is_as_shown else None
        choices.append(Choice(_order_name(order), {f"order-{seat}": _order_name(order)}, action))
    return seat, choices
