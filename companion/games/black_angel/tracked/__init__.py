"""The whole position, with every rule enforced."""
