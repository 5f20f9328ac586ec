"""Evaluating a card's filters, selectors, amounts and conditions against a game.

The `context` is the spell or ability that is resolving, or the permanent whose text it is.
"""

from typing import Final

from mypy_extensions import i64

from hydra_env.cards import model, terms
from hydra_env.cards.mana import kinds_held
from hydra_env.cards.model import HUGE, Amount, Counter, Filter, Measure, Scope, Selector, Whose
from hydra_env.cards.parts import parts_of
from hydra_env.cards.subtypes import CREATURE_TYPES
from hydra_env.engine.state import qualities, relations
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.history import Happening
from hydra_env.engine.state.objects import (
    EMPTY,
    NO_PERMANENTS,
    GameObject,
    Permanent,
    Play,
    Spell,
    index_of,
)
from hydra_env.engine.state.relations import cards_in, memory_of
from hydra_env.engine.unhandled import unhandled

_PLAYERS: Final = Filter(objects=False, players=True)
_ABSENT: Final = terms.ENTERING | terms.PHASED_OUT
_MOST_DEPTH: Final = 2  # of lands that make what other lands could
# The events whose subject is an attacker.
_OF_ATTACKER: Final = terms.BECOMES_BLOCKED | terms.BLOCKED_BY | terms.UNBLOCKED


def seats_for(state: State, whose: Whose, you: i64) -> i64:
    """The mask of seats that a filter's `whose` means."""
    player = state.players[you]
    if whose is Whose.ANYONE:
        return player.in_range
    if whose is Whose.YOU:
        return 1 << you
    if whose is Whose.OPPONENT:
        return player.opponents & player.in_range
    if whose is Whose.NOT_YOU:
        return player.in_range & ~(1 << you)
    raise unhandled(whose)


def is_in_range(state: State, you: i64, seat: i64) -> bool:
    """Whether a seat's effects reach another and what it controls, or would if both were in."""
    player = state.players[you]
    return (player.in_range >> seat) & 1 != 0 or player.out or state.players[seat].out


def targetable_seats(state: State, target: Selector, seat: i64) -> i64:
    """The seats that a target may belong to."""
    assert target.filter is not None
    whose = target.filter.whose
    if seat == state.rules.automaton_seat and whose is Whose.ANYONE:
        whose = state.rules.automaton.aims_at(target.intent)
    return seats_for(state, whose, seat)


def matches(state: State, wanted: Filter, thing: GameObject, you: i64, context: GameObject) -> bool:
    """Whether an object or a player matches a filter, in whatever zone it is."""
    seat = thing.controller
    if wanted.whose is not Whose.ANYONE and seat >= 0:
        if not (seats_for(state, wanted.whose, you) >> seat) & 1:
            return False
    if thing.zone == terms.SEATS:
        return wanted.players and _meets(state, wanted, thing, context)
    if wanted.planeswalkers and thing.types & terms.PLANESWALKER:
        return thing.zone == terms.BATTLEFIELD and _is_planeswalker(state, wanted, thing, context)
    return wanted.objects and fits(state, wanted, thing, context)


def _is_planeswalker(state: State, wanted: Filter, thing: GameObject, context: GameObject) -> bool:
    if thing.status & _ABSENT or (wanted.other and thing.is_same(context.origin())):
        return False
    return _meets(state, wanted, thing, context)


def _meets(state: State, wanted: Filter, thing: GameObject, context: GameObject) -> bool:
    """Whether an object or a player fits one of a filter's alternatives, and its conditions."""
    if wanted.alternatives:
        you = context.controller
        if not any(matches(state, each, thing, you, context) for each in wanted.alternatives):
            return False
    if not wanted.where:
        return True
    before = state.candidate
    state.candidate = thing
    found = all(holds(state, each, context) for each in wanted.where)
    state.candidate = before
    return found


