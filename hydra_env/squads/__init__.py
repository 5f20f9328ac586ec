"""The squad game: an engine of its own, behind the same `Game` interface and layouts."""
