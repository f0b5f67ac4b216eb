"""Black Angel on phones."""
