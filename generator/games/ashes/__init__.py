"""The Ashes of Empire on paper, as an old imperial star atlas."""
