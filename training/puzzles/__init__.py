"""Tactical puzzles with proved answers, and an agent's score on them."""

from training.puzzles.scoring import PuzzleResult, score_puzzles

__all__ = ["PuzzleResult", "score_puzzles"]
