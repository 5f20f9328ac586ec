"""Beginning the effects that ask something: what can be chosen, and the task that asks."""

from dataclasses import replace
from typing import Final

from mypy_extensions import i64

from hydra_env.cards import model, terms
from hydra_env.cards.model import Effect, EffectKind, Scope
from hydra_env.core import questions
from hydra_env.engine.continuous import statics
from hydra_env.engine.effects import library_effects, payments
from hydra_env.engine.effects.choices import (
    CastingNow,
    ChoosingEnough,
    ChoosingQuality,
    ChoosingTogether,
)
from hydra_env.engine.game_actions.discarding import DISCARDED
from hydra_env.engine.game_actions.drawing import DRAWN, UNDRAWN
from hydra_env.engine.state import knowledge
from hydra_env.engine.state.choosing import ChoosingObjects
from hydra_env.engine.state.decisions import ask, offer_option
from hydra_env.engine.state.events import announce, is_heard
from hydra_env.engine.state.game_state import State, Task
from hydra_env.engine.state.knowledge import knows
from hydra_env.engine.state.objects import EMPTY, GameObject, Spell, index_of
from hydra_env.engine.state.qualities import is_present
from hydra_env.engine.state.relations import current
from hydra_env.engine.state.selection import evaluate, evaluate_for, select, select_for

KEEP_AFFECTED: Final = "affected"
KEEP_DRAWN: Final = "drawn"
KEEP_DISCARDED: Final = "discarded"


def keep(state: State, effect: Effect, spell: Spell) -> None:
    """Keep objects in a slot, or make them `affected`."""
    things = spell.affected if effect.name == KEEP_AFFECTED else select(state, effect.what, spell)
    if effect.name == KEEP_DRAWN:
        things = []
        for player in state.players:
            things += [card for card in player.hand if card.id > effect.amount.times]
        drawn, undrawn = spell.kept.get(DRAWN, EMPTY), spell.kept.get(UNDRAWN, EMPTY)
        things = [it for it in things if index_of(undrawn, it) < 0 or index_of(drawn, it) >= 0]
        spell.kept = {slot: it for slot, it in spell.kept.items() if slot not in (DRAWN, UNDRAWN)}
    elif effect.name == KEEP_DISCARDED:
        things = spell.kept.get(DISCARDED, EMPTY)
        spell.kept = {slot: each for slot, each in spell.kept.items() if slot != DISCARDED}
    if effect.into:
        spell.keep(effect.into, things)
    else:
        spell.affected = things


def search(state: State, effect: Effect, spell: Spell) -> None:
    """Begin a search, if one is allowed."""
    assert effect.what is not None
    assert effect.what.filter is not None
    player = state.players[spell.controller]
    owners = (
        [player.avatar] if effect.to is None else present(state, select(state, effect.to, spell))
    )
    count, up_to = evaluate(state, effect.amount, spell), effect.how & model.UP_TO != 0
    spell.affected = EMPTY
    if owners and state.rules.deck.searchable and payments.can_search(state, player):
        if owners[0].controller == player.seat and is_heard(state, terms.PERFORMS):
            _announce_search(state, spell)
        task = library_effects.Searching(player.seat, effect.what.filter, spell, count, up_to)
        task.owner = owners[0].controller
        library_effects.note_whose(state, spell, [state.players[task.owner]])
        state.push(task)


def _announce_search(state: State, spell: Spell) -> None:
    """All the searching of one's own library before a shuffle is one search (rule 701.23h)."""
    libraries = state.rules.deck.libraries_of(state, spell.controller)
    name = f"_searched {spell.controller}"
    order = 1 + sum([int(library.shuffles) for library in libraries])
    if spell.memory.note(name) != order:
        spell.memory = spell.memory.with_note(name, order)
        announce(state, "search", state.players[spell.controller].avatar)


def ask_option(state: State, effect: Effect, spell: Spell, seat: i64) -> None:
    """Ask a seat for one of some effects, or for a quality."""
    if effect.kind is EffectKind.NAME:
        state.push(ChoosingQuality(seat, effect, spell))
        return
    ask(state, seat, questions.OPTION, spell)
    for index in range(len(effect.then)):
        offer_option(state, index, len(effect.then))


