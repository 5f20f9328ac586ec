"""Damage and life. All damage goes through `deal`: propose, prevent, commit, trigger."""

from operator import attrgetter
from typing import Final, final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.cards.model import Change, Counter, EffectKind
from hydra_env.core import actions, questions
from hydra_env.engine.continuous import statics
from hydra_env.engine.game_actions import prevention, shields
from hydra_env.engine.game_actions.counters import add_counters, remove_counters
from hydra_env.engine.game_actions.life import gain_life
from hydra_env.engine.game_actions.prevention import Hit
from hydra_env.engine.game_actions.replacements import Replacement, applicable, replaced_number
from hydra_env.engine.state.decisions import ask, offer
from hydra_env.engine.state.events import emit, is_heard
from hydra_env.engine.state.game_state import State, Task
from hydra_env.engine.state.history import Happening
from hydra_env.engine.state.objects import ContinuousEffect, GameObject, Permanent, Spell
from hydra_env.engine.state.selection import clamp, evaluate, select

SHIELDING: Final = 1  # the detail of the question which damage a shield prevents
_IN_COMBAT: Final = terms.DEALS_COMBAT_TOTAL | terms.TAKES_COMBAT_TOTAL
_NO_LOSSES: Final[dict[GameObject, int]] = {}
_NO_REGENERATION: Final = Change(keywords=terms.CANT_REGENERATE)
_TOTALS: Final = (
    terms.DEALS_TOTAL | terms.DEALS_COMBAT_TOTAL | terms.TAKES_TOTAL | terms.TAKES_COMBAT_TOTAL
)


def deal(state: State, hits: list[Hit], combat: bool = False, spell: Spell | None = None) -> i64:
    """Deal damage all at once. Returns how much was not prevented, a spell's `that_much`.

    If a player must first order replacement effects, or say what a shield prevents, it is left
    to a task, and 0 is returned.
    """
    if len(hits) > 1 and shields.rivals(state, hits, combat):
        state.push(OrderingReplacements(hits, combat, spell))
        return 0
    if state.static_kinds & terms.REPLACES_DAMAGE:
        if _replace(state, hits, combat) is not None:
            state.push(OrderingReplacements(hits, combat, spell))
            return 0
        prevention.use_up(state)
    dealt: i64 = 0
    name = "" if combat else "noncombat"
    losses = _NO_LOSSES  # of life: one event for each player
    dealer: i64 = -1  # whose source has damaged a player
    gains_first = state.static_kinds & terms.REPLACES_NUMBER != 0 and _changes_a_loss(state, hits)
    if gains_first:
        _prevent_and_gain(state, hits, combat)
    for hit in hits:
        if not gains_first:
            _prevent(state, hit, combat)
        if hit.amount > 0:
            lost = _commit(state, hit, combat)
            if lost and is_heard(state, terms.LOSES_LIFE):
                losses = {**losses, hit.target: losses.get(hit.target, 0) + int(lost)}
            dealt += hit.amount
            if hit.target.zone == terms.SEATS:
                dealer = hit.source.controller
    if losses:
        for loser, total in losses.items():
            emit(state, terms.LOSES_LIFE, loser, None, clamp(total))
    if dealer >= 0:
        state.rules.table.after_damage(state, dealer)
    if hits and hits[0].is_placed:
        hits.sort(key=attrgetter("source.id"))
    lifelink: i64 = 0
    for at in range(i64(len(hits))):
        hit = hits[at]
        source = hit.source
        if hit.amount > 0:
            emit(state, terms.DAMAGED, hit.target, source, hit.amount, name)
            emit(state, terms.DEALS_DAMAGE, source, hit.target, hit.amount, name)
            if combat:
                emit(state, terms.DEALS_COMBAT_DAMAGE, source, hit.target, hit.amount)
            if hit.stops_regeneration and isinstance(hit.target, Permanent):
                _forbid_regeneration(state, hit.target, source.controller)
        if source.keywords & terms.LIFELINK and not gains_first:
            # One source's hits are adjacent, and they gain life once.
            lifelink += hit.amount
            if at + 1 == len(hits) or hits[at + 1].source is not source:
                gain_life(state, state.players[source.controller], lifelink)
                lifelink = 0
    if dealt and is_heard(state, _TOTALS):
        dealing = terms.DEALS_TOTAL | (terms.DEALS_COMBAT_TOTAL if combat else 0)
        taking = terms.TAKES_TOTAL | (terms.TAKES_COMBAT_TOTAL if combat else 0)
        _announce_totals(state, dealing, [hit.source for hit in hits], hits)
        _announce_totals(state, taking, [hit.target for hit in hits], hits)
    if spell is not None:
        spell.that_much = clamp(dealt)
    return clamp(dealt)


