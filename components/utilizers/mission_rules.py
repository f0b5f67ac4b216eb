"""The rules as the missions teach them, a topic at a time. A mission has the topics whose pieces are in its box."""

from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from components.language import Message, tr
from components.utilizers import summary
from components.utilizers.attacks import counterattack
from components.utilizers.missions import Mission
from components.utilizers.model import LEAST_INCOME, MOTHERSHIPS, TECHNOLOGIES, CounterTarget, Kit, Role, Rules
from components.utilizers.words import LABELS, role_text

Section = Literal["round", "yours", "theirs", "deck", "friend"]
SECTIONS: dict[Section, Message] = {
    "round": Message("A round"),
    "yours": Message("Your turn"),
    "theirs": Message("What the enemy can do to you"),
    "deck": Message("Playing against the deck"),
    "friend": Message("Only if a friend plays the Utilizers"),
}


class Topic(NamedTuple):
    id: str
    section: Section
    name: Message
    text: Message | str


def _need(rules: Rules, target: CounterTarget) -> int:
    return counterattack(rules, target, rules.mothership_attackers).need


def _basics(rules: Rules) -> Iterator[Topic]:
    order = Message(
        "Each of you is a Civilization. You win or lose together, against the Utilizers, who are played by the deck of "
        "cards or by another player. You take your turns in the order of the set-up, Blue first. Then you all attack. "
        "Then the Utilizers take their turn, and the round is over."
    )
    moving = Message(
        "Up to {ships} of your ships fly, each up to {cells, plural, one {# cell} other {# cells}}. They fly through "
        "empty cells only, and never through a ship, a planet or a portal.",
        ships=rules.civilization_logistics,
        cells=rules.move,
    )
    attacking = Message(
        "When all have moved, your ships attack one at a time, each one Utilizer next to it. You need to roll {lone} "
        "or more against a ship that is alone, and {grouped} if it is next to another Utilizer. A hit sends it back "
        "to the box, and a miss costs nothing.",
        lone=_need(rules, "lone"),
        grouped=_need(rules, "grouped"),
    )
    surrounding = Message(
        "It takes {ship} Utilizers next to your ship to attack it, and {colony} next to your colony. They roll one "
        "die, and must reach the base need in the table. Each further attacker lowers it by 1.",
        ship=rules.targets["ship"].attackers,
        colony=rules.targets["colony"].attackers,
    )
    guarding = Message(
        "With one or more of your ships next to a colony, their need against it rises by {guard}. Above 6, they "
        "cannot try. A beaten ship leaves the map. A beaten colony is plundered: take its marker off.",
        guard=rules.guard_defence,
    )
    deck = Message(
        "Draw one card and do its steps, with the number under as many figures as you are. Their ships come from the "
        "box, go on empty cells in the order shown, and never move. For “nearest”, count cells, whatever lies "
        "between. Skip what cannot be done. When no card is left, shuffle them again."
    )
    friend = Message(
        "Their player moves as many ships as the table says, in the way that you do. Then the reinforcements go from "
        "the box to empty cells next to any blue portals. Then each Utilizer may join one attack."
    )
    yield Topic("order", "round", Message("Order of play"), order)
    yield Topic("move", "yours", Message("Move"), moving)
    yield Topic("attack", "yours", Message("Attack"), attacking)
    yield Topic("surround", "theirs", Message("Surround"), surrounding)
    yield Topic("guard", "theirs", Message("Guard"), guarding)
    yield Topic("deck", "deck", Message("Their turn"), deck)
    yield Topic("friend", "friend", Message("Their turn"), friend)


def _cruisers(rules: Rules) -> Iterator[Topic]:
    text = Message(
        "A cruiser moves and attacks as one of your ships, but needs 1 less. It takes {attackers} Utilizers to attack "
        "it, and they need {defence} more.",
        attackers=rules.targets["cruiser"].attackers,
        defence=rules.cruiser_defence,
    )
    yield Topic("cruisers", "yours", LABELS["cruiser"], text)


