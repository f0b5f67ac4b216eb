"""Black Angel: its cards, tiles and strips, and the arithmetic that paper and phone share."""
