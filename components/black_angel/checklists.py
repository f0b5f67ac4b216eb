"""The set-up and the turn in short, as the aids, the frigate board and the phones all word them."""

from components.black_angel.model import Kit, Rules
from components.black_angel.space import STRIPS
from components.black_angel.words import amount, amounts, pips
from components.language import Message, tr

# Each step's text by its title, in order.
Steps = dict[str, str]

ACTION_NAMES = {
    "research": Message("Research (orange)"),
    "repair": Message("Repair (grey)"),
    "destroy": Message("Destroy Ravagers (green)"),
    "command": Message("Command a ship"),
    "use": Message("Use a delegation"),
    "salvage": Message("Salvage"),
}
AFTER_LANDING = Message(
    "Add a technology of its colour to the display. Each uncovered symbol beside it brings a Ravager and a cube."
)


def start_stores(rules: Rules) -> list[Message]:
    return amounts([("resource", rules.start_resources), ("debris", rules.start_debris), ("ship", rules.start_ships)])


def set_up(kit: Kit, players: int) -> Steps:
    rules = kit.rules
    return {
        tr("Space"): tr(
            "Lay the {strips} strips in random order, either side up, pointing away from the frigate board. "
            "Stand the frigate on the central hex. Put Spes on the farthest, and the voyage marker on {voyage}.",
            strips=STRIPS,
            voyage=rules.voyage_for(players),
        ),
        tr("Display"): tr(
            "Lay out {ordinary, plural, one {# technology} other {# technologies}} (orange, grey, green in turn) "
            "and {advanced, plural, one {# advanced one} other {# advanced ones}}.",
            ordinary=rules.display,
            advanced=rules.advanced_display,
        ),
        tr("Damage"): tr(
            "Put {cubes, plural, one {# cube} other {# cubes}} on each of the six actions.", cubes=rules.start_damage
        ),
        tr("Ravagers"): tr(
            "Shuffle the deck. {boxed, plural, =0 {} other {Put # in the box unseen. }}"
            "Lay {aboard} on the actions that they name.",
            boxed=rules.boxed_for(players),
            aboard=players * rules.start_ravagers,
        ),
        tr("Boards"): tr(
            "Each player takes a board, lays its starting technologies on the diagonal of its grid, and takes "
            "{stores}.",
            stores=start_stores(rules),
        ),
        tr("Robots"): tr(
            "Each puts 1 robot on each station, and {robots} in the rest area. "
            "With the quick build, markers on your board's tracks count these and your stores.",
            robots=rules.start_robots,
        ),
        tr("Scores"): tr("In turn order, put the discs on {scores} points.", scores=rules.start_scores(players)),
        tr("Hands"): tr("Each draws a delegation card of each colour, and a Ravager card."),
    }


def card_step() -> str:
    return tr(
        "You may play a card into a free slot. "
        "It activates that line's technologies of its colour; a Ravager card, all."
    )


def draw_step(rules: Rules) -> str:
    return tr(
        "Draw a delegation card of that colour. After any turn, hands hold at most {limit}, Ravagers aside.",
        limit=rules.hand_limit,
    )


def sequence_a(rules: Rules) -> Steps:
    return {
        tr("Card"): card_step(),
        tr("Die"): tr(
            "Take one of yours, turned over for {turning} if you like. Or buy an opponent's open die for {price}.",
            turning=amount("debris", rules.turn_over_price),
            price=amount("resource", rules.die_price),
        ),
        tr("Act"): tr("Use it in one of the ways listed, with its colour. Then return it to the supply."),
        tr("Draw"): draw_step(rules),
    }


def sequence_b(rules: Rules) -> Steps:
    return {
        tr("Lose"): tr("Lose the pips of your unused dice in points, and return them."),
        tr("Roll"): tr(
            "Roll a die for each of your robots on a station. You may guard one for {price}.",
            price=amount("resource", rules.guard_price),
        ),
        tr("Discard"): tr("Discard the cards at your slots."),
        tr("Advance"): tr(
            "Move the frigate one hex. Clear the rear strip, turn it over and lay it in front. "
            "Move the voyage marker and Spes."
        ),
    }


def research(rules: Rules) -> str:
    if rules.technology_price == 1:
        sentence = Message("For each pip, take a technology from the display. An advanced one takes {advanced}.")
    else:
        sentence = Message("A technology from the display takes {ordinary}. An advanced one takes {advanced}.")
    return str(sentence(ordinary=pips(rules.technology_price), advanced=pips(rules.advanced_price)))


def actions(rules: Rules) -> dict[str, str]:
    """By action aboard, and then those that any colour has."""
    return {
        "research": research(rules),
        "repair": tr(
            "For each pip, take any damage cube as debris, and score {points}.",
            points=amount("point", rules.repair_points),
        ),
        "destroy": tr(
            "For each pip, take a Ravager into your hand, and score {points}.",
            points=amount("point", rules.destroy_points),
        ),
        "command": tr(
            "Fly up to 1 hex a pip, to a free hex of the die's colour. Lay such a card, a ship and a robot. "
            "Score {landing}, +{each} for each hex.",
            landing=rules.landing_points,
            each=rules.points_per_hex,
        ),
        "use": tr(
            "Permanent: once for each pip. If it is another's, they may use it once too. Your temporary one: once."
        ),
        "salvage": tr(
            "Any die: take {resources} or {ships}.",
            resources=amount("resource", rules.salvage),
            ships=amount("ship", rules.salvage),
        ),
    }


def hazards(rules: Rules) -> str:
    return tr(
        "Pay the penalty of each Ravager there. With {cubes} or more cubes, also lose {points}, except on Repair.",
        cubes=rules.heavy_damage,
        points=amount("point", rules.damage_points),
    )
