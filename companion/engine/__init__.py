"""What all games share: the protocol, dice and simulation."""
