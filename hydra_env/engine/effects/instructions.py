"""The effects that act on objects and need no decision of their own.

One chain of branches covers every kind of effect. It starts in `Resolution._begin`, with those that
ask something, goes on in `perform`, and ends in `player_effects.perform`.
"""

from operator import attrgetter
from typing import Final

from mypy_extensions import i64

from hydra_env.cards import model, terms
from hydra_env.cards.model import (
    Amount,
    Condition,
    Effect,
    EffectKind,
    Filter,
    Measure,
    Scope,
    Selector,
)
from hydra_env.cards.vocabulary.face_down import CLOAKED_CREATURE, FACE_DOWN_CREATURE
from hydra_env.engine.continuous import statics
from hydra_env.engine.effects import (
    copying,
    delayed_triggers,
    lasting_effects,
    library_effects,
    noting,
    player_effects,
    stand_ins,
)
from hydra_env.engine.effects.choices import Reselecting
from hydra_env.engine.game_actions import damage, drawing, entering, life, zone_changes
from hydra_env.engine.game_actions.arrivals import Arrival, Entering, onto_battlefield
from hydra_env.engine.game_actions.counters import add_counters, freeze, tap, untap
from hydra_env.engine.game_actions.discarding import Discarding, DiscardingTogether, discard
from hydra_env.engine.game_actions.prevention import Hit
from hydra_env.engine.state import events, knowledge, objects, relations
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.history import snapshot
from hydra_env.engine.state.objects import (
    EMPTY,
    NOBODY,
    GameObject,
    Permanent,
    Spell,
    index_of,
    mark_referenced,
)
from hydra_env.engine.state.qualities import is_present
from hydra_env.engine.state.relations import memory_of, permanents_among, set_memory
from hydra_env.engine.state.selection import clamp, evaluate, evaluate_for, last_known, select

_NOT_ON_THE_PHASED_OUT: Final = (EffectKind.MOVE, EffectKind.DAMAGE, EffectKind.PREVENT)
_WITH_SAME_DEFENDER: Final = ("ninjutsu", "commander ninjutsu")


_WHILE_FACE_DOWN: Final = Condition(
    Amount(1, Measure.COUNT, Selector(Scope.CANDIDATE, Filter(status=terms.FACE_DOWN)))
)


def _recipients(
    state: State, effect: Effect, spell: Spell, chosen: list[GameObject]
) -> list[GameObject]:
    """What an effect acts on. `chosen` is the stand-in, if one was asked for."""
    things = stand_ins.redirected(state, effect, spell, select(state, effect.what, spell), chosen)
    if state.has_spans and effect.kind in _NOT_ON_THE_PHASED_OUT:
        things = [each for each in things if each.gone or not each.status & terms.PHASED_OUT]
    return statics.affectable(state, effect.kind, things)


def deal_damage(
    state: State, instruction: list[Effect], spell: Spell, stand_in: list[GameObject]
) -> None:
    """Deal all the damage of one instruction at once. A source damages each recipient once."""
    state.sba_due = True
    hits: list[Hit] = []
    for effect in instruction:
        _add_hits(state, hits, effect, spell, stand_in)
    if len(instruction) > 1:  # each source's hits side by side, as lifelink needs
        hits.sort(key=attrgetter("source.id"))
    spell.that_much = damage.deal(state, hits, False, spell)


def is_damage_by_each(state: State, loop: Effect) -> bool:
    """Whether all that a loop does is deal damage, with no stand-in to ask for on the way."""
    is_plain = not loop.how and loop.condition is None and not state.rules.automaton.has_stand_ins
    if not is_plain or len(loop.then) != 1:
        return False
    return loop.then[0].kind is EffectKind.DAMAGE and not loop.then[0].into


