"""The rules of the grammar, from `phrases` by `effects` and `instructions` to `abilities`."""

# ruff: noqa: F401 (each module adds its rules)

from hydra_env.cards.oracle.rules.abilities import (
    casting_lines,
    entering,
    game_rules,
    keywords,
    limits,
    lines,
    mana_abilities,
    progress,
    replacements,
    statics,
    triggers,
)
from hydra_env.cards.oracle.rules.effects import (
    becoming,
    chance,
    changes,
    choices,
    copies,
    damage,
    durations,
    game,
    hands,
    library,
    moves,
    permanents,
    permissions,
    piles,
    players,
    predefined_tokens,
    prevention,
    putting_counters,
    restrictions,
    searches,
    tokens,
    zones,
)
from hydra_env.cards.oracle.rules.instructions import (
    actors,
    amendments,
    branches,
    conditional,
    delayed,
    instead,
    loops,
    modes,
    paragraphs,
    payments,
    sentences,
    steps,
)
from hydra_env.cards.oracle.rules.phrases import (
    amounts,
    conditions,
    costs,
    counters,
    nouns,
    references,
)