def _blocks(rules: Rules) -> Iterator[Topic]:
    wrecking = Message(
        "A block of scrap fills its cell. Your ship may end its flight on one, which destroys the block, but then it "
        "cannot attack this round."
    )
    loot = Message(
        "Only a player gets this, and the deck does not. A beaten ship gives {ship, plural, one {# block} other {# "
        "blocks}}, a cruiser {cruiser} and a colony {colony}, on the nearest empty cells.",
        **{target: rules.targets[target].blocks for target in ("ship", "cruiser", "colony")},
    )
    scrap = Message(
        "Their player first rolls the die, and puts a block on an empty cell nearest that portal. A ship that "
        "flies onto a block unpacks it: {ships, plural, one {# ship goes} other {# ships go}} from the box to the "
        "reserve, which holds {most}.",
        ships=rules.unpacked_ships,
        most=rules.reserve,
    )
    towing = Message(
        "A moving Utilizer may pick up {count, plural, one {# block} other {# blocks}} next to it, and put them down "
        "next to where it stops.",
        count=rules.tow,
    )
    yield Topic("wrecking", "yours", LABELS["block"], wrecking)
    yield Topic("loot", "friend", Message("Loot"), loot)
    yield Topic("unpack", "friend", Message("Unpack"), scrap)
    yield Topic("tow", "friend", Message("Tow"), towing)


def _reserve(rules: Rules) -> Iterator[Topic]:
    text = Message(
        "Their player keeps the reserve beside the map. Besides the moves, up to {most} of its ships enter each turn. "
        "Each flies up to {cells, plural, one {# cell} other {# cells}} out of a blue portal, or out of a purple "
        "planet with no marker on it and no enemy ship next to it.",
        most=rules.most_entries,
        cells=rules.entry_move,
    )
    yield Topic("enter", "friend", Message("Enter"), text)


def _jumps(rules: Rules) -> Iterator[Topic]:
    ending = tr("A move may end with one jump to an empty cell, whether the ship has flown or not.")
    theirs = Message(
        "Their ships use the portals too, but not while they tow. Their planets for jumping are the purple ones with "
        "no marker."
    )
    yield Topic("portal-jump", "yours", Message("Portal jump"), f"{ending} {summary.portal_jump(rules)}")
    yield Topic("planet-jump", "yours", Message("Planet jump"), f"{summary.PLANET_JUMP} {tr('There is no roll.')}")
    yield Topic("their-jumps", "friend", Message("Jump"), theirs)


def _cards(rules: Rules) -> Iterator[Topic]:
    card = Message(
        "Each chooses a Civilization card for this mission. Ignore the ships and planets that it starts with, and "
        "keep all that the set-up gives. +1 attack lowers your need by 1, and +1 defence raises theirs."
    )
    credits = Message(
        "You start with none. Begin your turn by adding your income, as pips on dice. You can hold {most}. Each "
        "plundered marker on your card lowers your income by {loss}, to no less than {least}.",
        most=rules.most_credits,
        loss=rules.income_per_planet,
        least=LEAST_INCOME,
    )
    order = Message(
        "Before you move, you may buy one thing that these pages explain. A ship or a cruiser goes next to one of "
        "your planets, up to all that your card shows, and can move at once. A colony takes a plundered marker from "
        "your card to a planet that has none, next to your ship."
    )
    yield Topic("card", "yours", Message("Your card"), card)
    yield Topic("credits", "yours", Message("Credits"), credits)
    yield Topic("orders", "yours", Message("One work order"), order)


def _bases(rules: Rules) -> Iterator[Topic]:
    text = Message(
        "A work order, if your card has its price. It goes under a planet's marker, and raises their need against "
        "that planet by 1. It is lost with the planet."
    )
    yield Topic("base", "yours", LABELS["base"], text)


