"""What each feature adds to the log-odds of a win for the Utilizers. benchmarks/fit_utilizers.py writes this file."""

from companion.games.utilizers.bots.weighing.features import Holdings, Opposition

HOLDINGS = Holdings(
    ships=0.2713,
    reserve=0.1460,
    blocks=0.1767,
    large_fleet=0.0319,
    large_stock=0.0000,
    spread=0.0075,
    safety=0.2975,
    chain_begun=0.1472,
    chain_nearly_whole=0.2851,
    chain_whole=0.2241,
    one_mothership=0.9077,
    two_motherships=0.6972,
    three_motherships=0.0811,
    four_motherships=0.0013,
    supply=0.4521,
    universal=0.3429,
    attack=0.0000,
    transport=0.0000,
    early_posts=0.3594,
    early_escorts=0.1146,
    posts=0.2357,
    escorts=0.6667,
)
OPPOSITION = Opposition(
    ships=-0.2783,
    cruisers=-0.3301,
    sharp_ships=-0.1279,
    credits=-0.0047,
    income=-0.1726,
    technologies=-0.6082,
)
SITUATION = (-9.9812, 9.7585, -8.1014, 7.9037, -8.0010, 9.6439)
