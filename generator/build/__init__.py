"""From a print job to the files in a game's folder."""

# Drawing makes many small objects and few cycles. Looking for cycles only after this many saves a sixth of the time.
RARELY = 100_000
