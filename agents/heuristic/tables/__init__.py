"""The decisions that only the table variants ask for."""
