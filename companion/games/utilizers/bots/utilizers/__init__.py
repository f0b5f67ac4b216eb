"""The bot that plays the Utilizers, and its search for a win."""
