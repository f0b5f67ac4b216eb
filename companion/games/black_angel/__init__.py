"""Black Angel: both referees, the bots and the calculators."""