def deal_damage_for_each(state: State, loop: Effect, spell: Spell) -> None:
    """Deal the damage of all the rounds of such a loop at once."""
    state.sba_due = True
    hits: list[Hit] = []
    that = spell.that
    for each in select(state, loop.what, spell):
        spell.that = each
        _add_hits(state, hits, loop.then[0], spell, EMPTY)
    spell.that = that
    hits.sort(key=attrgetter("source.id"))
    spell.that_much = damage.deal(state, hits, False, spell)


def _add_hits(
    state: State, hits: list[Hit], effect: Effect, spell: Spell, stand_in: list[GameObject]
) -> None:
    earlier: i64 = len(hits)
    things = _recipients(state, effect, spell, stand_in)
    for source in select(state, effect.by, spell):
        for target in things:
            amount = max(evaluate_for(state, effect.amount, spell, target), 0)
            hit = _hit_between(hits, earlier, source, target)
            hit.amount = clamp(hit.amount + amount)
            hit.stops_regeneration = (
                hit.stops_regeneration or effect.how & model.NO_REGENERATION != 0
            )


def _hit_between(hits: list[Hit], earlier: i64, source: GameObject, target: GameObject) -> Hit:
    """The hit between these two among the first `earlier`, or else a new one."""
    for at in range(earlier):
        if hits[at].source is source and hits[at].target is target:
            return hits[at]
    hits.append(Hit(source, target, 0))
    return hits[-1]


def destroy(state: State, instruction: list[Effect], spell: Spell) -> None:
    """Destroy at once all that one instruction names, and each thing only once."""
    state.sba_due = True
    named: list[Permanent] = []
    dying: list[GameObject] = []
    for effect in instruction:
        things = permanents_among(_recipients(state, effect, spell, objects.EMPTY))
        may_regenerate = not effect.how & model.NO_REGENERATION
        for each in things:
            if each not in named and not zone_changes.survives(state, each, may_regenerate, True):
                dying.append(each)
        named += things
    spell.affected = dying
    zone_changes.move(state, dying, terms.GRAVEYARD, spell.controller)


def lose_life(state: State, effect: Effect, spell: Spell, stand_in: list[GameObject]) -> None:
    """Players lose life. A permanent that stands in for one is dealt that much damage."""
    state.sba_due = True
    things = _recipients(state, effect, spell, stand_in)
    amounts = [max(evaluate_for(state, effect.amount, spell, each), 0) for each in things]
    lost: i64 = 0
    for thing, amount in zip(things, amounts):
        if isinstance(thing, Permanent):
            lost += damage.deal(state, [Hit(spell.origin(), thing, amount)])
        elif _is_player(state, thing):
            lost += life.lose_life(state, state.players[thing.owner], amount)
    spell.that_much = clamp(lost)


def perform(state: State, effect: Effect, spell: Spell) -> None:
    """Carry out any other effect of a resolving spell or ability."""
    things = _recipients(state, effect, spell, objects.EMPTY)
    state.sba_due = True
    if not effect.how & model.EACH_ITS_OWN and effect.amount.measure is not Measure.SHARE:
        _perform_on(state, effect, spell, things, evaluate(state, effect.amount, spell))
        return
    amounts = [evaluate_for(state, effect.amount, spell, each) for each in things]
    order = list(range(len(things)))
    is_task = effect.kind is EffectKind.DISCARD or (
        effect.kind is EffectKind.DRAW and drawing.is_task(state)
    )
    affected = EMPTY
    for at in order[::-1] if is_task else order:
        state.candidate = things[at]
        _perform_on(state, effect, spell, [things[at]], amounts[at])
        affected = affected + [each for each in spell.affected if index_of(affected, each) < 0]
    spell.affected = affected or spell.affected
    state.candidate = None


