"""Components to paper."""
