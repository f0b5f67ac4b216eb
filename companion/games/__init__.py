"""Each game's state, rules, calculators and bots. Nothing here does I/O."""