def _prevent(state: State, hit: Hit, combat: bool) -> None:
    before = hit.amount
    hit.amount = prevention.unprevented(state, hit, combat)
    if hit.amount < before:
        prevention.announce_prevented(state, hit, before)


def _changes_a_loss(state: State, hits: list[Hit]) -> bool:
    """Whether an effect changes how much life this damage costs a player."""
    for hit in hits:
        if hit.target.zone == terms.SEATS:
            now = Happening(terms.LOSES_LIFE, hit.target, hit.source, hit.amount, "")
            if applicable(state, terms.REPLACES_NUMBER, now):
                return True
    return False


def _prevent_and_gain(state: State, hits: list[Hit], combat: bool) -> None:
    """Gain life by lifelink or prevention first, so that such an effect sees it (rule 120.4c)."""
    totals: dict[GameObject, int] = {}
    for hit in hits:
        _prevent(state, hit, combat)
        if hit.source.keywords & terms.LIFELINK:
            totals[hit.source] = totals.get(hit.source, 0) + int(hit.amount)
    for source, total in totals.items():
        gain_life(state, state.players[source.controller], clamp(total))
    for each in state.immediate:
        step = each.effects[0]
        if len(each.effects) == 1 and step.kind is EffectKind.GAIN_LIFE:
            state.immediate = [other for other in state.immediate if other is not each]
            amount = evaluate(state, step.amount, each.spell)
            for avatar in select(state, step.what, each.spell):
                gain_life(state, state.players[avatar.owner], amount)


def _replace(state: State, hits: list[Hit], combat: bool) -> Hit | None:
    """Apply replacement effects, up to the first hit for which their order matters, if any."""
    at: i64 = 0
    while at < len(hits):
        hit = hits[at]
        found = prevention.replacements_for(state, hit, combat)
        if not found:
            at += 1
        elif prevention.has_own_shield(state, hit) or not all(
            _is_like(each, found[0]) for each in found
        ):
            return hit
        else:
            _apply(state, hits, hit, found[0])
    return None


def _is_like(one: Replacement, other: Replacement) -> bool:
    """Whether their order makes no difference, or they cannot be told apart as moves."""
    if one.holder is other.holder:
        return True
    is_plain = not one.context.chosen_mode().effects and not other.context.chosen_mode().effects
    is_plain = is_plain and terms.EMBLEM not in (one.holder.types, other.holder.types)
    return (
        is_plain
        and one.static.amount == other.static.amount
        and one.static.others is other.static.others
    )


def _apply(state: State, hits: list[Hit], hit: Hit, replacement: Replacement) -> None:
    redirected = prevention.apply(state, hit, replacement)
    if redirected is not None:
        hits.insert(hits.index(hit) + 1, redirected)