def fits(state: State, wanted: Filter, thing: GameObject, context: GameObject) -> bool:
    """Whether an object matches a filter, leaving aside whose it is."""
    types = thing.types
    if wanted.types and not types & wanted.types:
        return False
    if types & (wanted.not_types | terms.VANGUARD) or types & wanted.all_types != wanted.all_types:
        return False
    colours = thing.colours
    if colours & wanted.not_colours or (wanted.colours and not colours & wanted.colours):
        return False
    if thing.keywords & wanted.not_keywords or thing.status & (wanted.not_status | _ABSENT):
        return False
    if wanted.keywords and not thing.keywords & wanted.keywords:
        return False
    if wanted.status and not thing.status & wanted.status:
        return False
    if wanted.other and thing.is_same(context.origin()):
        return False
    if wanted.subtypes and not _has_any(thing.subtypes(), wanted.subtypes):
        return False
    if wanted.not_subtypes and _has_any(thing.subtypes(), wanted.not_subtypes):
        return False
    for bounds in wanted.ranges:
        value = _stat(state, bounds.measure, thing, context.controller)
        if not bounds.least <= value <= bounds.most:
            return False
    if (wanted.where or wanted.alternatives) and not _meets(state, wanted, thing, context):
        return False
    return not wanted.name or wanted.name in qualities.values_of(thing, "name")


def _has_any(subtypes: tuple[str, ...], wanted: tuple[str, ...]) -> bool:
    for subtype in subtypes:
        for each in wanted:
            if subtype == each or (subtype == terms.EVERY_TYPE and each in CREATURE_TYPES):
                return True
    return False


def find(state: State, wanted: Filter, seats: i64, context: GameObject) -> list[GameObject]:
    """All that matches a filter and belongs to a mask of seats, in turn order."""
    found: list[GameObject] = []
    if not wanted.zone:  # each alternative says where it is
        found = [each for one in wanted.alternatives for each in find(state, one, seats, context)]
        return [each for each in found if matches(state, wanted, each, context.controller, context)]
    if wanted.objects and wanted.zone == terms.STACK:
        for spell in state.stack:
            if (seats >> spell.controller) & 1 and fits(state, wanted, spell, context):
                found.append(spell)
        return found
    for places in range(state.seats):
        player = state.in_turn_order(places)
        if player.out or not (seats >> player.seat) & 1:
            continue
        if wanted.players and _meets(state, wanted, player.avatar, context):
            found.append(player.avatar)
        if wanted.zone == terms.BATTLEFIELD and (wanted.objects or wanted.planeswalkers):
            for permanent in player.battlefield:
                if permanent.types & terms.PLANESWALKER and wanted.planeswalkers:
                    if _is_planeswalker(state, wanted, permanent, context):
                        found.append(permanent)
                elif wanted.objects and fits(state, wanted, permanent, context):
                    found.append(permanent)
        elif wanted.objects and wanted.zone == terms.LIBRARY:
            for library in state.rules.deck.libraries_of(state, player.seat):
                found += [each for each in library.cards if fits(state, wanted, each, context)]
            if state.rules.deck.shared:
                break
        elif wanted.objects and (wanted.zone != terms.HAND or player.has_hand):
            for card in cards_in(player, wanted.zone):
                if relations.zone_of(state, card) != wanted.zone:
                    continue
                if not qualities.is_hidden(card):
                    if fits(state, wanted, card, context):
                        found.append(card)
                elif wanted == Filter(terms.EXILE, whose=wanted.whose, where=wanted.where):
                    if _meets(state, wanted, card, context):
                        found.append(card)
    return found


def select(state: State, selector: Selector | None, context: GameObject) -> list[GameObject]:
    """The objects and players meant, some of which may have left their zone. Do not change it."""
    return select_for(state, selector, context, context.controller)


def select_for(
    state: State, selector: Selector | None, context: GameObject, you: i64
) -> list[GameObject]:
    """Like `select`, with filters read from another seat's side."""
    if selector is None:
        return EMPTY
    wanted = selector.filter
    if selector.scope is Scope.EACH and wanted is not None:
        seats = seats_for(state, wanted.whose, you)
        if selector.of is not None:
            seats &= seats_of(select(state, selector.of, context))
        return find(state, wanted, seats, context)
    found = _referred(state, selector, context)
    if wanted is None or selector.scope is Scope.TARGET:
        return found
    return [thing for thing in found if matches(state, wanted, thing, you, context)]


def seats_of(players: list[GameObject]) -> i64:
    """Some players as a mask."""
    seats: i64 = 0
    for player in players:
        seats |= 1 << player.controller
    return seats


def _just(thing: GameObject | None) -> list[GameObject]:
    return EMPTY if thing is None else [thing]


