"""Civilizations against the Utilizers on paper, as a salvage-yard tactical chart."""
