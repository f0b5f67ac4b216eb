"""The Ashes of Empire: planets, distances, the rules' numbers and the rulebook."""
