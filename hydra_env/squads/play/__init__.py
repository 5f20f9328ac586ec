"""The squad game's rules of play: the turn, and each move that a player can make."""