def _referred(state: State, selector: Selector, context: GameObject) -> list[GameObject]:
    scope = selector.scope
    source = context.origin()
    if scope is Scope.THIS:
        return [source]
    if scope is Scope.YOU:
        return [state.players[context.controller].avatar]
    if scope is Scope.ACTIVE:
        return [state.players[state.first_active()].avatar]
    if scope is Scope.HOST and selector.of is None:
        return _just(_host(state, source))
    if scope is Scope.EXILED:
        if selector.of is not None:
            source = next(iter(select(state, selector.of, context)), source)
        return exiled_by(state, source.id) + exiled_by(state, -source.id) if source.id else EMPTY
    if scope is Scope.OTHER_OPPONENTS:
        seats = seats_for(state, Whose.OPPONENT, context.controller)
        seats &= ~seats_of(select(state, selector.of, context))
        return find(state, _PLAYERS, seats, source)
    if scope is Scope.CONTROLLER or scope is Scope.OWNER or scope is Scope.DEFENDER:
        if selector.name and (noted := context.memory.note(selector.name)):
            return _players_of(state, scope, [state.players[noted - 1].avatar], context.controller)
        found = _players_of(state, scope, select(state, selector.of, context), context.controller)
        return _attacked(state, context) if scope is Scope.DEFENDER and not found else found
    if scope is Scope.CARD:
        left = [each for each in select(state, selector.of, context) if isinstance(each, Permanent)]
        return [each.became for each in left if each.became is not None]
    spell = context if isinstance(context, Spell) else None
    if scope is Scope.TARGET or scope is Scope.EARLIER_TARGET:
        return EMPTY if spell is None else _targets(spell, selector.slot)
    if scope is Scope.THAT:
        return EMPTY if spell is None else _just(spell.that)
    if scope is Scope.THE_OTHER:
        return EMPTY if spell is None else _just(spell.other)
    if scope is Scope.AFFECTED:
        return EMPTY if spell is None else spell.affected
    if scope is Scope.REST:
        return EMPTY if spell is None else spell.rest
    if scope is Scope.KEPT:
        return EMPTY if spell is None else spell.kept.get(selector.slot, EMPTY)
    if scope is Scope.CANDIDATE:
        return _just(state.candidate)
    if scope is Scope.ORIGINAL_YOU:
        seat = context.memory.note("_you") - 1
        return [state.players[seat if seat >= 0 else context.controller].avatar]
    things = [source] if selector.of is None else select(state, selector.of, context)
    if scope is Scope.REMEMBERED:
        return relations.remembered(state, things, selector.name)
    if scope is Scope.BOTH:
        more = select(state, selector.also, context)
        return things + [each for each in more if index_of(things, each) < 0]
    return relations.related(state, scope, things)


def _host(state: State, attachment: GameObject) -> GameObject | None:
    """What an Aura or an Equipment is on, unless that has been taken out of its range."""
    host = relations.host_of(state, attachment)
    if host is not None and is_in_range(state, attachment.controller, host.controller):
        return host
    return None


def _attacked(state: State, context: GameObject) -> list[GameObject]:
    """Whom a creature attacked as this ability began, though it has left combat since."""
    if not isinstance(context, Spell):
        return EMPTY
    trigger = context.ability.trigger
    events: i64 = 0 if trigger is None else trigger.events
    attacker = context.source if trigger is None else context.that
    is_aimed = trigger is None and len(context.targets) > 0
    seat: i64 = -1
    if events & (terms.ATTACKS | terms.ATTACKS_ALONE):
        seat = -1 if context.other is None else context.other.controller
    elif (is_aimed or events & _OF_ATTACKER) and isinstance(attacker, Permanent):
        seat = attacker.defender
    return EMPTY if seat < 0 else [state.players[seat].avatar]


def _targets(spell: Spell, slot: i64) -> list[GameObject]:
    if spell.slots == 0 and spell.illegal == 0:
        return spell.targets if slot == 0 else EMPTY
    found: list[GameObject] = []
    for at in range(i64(len(spell.targets))):
        if spell.slot_of(at) == slot and not (spell.illegal >> at) & 1:
            found.append(spell.targets[at])
    return found


