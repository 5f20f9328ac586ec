"""How the heuristic plays the squad game."""
