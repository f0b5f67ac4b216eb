"""The heads of the dynasties, painted as miniatures. Each emblem has a sitter, who wears the dynasty's colour."""

from generator.games.ashes.portraits.sitters import portrait

__all__ = ["portrait"]