def _players_of(state: State, scope: Scope, things: list[GameObject], you: i64) -> list[GameObject]:
    """The controllers or the owners of some objects, or the players whom they attack."""
    found: list[GameObject] = []
    seats: i64 = 0
    for thing in things:
        seat: i64 = -1
        if scope is Scope.CONTROLLER:
            seat = thing.controller
        elif scope is Scope.OWNER:
            seat = thing.owner
        elif isinstance(thing, Permanent) and thing.combat_target is not None:
            seat = thing.combat_target.controller if thing.status & terms.ATTACKING else -1
        if seat >= 0 and not (seats >> seat) & 1 and is_in_range(state, you, seat):
            seats |= 1 << seat
            found.append(state.players[seat].avatar)
    return found


def exiled_by(state: State, identity: i64) -> list[GameObject]:
    """The cards in exile that carry this mark."""
    living = [player for player in state.players if not player.out]
    return [card for player in living for card in player.exile if card.exiled_by == identity]


def includes(state: State, selector: Selector, context: GameObject, thing: GameObject) -> bool:
    """Whether a permanent's trigger or static ability applies to this object or player."""
    scope = selector.scope
    you = context.controller
    if scope is Scope.THIS:
        is_permanent = context.zone == terms.BATTLEFIELD
        found = thing is context if is_permanent else thing.is_same(context.origin())
    elif scope is Scope.HOST and selector.of is None:
        host = _host(state, context.origin())
        found = host is not None and thing.is_same(host)
    elif scope is Scope.EACH and selector.of is None:
        found = thing.controller < 0 or (state.players[you].in_range >> thing.controller) & 1 != 0
    elif scope is Scope.EACH:
        seats = seats_of(select(state, selector.of, context))
        found = thing.controller < 0 or (seats >> thing.controller) & 1 != 0
    elif scope is Scope.REMEMBERED and selector.of is None:
        found = thing.identity() in memory_of(state, context.origin()).remembered(selector.name)
    elif scope is Scope.BOTH and selector.of is not None and selector.also is not None:
        found = includes(state, selector.of, context, thing)
        found = found or includes(state, selector.also, context, thing)
    else:
        real = thing.real if isinstance(thing, Play) else thing
        found = index_of(_referred(state, selector, context), real) >= 0
    wanted = selector.filter
    return found and (wanted is None or matches(state, wanted, thing, you, context))


def has_uncounted_stats(thing: GameObject) -> bool:
    """Whether this is a card or a spell whose stats are a printed *, which `stats_of` counts."""
    if thing.zone == terms.BATTLEFIELD or thing.info.defined_stats is None:
        return False
    return not thing.gone and thing.types & (terms.CREATURE | terms.ARTIFACT) != 0  # a Vehicle too


def stats_of(state: State, thing: GameObject, you: i64) -> tuple[i64, i64]:
    """Power and toughness in any zone. A card of a shared library counts its * as `you` would."""
    star = thing.info.defined_stats
    if star is None or not has_uncounted_stats(thing) or state.is_defining_stats:
        return thing.power, thing.toughness
    card = thing if thing.controller >= 0 else GameObject(thing.info, thing.zone, you)
    state.is_defining_stats = True
    power = thing.power if star.base_power is None else evaluate(state, star.base_power, card)
    toughness = thing.toughness
    if star.base_toughness is not None:
        toughness = evaluate(state, star.base_toughness, card)
    state.is_defining_stats = False
    return power, toughness


def last_known(state: State, thing: GameObject) -> GameObject:
    """The last known information of a card about to leave its zone, with any * locked in."""
    if isinstance(thing, Spell) or not has_uncounted_stats(thing) or thing.owner < 0:
        return thing
    was = GameObject(thing.info, thing.zone, thing.owner, thing.seen)
    was.id = thing.id
    was.power, was.toughness = stats_of(state, thing, thing.owner)
    was.gone = True
    return was


