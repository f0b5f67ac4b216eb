"""The coach: the rules that matter at this moment, the most pressing first."""

from collections.abc import Iterator

from companion.games.utilizers.assist import events as assisted
from companion.games.utilizers.events import Ends
from companion.games.utilizers.tracked import events as told
from companion.games.utilizers.tracked import moves, treasury
from companion.games.utilizers.tracked.actions import Build, Enter, Select
from companion.games.utilizers.tracked.board import Nation
from companion.games.utilizers.tracked.motherships import longest_chain
from companion.games.utilizers.tracked.state import State
from companion.games.utilizers.tracked.view import View
from companion.web.games.utilizers.about import has_motherships
from companion.web.games.utilizers.wording.phrasebook import RULES
from companion.web.screens import Moment
from companion.web.teaching import Tip
from components.language import Message
from components.utilizers.hexes import BY_NAME, around, next_to_at_least
from components.utilizers.model import Kit, Rules


def _at_work(kit: Kit, state: State, nation: Nation) -> Iterator[Tip]:
    text = Message("Your planets pay credits each turn. Spend them on one work order, or save up. Then you move.")
    yield Tip("work-order", text, RULES[told.Works])
    if treasury.lost_planets(kit, nation):
        text = Message("A plundered planet lowers your income. With a ship next to a neutral planet, settle that one.")
        yield Tip("resettle", text, RULES[told.Works])
    yield from _dangers(kit.rules, state, nation)


def _dangers(rules: Rules, state: State, nation: Nation) -> Iterator[Tip]:
    board = state.board
    if nation.planets & next_to_at_least(2, board.utilizers):
        text = Message(
            "A raid is gathering: {count, plural, one {# Utilizer} other {# Utilizers}} next to a colony can plunder "
            "it. Thin them out, and keep a ship beside it as a guard.",
            count=rules.targets["colony"].attackers,
        )
        yield Tip("raid", text, RULES[assisted.Plunders])
    if nation.ships & around(board.utilizers):
        text = Message(
            "{count, plural, one {# Utilizer} other {# Utilizers}} next to your ship can attack it. Do not "
            "leave it where more can gather.",
            count=rules.targets["union-ship" if nation.card.is_union else "ship"].attackers,
        )
        yield Tip("surrounded", text, RULES[assisted.Plunders])
    if has_motherships(rules) and longest_chain(board.blocks) >= rules.chain - 1:
        text = Message(
            "{count, plural, one {# block} other {# touching blocks}} can become a mothership. Fly onto one to break "
            "the chain.",
            count=rules.chain,
        )
        yield Tip("chain", text, RULES[told.Builds])
    if board.reserve:
        text = Message(
            "Ships from their reserve come in by a blue portal, fly up to "
            "{count, plural, one {# cell} other {# cells}}, and can attack at once.",
            count=rules.entry_move,
        )
        yield Tip("entries", text, RULES[assisted.Plunders])
    if rules.reinforcement[state.opponents - 1] and not state.deck:
        text = Message("Each turn, new Utilizers arrive next to the blue portals. They can attack at once.")
        yield Tip("reinforcements", text, RULES[told.Reinforces])
    text = Message("The bars under the map show how near the end is. Tap them, or anything on the map, to learn more.")
    yield Tip("goal", text, RULES[Ends])


def _in_the_moves(moment: Moment, state: State, nation: Nation) -> Iterator[Tip]:
    rules, board = moment.kit.rules, state.board
    ready = [BY_NAME[action.cell] for action in moment.actions if isinstance(action, Select)]
    ways = [moves.reach(moment.kit, state, cell) for cell in ready]
    near_enemy = around(board.utilizers)
    text = Message(
        "Fly up to {count, plural, one {# cell} other {# cells}}. End next to a Utilizer, on a bright cell, to attack "
        "it after your moves.",
        count=rules.move,
    )
    yield Tip("fly", text, RULES[told.Hops])
    if rules.goals and rules.goals.convoy:
        text = Message(
            "Your cruisers must reach the golden row {row}, in the south. Clear their way with your other ships.",
            row=rules.goals.convoy_row,
        )
        yield Tip("convoy", text)
    if any(way.safe_jumps & near_enemy for way in ways):
        text = Message("Dashed green cells are safe jumps: from beside one of your planets to beside another.")
        yield Tip("hop", text, RULES[told.Hops])
    if any(way.flown & board.blocks for way in ways):
        text = Message("Blocks become Utilizer ships. Fly onto one to destroy it, though that ship then cannot attack.")
        yield Tip("block", text, RULES[told.Builds])
    if any(way.anywhere & around(board.mothership_cells) for way in ways):
        text = Message(
            "A mothership can be attacked only by {count, plural, one {# ship} other {# ships together}}.",
            count=rules.mothership_attackers,
        )
        yield Tip("mothership", text, RULES[assisted.Destroyed])
    if any(way.blue_jumps & near_enemy for way in ways):
        text = Message("A cell with a percentage is a jump through the portals. That is the ship's chance of arriving.")
        yield Tip("portal", text, RULES[told.Jumped])
    yield from _dangers(rules, state, nation)


def _counterattack(rules: Rules) -> Tip:
    text = Message(
        "Each ship attacks once, with one die. A lone Utilizer falls on {lone} or more, and one that touches another "
        "on {grouped} or more.",
        lone=rules.counter_need.lone,
        grouped=rules.counter_need.grouped,
    )
    return Tip("counterattack", text, RULES[assisted.Destroyed])


def _in_operations(moment: Moment, state: State) -> Iterator[Tip]:
    rules = moment.kit.rules
    text = Message("A point of logistics moves one ship. The bar under the map shows how near you are to winning.")
    yield Tip("logistics", text, RULES[told.Builds])
    if any(isinstance(action, Build) for action in moment.actions):
        yield Tip("build", Message("Your chain of blocks can become a mothership, at no cost."), RULES[told.Builds])
    if any(isinstance(action, Enter) for action in moment.actions):
        text = Message("Ships from the reserve enter by a blue portal or a neutral purple planet, and may attack.")
        yield Tip("enter", text, RULES[told.Builds])
    if state.board.blocks:
        text = Message(
            "Fly onto a block to add {ships, plural, one {# ship} other {# ships}} to the reserve.",
            ships=rules.unpacked_ships,
        )
        yield Tip("unpack", text, RULES[told.Builds])
    if state.board.blocks and has_motherships(rules):
        text = Message("A moving ship can tow blocks. A chain of {chain} becomes a mothership.", chain=rules.chain)
        yield Tip("tow", text, RULES[told.Builds])


def _surrounding(rules: Rules) -> Tip:
    text = Message(
        "You attack by surrounding: {ship} for a ship, and {colony} for a colony. Each attacker more lowers the need "
        "by one.",
        ship=rules.targets["ship"].attackers,
        colony=rules.targets["colony"].attackers,
    )
    return Tip("surround", text, RULES[assisted.Plunders])


def tips(moment: Moment) -> list[Tip]:
    if not isinstance(moment.view, View) or not moment.decision:
        return []
    state, rules = moment.view.position, moment.kit.rules
    match moment.decision.kind:
        case "work" if state.mover:
            return list(_at_work(moment.kit, state, state.mover))
        case "moves" if state.mover:
            return list(_in_the_moves(moment, state, state.mover))
        case "counterattacks":
            return [_counterattack(rules)]
        case "operations":
            return list(_in_operations(moment, state))
        case "attacks":
            return [_surrounding(rules)]
        case "drop":
            text = Message("New pieces go on the empty cells nearest their source. You choose among equals.")
            return [Tip("nearest", text, RULES[told.Income])]
    return []
