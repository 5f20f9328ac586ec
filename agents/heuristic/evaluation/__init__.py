"""What cards and boards are worth, and the simplified board on which plays are tried."""