def _stat(state: State, measure: Measure, thing: GameObject, you: i64) -> i64:
    if measure is Measure.POWER:
        return stats_of(state, thing, you)[0]
    if measure is Measure.TOUGHNESS:
        return stats_of(state, thing, you)[1]
    if measure is Measure.MANA_VALUE:
        return i64(0) if qualities.is_hidden(thing) else qualities.mana_value(thing)
    if measure is Measure.COLOURS:
        return int(thing.colours & terms.ALL_COLOURS).bit_count()
    if measure is Measure.AURAS:
        return thing.auras if isinstance(thing, Permanent) else i64(0)
    if measure is Measure.EQUIPMENT:
        return thing.equipment if isinstance(thing, Permanent) else i64(0)
    if measure is Measure.PLUS_COUNTERS:
        return thing.plus if isinstance(thing, Permanent) else i64(0)
    if measure is Measure.MINUS_COUNTERS:
        return thing.minus if isinstance(thing, Permanent) else i64(0)
    if measure is Measure.CHARGE_COUNTERS:
        return memory_of(state, thing).count(Counter.CHARGE)
    if measure is Measure.LIFE:
        return state.players[thing.controller].life
    if measure is Measure.DAMAGE_TAKEN:
        return state.players[thing.controller].damage_taken
    if measure is Measure.ATTACKERS:
        return state.players[thing.controller].attackers
    if measure is Measure.IS_ACTIVE:
        return 1 if state.is_active(thing.controller) else 0
    if measure is Measure.LIBRARY_SIZE:
        return state.rules.deck.size_for(state, thing.controller)
    if measure is Measure.STARTING_LIFE:
        return state.players[thing.controller].starting_life
    if measure is Measure.DAMAGE_MARKED:
        return thing.damage if isinstance(thing, Permanent) else i64(0)
    if measure is Measure.IS_COMMANDER:
        is_card = thing.zone != terms.SEATS and thing.owner >= 0
        return i64(is_card and any(add_on.is_general(thing) for add_on in state.add_ons))
    if measure is Measure.COMMANDER_CASTS and thing.zone != terms.SEATS:
        return sum([int(add_on.casts_of(thing)) for add_on in state.add_ons])
    if measure is Measure.COMMANDER_CASTS:
        return qualities.commander_facts(state, thing.controller)[1]
    raise unhandled(measure)


def evaluate(state: State, amount: Amount, context: GameObject) -> i64:
    """An amount's value now."""
    if amount.measure is Measure.ONE:
        return amount.times
    measured = _measured(state, amount, context)
    if amount.measure is Measure.POWER or amount.measure is Measure.TOUGHNESS:
        measured = max(measured, 0)  # an effect uses 0 for a negative stat
    return clamp(amount.times * measured + amount.plus)


def _signed(state: State, amount: Amount, context: GameObject) -> i64:
    """Its value within a calculation or a comparison, where a stat may be negative."""
    if amount.measure is Measure.POWER or amount.measure is Measure.TOUGHNESS:
        return clamp(amount.times * _measured(state, amount, context) + amount.plus)
    return evaluate(state, amount, context)


def _measured(state: State, amount: Amount, context: GameObject) -> i64:
    measure = amount.measure
    if measure is Measure.X:
        if isinstance(context, Spell):
            return context.x
        return context.x if isinstance(context, Permanent) else 0
    if measure is Measure.THAT_MUCH:
        return context.that_much if isinstance(context, Spell) else 0
    if measure is Measure.CREATURES_DIED:
        return state.creatures_died
    if measure is Measure.KICKED:
        return 1 if context.origin().status & terms.KICKED else 0
    if amount.of is None:
        return _computed(state, amount, context)
    if amount.events:
        return _happened(state, amount, context)
    things, you = select(state, amount.of, context), context.controller
    if measure is Measure.COUNT:
        if state.living < state.seats:
            return len(things) + _departed_who_did(state, amount.of, context)
        return len(things)
    if amount.name:
        return _named(state, amount, things, context)
    if measure is Measure.OVER:
        before = state.candidate
        values: list[int] = []
        for thing in things:
            state.candidate = thing
            values.append(int(_signed(state, amount.parts[0], context)))
        state.candidate = before
        return clamp(max(values, default=0) if amount.greatest else sum(values))
    if measure is Measure.PARTY:
        return qualities.party_size(things)
    if measure is Measure.CARD_TYPES or measure is Measure.BASIC_LAND_TYPES:
        return qualities.variety(measure, things)
    if amount.greatest:
        most: i64 = -HUGE if things else 0
        for thing in things:
            most = max(most, _stat(state, measure, thing, you))
        return most
    total = _damage_to_departed(state, amount, context) if state.living < state.seats else i64(0)
    for thing in things:
        total += _stat(state, measure, thing, you)
    return total


def evaluate_for(state: State, amount: Amount, context: GameObject, candidate: GameObject) -> i64:
    """An amount's value with one object or player as the candidate."""
    before = state.candidate
    state.candidate = candidate
    value = evaluate(state, amount, context)
    state.candidate = before
    return value


