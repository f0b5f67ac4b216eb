"""Civilizations against the Utilizers on a phone."""
