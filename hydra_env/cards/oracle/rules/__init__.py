"""The rules of the grammar, one file for each part of speech."""

from hydra_env.cards.oracle.rules import (  # noqa: F401 (each adds its rules)
    abilities,
    actions,
    amounts,
    changes,
    conditions,
    costs,
    damage,
    deeds,
    keywords,
    library,
    moves,
    nouns,
    options,
    references,
    riders,
    sentences,
    statics,
    steps,
    tokens,
    triggers,
)