def _computed(state: State, amount: Amount, context: GameObject) -> i64:
    """A measure that selects nothing."""
    measure = amount.measure
    if measure is Measure.SUM:
        return clamp(sum([int(_signed(state, part, context)) for part in amount.parts]))
    values = [int(evaluate(state, part, context)) for part in amount.parts]
    if measure is Measure.HOLDS:
        return i64(holds(state, amount.condition, context))
    if measure is Measure.PRODUCT:
        return clamp(values[0] * values[1])
    if measure is Measure.QUOTIENT:
        return values[0] // values[1]
    if measure is Measure.MAXIMUM:
        return max(values)
    if measure is Measure.NOTE:
        is_kicked = amount.name == "kicker" and context.origin().status & terms.KICKED != 0
        return relations.noted(state, context, amount.name) or i64(is_kicked)
    if measure is Measure.STEP:
        return state.step
    if measure is Measure.TURN:
        return state.turn
    if measure is Measure.PENDING:
        return qualities.pending_triggers(state, context.origin())
    if measure is Measure.SHARE:
        target = state.candidate
        is_known = isinstance(context, Spell) and target is not None
        return _share(context, target) if is_known else i64(0)
    raise unhandled(measure)


def _share(spell: GameObject, target: GameObject | None) -> i64:
    assert isinstance(spell, Spell)
    for at, each in enumerate(spell.targets):
        if target is not None and each.is_same(target) and spell.memory.note(f"_share {at}"):
            return spell.memory.note(f"_share {at}")
    return 0


def _named(state: State, amount: Amount, things: list[GameObject], context: GameObject) -> i64:
    name = amount.name
    if amount.measure is Measure.COLOUR_SET:
        return _kinds_among(state, name, things, 0)
    if amount.measure is Measure.HAS_ABILITY and name == "goaded":
        return len(
            [each for each in things if is_named_by(state, terms.MUST_ATTACK_THESE, name, each)]
        )
    if amount.measure is not Measure.SHARES:
        return qualities.named_total(state, amount, things)
    if amount.other is None:
        choice = relations.noted(
            state, context, "number" if name in ("mana value", "power") else name
        )
        return qualities.sharing(things, name, qualities.chosen_values(state, name, choice))
    others = select(state, amount.other, context)
    if name == "identity":
        reals = [each.real if isinstance(each, Play) else each for each in things]
        return len([each for each in reals if index_of(others, each) >= 0])
    wanted = [value for other in others for value in qualities.values_of(other, name)]
    return qualities.sharing(things, name, wanted)


def is_named_by(state: State, kind: i64, name: str, thing: GameObject) -> bool:
    """Whether a static ability of this kind and name applies to an object."""
    for player in state.players:
        for holder in player.battlefield if state.static_kinds & kind else NO_PERMANENTS:
            for static in holder.text.statics:
                if static.kind == kind and static.name == name:
                    if includes(state, static.who, holder, thing):
                        if holds(state, static.condition, holder):
                            return True
    return False


def _kinds_among(state: State, name: str, things: list[GameObject], depth: i64) -> i64:
    """The mask of their "colours" or "identity", or of the "mana" or the "types" that they make."""
    kinds: i64 = 0
    for thing in things:
        if name == "identity":
            kinds |= qualities.commander_facts(state, thing.controller)[0]
        elif name == "colours":
            kinds |= i64(0) if qualities.is_hidden(thing) else thing.colours
        else:
            text = thing.text if isinstance(thing, Permanent) else thing.card.text
            for unusual in [each for each in text.activated if each.is_special]:
                for part in parts_of([mode.effects for mode in unusual.modes]):
                    if isinstance(part, model.Effect) and part.kind is model.EffectKind.ADD_MANA:
                        kinds |= kinds_held(part.mana.plain)
            for way in [way for each in text.tap_mana + text.activated for way in each.yields]:
                kinds |= kinds_held(way.mana)
                if way.kinds is not None and way.kinds.measure is not Measure.COLOUR_SET:
                    kinds |= evaluate(state, way.kinds, thing)
                elif way.kinds is not None and depth < _MOST_DEPTH:
                    others = select(state, way.kinds.of, thing)
                    kinds |= _kinds_among(state, way.kinds.name, others, depth + 1)
    return kinds if name == "types" else kinds & terms.ALL_COLOURS


