"""The phrases that `describe` is made of: `nouns` for things and numbers, `sentences` for deeds."""
