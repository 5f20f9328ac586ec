# Not compiled
"""What a question asks, and what each of its options would do."""

import re
from dataclasses import replace
from typing import Final

from hydra_env.cards import mana, terms
from hydra_env.cards.english.keyword_names import keyword_abilities
from hydra_env.cards.english.plain import PlainWriter, plain_ability, plain_instructions, writer_for
from hydra_env.cards.english.words import capital
from hydra_env.cards.model import ZERO, Ability, Cost, Effect, EffectKind
from hydra_env.core import actions, questions
from hydra_env.core.text import counted, tally
from hydra_env.engine.casting import costs
from hydra_env.engine.combat.blocking import blockers_of
from hydra_env.engine.combat.declaring_blockers import DeclaringBlockers
from hydra_env.engine.combat.striking_back import StrikingBack
from hydra_env.engine.effects.choices import QUALITIES
from hydra_env.engine.effects.resolution import Resolution
from hydra_env.engine.game_actions.damage import SHIELDING
from hydra_env.engine.state import decisions, knowledge
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import Permanent, Play, Spell
from hydra_env.engine.state.selection import select

_LONE_PART: Final = re.compile(r"^pay \(([^()]*)\)$")  # of a cost, which is a verb phrase


def prompt_text(state: State) -> str:
    """The pending question."""
    source, payment = state.source, _payment(state)
    if state.question == questions.QUALITY:
        return f"Choose a {QUALITIES[state.detail]}"
    if state.question == questions.REPLACEMENT and state.detail == SHIELDING:
        return "Choose the damage that the shield prevents first"
    if state.question == questions.KICKER and source is not None:
        extra = source.card.extras[state.detail]
        is_plain = source.card.kicked_cost is not None
        return (
            "Pay the kicker?"
            if is_plain
            else f"Pay the optional cost: {PlainWriter().extra(extra)}?"
        )
    if payment is not None and payment.price:
        price = Cost(payment.mana, steps=payment.price)
        words = _LONE_PART.sub(r"\1", f"pay {PlainWriter().price(price)}")
        return f"{capital(words)}{' each time' * (payment.amount != ZERO)}?"
    if state.question == questions.CHOOSE and (choice := _choice(state)):
        return choice
    if isinstance(state.tasks[-1], StrikingBack):
        return f"Choose the attacker that takes its next point of damage ({state.amount} to go)"
    if _team_must_block(state):
        need = "A block must be made" if source is None else "It needs another blocker"
        leave = ", or pass to leave that to a teammate" * (actions.PASS in state.offers)
        return f"{need}: choose a blocker{leave}"
    return questions.NAMES_AND_PROMPTS[state.question][1]


def _team_must_block(state: State) -> bool:
    """Whether the question is for a block that some player of a team must make."""
    task = state.tasks[-1]
    is_teams = state.question == questions.BLOCK and state.rules.table.shared_turns
    return is_teams and isinstance(task, DeclaringBlockers) and task.is_compulsory


def _choice(state: State) -> str:
    """What objects are chosen for, where the text of what is resolving does not say."""
    task = state.tasks[-2:][0]
    if not isinstance(task, Resolution) or task.asking is None:
        return ""
    choice, following = task.asking, task.pending[-1:]
    if following and _takes_a_pile(choice, following[0]):
        return "Choose any card of this pile to pick the pile, or pass to pick the other"
    if task.is_whole or task.is_round:
        return ""
    effects = (replace(choice, into=0), *following)
    writer = writer_for(task.spell.card, task.spell.ability).within(
        task.spell.chosen_mode().targets
    )
    if task.spell.memory.note("_paying"):
        keyword = keyword_abilities().get(task.spell.ability)
        return (
            f"Choose what pays for {keyword}"
            if keyword
            else f"For the cost, {writer.payment(effects)}"
        )
    return capital(writer.series(effects, closed=True))


def _takes_a_pile(choice: Effect, following: Effect) -> bool:
    kept = following.then[:1] if following.kind is EffectKind.IF else ()
    return any(each.kind is EffectKind.KEEP and each.what == choice.what for each in kept)


def _payment(state: State) -> Effect | None:
    """The effect that asks for a payment now, if one does."""
    task = state.tasks[-1]
    return task.asking if state.question == questions.PAY and isinstance(task, Resolution) else None


def option_text(state: State, action: int) -> str:
    """What a way to play, a mode or an ability costs or does, or which library a card is in."""
    source, index = state.source, action - actions.MODE
    thing = decisions.object_of(state, action)
    if state.rules.table.shared_turns and (text := _in_teams_combat(state, action)):
        return text
    if isinstance(thing, Play):
        price = PlainWriter().price(Cost(thing.price, steps=thing.steps))
        return "" if thing.types & terms.LAND else f"For {price}."
    if isinstance(thing, Spell) and state.question == questions.ORDER_TRIGGERS:
        return plain_instructions(thing.card, thing.ability)
    if thing is not None and not isinstance(thing, Spell) and thing.types == terms.ABILITY:
        usable = [each for each in thing.card.off_battlefield if each.zone == thing.zone]
        return " ".join(_briefly(each) for each in usable if each.trigger is None)
    if state.question == questions.AID and action in actions.BLOCKS["colour"]:
        return "Pay one such symbol in its other way: with 2 life, or with {2}."
    is_option = state.question in (questions.MODE, questions.OPTION, questions.MANA)
    if is_option and thing is None and action >= actions.MODE:
        index, action = decisions.option_of(action), actions.MODE
        if state.question == questions.OPTION:
            return _pile(state, index) or state.tasks[-1].explain(state, index)
    if thing is not None and state.rules.deck.shared:
        library = knowledge.library_of(state, thing)
        return "" if library is None else state.rules.deck.names[library.index]
    if action not in actions.BLOCKS["mode"] or state.question == questions.HAND_END:
        return ""
    if source is not None and not isinstance(source, Spell):
        return plain_ability(costs.abilities_of(state, source)[index])
    assert isinstance(source, Spell)
    if source.ability.yields:
        return f"Add {mana.unpack(source.ability.yields[index].mana)}."
    return plain_instructions(source.card, source.ability, source.ability.modes[index])


def _in_teams_combat(state: State, action: int) -> str:
    """What passing leaves to a teammate, or what an attacker has been given so far."""
    thing = decisions.object_of(state, action)
    if not isinstance(thing, Permanent):
        return "A teammate must then block." if _team_must_block(state) else ""
    if isinstance(state.tasks[-1], StrikingBack) and thing.assigned:
        return f"{counted(thing.assigned, 'point')} so far."
    if state.question == questions.BLOCK_WHOM and (blockers := blockers_of(state, thing)):
        return f"Blocked by {tally(each.card.name for each in blockers)}."
    return ""


def _pile(state: State, index: int) -> str:
    """An option that only picks out some objects, by their number."""
    task = state.tasks[-1]
    if not isinstance(task, Resolution) or task.asking is None:
        return ""
    effects = task.asking.then[index].then
    if [each.kind for each in effects] != [EffectKind.KEEP]:
        return ""
    return f"The pile of {counted(len(select(state, effects[0].what, task.spell)), 'card')}."


def _briefly(ability: Ability) -> str:
    """A keyword with its cost, or any other ability in full."""
    text = plain_ability(ability)
    return f"{text.partition(': ')[0]}." if ability.name or ability.is_cycling else text
