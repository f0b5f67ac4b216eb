"""Assist mode: the table is played by hand, and the app keeps time, rolls and counts."""
