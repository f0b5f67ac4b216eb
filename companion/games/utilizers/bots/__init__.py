"""Bots for a tracked table."""
