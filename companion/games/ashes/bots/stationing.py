"""Where a bot puts its ships when it reorganises."""

from companion.games.ashes.bots.posture import Posture

# What a colony's stake is worth guarding, though no fleet is in reach of it yet.
DISTANT_THREAT = 0.15


def stations(posture: Posture, guarding: float) -> dict[int, int]:
    """The ships for each colony, and then for each home planet, in the order that they are asked.

    Every planet keeps one. The others go, a handful at a time, where each adds most to attack and defence.
    """
    stakes = posture.stakes
    kit = stakes.kit
    view = stakes.view
    homes = [home.card for home in view.home_row if home.card is not None]
    placed = dict.fromkeys([*stakes.colonies, *homes], 1)
    ships = view.players[stakes.seat].fleet + sum(view.worlds[card].ships for card in stakes.colonies)
    spare = ships - len(placed)
    worth = {card: _worth_by_ships(posture, card, spare + 1, guarding) for card in placed}
    while spare > 0:
        handfuls = [
            ((worth[card][there + more] - worth[card][there]) / more, card, more)
            for card, there in placed.items()
            for more in range(1, min(spare, kit.rules.largest_attack, kit.limit(card) - there) + 1)
        ]
        if not handfuls:
            # A correction has left more ships than these planets hold.
            break
        _, card, more = max(handfuls)
        placed[card] += more
        spare -= more
    return placed


def _worth_by_ships(posture: Posture, card: int, most: int, guarding: float) -> dict[int, float]:
    stakes = posture.stakes
    full_fleet = stakes.kit.rules.largest_attack
    worth = {}
    for ships in range(1, min(most, stakes.kit.limit(card)) + 1):
        attacks = posture.attacks_from(card, ships)
        attack = attacks[0].value if attacks else 0.0
        if card in stakes.loss:
            exposed = stakes.odds(full_fleet, card, ships).win * stakes.loss[card]
            danger = posture.danger(card, ships, {}) + DISTANT_THREAT * exposed
            # Ships beyond one fleet are the next wave of a siege.
            reserve = DISTANT_THREAT * attack * ships / full_fleet
            worth[ships] = attack + reserve - guarding * danger
        else:
            # A home planet is safe, but must be founded before its ships can attack.
            worth[ships] = stakes.weights.readiness**2 * attack
    return worth
