"""Tracked mode: the app holds the whole position."""
