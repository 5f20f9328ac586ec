"""What `describe` is made of. Each writer extends the one before, and knows more of a card.

`nouns` names things, `amounts` words numbers and conditions, `sentences` runs of effects, and
`abilities` whole abilities. An effect's own words are in its definition, in `vocabulary/effects/`.
"""
