"""The bot that plays a Civilization."""
