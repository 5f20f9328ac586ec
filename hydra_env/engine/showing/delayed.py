# Not compiled
"""What a seat's resolved spells and abilities are still to do."""

from typing import Final

from hydra_env.cards import model
from hydra_env.cards.english.plain import plain_ability, plain_instructions
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import Spell

_STEPS: Final = {
    model.AT_UPKEEP: "at upkeep",
    model.AT_MAIN: "at the main phase",
    model.AT_COMBAT: "at combat",
    model.AT_END_OF_COMBAT: "at end of combat",
}


def delayed_triggers(state: State, seat: int) -> list[dict[str, str]]:
    """For each, the `name` of its source, `when` it applies, and its `text`."""
    return [_delayed(each) for each in state.delayed if each.controller == seat]


def _delayed(spell: Spell) -> dict[str, str]:
    ability, due = spell.ability, spell.ability.due
    if ability.trigger is None:
        when = next((words for step, words in _STEPS.items() if due & step), "at the end step")
        text = plain_instructions(spell.card, ability)
    else:
        when, text = "this turn" if due & model.THIS_TURN else "from now on", plain_ability(ability)
    return {"name": spell.card.name, "when": when, "text": text}
