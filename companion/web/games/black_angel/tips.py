"""The coach: the rules that matter at this moment, the most pressing first."""

# ruff: noqa: E501 (a tip reads best on one line)

from collections.abc import Iterator

from companion.games.black_angel.assist.state import Position
from companion.games.black_angel.dice import Take
from companion.games.black_angel.tracked import goods, state
from companion.games.black_angel.tracked.actions import Command, Play
from companion.games.black_angel.tracked.view import View
from companion.web.games.black_angel.choosing import Choice, choice_at
from companion.web.screens import Moment
from companion.web.teaching import Tip
from components.black_angel.model import ABOARD, COMMAND, Kit, Rules, turned_over
from components.black_angel.words import amount, pips
from components.language import Message

SEQUENCE_B = "sequence-b-roll-reset-advance"
FLIGHTS = "command-a-ship-any-colour"
# By id: the anchor of the whole rule, and the tip.
TIPS: dict[str, tuple[str, Message]] = {
    "turn": ("your-turn", Message("The most points win. In a turn you may play one card, and then you spend one die.")),
    "card": ("you-may-play-a-card", Message("A card at a slot runs that line's technologies of the card's colour. Its own text counts only in space.")),
    "ravager-card": ("you-may-play-a-card", Message("A Ravager card runs all the technologies of a line, whatever their colours.")),
    "die": ("use-the-die", Message("A die does one thing of its colour, once for each pip. You then draw a card of that colour.")),
    "buying": ("take-a-die", Message("You can buy another player's open die for {die_price}. They cannot refuse.")),
    "turning": ("take-a-die", Message("For {turn_price} you can turn your own die over: a 0 becomes a 2, and a 1 a 3.")),
    "penalty": ("the-actions", Message("Whoever uses an action first pays its Ravagers. With {heavy} or more damage it also costs {damage_points}, except Repair.")),
    "flight": (FLIGHTS, Message("A flight lays a card in space, and scores more the further it goes. Each red symbol beside the hex brings a Ravager.")),
    "visit": ("use-a-delegation-any-colour", Message("A permanent delegation acts once for each pip, for anybody. A temporary one acts once, for its owner.")),
    "sequence-b": (SEQUENCE_B, Message("Sequence B rolls new dice, frees your slots and moves the frigate on. Each pip that you leave unused costs a point.")),
    "guard": (SEQUENCE_B, Message("Others can buy your open dice. One guarded die is safe.")),
    "push": ("research-orange", Message("A new technology pushes into a line from its slot. Line up one colour, so that one card runs them all.")),
    "advanced": ("research-orange", Message("An advanced technology takes {advanced_price} and scores at the end: more, if you push it off your grid.")),
    "repair": ("repair-grey", Message("Each cube that you take scores, and becomes debris, which turns dice over.")),
    "destroy": ("destroy-ravagers-green", Message("A destroyed Ravager scores, and joins your hand as a strong card.")),
    "price": ("reading-an-effect", Message("An effect with a price is your choice. Take them in any order, so that one pays for the next.")),
    "posting": (SEQUENCE_B, Message("Each robot on a station gives you one more die of its colour in every sequence B.")),
    "hand-limit": ("draw", Message("You may keep {hand_limit} delegations. Play a card in most turns, so that none is wasted.")),
    "rival": ("the-rival-s-rules", Message("The rival takes the highest open die of its card's colour, yours too, and scores by its pips.")),
    "ending": ("the-end-and-the-score", Message("The end is near. Once the frigate is at Spes or the Ravager deck is empty, that round and one more are played.")),
    "last-round": ("the-end-and-the-score", Message("Dice that are left cost nothing now. At Spes, every {divisor} resting robots, ships and resources score a point.")),
}  # fmt: skip
FOR_TASKS: dict[type, str] = {
    state.Guarding: "guard",
    state.Researching: "push",
    state.Repairing: "repair",
    state.Destroying: "destroy",
    state.Activating: "price",
    state.Posting: "posting",
}
FOR_PHASES = {"turn": ("turn", "buying", "turning", "sequence-b"), "act": ("die", "penalty"), "guard": ("guard",)}
NEAR_THE_END = 2


def _facts(rules: Rules) -> dict[str, object]:
    return {
        "die_price": amount("resource", rules.die_price),
        "turn_price": amount("debris", rules.turn_over_price),
        "heavy": rules.heavy_damage,
        "damage_points": amount("point", rules.damage_points),
        "advanced_price": pips(rules.advanced_price),
        "hand_limit": rules.hand_limit,
        "divisor": rules.bonus_divisor,
    }


def _for_a_die(kit: Kit, choice: Choice, die: state.Spending) -> Iterator[str]:
    if choice.stage in ("flight", "visit"):
        yield choice.stage
        return
    yield "die"
    if choice.take and choice.take.owner == die.seat and turned_over(die.pips) > die.pips:
        yield "turning"
    bays = [ABOARD[die.colour], *[COMMAND[die.colour]] * bool(choice.offered(Command))]
    if die.pips and any(goods.penalties(kit, choice.view, die.seat, bay) for bay in bays):
        yield "penalty"


def _for_a_turn(kit: Kit, choice: Choice, seat: int) -> Iterator[str]:
    player = choice.view.players[seat]
    if choice.stage == "card":
        yield from ["ravager-card"] if choice.picked in kit.ravagers else ["card"]
        return
    if choice.offered(Play):
        yield "turn"
    if len(player.dice) < 2 and not choice.view.clock.last_round:
        yield "sequence-b"
    best = max((die.face for die in player.dice), default=0)
    if any(take.owner != seat and take.face > best for take in choice.offered(Take)):
        yield "buying"


def _tracked(moment: Moment) -> Iterator[str]:
    view: View = moment.view
    choice = choice_at(moment)
    match view.task:
        case _ if choice.die:
            yield from _for_a_die(moment.kit, choice, choice.die)
        case state.Turn(seat):
            yield from _for_a_turn(moment.kit, choice, seat)
        case state.Activating(pieces=pieces) if pieces[0] in moment.kit.delegations:
            return
        case state.Discarding(price_of=None):
            yield "hand-limit"
        case state.Researching() if choice.picked in moment.kit.advanced:
            yield "advanced"
        case task if type(task) in FOR_TASKS:
            yield FOR_TASKS[type(task)]


def _for_the_game(view: View | Position) -> Iterator[str]:
    clock = view.clock
    if clock.round == clock.last_round:
        yield "last-round"
    elif min(clock.to_go, clock.ravager_deck) <= NEAR_THE_END:
        yield "ending"
    if view.rival and view.rival.drawn:
        yield "rival"


def tips(moment: Moment) -> list[Tip]:
    if not moment.decision or moment.decision.chance:
        return []
    view = moment.view
    ids = [*(FOR_PHASES.get(view.phase, ()) if isinstance(view, Position) else _tracked(moment))]
    if moment.decision.kind == "turn" and not moment.picks.narrowing:
        ids += _for_the_game(view)
    facts = _facts(moment.kit.rules)
    return [Tip(id_, TIPS[id_][1](**facts), TIPS[id_][0]) for id_ in ids]
