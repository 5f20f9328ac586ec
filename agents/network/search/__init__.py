"""A search in which a network chooses every seat's moves, and judges where they lead."""
