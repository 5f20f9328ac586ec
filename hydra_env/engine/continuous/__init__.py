"""Continuous effects: the layers, and static abilities that change the rules."""
