"""The effects that act on objects and need no decision of their own.

One chain of branches covers every kind of effect. It starts in `Resolution._begin`, with those that
ask something, goes on in `perform`, and ends in `player_effects.perform`.
"""

from operator import attrgetter
from typing import Final

from mypy_extensions import i64

from hydra_env.cards import model, terms
from hydra_env.cards.model import Change, Effect, EffectKind
from hydra_env.engine import limits
from hydra_env.engine.continuous import statics
from hydra_env.engine.effects import delayed_triggers, library_effects, player_effects, stand_ins
from hydra_env.engine.game_actions import damage, entering, zone_changes
from hydra_env.engine.game_actions.discarding import Discarding, DiscardingTogether, discard
from hydra_env.engine.state import events, knowledge, objects
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import ContinuousEffect, GameObject, Permanent, Spell
from hydra_env.engine.state.selection import clamp, evaluate, last_known, select

_NO_CHANGE: Final = Change()
_NO_REGENERATION: Final = Change(keywords=terms.CANT_REGENERATE)
_CONTROL: Final = Change(control=True)


def _recipients(
    state: State, effect: Effect, spell: Spell, chosen: list[GameObject]
) -> list[GameObject]:
    """What an effect acts on. `chosen` is the stand-in, if one was asked for."""
    things = stand_ins.redirected(state, effect, spell, select(state, effect.what, spell), chosen)
    return statics.affectable(state, effect.kind, things)


def deal_damage(
    state: State, instruction: list[Effect], spell: Spell, stand_in: list[GameObject]
) -> None:
    """Deal all the damage of one instruction at once. A source damages each recipient once."""
    state.sba_due = True
    hits: list[damage.Hit] = []
    for effect in instruction:
        earlier: i64 = len(hits)
        things = _recipients(state, effect, spell, stand_in)
        amount = max(evaluate(state, effect.amount, spell), 0)
        for source in select(state, effect.by, spell):
            for target in things:
                hit = _hit_between(hits, earlier, source, target)
                hit.amount = clamp(hit.amount + amount)
                hit.stops_regeneration = (
                    hit.stops_regeneration or effect.how & model.NO_REGENERATION != 0
                )
    if len(instruction) > 1:  # each source's hits side by side, as lifelink needs
        hits.sort(key=attrgetter("source.id"))
    spell.that_much = damage.deal(state, hits)
    for hit in hits:
        if hit.stops_regeneration and hit.amount > 0:
            change(state, spell, [hit.target], _NO_REGENERATION)


def _hit_between(
    hits: list[damage.Hit], earlier: i64, source: GameObject, target: GameObject
) -> damage.Hit:
    """The hit between these two among the first `earlier`, or else a new one."""
    for at in range(earlier):
        if hits[at].source is source and hits[at].target is target:
            return hits[at]
    hits.append(damage.Hit(source, target, 0))
    return hits[-1]


def destroy(state: State, instruction: list[Effect], spell: Spell) -> None:
    """Destroy at once all that one instruction names, and each thing only once."""
    state.sba_due = True
    named: list[Permanent] = []
    dying: list[GameObject] = []
    for effect in instruction:
        things = _permanents(_recipients(state, effect, spell, objects.EMPTY))
        may_regenerate = not effect.how & model.NO_REGENERATION
        for each in things:
            if each not in named and not zone_changes.survives(each, may_regenerate):
                dying.append(each)
        named += things
    spell.affected = dying
    zone_changes.move(state, dying, terms.GRAVEYARD, spell.controller)


def lose_life(state: State, effect: Effect, spell: Spell, stand_in: list[GameObject]) -> None:
    """Players lose life. A permanent that stands in for one is dealt that much damage."""
    state.sba_due = True
    amount = max(evaluate(state, effect.amount, spell), 0)
    lost: i64 = 0
    for thing in _recipients(state, effect, spell, stand_in):
        if isinstance(thing, Permanent):
            lost += damage.deal(state, [damage.Hit(spell.origin(), thing, amount)])
        elif _is_player(state, thing):
            lost += damage.lose_life(state, state.players[thing.owner], amount)
    spell.that_much = clamp(lost)


