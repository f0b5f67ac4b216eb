"""From a print job to the files in a game's folder."""
