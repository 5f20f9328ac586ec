# Not compiled
"""What a question asks, and what each of its options would do."""

from hydra_env.cards import mana
from hydra_env.cards.describe import describe_ability, describe_mode
from hydra_env.cards.english.abilities import Writer
from hydra_env.cards.model import ZERO, Cost, Effect
from hydra_env.core import actions, questions
from hydra_env.engine.casting import costs
from hydra_env.engine.effects.choices import QUALITIES
from hydra_env.engine.effects.resolution import Resolution
from hydra_env.engine.state import decisions, knowledge
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import Play, Spell


def prompt_text(state: State) -> str:
    """The pending question."""
    source, payment = state.source, _payment(state)
    if state.question == questions.QUALITY:
        return f"Choose a {QUALITIES[state.detail]}"
    if state.question == questions.KICKER and source is not None:
        extra = source.card.extras[state.detail]
        is_plain = source.card.kicked_cost is not None
        return "Pay the kicker?" if is_plain else f"Pay the optional cost: {Writer().extra(extra)}?"
    if payment is not None and payment.price:
        price = Cost(payment.mana, steps=payment.price)
        return f"Pay {Writer().price(price)}{' each time' * (payment.amount != ZERO)}?"
    return questions.NAMES_AND_PROMPTS[state.question][1]


def _payment(state: State) -> Effect | None:
    """The effect that asks for a payment now, if one does."""
    task = state.tasks[-1]
    return task.asking if state.question == questions.PAY and isinstance(task, Resolution) else None


def option_text(state: State, action: int) -> str:
    """What a way to play, a mode or an ability costs or does, or which library a card is in."""
    source, index = state.source, action - actions.MODE
    thing = decisions.object_of(state, action)
    if isinstance(thing, Play):
        return f"For {Writer().price(Cost(thing.price, steps=thing.steps))}."
    if state.question == questions.AID and action in actions.BLOCKS["colour"]:
        return "Pay one such symbol in its other way: with 2 life, or with {2}."
    is_option = state.question in (questions.MODE, questions.OPTION, questions.MANA)
    if is_option and thing is None and action >= actions.MODE:
        index, action = decisions.option_of(action), actions.MODE
        if state.question == questions.OPTION:
            return state.tasks[-1].explain(state, index)
    if thing is not None and state.rules.deck.shared:
        library = knowledge.library_of(state, thing)
        return "" if library is None else state.rules.deck.names[library.index]
    if action not in actions.BLOCKS["mode"] or state.question == questions.HAND_END:
        return ""
    if source is not None and not isinstance(source, Spell):
        return describe_ability(costs.abilities_of(state, source)[index])
    assert isinstance(source, Spell)
    if source.ability.yields:
        return f"Add {mana.unpack(source.ability.yields[index].mana)}."
    return describe_mode(source.ability.modes[index])