def _perform_on(
    state: State, effect: Effect, spell: Spell, things: list[GameObject], amount: i64
) -> None:
    kind = effect.kind
    if kind is EffectKind.MOVE:
        move(state, effect, spell, things, amount)
    elif kind is EffectKind.COUNTER:
        spells = [each for each in things if _can_be_countered(state, each)]
        for each in spells:
            events.announce(state, "countered", each, state.players[spell.controller].avatar)
        spell.affected = zone_changes.move(state, spells, effect.zone, spell.controller, effect.how)
        if effect.zone == terms.LIBRARY:
            spell.affected = _in_library(spell.affected)
    elif kind is EffectKind.SACRIFICE:
        spell.affected = [
            each for each in permanents_among(things) if can_sacrifice(state, effect, spell, each)
        ]
        zone_changes.sacrifice(state, spell.affected)
    elif kind is EffectKind.CHANGE:
        lasting_effects.change(state, effect, spell, things)
    elif kind is EffectKind.FIGHT:
        _fight(state, permanents_among(select(state, effect.by, spell)), permanents_among(things))
    elif kind is EffectKind.EXCHANGE:
        lasting_effects.exchange(state, permanents_among(things))
    elif kind is EffectKind.CREATE:
        tokens = Entering(state.clock)
        spell.affected = copying.add_tokens(state, tokens, effect, spell, things, amount)
        tokens.finish(state)
    elif kind is EffectKind.CLAIM:
        for card in things:
            library_effects.claim(state, spell.controller, card)

    elif kind is EffectKind.REVEAL:
        seats = objects.EVERYONE if effect.by is None else state.players[spell.controller].viewers()
        spell.affected = [knowledge.show(state, card, seats) for card in things]
    elif kind is EffectKind.LATER or kind is EffectKind.WATCH or kind is EffectKind.REFLEX:
        delayed_triggers.create(state, effect, spell, things)
    elif kind is EffectKind.TAP:
        for permanent in permanents_among(things):
            _tap(state, permanent)
    elif kind is EffectKind.UNTAP:
        for permanent in permanents_among(things):
            untap(state, permanent)
    elif kind is EffectKind.FREEZE:
        for permanent in permanents_among(things):
            freeze(state, permanent, i64(objects.NOBODY) if effect.by is None else spell.controller)
    elif kind is EffectKind.REGENERATE:
        for permanent in permanents_among(things):
            permanent.regeneration += 1
    elif kind is EffectKind.PUT_COUNTERS:
        noting.put_counters(state, effect, spell, things, amount)
    elif kind is EffectKind.ATTACH:
        for source in permanents_among(
            [spell.origin()] if effect.by is None else select(state, effect.by, spell)
        ):
            for host in things:
                if is_present(state, host) and entering.can_attach(
                    state, source, host, source.controller
                ):
                    entering.attach(state, source, host)
    elif kind is EffectKind.PREVENT:
        _prevent(state, things, max(amount, 0))

    elif kind is EffectKind.DISCARD:
        _discard(state, effect, spell, things, amount)
    elif kind is EffectKind.EMBLEM:
        lasting_effects.give_emblems(state, effect, spell, things)
    elif kind is EffectKind.COPY or kind is EffectKind.RETARGET:
        copying.copy_or_retarget(state, effect, spell, things, amount)
    elif kind is EffectKind.BECOME_COPY:
        copying.become_copies(state, effect, spell, permanents_among(things))
    elif kind is EffectKind.TURN_OVER:
        copying.turn_over(state, effect, spell, things)
    elif kind is EffectKind.UNATTACH:
        for permanent in permanents_among(things):
            permanent.host = None
            state.invalidate_layers()
    elif kind is EffectKind.LEAVE_COMBAT:
        for permanent in permanents_among(things):
            _leave_combat(state, permanent)
    elif kind is EffectKind.RESELECT:
        for permanent in permanents_among(things)[::-1]:
            if permanent.status & terms.ATTACKING:
                state.push(Reselecting(spell, permanent))
    elif kind is EffectKind.PHASE_OUT:
        _phase_out(state, effect, spell, permanents_among(things))
    elif not noting.perform(state, effect, spell, things, amount):
        player_effects.perform(state, effect, spell, things, max(amount, 0))


