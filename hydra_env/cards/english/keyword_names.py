"""The keywords that are described by name, since spelling them out would bury a card's own text.

Each is known by its whole definition, so anything that differs from it is still spelt out.
"""

from functools import cache
from typing import Final

from hydra_env.cards.model import Ability, Effect
from hydra_env.cards.vocabulary import abilities
from hydra_env.cards.vocabulary.mechanics import actions, designations, dungeons, partnerships

_MOST_POWER: Final = 12  # of any crew or saddle cost


@cache
def keyword_abilities() -> dict[Ability, str]:
    """Abilities, with their names."""
    plain = ("exalted", "prowess", "undying", "persist", "flanking")
    names = {getattr(abilities, name): name for name in plain}
    names[designations.ascend] = "ascend"
    names[designations.start_your_engines] = "start your engines"
    for power in range(_MOST_POWER + 1):
        names[partnerships.crew(power)] = f"crew {power}"
        names[partnerships.saddle(power)] = f"saddle {power}"
    return names


@cache
def keyword_actions() -> dict[tuple[Effect, ...], str]:
    """Runs of effects, with their names."""
    names = {
        "venture into the dungeon": dungeons.venture,
        "venture into Undercity": dungeons.venture_into_undercity,
        "you become the monarch": designations.become_the_monarch,
        "take the initiative": designations.take_the_initiative,
        "the Ring tempts you": designations.the_ring_tempts_you,
        "it becomes day": designations.becomes_day,
        "it becomes night": designations.becomes_night,
        "ascend": designations.ascend_now,
        "proliferate": actions.proliferate,
    }
    return {abilities.flattened((effect,)): name for name, effect in names.items()}
