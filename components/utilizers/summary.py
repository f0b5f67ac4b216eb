"""The rules in short, as the player aids and the rulebook's one-page summary both give them."""

from components.language import Message, tr
from components.utilizers.model import Kit, Rules

# A heading's entries, each a name and what it means.
Entries = list[tuple[str, str]]

CIVILIZATIONS_MODIFIERS = Message("Need −1 for a cruiser, −1 for Chaos. In a pair, the better counts.")


def _up_to(face: int) -> str:
    return "1" if face == 1 else f"1–{face}"


def utilizers_turn(rules: Rules) -> Entries:
    entering = tr(
        "Free, {most} a turn: a reserve ship flies up to {cells} out of a blue portal or a neutral purple planet.",
        cells=rules.entry_move,
        most=rules.most_entries,
    )
    moving = tr(
        "1 logistics: a ship flies {cells, plural, one {# cell} other {# cells}}, towing up to "
        "{blocks, plural, one {# block} other {# blocks}}.",
        cells=rules.move,
        blocks=rules.tow,
    )
    unpacking = tr(
        "Fly onto a block: {count, plural, one {# ship joins} other {# ships join}} the reserve.",
        count=rules.unpacked_ships,
    )
    building = tr(
        "{count, plural, other {# connected blocks}} become a mothership. Once a turn, 2 ships can be the last block.",
        count=rules.chain,
    )
    the_rest = tr("Reinforce at blue portals, attack, roll for each Supply, and check the goals.")
    return [
        (tr("Income"), tr("Roll: a block appears at that blue portal.")),
        (tr("Enter"), entering),
        (tr("Move"), moving),
        (tr("Unpack"), unpacking),
        (tr("Build"), building),
        (tr("Then"), the_rest),
    ]


def civilizations_turn(rules: Rules) -> Entries:
    orders = tr(
        "One: a ship or a cruiser next to your planet; a plundered marker on a neutral planet next to your ship; a "
        "base; a technology. Pay your card's price."
    )
    moving = tr(
        "{ships, plural, one {# ship} other {# ships}}, {cells, plural, one {# cell} other {# cells}} each. A ship "
        "that ends on a block destroys it, and cannot attack.",
        ships=rules.civilization_logistics,
        cells=rules.move,
    )
    return [
        (tr("Collect"), tr("Add your income to your credits, up to {most}.", most=rules.most_credits)),
        (tr("Order"), orders),
        (tr("Move"), moving),
    ]


def improvements(rules: Rules) -> Entries:
    drives = tr("Your ships fly {count, plural, one {# cell} other {# cells}}.", count=rules.drives_move)
    return [
        (tr("Hyperlaser"), tr("Fire across an empty cell at need +1, but never at a mothership.")),
        (tr("Drives"), drives),
        (tr("Logistics"), tr("One more ship moves, but not for the Union.")),
    ]


def jumps(rules: Rules) -> Entries:
    portals = tr("Lost on {blue}, or {red} if either is red.", blue=_up_to(rules.blue_risk), red=_up_to(rules.red_risk))
    planets = tr(
        "No risk: Utilizers between neutral purple ones, a Civilization between its own. An enemy next to the far "
        "planet stops it."
    )
    return [(tr("Portals"), portals), (tr("Planets"), planets)]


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
        "on the map.",
        count=rules.rout,
    )


def supply_yields(rules: Rules) -> str:
    """Such as "1 on 3 or 4, 2 on 5 or 6"."""
    found = []
    for count in sorted(set(rules.supply) - {0}):
        faces = [face for face, blocks in enumerate(rules.supply, 1) if blocks == count]
        found.append(tr("{count} on {faces, list, or}", count=count, faces=faces))
    return ", ".join(found)


def round_in_short(kit: Kit) -> dict[str, Entries]:
    return {
        tr("Each Civilization's turn, then all attack"): civilizations_turn(kit.rules),
        tr("The Utilizers' turn"): utilizers_turn(kit.rules),
        tr("A jump ends a move"): jumps(kit.rules),
    }
