"""Resolving spells and abilities, and what each kind of effect does."""
