"""Play by hand, with the app keeping the dice, the voyage and the final score."""
