"""The Ashes of Empire on a phone."""
