"""What becomes of damage before it is dealt: protection, shields and replacement effects."""

from typing import Any, Final, final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.cards.model import WHOLE_DAMAGE, Counter, EffectKind, Scope, Selector
from hydra_env.cards.parts import parts_of
from hydra_env.core.pickling import reduce_by_state
from hydra_env.engine.continuous import statics
from hydra_env.engine.game_actions.counters import remove_counters
from hydra_env.engine.game_actions.replacements import Replacement, applicable
from hydra_env.engine.state import zones
from hydra_env.engine.state.events import announce
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.history import Happening
from hydra_env.engine.state.memory import NO_MEMORY
from hydra_env.engine.state.objects import GameObject, Permanent
from hydra_env.engine.state.selection import select

_NOTHING_APPLIED: Final[list[int]] = []
_OWN_SHIELD: Final = (
    -1
)  # the key of "prevent the next N damage", among those of replacement effects


@final
class Hit:
    """Damage that one source would deal to one creature, planeswalker or player."""

    def __init__(self, source: GameObject, target: GameObject, amount: i64) -> None:
        self.source = source
        self.target = target
        self.amount = amount
        self.stops_regeneration = False  # a creature that it damages cannot regenerate this turn
        self.is_placed = False  # it has been chosen to meet a shield before the others
        self.applied = _NOTHING_APPLIED  # the keys of the replacement effects so far; replaced

    def __reduce__(self) -> tuple[Any, ...]:
        return reduce_by_state(self, self.source, self.target, 0)

    def copy(self, state: State) -> "Hit":
        """This hit for a clone."""
        clone = Hit(state.cloned(self.source), state.cloned(self.target), self.amount)
        clone.stops_regeneration = self.stops_regeneration
        clone.applied, clone.is_placed = self.applied, self.is_placed
        return clone


def can_be_damaged(state: State, target: GameObject) -> bool:
    """Whether it is a creature, a planeswalker or a player, and still there."""
    if isinstance(target, Permanent):
        return not target.gone and target.types & (terms.CREATURE | terms.PLANESWALKER) != 0
    return target.zone == terms.SEATS and not state.players[target.owner].out


def unprevented(state: State, hit: Hit, combat: bool) -> i64:
    """What is left of a hit after all but the replacement effects. It uses up shields."""
    source, target, amount = hit.source, hit.target, hit.amount
    if amount <= 0 or not can_be_damaged(state, target):
        return 0
    for add_on in state.add_ons:
        amount = add_on.damage(state, source, target, amount)
    if amount <= 0 or _is_all_prevented(state, hit, combat):
        return 0
    if not _is_preventable(state, source):
        if target.memory is not NO_MEMORY:
            remove_counters(state, target, Counter.SHIELD, 1)
        return amount
    if target.memory is not NO_MEMORY and _uses_shield_counter(state, target):
        return 0
    return _use_shield(state, target, amount)


def _uses_shield_counter(state: State, target: GameObject) -> bool:
    """One counter prevents all the damage that is dealt at one time."""
    if target.memory.note("_shielded") == state.batch + 1:
        return True
    if remove_counters(state, target, Counter.SHIELD, 1):
        target.memory = target.memory.with_note("_shielded", state.batch + 1)
        return True
    return False


def _is_preventable(state: State, source: GameObject) -> bool:
    kinds = state.static_kinds | source.info.anywhere
    return not (kinds & terms.UNPREVENTABLE and statics.on_card(state, terms.UNPREVENTABLE, source))


def _is_all_prevented(state: State, hit: Hit, combat: bool) -> bool:
    source, target = hit.source, hit.target
    if not _is_preventable(state, source):
        return state.has_invulnerable and not statics.affectable(state, EffectKind.DAMAGE, [target])
    if target.keywords & terms.TAKES_NO_DAMAGE or statics.is_immune(state, target, source):
        return True
    return combat and bool(
        state.fog & (1 << source.controller | 1 << target.controller)
        or source.keywords & terms.DEALS_NO_COMBAT_DAMAGE
        or target.keywords & terms.TAKES_NO_COMBAT_DAMAGE
    )


def needs_shield(state: State, hit: Hit, combat: bool) -> bool:
    """Whether a shield could prevent some of a hit that would otherwise be dealt."""
    is_dealt = hit.amount > 0 and can_be_damaged(state, hit.target)
    return (
        is_dealt
        and _is_preventable(state, hit.source)
        and not _is_all_prevented(state, hit, combat)
    )


def shield_of(state: State, target: GameObject) -> i64:
    """How much of the next damage to a permanent or a player is prevented."""
    return target.shield if isinstance(target, Permanent) else state.players[target.owner].shield


