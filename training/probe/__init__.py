"""The `probe` trainer: the network plays itself, and learns where another move does better."""
