"""A hint: what a bot would do next in this seat, what that risks, and why."""

from msgspec.structs import replace

from companion.engine.protocol import Action
from companion.games.utilizers.tracked import actions as step
from companion.games.utilizers.tracked import attacks, moves
from companion.games.utilizers.tracked.layout import piece_on
from companion.games.utilizers.tracked.state import Moving, State
from companion.web.games.utilizers.wording import play, rolls
from companion.web.games.utilizers.wording.pieces import noun
from companion.web.games.utilizers.wording.reasons import reason
from companion.web.hints import Hint
from components.dice import SIDES, percent
from components.language import Message
from components.utilizers.hexes import BY_NAME, NAME, cells, has, names
from components.utilizers.model import Kit
from components.utilizers.words import TECHNOLOGY_NAMES

# By the phase.
ENDING_IT = {
    "operations": Message("End your operations."),
    "reinforcement": Message("Bring no more reinforcements."),
    "work": Message("Give no work order."),
    "moves": Message("End your moves."),
}


def hint(kit: Kit, state: State, seat: int, steps: list[step.Step]) -> Hint:
    last = steps[-1]
    if isinstance(last, step.Go):
        text, *notes = _move(kit, state, steps, BY_NAME[last.cell])
    elif isinstance(last, step.Attack):
        text, *notes = _attack(kit, state, seat, last)
    else:
        text, notes = _other_step(state, last), []
    # The reasons are left off, so that the history does not tell them as a bot's.
    actions: list[Action] = [replace(each, why=None, about=None) for each in steps]
    return Hint(text, [*notes, reason(last.why, last.about) or _plain_reason(state, last)], actions)


def _move(kit: Kit, state: State, steps: list[step.Step], to: int) -> list[Message]:
    begun = Moving(BY_NAME[steps[0].cell]) if isinstance(steps[0], step.Select) else state.tasks[0]
    assert isinstance(begun, Moving)
    cargo = begun.cargo | cells(BY_NAME[each.cell] for each in steps if isinstance(each, step.Load))
    ways = moves.reach(kit, state, begun.start, cargo)
    notes = play.cargo(names(cargo & state.board.blocks), names(cargo & state.board.ships))
    if risk := ways.risk(kit.rules, to):
        text = Message("Jump the {piece} on {start} to {cell}, through the portals.")
        notes += [rolls.LOST_ON(risk=risk), Message("That is a risk of {chance}.", chance=percent(risk / SIDES))]
    elif has(ways.flown, to):
        text = Message("Take the {piece} on {start} to {cell}.")
    else:
        text = Message("Jump the {piece} on {start} to {cell}, from planet to planet.")
    return [text(piece=noun(piece_on(state.board, begun.start)), start=NAME[begun.start], cell=NAME[to]), *notes]


def _attack(kit: Kit, state: State, seat: int, attack: step.Attack) -> list[Message]:
    target = BY_NAME[attack.target]
    need = next(
        each.need
        for each in attacks.possible(kit, state, seat)
        if (each.target, names(each.attackers)) == (target, attack.ships)
    )
    text = Message("Attack the {piece} on {cell}, from {cells}.")
    piece = noun(piece_on(state.board, target))
    return [text(piece=piece, cell=attack.target, cells=attack.ships), rolls.odds(need.need, need.chance)]


def _other_step(state: State, action: step.Step) -> Message:
    match action:
        case step.Place(cell):
            return Message("Put it on {cell}.", cell=cell)
        case step.Pick(kind):
            return Message("Choose the {piece}.", piece=noun(kind))
        case step.TakeRole(role):
            return Message("Give the Universal the role of the {piece}.", piece=noun(role))
        case step.Enter(cell):
            return Message("Enter a ship on {cell}.", cell=cell)
        case step.Scrap(cell, other):
            return Message("Scrap the ships on {cell} and {other}.", cell=cell, other=other)
        case step.Build(blocks):
            return Message("Build a mothership from the blocks on {cells}.", cells=blocks)
        case step.Work(order, cell):
            return Message("Put a new {piece} on {cell}.", piece=noun(order), cell=cell)
        case step.Research(technology):
            return Message("Research {technology}.", technology=TECHNOLOGY_NAMES[technology])
        case step.Relocate(start, cell):
            return Message("Move your marker from {start} to {cell}.", start=start, cell=cell)
    return ENDING_IT.get(state.phase) or Message("Make no more attacks.")


def _plain_reason(state: State, action: step.Step) -> Message:
    """For the steps to which a bot puts no reason of its own."""
    match action:
        case step.Attack():
            return Message("A miss costs nothing, and no other attack is better to make first.")
        case step.Done() if state.phase == "work":
            return Message("No order is worth its price now.")
        case step.Done():
            return Message("Nothing that is left gains more than it would put at risk.")
        case step.Build():
            return Message("Each mothership brings two of the goals nearer.")
        case step.Place() if state.phase == "set-up":
            return Message("It is near a blue portal, where the Utilizers come in.")
        case step.Pick() if not state.round:
            return Message("Any of them can win. This one is a sound start.")
    return Message("Of all the choices, it leaves the Utilizers best placed.")
