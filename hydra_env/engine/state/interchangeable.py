"""Which objects are indistinguishable, and so share a move and an observation row."""

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.knowledge import library_of
from hydra_env.engine.state.objects import EVERYONE, GameObject, Permanent, Play, Spell, index_of


def are_interchangeable(state: State, first: GameObject, second: GameObject) -> bool:
    """Whether it makes no difference which of two objects is chosen."""
    if first is second:
        return True
    if (
        first.number != second.number
        or first.zone != second.zone
        or first.types != second.types
        or first.controller != second.controller
        or first.owner != second.owner
    ):
        return False
    if isinstance(first, Permanent) and isinstance(second, Permanent):
        if not _same_permanents(first, second):
            return False
        if first.printed.number != second.printed.number and state.rules.deck.played_as_printed:
            return False  # one is a copy
        if not (first.status | second.status) & terms.SINGLED_OUT:
            return True
        return not is_referred_to(state, first) and not is_referred_to(state, second)
    if isinstance(first, Spell) and isinstance(second, Spell):
        return first.zone == terms.WAITING and first.ability is second.ability
    if isinstance(first, Play) or isinstance(second, Play):
        return _same_plays(state, first, second)
    if state.rules.keeps_objects and first.zone != terms.LIBRARY:
        if not first.memory.equals(second.memory) or _is_remembered(state, first, second):
            return False
    if first.zone == terms.GRAVEYARD:
        return not _is_named_by(state.stack, first) and not _is_named_by(state.stack, second)
    if first.zone == terms.LIBRARY:
        return first.seen == second.seen and library_of(state, first) is library_of(state, second)
    if first.zone == terms.EXILE and first.seen & second.seen != EVERYONE:
        return first.is_same(second)
    return first.exiled_by == second.exiled_by


def stands_alone(state: State, thing: GameObject) -> bool:
    """Whether it is a permanent that something refers to, which makes it like no other."""
    if isinstance(thing, Permanent) and thing.status & terms.SINGLED_OUT:
        return is_referred_to(state, thing)
    return False


def _same_plays(state: State, first: GameObject, second: GameObject) -> bool:
    return (
        isinstance(first, Play)
        and isinstance(second, Play)
        and first.name == second.name
        and first.price.text == second.price.text
        and first.steps == second.steps
        and (first.exiles, first.permit) == (second.exiles, second.permit)
        and are_interchangeable(state, first.real, second.real)
    )


def _is_remembered(state: State, first: GameObject, second: GameObject) -> bool:
    """Whether a permanent's notes, or a delayed trigger, tell these two apart."""
    for player in state.players:
        for permanent in player.battlefield:
            if permanent.memory.remembers(first.id) or permanent.memory.remembers(second.id):
                return True
    return _is_named_by(state.delayed, first) or _is_named_by(state.delayed, second)


def relevant_status(permanent: Permanent) -> i64:
    """The status bits that matter. Summoning sickness does only if it may be a creature."""
    if permanent.types & terms.CREATURE or permanent.text.activated:
        return permanent.status & ~terms.SINGLED_OUT
    return permanent.status & ~(terms.SINGLED_OUT | terms.FRESH)


def _same_permanents(first: Permanent, second: Permanent) -> bool:
    return (
        relevant_status(first) == relevant_status(second)
        and (first.card is second.card or first.card == second.card)  # as after unpickling
        and first.damage == second.damage
        and first.assigned == second.assigned
        and first.shield == second.shield
        and first.regeneration == second.regeneration
        and first.plus == second.plus
        and first.minus == second.minus
        and first.memory.equals(second.memory)
        and not first.status & terms.FACE_DOWN
        and first.power == second.power
        and first.toughness == second.toughness
        and first.keywords == second.keywords
        and first.repeats == second.repeats
        and first.host is second.host
        and first.combat_target is second.combat_target
        and _same_effects(first, second)
    )


def _same_effects(first: Permanent, second: Permanent) -> bool:
    if len(first.effects) != len(second.effects):
        return False
    for at in range(len(first.effects)):
        one, other = first.effects[at], second.effects[at]
        if one.controller != other.controller or one.outlasts_turn != other.outlasts_turn:
            return False
        if one.change is not other.change and (
            one.change != other.change or one.span != other.span
        ):
            return False
    return True


def is_referred_to(state: State, permanent: Permanent) -> bool:
    """Whether an attachment, a blocker, an exiled card, a spell or an ability refers to it."""
    if permanent.status & terms.BLOCKED and permanent.combat_target is not None:
        for other in state.players[permanent.combat_target.controller].battlefield:
            if other.blocks(permanent):  # the usual case in a crowded combat
                return True
    if _is_named_by(state.stack, permanent) or _is_named_by(state.waiting, permanent):
        return True
    for player in state.players:
        for other in player.battlefield:
            if other.host is permanent or other.combat_target is permanent:
                return True
        for card in player.exile:
            if card.exiled_by == permanent.id or card.exiled_by == -permanent.id:
                return True
    if state.rules.keeps_objects:
        return _is_remembered(state, permanent, permanent)
    return _is_named_by(state.delayed, permanent)


def _is_named_by(spells: list[Spell], thing: GameObject) -> bool:
    for spell in spells:
        source = spell.source
        if source is thing or spell.that is thing or spell.other is thing:
            return True
        if isinstance(source, Permanent):
            if source.became is not None and source.became.is_same(thing):
                return True
        elif source is not None and source.is_same(thing):
            return True
        if index_of(spell.targets, thing) >= 0 or index_of(spell.affected, thing) >= 0:
            return True
        if spell.kept and any(index_of(each, thing) >= 0 for each in spell.kept.values()):
            return True
    return False
