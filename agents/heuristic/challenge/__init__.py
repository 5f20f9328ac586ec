"""The decisions that only the challenge deck asks for."""
