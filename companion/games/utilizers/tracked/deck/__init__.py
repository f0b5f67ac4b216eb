"""The solo deck: the Utilizers as cards, played just as people play them from the cards and their aid (U45)."""
