"""Choosing lands, spells and abilities, with their modes and targets."""
