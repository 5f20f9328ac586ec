"""What a network is told of a position besides its observation, written by compiled code."""
