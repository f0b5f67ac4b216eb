"""What happened, worded as things to do on the table."""

from companion.engine.protocol import Event
from companion.web.wording import Phrasebook, counted, listed
from components.ashes.model import SECOND_DECK_MARK, Kit, in_second_deck

SENTENCES = {
    "draw": "{seat:player} draws a home planet.",
    "misread": "Someone has named a card that {seat:player} was thought to hold, so {seat:player} must look again.",
    "new-neutral": "Lay out {card:planet} as a neutral planet, with {ships:ship}.",
    "start-fleet": "Put {ships:ship} on {seat:player}'s aid, as the home fleet.",
    "sealed": "{seat:player} has sealed an order.",
    "exchange": "{seat:player} puts a home planet under the deck.",
    "exchange-lapses": "{seat:player} meant to exchange, but the deck is empty.",
    "order-lapses": "{seat:player}'s order named a misread card, and does nothing.",
    "found": "{seat:player} founds a colony: lay out {card:planet}, with {ships:ship} from the home fleet.",
    "conquer": "{seat:player} sends {ships:ship} from {start:planet} against {card:planet}.",
    "reorganise": "{seat:player} reorganises, leaving {fleet:ship} in the home fleet.",
    "pass": "{seat:player} passes.",
    "taken": "{seat:player} takes {card:planet}: put their marker and {ships:ship} on it.",
    "held": "{card:planet} holds, and now has {ships:ship}.",
    "sacked": "The pirates sack {card:planet}. It turns neutral, with {ships:ship}.",
    "revolt": "{card:planet} is empty and revolts against {seat:player}. It turns neutral, with {ships:ship}.",
    "retreat": "{seat:player} retreats {ships:ship} to the home fleet, which now has {fleet}.",
    "reinforce": "{seat:player} sends {ships:neutral} to {card:planet}, which now has {now}.",
    "shelter": "{seat:player} has no home planet, and lands {ships:ship} on {card:planet}, which now has {now}.",
    "no-refuge": "With no planet to go to, remove {ships:ship}.",
    "pirates-come": "The pirates roll {face}, and attack.",
    "pirates-stay": "The pirates roll {face}, and stay away.",
    "pirates-find-nothing": "The pirates find no colony to attack.",
    "raid": "The pirates send {ships:ship} against {card:planet}, the weakest colony of the leader, {seat:player}.",
    "out": "{seat:player} has no planet left, and is out.",
    "turn-ends": "{seat:player}'s turn ends.",
    "mark": "{card:planet} is marked as {seat:player}'s colony.",
    "must-retreat": "{seat:player} retreats {ships:ship} to the home fleet, or with no home planet, to a colony.",
    "must-reinforce": "{seat:player} moves {ships:neutral} to another neutral planet, up to its limit.",
    "must-refill": "If fewer than {neutrals} neutral planets are left, lay out a new one from the deck.",
    "set-planet": "{card:planet} is {seat:player}'s colony, with {ships:ship}.",
    "remove-planet": "{card:planet} is back in the deck.",
    "set-fleet": "{seat:player}'s home fleet has {ships:ship}.",
    "set-home": "{seat:player}'s home planets are changed.",
    "set-turn": "It is {seat:player}'s turn in round {round}.",
    "orders-returned": "Sealed orders are returned, to be given again.",
}
# For an event that belongs to no seat.
UNOWNED = {
    "mark": "{card:planet} is marked as nobody's colony.",
    "set-planet": "{card:planet} is neutral, with {ships:ship}.",
}
# Added when the event has that fact. Only the card's holder is told `card` in the first three.
FURTHER = {
    ("draw", "card"): "Only you see this: it is {card:planet}.",
    ("exchange", "card"): "Only you see this: it is {card:planet}.",
    ("misread", "card"): "Only you see this: it is {card:planet}.",
    ("conquer", "lost"): "The long flight costs {lost:ship}.",
    ("reorganise", "stations"): "Leave {stations:stations}.",
    **{
        (kind, "lost"): "That is after losing {lost:ship} over the limit."
        for kind in ("retreat", "reinforce", "shelter")
    },
}
ENDINGS = {
    "conquest": "Victory for {winners:players}, with a whole set of planets.",
    "round-limit": "The last round is over. Nearest to a whole set: {winners:players}.",
    "last-standing": "Victory for {winners:players}: nobody else has a planet left.",
}
REASONS = {
    "wins": "This planet would win it the game.",
    "goal": "This planet brings it nearer to a whole letter or digit.",
    "blocks": "Taking this planet would set a rival back.",
    "foothold": "It wants another colony, for its ships and for the planets within reach of it.",
    "weakens": "It will probably lose, but even a failed attack thins the defenders.",
    "grows": "A colony builds a ship each turn, and founding one costs no battle.",
    "searches": "It is looking for a more useful home planet.",
    "masses": "It is gathering a fleet on one colony.",
    "defends": "It is spreading its ships to guard its colonies.",
    "waits": "No move seemed better than letting its fleets grow.",
    "whim": "This bot moves at random.",
}
RULES = {
    "start-fleet": "set-up",
    "production": "produce",
    "battle": "battles",
    "end": "winning",
    "out": "winning",
    **dict.fromkeys(("found", "conquer", "exchange", "reorganise"), "make-one-move"),
    **dict.fromkeys(("revolt", "retreat", "reinforce", "shelter", "must-retreat", "must-reinforce"), "battles"),
    **dict.fromkeys(("pirates-come", "pirates-stay", "raid", "sacked"), "pirates"),
}


