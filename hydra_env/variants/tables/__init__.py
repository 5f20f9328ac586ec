"""Table variants, which change who plays against whom and how a game is won."""
