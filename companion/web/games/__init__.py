"""How each game looks and reads on a phone."""