def planet_name(kit: Kit, card: int) -> str:
    planet = kit.planet(card)
    mark = f" {SECOND_DECK_MARK}" if in_second_deck(card) else ""
    return f"{planet.name}{mark} ({planet.number}, {planet.code})"


def _production(event: Event) -> list[str]:
    if event.facts["cards"]:
        return ["{seat:player} adds {cards:produced}, and {home} to the home fleet, making {fleet}."]
    return ["{seat:player} adds {home:ship} to the home fleet, making {fleet}."]


def _battle(event: Event) -> list[str]:
    sums = (
        "{attack} against {defence} plus {morale} morale." if event.facts["morale"] else "{attack} against {defence}."
    )
    verdict = "The attack succeeds." if event.facts["attacker_wins"] else "The attack fails."
    return [sums, verdict, "The attacker loses {attacker_losses:ship}, and the defender {defender_losses:ship}."]


def sentences(event: Event) -> list[str]:
    match event.kind:
        case "production":
            return _production(event)
        case "battle":
            return _battle(event)
        case "end":
            return [
                ENDINGS[event.facts["ending"]]
                if event.facts["winners"]
                else "The game is lost: the empire stays in ashes."
            ]
    first = UNOWNED[event.kind] if event.seat is None and event.kind in UNOWNED else SENTENCES[event.kind]
    return [first, *(more for (kind, fact), more in FURTHER.items() if kind == event.kind and event.facts.get(fact))]


def phrasebook(kit: Kit) -> Phrasebook:
    def short(card: int) -> str:
        return planet_name(kit, card).rpartition(",")[0].replace("(", "(no. ") + ")"

    return Phrasebook(
        sentences,
        lambda event: REASONS.get(event.facts.get("why") or ""),
        {
            "planet": lambda card: planet_name(kit, card),
            "produced": lambda cards: (
                f"{counted('ship', 'ships')(kit.rules.production)} to {'each of ' * (len(cards) > 1)}"
                + listed([short(card) for card in cards])
            ),
            "stations": lambda stations: listed([f"{ships} on {short(card)}" for card, ships in stations]),
            "ship": counted("ship", "ships"),
            "neutral": counted("surviving neutral ship", "surviving neutral ships"),
        },
        RULES,
    )
