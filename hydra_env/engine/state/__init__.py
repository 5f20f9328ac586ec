"""What changes during a game, the queries on it, and the decision that it poses."""
