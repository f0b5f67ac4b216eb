"""Components at the table."""