def _technologies(rules: Rules) -> Iterator[Topic]:
    text = Message("A work order: take one of these three tokens. It works at once.")
    yield Topic("technology", "yours", LABELS["technology"], text)
    effects = summary.orders(rules)
    yield from (Topic(each, "yours", LABELS[each], effects[each]) for each in TECHNOLOGIES)


def _motherships(kit: Kit) -> Iterator[Topic]:
    rules = kit.rules
    hunting = Message(
        "{count} of your ships next to it attack with one roll, and others may try again. You need {need}, whatever "
        "else is next to it. Allies may attack together, and only the better ship lowers the need. It is a Utilizer, "
        "and their player moves it like any other.",
        count=rules.mothership_attackers,
        need=_need(rules, "mothership"),
    )
    building = Message(
        "Their player turns {count} connected blocks, with a Utilizer next to one, into a mothership from the box. "
        "Once a turn, two ships that touch can become the last block. The deck's cards need only {count} blocks "
        "anywhere.",
        count=rules.chain,
    )
    yield Topic("build", "theirs", Message("Build"), building)
    if rules.goals and rules.goals.motherships == 1:
        # The first one ends the mission, so none is ever fought.
        return
    yield Topic("mothership", "yours", Message("Mothership"), hunting)
    roles: tuple[tuple[Role, Section], ...] = (("attack", "theirs"), ("transport", "friend"), ("supply", "friend"))
    for role, section in roles:
        if role in rules.box:
            yield Topic(f"{role}-mothership", section, LABELS[role], _role(kit, role))
    if "universal" in rules.box:
        text = Message(
            "Their player chooses each turn which of the other three it acts as. You need 1 less against it."
        )
        yield Topic("universal-mothership", "theirs", LABELS["universal"], text)


def _role(kit: Kit, role: Role) -> str:
    if role == "attack":
        return tr(
            "Their need is 1 lower if any attacker is within {count, plural, one {# cell} other {# cells}} of it.",
            count=kit.rules.attack_range,
        )
    return role_text(kit, role)


def _episode(rules: Rules) -> Iterator[Topic]:
    sectors = Message(
        "Yellow lines part the map into four sectors and a centre, which is no sector. A ship escorts only one "
        "mothership, from any sector."
    )
    headquarters = Message(
        "It is a planet like a colony, but takes {attackers} attackers, and its loot is {blocks}.",
        attackers=rules.targets["headquarters"].attackers,
        blocks=rules.targets["headquarters"].blocks,
    )
    deck = Message(
        "The deck is never routed, and now takes loot: ships from the box for its reserve, where they stay. In place "
        "of the first goal, it wins when no ship is left in the box. Its aid has its rules."
    )
    yield Topic("sectors", "round", Message("Sectors"), sectors)
    yield Topic("give", "yours", Message("Give"), summary.GIVING)
    yield Topic("headquarters", "theirs", LABELS["headquarters"], headquarters)
    yield Topic("empty-box", "deck", Message("The whole deck"), deck)


def topics(kit: Kit, mission: Mission) -> list[Topic]:
    """All that it is played with, in the order of a turn. The kit is the one in play."""
    rules, box = kit.rules, mission.box
    has_reserve = "blocks" in box or any(mission.reserve or [rules.start_reserve])
    order, move, attack, *enemy = _basics(rules)

    def when(wanted: bool, chapter: Callable[[Rules], Iterator[Topic]]) -> list[Topic]:
        return list(chapter(rules)) if wanted else []

    return [
        order,
        *when("cards" in box, _cards),
        *when("cards" in box and "bases" in box, _bases),
        *when("technologies" in box, _technologies),
        move,
        *when("jumps" in box, _jumps),
        attack,
        *enemy,
        *when("cruisers" in box, _cruisers),
        *when(has_reserve, _reserve),
        *when("blocks" in box, _blocks),
        *(_motherships(kit) if any(kind in box for kind in MOTHERSHIPS) else []),
        *when(not mission.set_ups, _episode),
    ]