def can_sacrifice(state: State, effect: Effect, spell: Spell, permanent: Permanent) -> bool:
    """Whether an effect can have a permanent sacrificed."""
    is_theirs = effect.by is None or permanent.controller == spell.controller
    return is_theirs and statics.can_be_sacrificed(state, permanent)


def _tap(state: State, permanent: Permanent) -> None:
    if permanent.status & terms.ENTERING:  # it enters tapped, and never becomes so
        if not statics.applies(state, terms.ENTERS_UNTAPPED, snapshot(permanent)):
            permanent.status |= terms.TAPPED
    else:
        tap(state, permanent)


def _leave_combat(state: State, permanent: Permanent) -> None:
    for other in relations.related(state, Scope.IN_COMBAT_WITH, [permanent]):
        if isinstance(other, Permanent) and other.status & terms.BLOCKING:
            if other.combat_target is permanent:
                other.combat_target = None
    permanent.leave_combat()
    state.layers_current = False


def _phase_out(state: State, effect: Effect, spell: Spell, permanents: list[Permanent]) -> None:
    source, is_held = spell.origin(), effect.how & model.UNTIL_THIS_LEAVES != 0
    if is_held and not is_present(state, source):
        return
    for permanent in permanents:
        for each in permanents_among(
            [permanent, *relations.related(state, Scope.ATTACHMENTS, [permanent])]
        ):
            _leave_combat(state, each)
            each.status |= terms.PHASED_OUT
            state.has_spans = True
            each.memory = each.memory.with_note("_phases with", permanent.controller + 1)
            if is_held:
                is_tapped = each is permanent and effect.how & model.ARRIVES_TAPPED != 0
                each.memory = each.memory.with_note("_stays out", 1)
                each.memory = each.memory.with_note("_returns tapped", 1 if is_tapped else 0)
                source.memory = source.memory.remembering("_phased", [each.id], True)
                mark_referenced(source)
    state.invalidate_layers()


def _can_be_countered(state: State, thing: GameObject) -> bool:
    if not isinstance(thing, Spell) or thing.gone or thing.keywords & terms.UNCOUNTERABLE:
        return False
    return thing.source is not None or not statics.on_card(state, terms.CANT_BE_COUNTERED, thing)


def _is_player(state: State, thing: GameObject) -> bool:
    return thing.zone == terms.SEATS and not state.players[thing.owner].out


def _prevent(state: State, things: list[GameObject], amount: i64) -> None:
    for thing in things:
        if isinstance(thing, Permanent) and not thing.gone:
            thing.shield = clamp(thing.shield + amount)
        elif _is_player(state, thing):
            player = state.players[thing.owner]
            player.shield = clamp(player.shield + amount)


def _discard(
    state: State, effect: Effect, spell: Spell, things: list[GameObject], count: i64
) -> None:
    """`things` are the players who discard so many cards, or else the cards themselves."""
    if len(things) > 1 and things[0].zone == terms.SEATS and not effect.how & model.AT_RANDOM:
        state.push(DiscardingTogether(things, count, spell))
        return
    for thing in things:
        if _is_player(state, thing) and effect.how & model.AT_RANDOM:
            hand = state.players[thing.owner].hand
            for _ in range(min(count, len(hand))):
                discard(state, hand[state.roll(len(hand))], spell)
        elif _is_player(state, thing):
            state.push(Discarding(thing.owner, count, spell))
        elif thing.zone == terms.HAND:
            discard(state, thing, spell)