def perform(state: State, effect: Effect, spell: Spell) -> None:
    """Carry out any other effect of a resolving spell or ability."""
    kind = effect.kind
    things = _recipients(state, effect, spell, objects.EMPTY)
    amount = evaluate(state, effect.amount, spell)
    state.sba_due = True
    if kind is EffectKind.MOVE:
        _move(state, effect, spell, things)
    elif kind is EffectKind.COUNTER:
        spells = [each for each in things if _can_be_countered(each)]
        spell.affected = zone_changes.move(state, spells, effect.zone, spell.controller)
    elif kind is EffectKind.SACRIFICE:
        anyone, seat = effect.by is None, spell.controller
        spell.affected = [each for each in _permanents(things) if anyone or each.controller == seat]
        zone_changes.sacrifice(state, spell.affected)
    elif kind is EffectKind.CHANGE:
        assert effect.change is not None
        change(state, spell, things, effect.change, effect.how)
    elif kind is EffectKind.FIGHT:
        _fight(state, _permanents(select(state, effect.by, spell)), _permanents(things))
    elif kind is EffectKind.EXCHANGE:
        _exchange(state, _permanents(things))
    elif kind is EffectKind.CREATE:
        _create(state, effect, spell, things, amount)

    elif kind is EffectKind.CLAIM:
        for card in things:
            library_effects.claim(state, spell.controller, card)

    elif kind is EffectKind.REVEAL:
        spell.affected = [knowledge.show(state, card, objects.EVERYONE) for card in things]
    elif kind is EffectKind.LATER or kind is EffectKind.WATCH:
        delayed_triggers.create(state, effect, spell, things)
    elif kind is EffectKind.TAP:
        for permanent in _permanents(things):
            permanent.status |= terms.TAPPED
    elif kind is EffectKind.UNTAP:
        for permanent in _permanents(things):
            permanent.untap()
    elif kind is EffectKind.FREEZE:
        for permanent in _permanents(things):
            permanent.status |= terms.FROZEN
    elif kind is EffectKind.REGENERATE:
        for permanent in _permanents(things):
            permanent.regeneration += 1
    elif kind is EffectKind.PUT_COUNTERS:
        _put_counters(state, effect, _permanents(things), amount)
    elif kind is EffectKind.ATTACH:
        for source in _permanents([spell.origin()]):
            for host in _permanents(things):
                if entering.can_attach(state, source, host, source.controller):
                    entering.attach(state, source, host)
    elif kind is EffectKind.PREVENT:
        _prevent(state, things, max(amount, 0))

    elif kind is EffectKind.DISCARD:
        _discard(state, effect, spell, things, amount)
    else:
        player_effects.perform(state, effect, spell, things, max(amount, 0))


def _permanents(things: list[GameObject]) -> list[Permanent]:
    return [thing for thing in things if isinstance(thing, Permanent) and not thing.gone]


def _can_be_countered(thing: GameObject) -> bool:
    return isinstance(thing, Spell) and not thing.keywords & terms.UNCOUNTERABLE


def _is_player(state: State, thing: GameObject) -> bool:
    return thing.zone == terms.SEATS and not state.players[thing.owner].out


def _put_counters(state: State, effect: Effect, permanents: list[Permanent], count: i64) -> None:
    removes = effect.amount.times < 0
    for permanent in permanents:
        had_charge = permanent.charge > 0
        entering.add_counters(state, permanent, effect.counter, count if removes else max(count, 0))
        if had_charge and permanent.charge == 0:
            events.emit(state, terms.LAST_COUNTER_GOES, permanent)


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
    if len(things) > 1 and things[0].zone == terms.SEATS and not effect.how:
        state.push(DiscardingTogether(things, count, spell))
        return
    for thing in things:
        if _is_player(state, thing) and effect.how & model.AT_RANDOM:
            hand = state.players[thing.owner].hand
            for _ in range(min(count, len(hand))):
                discard(state, hand[state.roll(len(hand))])
        elif _is_player(state, thing):
            state.push(Discarding(thing.owner, count, spell))
        elif thing.zone != terms.SEATS and not isinstance(thing, Permanent):
            discard(state, thing)