def _happened(state: State, amount: Amount, context: GameObject) -> i64:
    total: i64 = 0
    is_last = amount.measure is Measure.HAPPENED_LAST_TURN
    is_group = amount.of is not None and amount.of.scope is Scope.EACH
    is_by_attacker = is_group and amount.events == terms.ATTACKS  # each counts once a turn
    counted: list[int] | None = [] if is_by_attacker else None
    for each in state.last_history if is_last else state.history:
        if each.event == terms.COMBAT_BEGINS and amount.measure is Measure.HAPPENED_THIS_COMBAT:
            total, counted = 0, None if counted is None else []
        elif each.event & amount.events and amount.name in ("", each.name):
            if each.event & terms.MOVES and not is_route(amount.of, amount.other, each):
                continue
            if _took_part(state, amount.of, context, each.subject):
                if _took_part(state, amount.other, context, each.other):
                    if counted is not None:
                        if each.subject.id in counted:
                            continue
                        counted.append(each.subject.id)
                    total += each.amount if amount.measure is Measure.HAPPENED_TOTAL else i64(1)
    return total


def is_route(subject: Selector | None, other: Selector | None, move: Happening) -> bool:
    """Whether a card moved between the zones of these descriptions. A zone of 0 is any."""
    if other is not None and other.scope is Scope.BOTH:
        return is_route(subject, other.of, move) or is_route(subject, other.also, move)
    for party, thing in ((subject, move.subject), (other, move.other)):
        zone = i64(0) if party is None or party.filter is None else party.filter.zone
        if zone and thing is not None and thing.zone != zone:
            return False
    return True


def _took_part(
    state: State, selector: Selector | None, context: GameObject, was: GameObject | None
) -> bool:
    if selector is None or was is None:
        return selector is None
    wanted = selector.filter
    if selector.scope is Scope.EACH and selector.of is None and wanted is not None:
        if was.controller >= 0 and state.players[was.controller].out:
            return _matched(state, wanted, was, context)
    if selector.scope is not Scope.THIS:
        return includes(state, selector, context, was)
    return was.is_same(context.origin()) and (wanted is None or fits(state, wanted, was, context))


def _matched(state: State, wanted: Filter, was: GameObject, context: GameObject) -> bool:
    """Like `matches`, for a player who has left the game or what was theirs (rule 800.4i)."""
    teams, you = state.rules.table.teams, context.controller
    if wanted.whose is Whose.YOU:
        return False
    if wanted.whose is Whose.OPPONENT and teams[was.controller] == teams[you]:
        return False
    if was.zone == terms.SEATS:
        return wanted.players and _meets(state, wanted, was, context)
    return wanted.objects and fits(state, wanted, was, context)


def _departed_who_did(state: State, who: Selector, context: GameObject) -> i64:
    """How many players who have left the game fit a description that is only of past events."""
    wanted = who.filter
    if who.scope is not Scope.EACH or who.of is not None or wanted is None or not wanted.where:
        return 0
    for each in wanted.where:
        is_past = each.amount.events != 0 or each.amount.measure is Measure.DAMAGE_TAKEN
        if not is_past or each.least < 1:
            return 0
    gone = [player.avatar for player in state.players if player.out]
    return len([each for each in gone if _matched(state, wanted, each, context)])


def _damage_to_departed(state: State, amount: Amount, context: GameObject) -> i64:
    """What happened to an opponent this turn still counts after they have left the game."""
    wanted = None if amount.of is None else amount.of.filter
    total: i64 = 0
    if amount.measure is Measure.DAMAGE_TAKEN and wanted and wanted.whose is Whose.OPPONENT:
        teams = state.rules.table.teams
        for player in state.players:
            if player.out and teams[player.seat] != teams[context.controller]:
                total += player.damage_taken
    return total


def holds(state: State, condition: model.Condition | None, context: GameObject) -> bool:
    """Whether a condition is met, or there is none."""
    if condition is None:
        return True
    return condition.least <= evaluate(state, condition.amount, context) <= condition.most


def holds_for(
    state: State, condition: model.Condition | None, context: GameObject, candidate: GameObject
) -> bool:
    """The same, with one object or player as the candidate."""
    if condition is None:
        return True
    return (
        condition.least
        <= evaluate_for(state, condition.amount, context, candidate)
        <= condition.most
    )


def clamp(number: i64) -> i64:
    """A number held within the engine's range."""
    return max(-HUGE, min(number, HUGE))
