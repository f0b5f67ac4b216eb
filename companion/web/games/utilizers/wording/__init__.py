"""The game's events as sentences. Those that change the table say what to do there."""