def _move(state: State, effect: Effect, spell: Spell, things: list[GameObject]) -> None:
    source, seat = spell.origin(), spell.controller
    mark: i64 = 0
    if effect.zone == terms.EXILE and isinstance(source, Permanent):
        mark = source.id
        if effect.how & model.UNTIL_THIS_LEAVES:
            if source.gone:
                spell.affected = []
                return
            mark = -mark
    if spell.targets:
        spell.targets = [
            last_known(state, each) if each in things else each for each in spell.targets
        ]
    spell.affected = zone_changes.move(state, things, effect.zone, seat, effect.how, mark)


def change(
    state: State,
    spell: Spell,
    things: list[GameObject],
    what: Change,
    how: i64 = 0,
    keywords: i64 = 0,
) -> None:
    """Start a continuous effect on the permanents among `things`."""
    outlasts_turn = how & (model.FOR_GOOD | model.THROUGH_YOUR_NEXT_TURN) != 0
    started = ContinuousEffect(what, spell.controller, state.next_timestamp(), outlasts_turn)
    started.through_next_turn = how & model.THROUGH_YOUR_NEXT_TURN != 0
    started.keywords |= keywords
    started.power = evaluate(state, what.power, spell)
    started.toughness = evaluate(state, what.toughness, spell)
    if what.base_power is not None and what.base_toughness is not None:
        started.base_power = evaluate(state, what.base_power, spell)
        started.base_toughness = evaluate(state, what.base_toughness, spell)
    for permanent in _permanents(things):
        permanent.effects = (*permanent.effects, started)
        if not outlasts_turn:
            permanent.status |= terms.CHANGED
        state.invalidate_layers()


def protect(state: State, effect: Effect, spell: Spell, colour: i64) -> None:
    """Permanents and players gain protection from a colour, given as a mask, for this turn."""
    things = statics.affectable(state, effect.kind, select(state, effect.what, spell))
    change(state, spell, things, _NO_CHANGE, 0, colour << terms.PROTECTION_SHIFT)
    for thing in things:
        if thing.zone == terms.SEATS:
            state.players[thing.owner].protection |= colour


def _exchange(state: State, pair: list[Permanent]) -> None:
    if len(pair) < 2 or pair[0].controller == pair[1].controller:
        return
    if state.rules.can_change_control(pair[0]) and state.rules.can_change_control(pair[1]):
        for at in range(2):
            gain = ContinuousEffect(_CONTROL, pair[1 - at].controller, state.next_timestamp(), True)
            pair[at].effects = (*pair[at].effects, gain)
        state.invalidate_layers()


def _fight(state: State, first: list[Permanent], second: list[Permanent]) -> None:
    if first and second and first[0].types & second[0].types & terms.CREATURE:
        one, other = first[0], second[0]
        damage.deal(state, [damage.Hit(one, other, one.power), damage.Hit(other, one, other.power)])


def _create(
    state: State, effect: Effect, spell: Spell, players: list[GameObject], count: i64
) -> None:
    assert effect.token is not None
    info = state.rules.info_of(effect.token)
    tokens: list[Permanent] = []
    for avatar in players:
        player = state.players[avatar.owner]
        room = 0 if player.out else limits.PERMANENTS - len(player.battlefield)
        for _ in range(min(count, room)):
            tokens.append(entering.new_permanent(state, info, player.seat, player.seat, effect.how))
    entering.enter_together(state, tokens)
    spell.affected = [token for token in tokens]  # noqa: C416 (a list of another type)
