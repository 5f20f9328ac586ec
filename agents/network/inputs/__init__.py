"""From games to a network's input: written once, and kept without repeats."""
