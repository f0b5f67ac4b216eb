"""The game's names, and the phrases that paper and phone share."""

from components.language import Message, tr
from components.utilizers.attacks import Modifier
from components.utilizers.goals import Goal, goal_counts
from components.utilizers.missions import Carried
from components.utilizers.model import (
    Abilities,
    Civilization,
    CounterTarget,
    Kit,
    PersonaId,
    Role,
    Rules,
    Target,
    Technology,
)
from components.utilizers.summary import supply_yields

CREDIT = Message(
    "Civilizations against the Utilizers is episode 9 of the campaign for the game Distant Galaxy, and belongs to its "
    "authors. This is an unofficial fan edition, not the publisher's components: its map, its pictures and the "
    "Civilizations' turn are Starfold's own, and it is complete without the base game."
)
# The colours of the Civilizations' tokens.
SEAT_NAMES = (Message("Blue"), Message("Teal"), Message("Pink"))
# As on the solo cards' labels.
PERSONA_LABELS: dict[PersonaId, Message] = {
    "raider": Message("Raider"),
    "swarm": Message("Swarm"),
    "builder": Message("Builder"),
}
# By the kind of piece, for use inside a sentence.
_NOUNS = {
    "ship": Message("{count, plural, =1 {ship} other {ships}}"),
    "cruiser": Message("{count, plural, =1 {cruiser} other {cruisers}}"),
    "union-ship": Message("{count, plural, =1 {Union ship} other {Union ships}}"),
    "colony": Message("{count, plural, =1 {colony} other {colonies}}"),
    "headquarters": Message("{count, plural, =1 {headquarters} other {headquarters}}"),
    "base": Message("{count, plural, =1 {base} other {bases}}"),
    "block": Message("{count, plural, =1 {block} other {blocks}}"),
}
MOTHERSHIP_NAMES = {
    "attack": Message("Attack mothership"),
    "transport": Message("Transport mothership"),
    "supply": Message("Supply mothership"),
    "universal": Message("Universal mothership"),
}
TARGET_NAMES: dict[Target, Message] = {
    "ship": Message("Ship"),
    "cruiser": Message("Cruiser"),
    "union-ship": Message("Union ship"),
    "colony": Message("Colony"),
    "headquarters": Message("Headquarters"),
}
COUNTER_NAMES: dict[CounterTarget, Message] = {
    "lone": Message("Ordinary ship, alone"),
    "grouped": Message("Ordinary ship next to a Utilizer"),
    "mothership": Message("Mothership"),
    "universal": MOTHERSHIP_NAMES["universal"],
}
# Each piece, work order and technology, to stand by itself on a button or in a table.
LABELS: dict[str, Message] = {
    **{str(target): name for target, name in TARGET_NAMES.items()},
    **MOTHERSHIP_NAMES,
    "base": Message("Base"),
    "block": Message("Block"),
    "technology": Message("Technology"),
    "hyperlaser": Message("Hyperlaser"),
    "drives": Message("Drives"),
    "logistics": Message("Logistics"),
}
# For use inside a sentence.
TECHNOLOGY_NAMES: dict[Technology, Message] = {
    "hyperlaser": Message("the hyperlaser"),
    "drives": Message("drives"),
    "logistics": Message("logistics"),
}
MODIFIER_NAMES: dict[Modifier, Message] = {
    "extra-attackers": Message("extra attackers"),
    "attack-mothership": MOTHERSHIP_NAMES["attack"],
    "defence": Message("defence"),
    "cruiser": Message("the cruiser's armour"),
    "guard": Message("the guard"),
    "attack-bonus": Message("attack bonus"),
    "universal": Message("the Universal's thin hull"),
    "hyperlaser": Message("hyperlaser"),
    "red-portal": Message("red portal"),
}
_MISSION_GOALS: dict[Goal, Message] = {
    "convoy": Message("The Civilizations win with {count, plural, one {a cruiser} other {# cruisers}} in row {row}."),
    "hunt": Message("The Civilizations win when no mothership is left on the map."),
    "plunder": Message("The Utilizers win with {count, plural, one {# colony} other {# colonies}} plundered."),
    "swarm": Message("The Utilizers win with {count, plural, one {# ship} other {# ships}} on the map."),
    "mothership": Message(
        "The Utilizers win with {count, plural, one {a mothership} other {# motherships}} on the map."
    ),
    "convoy-lost": Message("The Utilizers win with {count, plural, one {# cruiser} other {# cruisers}} destroyed."),
}


def noun(kind: str, count: int = 1) -> Message:
    return MOTHERSHIP_NAMES.get(kind) or _NOUNS[kind](count=count)


def traits(kit: Kit, civilization: Civilization | Abilities) -> str:
    return " ".join(trait_sentences(kit, civilization))


