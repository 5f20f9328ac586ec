"""The words in which cards are written.

    instant("Lightning Bolt", "R", damage(3, any_target))
    creature("Tarpan", "G", "Horse", 1, 1, when_dies(gain_life(1)))

`selectors` name objects and players, `amounts` are numbers and conditions, and `effects` and
`changes` are what happens. `abilities`, `statics`, `keywords` and `away` (those that work from a
hand or a graveyard) make abilities of them, and `kinds` makes the card.
"""