def move(state: State, effect: Effect, spell: Spell, things: list[GameObject], amount: i64) -> None:
    """Move these to the effect's zone."""
    source, seat, how = spell.origin(), spell.controller, effect.how
    if spell.targets:
        spell.targets = [
            last_known(state, each) if each in things else each for each in spell.targets
        ]
    for each in things:
        if isinstance(each, Permanent) and each.status & terms.ATTACKING and each.combat_target:
            spell.memory = spell.memory.remembering("_attacked", [each.combat_target.identity()])
    if effect.zone == terms.BATTLEFIELD:
        spell.affected = onto_battlefield(state, things, arrival_for(state, effect, spell, amount))
        return
    is_linked = source.zone == terms.BATTLEFIELD or (
        source is spell and spell.types & terms.PERMANENT != 0
    )
    mark = source.id if effect.zone == terms.EXILE and is_linked else i64(0)
    if how & model.UNTIL_THIS_LEAVES:
        if source.gone:
            spell.affected = EMPTY
            return
        mark = -mark
    origin = things[0].zone if things else i64(0)
    depth = amount if effect.zone == terms.LIBRARY else i64(0)
    is_anothers = (
        origin == terms.LIBRARY
        and effect.zone != terms.HAND
        and spell.memory.note("_library of") > 0
    )
    owner = spell.memory.note("_library of") - 1 if is_anothers else seat
    picker: i64 = spell.memory.note("_picks in hand") - 1 if origin == terms.HAND else i64(NOBODY)
    followed = _followed(state, spell, things[0], picker) if picker >= 0 else EMPTY
    spell.affected = zone_changes.move(state, things, effect.zone, owner, how, mark, depth)
    if followed:
        viewers = state.players[picker].viewers()
        for card in followed:
            knowledge.show(state, card, viewers)
        spell.affected = [knowledge.show(state, card, viewers) for card in spell.affected]
    if effect.zone == terms.EXILE:
        for card in spell.affected:
            if amount > 0:
                add_counters(state, card, effect.counter, amount, seat)
            if mark < 0 and origin != terms.BATTLEFIELD:
                set_memory(state, card, memory_of(state, card).with_note("_from", origin))
    elif effect.zone == terms.LIBRARY and state.rules.keeps_objects:
        cards = _in_library(spell.affected)
        spell.affected = [library_effects.with_id(state, card) for card in cards]


def _followed(state: State, spell: Spell, card: GameObject, picker: i64) -> list[GameObject]:
    """What a player knows of another's hand, and still will after picking the cards that leave."""
    if card.owner == picker:
        return EMPTY
    spell.memory = spell.memory.with_note("_picks in hand", 0)
    hand = state.players[card.owner].hand
    return [each for each in hand if knowledge.knows(picker, each)]


def _in_library(cards: list[GameObject]) -> list[GameObject]:
    """What has gone elsewhere instead is not then put in its place with the others."""
    return [card for card in cards if card.zone == terms.LIBRARY]


def arrival_for(state: State, effect: Effect, spell: Spell, counters: i64) -> Arrival:
    """How the cards arrive that an effect puts onto the battlefield."""
    arrival = copying.arrival_of(state, effect, spell)
    arrival.counter, arrival.counters = effect.counter, counters
    if whose := spell.memory.note("_library of"):
        arrival.owner = whose - 1
    if effect.how & model.FACE_DOWN:
        arrival.face = state.rules.info_of(
            CLOAKED_CREATURE if effect.name == "cloak" else FACE_DOWN_CREATURE
        )
    arrival.is_manifest = effect.name != "not manifested"
    if effect.change is not None:
        span = None if arrival.is_manifest else _WHILE_FACE_DOWN
        arrival.effect = lasting_effects.started(state, spell, effect.change, model.FOR_GOOD, span)
    if arrival.to is None and spell.ability.name in _WITH_SAME_DEFENDER:
        arrival.to = next(iter(relations.remembered(state, [spell], "_attacked")), None)
    return arrival


def _fight(state: State, first: list[Permanent], second: list[Permanent]) -> None:
    if first and second and first[0].types & second[0].types & terms.CREATURE:
        one, other = first[0], second[0]
        events.announce(state, "fight", one)
        if other is not one:
            events.announce(state, "fight", other)
        damage.deal(state, [Hit(one, other, one.power), Hit(other, one, other.power)])