def trait_sentences(kit: Kit, civilization: Civilization | Abilities) -> list[str]:
    """All that sets it apart, in words that need no knowledge of the base game."""
    rules = kit.rules
    found = _union_traits(kit) if civilization.is_union else []
    if civilization.attack:
        found.append(tr("Its ships have {bonus} attack.", bonus=f"{civilization.attack:+}"))
    if civilization.defence:
        found.append(tr("Its ships have {bonus} defence.", bonus=f"{civilization.defence:+}"))
    if civilization.bases:
        found.append(
            tr(
                "May build {count, plural, one {# base} other {# bases}}: +1 defence for the planet.",
                count=rules.bases,
            )
        )
    if civilization.extra_planet:
        found.append(tr("Starts with one more planet, on its + badge."))
    return found or [tr("No bonus in battle.")]


def _union_traits(kit: Kit) -> list[str]:
    rules = kit.rules
    return [
        tr(
            "{headquarters, plural, one {# headquarters} other {# headquarters}} and "
            "{docks, plural, one {# dock} other {# docks}}, all on water.",
            headquarters=rules.union_headquarters,
            docks=rules.union_docks,
        ),
        tr("A colony order may move one."),
        tr(
            "Its ships take {count, plural, one {# attacker} other {# attackers}}.",
            count=rules.targets["union-ship"].attackers,
        ),
        tr("Only ever {count, plural, one {# moves} other {# move}}.", count=rules.civilization_logistics),
    ]


def role_text(kit: Kit, role: Role) -> str:
    rules = kit.rules
    match role:
        case "attack":
            return tr(
                "+1 attack, if any attacker is within {count, plural, one {# cell} other {# cells}} of it.",
                count=rules.attack_range,
            )
        case "transport":
            return tr(
                "Carries up to {count, plural, one {# ordinary ship that is} other {# ordinary ships that are}} next "
                "to it.",
                count=rules.carry,
            )
        case "supply":
            return tr("Rolls for blocks at the end of your turn: {yields}.", yields=supply_yields(rules))


def goal_texts(kit: Kit, against_deck: bool = False) -> list[str]:
    """In the order of the goals' meters."""
    rules = kit.rules
    if rules.goals:
        return [str(text) for text in mission_goals(rules).values()]
    fleet = Message(
        "All {fleet, plural, one {# ordinary ship} other {# ordinary ships}} on the map, at least {least} in each "
        "sector."
    )
    if against_deck:
        fleet = Message(
            "All {fleet, plural, one {# ordinary ship} other {# ordinary ships}} on the map or in the reserve."
        )
    escorted = Message(
        "{count, plural, one {# mothership} other {# motherships}} in different sectors, each with "
        "{escorts, plural, one {# ship} other {# ships}} next to it."
    )
    return [
        str(fleet(fleet=rules.fleet, least=rules.fleet_per_sector)),
        *(str(escorted(count=count, escorts=escorts)) for count, escorts in rules.escorted),
    ]


def mission_goals(rules: Rules) -> dict[Goal, Message]:
    """Each says which side wins by it."""
    counts = goal_counts(rules)
    row = rules.goals.convoy_row if rules.goals else 0
    return {goal: _MISSION_GOALS[goal](count=count, row=row) for goal, count in counts.items()}


def time_limit(rules: Rules) -> str:
    if rules.goals and rules.goals.are_a_race:
        return tr("The Utilizers win if the Civilizations have not won in round {round}.", round=rules.rounds)
    return tr("The Civilizations win if they hold out through round {round}.", round=rules.rounds)


def effect_text(carried: Carried) -> str:
    """What a reward or a mark does."""
    effects = {
        "ships": Message("Each Civilization starts with {count, plural, one {# more ship} other {# more ships}}."),
        "credits": Message("Each Civilization starts with {count, plural, one {# credit} other {# credits}}."),
        "rounds": Message(
            "The mission has {count, plural, one {# more round} other {# more rounds}}."
            if carried.rounds > 0
            else "The mission is {count, plural, one {# round} other {# rounds}} shorter."
        ),
        "enemy_ships": Message(
            "The Utilizers start with {count, plural, one {# more ship} other {# more ships}} on the map."
            if carried.enemy_ships > 0
            else "The Utilizers start with {count, plural, one {# ship} other {# ships}} fewer on the map."
        ),
    }
    found = [text(count=abs(getattr(carried, name))) for name, text in effects.items() if getattr(carried, name)]
    if carried.technology:
        technology = TECHNOLOGY_NAMES[carried.technology]
        found.append(Message("Each Civilization starts with {technology}.", technology=technology))
    return " ".join(map(str, found))
