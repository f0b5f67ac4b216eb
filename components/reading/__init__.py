"""Reading data files as people really save them. Where a file could mean two things, it is refused."""
