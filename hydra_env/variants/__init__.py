"""The variants: roles and add-ons that shape the engine into each game."""
