"""Libraries that have no build for the browser. The site has these in their place, with just what Starfold calls."""
