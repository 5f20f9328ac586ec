"""Games set up in the middle, for tests and puzzles."""
