"""The faces of each game's pieces."""
