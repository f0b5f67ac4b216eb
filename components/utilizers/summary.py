"""The rules in short, as the player aids and the rulebook's one-page summary both give them."""

from components.utilizers.model import Kit, Rules

# A heading's entries, each a name and what it means.
Entries = list[tuple[str, str]]


def _up_to(face: int) -> str:
    return "1" if face == 1 else f"1–{face}"


def utilizers_turn(rules: Rules) -> Entries:
    entering = (
        f"1 logistics: a reserve ship flies up to {rules.entry_move} out of a blue portal or a neutral purple planet. "
        f"At most {rules.most_entries} a turn."
    )
    moving = f"1 logistics: a ship flies {rules.move} cells, towing up to {rules.tow} blocks."
    return [
        ("Income", "Roll: a block appears at that blue portal."),
        ("Enter", entering),
        ("Move", moving),
        ("Lure", f"{times(rules.free_approaches)} a turn, ending next to an enemy planet is free."),
        ("Unpack", f"Fly onto a block: {rules.unpacked_ships} ships join the reserve."),
        ("Build", f"{rules.chain} connected blocks become a mothership. Once a turn, 2 ships can be the last block."),
        ("Then", "Reinforce at blue portals, attack (not in round 1), roll for each Supply, and check the goals."),
    ]


def civilizations_turn(rules: Rules) -> Entries:
    orders = (
        f"One: a ship at your headquarters or a level {rules.ship_yard_level}+ colony; "
        "a cruiser at the headquarters or level "
        f"{rules.cruiser_yard_level}; a plundered marker on any neutral planet next to your ship; a base; a technology"
    )
    moving = (
        f"{rules.civilization_logistics} ships, {rules.move} cells each. "
        "A ship that ends on a block destroys it, and cannot attack."
    )
    return [
        ("Collect", f"Add your income to your credits, up to {rules.most_credits}."),
        ("Order", f"{orders}; a rally. Pay your card's price."),
        ("Move", moving),
    ]


def improvements(rules: Rules) -> Entries:
    found = [
        ("Hyperlaser", "Fire across an empty cell at need +1, but never at a mothership."),
        ("Drives", f"Your ships fly {rules.drives_move} cells."),
        ("Logistics", "One more ship moves, but not for the Union."),
    ]
    found.append(("Rally", "For one turn, fly 1 cell further. All but the Union also move one more ship."))
    return found


def jumps(rules: Rules) -> Entries:
    return [
        ("Portals", f"Lost on {_up_to(rules.blue_risk)}, or {_up_to(rules.red_risk)} if either is red."),
        (
            "Planets",
            "No risk: Utilizers between neutral purple ones, a Civilization between its own. An enemy next to the far "
            "planet stops it.",
        ),
    ]


def utilizers_modifiers(rules: Rules) -> str:
    defences = ["a base", "a Monarchy ship"]
    defences += ["a cruiser"] if rules.cruiser_defence == 1 else []
    defences += ["a guard"] if rules.guard_defence == 1 else []
    text = (
        f"Need −1 for each further attacker, and −1 if any is within {rules.attack_range} cells of the Attack "
        f"mothership. Need +1 for each that the target is or has: {', '.join(defences)}."
    )
    if rules.cruiser_defence > 1:
        text += f" Need +{rules.cruiser_defence} for a cruiser."
    if rules.guard_defence > 1:
        text += f" Need +{rules.guard_defence} for a guard next to a planet."
    text += f" A plundered planet costs its owner all credits and {rules.income_per_planet} income."
    return text


CIVILIZATIONS_MODIFIERS = "Need −1 for a cruiser, −1 for Chaos. In a pair, the better counts."


def first_round(rules: Rules) -> str:
    return "The Utilizers make no attack in round 1."


def rout(rules: Rules) -> str:
    return (
        f"The Utilizers are routed, and lose, if a round ends with no mothership and fewer than {rules.routed_below} "
        "ships, counting the reserve."
    )


def supply_yields(rules: Rules) -> str:
    """Such as "1 on 3 or 4, 2 on 5 or 6"."""
    found = []
    for count in sorted(set(rules.supply) - {0}):
        faces = [str(face) for face, blocks in enumerate(rules.supply, 1) if blocks == count]
        found.append(f"{count} on {' or '.join(faces)}")
    return ", ".join(found)


def times(count: int) -> str:
    return {1: "Once", 2: "Twice"}.get(count, f"{count} times")


def round_in_short(kit: Kit) -> dict[str, Entries]:
    return {
        "The Utilizers' turn": utilizers_turn(kit.rules),
        "Each Civilization's turn, then all attack": civilizations_turn(kit.rules),
        "A jump ends a move": jumps(kit.rules),
    }
