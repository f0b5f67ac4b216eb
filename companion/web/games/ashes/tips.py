"""The coach's tips: the rules that matter to the deciding seat, the most pressing first."""

from collections.abc import Iterator

from companion.games.ashes.assist.state import Position
from companion.games.ashes.tracked.actions import Conquer
from companion.games.ashes.tracked.view import View
from companion.web.games.ashes.standings import progress
from companion.web.screens import Moment
from companion.web.teaching import Tip
from components.ashes.model import Kit
from components.ashes.words import ships
from components.language import Message, kit_text

MOVES = "make-one-move"
# By the kind of decision.
SURVIVORS = {
    "reinforce": Tip(
        "reinforce",
        Message("Beaten neutral ships join another neutral planet. Put them in a rival's way, and not in yours."),
        "after-the-battle",
    ),
    "retreat": Tip(
        "retreat",
        Message(
            "The loser's survivors go to home planets, and not back to a colony. With no home planet they are lost."
        ),
        "after-the-battle",
    ),
}
FOUND = Tip(
    "found",
    Message("Only colonies count and can attack, but they can be attacked too. Founding draws no new card."),
    MOVES,
)
ATTACK = Tip(
    "attack",
    Message("A colony can attack planets one step away. Dotted lines lead to them, and each shows your chance."),
    MOVES,
)
EXCHANGE = Tip(
    "exchange",
    Message("Think twice before you found your last home planet. Exchanging it is the only way to get new ones."),
    MOVES,
)
REVOLT = Tip(
    "revolt", Message("A planet with no ship revolts, and turns neutral. Leave one behind."), "revolts-and-the-battle"
)
REORGANISE = Tip(
    "reorganise",
    Message("Ships at home cannot attack. Reorganise to bring them to a colony, over any distance."),
    MOVES,
)
THREAT = Tip(
    "threat",
    Message("A rival needs just one more planet: its place has red corners. Take that, or a planet of their set."),
    "winning",
)


def _goal(kit: Kit) -> Tip:
    text = Message(
        "To win, have colonies on a whole row of the chart, "
        "or on {count, plural, one {# planet} other {# planets}} of one column."
    )
    return Tip("goal", text(count=kit.rules.digit_planets), "winning")


def _battle(kit: Kit) -> Tip:
    text = Message(
        "Each ship rolls a die, and you need the greater sum. "
        "Win or lose, every {pips, plural, one {# pip} other {# pips}} destroy an enemy ship."
    )
    return Tip("battle", text(pips=kit.rules.pips_per_hit), "battles")


def _production(kit: Kit) -> Tip:
    text = Message("At the start of your turn, each of your planets builds {ships}. Then you make one move.")
    return Tip("produce", text(ships=ships(kit.rules.production)), "produce")


def _drawing(kit: Kit) -> Tip:
    text = Message(
        "After an exchange, draw until you have {count, plural, one {# home planet} other {# home planets}}. "
        "Each added one has 1 ship."
    )
    return Tip("drawing", text(count=kit.rules.home_planets), MOVES)


def _limit(kit: Kit) -> Tip:
    text = Message("A planet holds {times} times its population in ships. One that is full builds no more.")
    return Tip("limit", text(times=kit.rules.ships_per_population), "the-planets")


def _for_a_move(moment: Moment, view: View, seat: int) -> Iterator[Tip]:
    kit: Kit = moment.kit
    own = view.players[seat]
    chosen = moment.picks.number("card")
    targets = {action.target for action in moment.actions if isinstance(action, Conquer)}
    if moment.picks.get("move") == "reorganise":
        yield from (REVOLT, _limit(kit))
    elif chosen in targets:
        yield from (_battle(kit), REVOLT)
    elif chosen in view.homes:
        yield EXCHANGE if len(view.homes) == 1 else FOUND
    elif chosen is None:
        yield _goal(kit)
        rivals = [progress(kit, other, each.colonies) for other, each in enumerate(view.players) if other != seat]
        matters = (
            (any(rival.near for rival in rivals), THREAT),
            (targets, ATTACK),
            (view.round > 1, _production(kit)),
            (len(view.homes) == 1 and view.deck, EXCHANGE),
            (own.colonies and own.fleet > kit.rules.largest_attack, REORGANISE),
            (any(view.worlds[card].ships == kit.limit(card) for card in own.colonies), _limit(kit)),
        )
        yield from (tip for does_matter, tip in matters if does_matter)
        yield from (
            Tip(
                rule.id,
                Message("{name}: {rule}", name=kit_text(rule.name), rule=rule.words(kit.rules)),
                "advanced-rules",
            )
            for rule in kit.advanced
            if rule.id in view.advanced
        )


def _at_an_assist_table(kit: Kit, view: Position) -> list[Tip]:
    """Its panel words each phase, so these are only the rules that it leaves unsaid."""
    if view.fight or view.attack:
        return [_battle(kit)]
    return {"production": [_limit(kit)], "movement": [_goal(kit), FOUND, _drawing(kit), REORGANISE, REVOLT]}.get(
        view.phase, []
    )


def tips(moment: Moment) -> list[Tip]:
    view: View | Position = moment.view
    decision = moment.decision
    if not decision:
        return []
    if isinstance(view, Position):
        return _at_an_assist_table(moment.kit, view)
    if decision.kind == "move" and view.seat is not None:
        return list(_for_a_move(moment, view, view.seat))
    return [SURVIVORS[decision.kind]] if decision.kind in SURVIVORS else []
