"""The rulebook's passages that differ with the settings, so that an older kit's rulebook tells its own rules."""

from components.utilizers.model import LEAST_INCOME, Rules
from components.utilizers.summary import first_round, rout, times


def _early_win(rules: Rules) -> str:
    if not rules.routed_below:
        return (
            "They win sooner if the Utilizers have no ship on the map and none in reserve, against one opponent. "
            "Against more, new ships arrive in every round."
        )
    return (
        f"They win sooner by a **rout**: a round ends with **no mothership, and fewer than {rules.routed_below} "
        "ordinary ships** on the map and in the reserve together."
    )


def _entering(rules: Rules) -> str:
    points = "a blue portal, or a neutral purple planet that has no enemy ship next to it"
    text = f"Put it on an empty cell next to {points}."
    if rules.entry_move:
        text = (
            f"It flies **up to {rules.entry_move} cells** out of {points}. The first of those cells is next to the "
            "portal or planet. It may end on a block, but cannot jump or tow."
        )
    if rules.most_entries:
        text += f" At most {rules.most_entries} ships enter in a turn."
    return text


def _approaching(rules: Rules) -> str:
    if not rules.free_approaches:
        return ""
    return (
        f"**The lure of plunder.** {times(rules.free_approaches)} a turn, when a ship moves or enters and ends next to "
        "a Civilization's planet, you get that point of logistics back."
    )


def _defences(rules: Rules) -> str:
    text = "A base gives +1 defence, and a ship of the Monarchy has +1."
    if rules.cruiser_defence:
        text += f" A cruiser has +{rules.cruiser_defence} defence, for itself alone."
    text += " A planet with any Civilization's ship next to it is **guarded**"
    if rules.guard_defence:
        return f"{text}: +{rules.guard_defence} defence, however many ships guard it. All these add up."
    return f"{text}, and cannot be attacked."


def _with_credits(rules: Rules) -> dict[str, str]:
    return {
        "treasury_set_up": (
            " Take a **treasury** track. Put your **income** marker on the number that your card gives, and your "
            "**credits** marker on 0."
        ),
        "plundered": (
            "Its owner puts the marker on their card, **loses all credits**, and "
            f"**lowers their income by {rules.income_per_planet}**, but never below {LEAST_INCOME}."
        ),
        "collects": "**collects its income**, ",
        "credits": (
            "### Credits\n\nYour planets pay for your work. At the start of your turn, move your credits marker up by "
            f"your income, but not past {rules.most_credits}. Your income is always the number on your card, less "
            f"{rules.income_per_planet} for each planet's marker that lies on the card, and at least {LEAST_INCOME}."
        ),
        "paying": "Pay the price on your card, and keep what is left. An order with no price there is not for you.",
        "cruiser": "It has +1 attack, and its own defence.",
        "colony": (
            "Your income rises again. A lost headquarters comes back in the same way, as soon as you settle a planet "
            "in the centre. "
            "The Union settles only water planets, and "
            "may instead move a marker there from one of its planets."
        ),
        "rally_row": (
            "\n| **Rally** | In this turn only, your ships fly 1 cell further, and one more of them moves. The Union "
            "gets only the further cell. It adds to your technologies. |"
        ),
        "giving": (
            " Your marker goes on your card, which lowers your income. The ally uses one from their card, if there is "
            "any, which raises theirs; or else a spare one."
        ),
    }


FREE_ORDERS = {
    "cruiser": "Only if you gave no order in your last turn: the *saved up* marker reminds you. It has +1 attack.",
    "colony": "The Union instead moves one of its markers to a neutral water planet next to its ship.",
}


def passages(rules: Rules) -> dict[str, str]:
    economy = _with_credits(rules)
    if not rules.uses_credits:
        economy = dict.fromkeys(economy, "") | FREE_ORDERS
    return {
        "early_win": _early_win(rules),
        "rout": rout(rules),
        "entering": _entering(rules),
        "approaching": _approaching(rules),
        "first_round": f"**{first_round(rules)}** " if first_round(rules) else "",
        "defences": _defences(rules),
        **economy,
    }
