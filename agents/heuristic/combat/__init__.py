"""Choosing attackers and blockers."""
