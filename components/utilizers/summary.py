"""The rules in short, as the aids, the mat and the missions' pages give them."""

from components.language import Message, tr
from components.utilizers.model import CounterTarget, Rules

PLANET_JUMP = Message("From beside your planet to beside another of yours that no Utilizer is next to.")
GIVING = Message("A colony, to an ally with a ship next to it. Swap markers: yours goes on your card.")
ATTACKING = Message("When all have moved, each ship attacks one Utilizer next to it.")
CIVILIZATIONS_MODIFIERS = Message(
    "Need −1 for a cruiser, and −1 more for Chaos. Allies may pair up: the better counts."
)
PLUNDER = Message(
    "A beaten ship can be built again. A plundered planet loses its base, and its marker goes on your card."
)


def _up_to(face: int) -> str:
    return "1" if face == 1 else f"1–{face}"


def _by_opponents(numbers: tuple[int, ...]) -> list[str]:
    return [str(number) for number in numbers]


def collecting(rules: Rules) -> str:
    return tr("Add your income, at least 1, to your credits. You can hold {most}.", most=rules.most_credits)


def orders(rules: Rules) -> dict[str, str]:
    """By the token that each one buys."""
    return {
        "ship": tr("Next to one of your planets. It can move at once."),
        "colony": tr("A marker from your card goes on a neutral planet next to your ship."),
        "base": tr("Under the marker of a planet that has none: +1 defence."),
        "hyperlaser": tr("Attack ordinary ships 2 cells away, over any empty cell, at need +1."),
        "drives": tr("Your ships fly {count, plural, one {# cell} other {# cells}}.", count=rules.drives_move),
        "logistics": tr("One more ship moves, but not for the Union."),
    }


def flying(rules: Rules) -> str:
    return tr(
        "Up to {count, plural, one {# empty cell} other {# empty cells}}, then at most one jump, to an empty cell. "
        "Or end on a block: destroy it, and do not attack.",
        count=rules.move,
    )


def portal_jump(rules: Rules) -> str:
    return tr(
        "From beside a portal to beside another. Roll: lost on {blue}, or {red} if either is red.",
        blue=_up_to(rules.blue_risk),
        red=_up_to(rules.red_risk),
    )


def hunted(rules: Rules, target: CounterTarget) -> str:
    return tr(
        "{target, select, lone {A ship alone} grouped {A ship next to another} mothership {Mothership, with "
        "{count} ships} other {Universal, with {count} ships}}",
        target=target,
        count=rules.mothership_attackers,
    )


def utilizers_turn(rules: Rules) -> dict[str, tuple[str, str]]:
    """Each thing that they do, with its name."""
    entering = tr(
        "Up to {count, plural, one {# ship} other {# ships}}, from blue portals, or neutral purple planets with no "
        "ship of yours next to them.",
        count=rules.most_entries,
    )
    moving = tr(
        "{counts, list, or} ships, by how many you are. Each may tow {tow, plural, one {# block} other {# blocks}}.",
        counts=_by_opponents(rules.logistics),
        tow=rules.tow,
    )
    unpacking = tr(
        "Fly onto a block: {count, plural, one {# ship joins} other {# ships join}} the reserve.",
        count=rules.unpacked_ships,
    )
    building = tr(
        "{count, plural, other {# connected blocks}} make a mothership. Two ships can be the last.",
        count=rules.chain,
    )
    arriving = tr("{counts, list, or} ships arrive next to blue portals.", counts=_by_opponents(rules.reinforcement))
    return {
        "income": (tr("Income"), tr("Roll: a block appears at that blue portal.")),
        "enter": (tr("Enter"), entering),
        "move": (tr("Move"), moving),
        "unpack": (tr("Unpack"), unpacking),
        "build": (tr("Build"), building),
        "reinforce": (tr("Reinforce"), arriving),
        "attack": (tr("Attack"), tr("Then each Supply rolls for blocks, and the goals are checked.")),
    }


def attack_changes(rules: Rules) -> list[tuple[str, str]]:
    """What lowers the Utilizers' need, and what raises it."""
    easier = tr(
        "For each further attacker, and for the Attack mothership within {count, plural, one {# cell} other "
        "{# cells}} of one.",
        count=rules.attack_range,
    )
    harder = tr("Each if the target is a cruiser, is a Monarchy ship, has a base, or is guarded by anyone.")
    if (rules.cruiser_defence, rules.guard_defence) != (1, 1):
        harder = tr(
            "For a base or a Monarchy ship. A cruiser has +{cruiser}, and a guarded planet +{guard}.",
            cruiser=rules.cruiser_defence,
            guard=rules.guard_defence,
        )
    return [("−1", easier), ("+1", harder)]


def holding_out(rules: Rules) -> str:
    return tr(
        "You win after round {last}, or from round {rout} on if their turn ends with fewer than {rout} of them on "
        "the map (not against the deck).",
        last=rules.rounds,
        rout=rules.rout,
    )


def utilizers_modifiers(rules: Rules) -> str:
    return tr(
        "Need −1 for each further attacker, and −1 if any is within {range, plural, one {# cell} other {# cells}} of "
        "the Attack mothership. Need +1 for a base, +1 for a Monarchy ship, +{cruiser} for a cruiser and +{guard} for "
        "a guard. A plundered planet costs its owner {income} income.",
        range=rules.attack_range,
        cruiser=rules.cruiser_defence,
        guard=rules.guard_defence,
        income=rules.income_per_planet,
    )


def rout(rules: Rules) -> str:
    return tr(
        "From round {count} on, the Utilizers are routed, and lose, if their turn ends with fewer than {count} of them "
        "on the map. The solo deck never is.",
        count=rules.rout,
    )


def supply_yields(rules: Rules) -> str:
    """Such as "1 on 3 or 4, 2 on 5 or 6"."""
    found = []
    for count in sorted(set(rules.supply) - {0}):
        faces = [face for face, blocks in enumerate(rules.supply, 1) if blocks == count]
        found.append(tr("{count} on {faces, list, or}", count=count, faces=faces))
    return ", ".join(found)
