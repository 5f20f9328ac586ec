"""The Rainbow: nine effects that a player buys with mana of all five colours."""