def _use_shield(state: State, target: GameObject, amount: i64) -> i64:
    prevented = min(shield_of(state, target), amount)
    if isinstance(target, Permanent):
        target.shield -= prevented
    else:
        state.players[target.owner].shield -= prevented
    return amount - prevented


def replacements_for(state: State, hit: Hit, combat: bool) -> list[Replacement]:
    """The replacement effects that have still to apply to a hit."""
    if (
        hit.amount <= 0
        or not can_be_damaged(state, hit.target)
        or _is_all_prevented(state, hit, combat)
    ):
        return []
    event = terms.DEALS_DAMAGE | (terms.DEALS_COMBAT_DAMAGE if combat else 0)
    now = Happening(event, hit.source, hit.target, hit.amount, "" if combat else "noncombat")
    return [
        each
        for each in applicable(state, terms.REPLACES_DAMAGE, now)
        if each.key not in hit.applied and (each.static.others is None or _new_target(state, each))
    ]


def _new_target(state: State, replacement: Replacement) -> GameObject | None:
    found = select(state, replacement.static.others, replacement.context)
    return found[0] if found and can_be_damaged(state, found[0]) else None


def has_own_shield(state: State, hit: Hit) -> bool:
    """Whether a shield of the recipient's has still to apply."""
    is_waiting = _OWN_SHIELD not in hit.applied and shield_of(state, hit.target) > 0
    return is_waiting and _is_preventable(state, hit.source)


def apply_own_shield(state: State, hit: Hit) -> None:
    """Apply that shield now."""
    hit.applied = [*hit.applied, _OWN_SHIELD]
    before = hit.amount
    hit.amount = _use_shield(state, hit.target, before)
    announce_prevented(state, hit, before)


def announce_prevented(state: State, hit: Hit, before: i64) -> None:
    """Trigger what listens to the prevention of damage to a player."""
    if hit.target.zone == terms.SEATS and hit.amount < before:
        announce(state, "be spared damage", hit.target, None, before - hit.amount)


def apply(state: State, hit: Hit, replacement: Replacement) -> Hit | None:
    """Apply one replacement effect to a hit. Returns the damage that it redirects, if any."""
    hit.applied = [*hit.applied, int(replacement.key)]
    holder, before = replacement.holder, hit.amount
    is_prevention = replacement.static.name == "prevent"
    if not is_prevention or _is_preventable(state, hit.source):
        hit.amount = replacement.number(state)
    shield = holder.memory.note("shield") if holder.types == terms.EMBLEM else i64(0)
    if shield:
        hit.amount = max(hit.amount, before - shield)
        holder.memory = holder.memory.with_note("shield", shield - (before - hit.amount))
        if not holder.memory.note("shield"):
            zones.take(state, holder)
    elif holder.types == terms.EMBLEM and holder.memory.note("uses") and hit.amount != before:
        holder.memory = holder.memory.with_note("_used", 1)
    if is_prevention:
        announce_prevented(state, hit, before)
    replacement.context.that_much = before - hit.amount
    if WHOLE_DAMAGE in state.rules.noted:
        replacement.context.memory = replacement.context.memory.with_note(WHOLE_DAMAGE, before)
    _perform_once(state, replacement)
    target = _new_target(state, replacement)
    if target is None:
        return None
    redirected = Hit(hit.source, target, before - hit.amount)
    redirected.applied = [key for key in hit.applied if key != _OWN_SHIELD]
    return redirected


def _perform_once(state: State, replacement: Replacement) -> None:
    """Damage that reaches one recipient at one time is one event, unless its source matters."""
    context = replacement.context
    parts = parts_of(context.chosen_mode().effects)
    if not any(isinstance(part, Selector) and part.scope is Scope.THAT for part in parts):
        for each in state.immediate:
            earlier = each.spell
            if earlier.ability is context.ability and earlier.source is context.source:
                if earlier.other is context.other:
                    earlier.that_much += context.that_much
                    whole = earlier.memory.note(WHOLE_DAMAGE) + context.memory.note(WHOLE_DAMAGE)
                    earlier.memory = earlier.memory.with_note(WHOLE_DAMAGE, whole)
                    return
    replacement.perform(state)


def use_up(state: State) -> None:
    """Damage has been dealt, so the emblems that applied to it have a use less."""
    for holder in statics.sources(state):
        if holder.memory.note("_used"):
            uses = holder.memory.note("uses") - 1
            holder.memory = holder.memory.with_note("_used", 0).with_note("uses", uses)
            if not uses:
                zones.take(state, holder)
