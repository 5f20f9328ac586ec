"""Checks against other people's rulings: XMage's scenario tests, read from their Java."""
