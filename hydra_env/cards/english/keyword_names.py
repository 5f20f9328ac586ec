"""The keywords that are described by name, since spelling them out would bury a card's own text.

Each is known by its whole definition, so anything that differs from it is still spelt out.
"""

from dataclasses import replace
from functools import cache
from typing import Final

from hydra_env.cards.model import Ability, Effect
from hydra_env.cards.vocabulary import abilities, progress
from hydra_env.cards.vocabulary.mechanics import actions, designations, dungeons, partnerships

_MOST_POWER: Final = 12  # of any crew or saddle cost


@cache
def keyword_abilities() -> dict[Ability, str]:
    """Abilities, with their names. Of several that make up one keyword, only the first has any."""
    plain = ("exalted", "prowess", "undying", "persist", "flanking")
    names = {getattr(abilities, name): name for name in plain}
    names[designations.ascend] = "ascend"
    names[designations.start_your_engines] = "start your engines"
    first, *others = (each for each in partnerships.soulbond if isinstance(each, Ability))
    names |= dict.fromkeys(others, "") | {first: "soulbond"}
    for final, numeral in enumerate(progress.NUMERALS, 1):
        *_, advance, end = (each for each in progress.saga(final) if isinstance(each, Ability))
        names[advance] = "add a lore counter as your first main phase begins"
        names[end] = f"sacrifice this after chapter {numeral}"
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


def chapter_of(ability: Ability) -> str:
    """Which chapter of a Saga an ability is, or nothing."""
    for number, numeral in enumerate(progress.NUMERALS if ability.name else (), 1):
        if ability == replace(progress.chapter(number), modes=ability.modes, taps=ability.taps):
            return f"chapter {numeral}"
    return ""
