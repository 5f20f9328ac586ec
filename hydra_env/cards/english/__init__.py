"""The phrases that `describe` is made of: `nouns` for things, `sentences` for what happens."""
