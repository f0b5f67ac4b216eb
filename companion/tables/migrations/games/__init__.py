"""What each game changes in a table of format 1. A module is named after its game."""
