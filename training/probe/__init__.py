"""The `probe` trainer: it learns where another move does better than the heuristic's."""
