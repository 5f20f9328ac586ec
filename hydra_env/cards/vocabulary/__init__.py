"""The words in which cards are written.

    instant("Lightning Bolt", "R", damage(3, any_target))
    creature("Tarpan", "G", "Horse", 1, 1, when_dies(gain_life(1)))

`selectors` says what, `amounts` how much and when, `changes` and `effects` what happens,
`abilities` and `statics` why, and `kinds` makes the card.
"""
