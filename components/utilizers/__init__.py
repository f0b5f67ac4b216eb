"""Civilizations against the Utilizers: the map, the Civilizations, the rules' numbers and the rulebook."""