def cast_now(state: State, effect: Effect, spell: Spell) -> None:
    """Begin to let the controller cast cards, which they then see."""
    player = state.players[spell.controller]
    if effect.what is not None and effect.what.scope is not Scope.EACH:
        for card in select(state, replace(effect.what, filter=None), spell):
            knowledge.show(state, card, player.viewers())
    state.push(CastingNow(effect, spell, evaluate(state, effect.amount, spell)))


def pool_for(state: State, effect: Effect, spell: Spell, seat: i64) -> list[GameObject]:
    """What a seat may choose from. It sees the hidden cards among them."""
    pool = select_for(state, effect.what, spell, seat)
    if effect.what is not None and effect.what.scope is Scope.SOURCES:  # even those that have left
        return pool
    pool = present(state, pool)
    pool = statics.affectable(state, effect.kind, pool)
    if effect.how & model.TO_SACRIFICE:
        pool = [each for each in pool if statics.can_be_sacrificed(state, each)]
    if (
        spell.memory.note("_paying")
        and spell.source is not None
        and spell.source.zone != terms.BATTLEFIELD
    ):
        pool = [each for each in pool if not each.is_same(spell.source)]
    if state.rules.keeps_objects:
        pool = [current(state, each) for each in pool]
    if pool and pool[0].zone == terms.HAND and pool[0].owner != seat:
        pool = knowledge.as_seen(pool, seat)
        if seat == spell.controller and not effect.how & (model.AT_RANDOM | model.TO_DISCARD):
            spell.memory = spell.memory.with_note("_picks in hand", seat + 1)
    if effect.how & model.AT_RANDOM:
        return pool
    viewers = state.players[seat].viewers()
    is_hidden = [
        each.zone in (terms.HAND, terms.LIBRARY) and not knows(seat, each) for each in pool
    ]
    return [
        knowledge.show(state, each, viewers) if hidden else each
        for each, hidden in zip(pool, is_hidden)
    ]


def choosing(
    state: State, effect: Effect, spell: Spell, seat: i64, pool: list[GameObject], count: i64
) -> Task:
    """The task in which a seat makes its choice."""
    if effect.to is not None:
        return ChoosingTogether(seat, spell, pool, count, effect.to)
    question = _question(effect.how)
    if effect.condition is None and not effect.how & model.AT_LEAST_ONE:
        return ChoosingObjects(seat, question, spell, pool, count, effect.how & model.UP_TO != 0)
    task = ChoosingEnough(seat, question, spell, pool, 1 if effect.condition is None else count)
    if effect.condition is None:
        task.count = count
    else:
        task.sizes = [
            evaluate_for(state, effect.condition.amount.parts[0], spell, each) for each in pool
        ]
    return task


def choosing_discards(state: State, effect: Effect, spell: Spell) -> Task | None:
    """The task in which one player chooses what an effect is to discard later, if they have to."""
    if effect.kind is not EffectKind.DISCARD or effect.how & model.AT_RANDOM:
        return None
    players = statics.affectable(state, effect.kind, select(state, effect.what, spell))
    if len(players) != 1 or players[0].zone != terms.SEATS:
        return None
    seat, count = players[0].owner, evaluate_for(state, effect.amount, spell, players[0])
    hand = state.players[seat].hand.copy()
    is_open = 0 < count < len(hand)
    return ChoosingObjects(seat, questions.DISCARD, spell, hand, count) if is_open else None


def present(state: State, things: list[GameObject]) -> list[GameObject]:
    """Those that are still in their zones."""
    return [thing for thing in things if is_present(state, thing)]


def _question(how: i64) -> i64:
    if how & model.TO_SACRIFICE:
        return questions.SACRIFICE
    if how & model.TO_DISCARD:
        return questions.DISCARD
    return questions.SCRY if how & model.TO_BOTTOM else questions.CHOOSE
