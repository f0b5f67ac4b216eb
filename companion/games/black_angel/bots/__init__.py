"""Bots, which weigh each choice in points of final score."""
