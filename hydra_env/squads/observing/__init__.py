"""What a seat of a squad game may know: its observation, and determinization."""
