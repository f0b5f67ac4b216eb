"""How both sides' bots weigh a board: fitted weights, and the odds of the attacks that are in reach."""
