"""Declaring attackers and blockers, and dealing combat damage."""