@final
class OrderingReplacements(Task):
    """The player who would be dealt damage, or whose permanent would, picks what applies next.

    `pass` picks the recipient's own shield. Before that, they pick which damage meets a shield
    that is too small for all: by its recipient, if there are several, and then by its source.
    """

    def __init__(self, hits: list[Hit], combat: bool, spell: Spell | None) -> None:
        self.hits = hits
        self.combat = combat
        self.spell = spell
        self.recipient: i64 = 0  # the identity of the one that has been picked

    def _rivals(self, state: State) -> list[Hit]:
        found = shields.rivals(state, self.hits, self.combat)
        return [each for each in found if each.target.identity() == self.recipient] or found

    def run(self, state: State) -> None:
        """Ask, or deal the damage."""
        if rivals := self._rivals(state):
            ask(state, rivals[0].target.controller, questions.REPLACEMENT, None, 0, SHIELDING)
            is_one = all(each.target is rivals[0].target for each in rivals)
            for rival in rivals:
                if is_one:
                    offer(state, rival.source)
                elif rival is next(each for each in rivals if each.target is rival.target):
                    offer(state, rival.target)
            return
        hit = _replace(state, self.hits, self.combat)
        if self._rivals(state):
            return  # damage that was redirected meets a shield too
        if hit is None:
            state.tasks.pop()
            dealt = deal(state, self.hits, self.combat, self.spell)
            resolving = state.tasks[-1].working_on()
            if self.spell is not None and resolving is not None:
                resolving.that_much = dealt
            return
        ask(state, hit.target.controller, questions.REPLACEMENT, None, hit.amount)
        if prevention.has_own_shield(state, hit):
            state.offers.append(actions.PASS)
        for each in prevention.replacements_for(state, hit, self.combat):
            offer(state, each.holder)

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        """Apply it."""
        if rivals := self._rivals(state):
            assert chosen is not None
            is_one = all(each.target is rivals[0].target for each in rivals)
            self.recipient = i64(0) if is_one else chosen.identity()
            if is_one:
                shields.place_next(
                    self.hits, next(each for each in rivals if each.source is chosen)
                )
            return
        hit = _replace(state, self.hits, self.combat)
        assert hit is not None
        found = prevention.replacements_for(state, hit, self.combat)
        if chosen is None:
            prevention.apply_own_shield(state, hit)
        else:
            _apply(state, self.hits, hit, next(each for each in found if each.holder is chosen))

    def copy(self, state: State) -> Task:
        """This task for a clone."""
        spell = None if self.spell is None else state.cloned_spell(self.spell)
        clone = OrderingReplacements([hit.copy(state) for hit in self.hits], self.combat, spell)
        clone.recipient = self.recipient
        return clone


def _announce_totals(state: State, event: i64, sides: list[GameObject], hits: list[Hit]) -> None:
    """One event for each of the hits' sources, or for each of their targets."""
    totals: dict[GameObject, int] = {}
    for side, hit in zip(sides, hits):
        if hit.amount > 0:
            totals[side] = totals.get(side, 0) + int(hit.amount)
    for side, total in totals.items():
        emit(state, event, side, None, clamp(total), "" if event & _IN_COMBAT else "noncombat")


def _forbid_regeneration(state: State, creature: Permanent, seat: i64) -> None:
    creature.effects = (
        *creature.effects,
        ContinuousEffect(_NO_REGENERATION, seat, state.next_timestamp(), False),
    )
    creature.status |= terms.CHANGED
    state.invalidate_layers()


def _commit(state: State, hit: Hit, combat: bool) -> i64:
    """Have damage take its effect, and return the life that is lost."""
    source, target = hit.source, hit.target
    state.sba_due = True
    if isinstance(target, Permanent):
        if target.types & terms.PLANESWALKER:
            remove_counters(state, target, Counter.LOYALTY, hit.amount)
        if not target.types & terms.CREATURE:
            return 0
        withers = source.keywords & (terms.WITHER | terms.INFECT) != 0
        if withers or statics.forbids(state, "damage without wither", target):
            add_counters(state, target, Counter.MINUS, hit.amount, dealer=source.controller)
        else:
            target.damage = clamp(target.damage + hit.amount)
        if source.keywords & terms.DEATHTOUCH:
            target.status |= terms.DEATHTOUCHED
        return 0
    player = state.players[target.owner]
    player.damage_taken = clamp(player.damage_taken + hit.amount)
    state.last_change = state.turn
    lost: i64 = 0
    if source.keywords & terms.INFECT:
        add_counters(state, target, Counter.POISON, hit.amount, dealer=source.controller)
    else:
        lost = replaced_number(state, terms.LOSES_LIFE, target, source, hit.amount)
        state.rules.table.damage_player(state, source, player, lost)
    if combat and state.static_kinds & terms.TOXIC:
        add_counters(
            state,
            target,
            Counter.POISON,
            statics.total(state, terms.TOXIC, source),
            dealer=source.controller,
        )
    return lost
