"""Magic itself. It names no card and imports no variant.

Pending work is a stack of tasks inside the `State`. A task either finishes or poses a decision, so
a game can be cloned at any decision. Variants plug in through `roles`.

Each of these packages imports only those before it: `state`, `continuous`, `game_actions`,
`casting`, `effects` and `combat`, `turn`, and then `observing` and `showing`.
"""
