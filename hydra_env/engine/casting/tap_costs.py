"""Tapping other permanents as a cost, in such a way that the mana can still be paid."""

from typing import Final, final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.cards.mana import Mana
from hydra_env.cards.model import Ability, Cost, Effect, EffectKind, Scope
from hydra_env.core import questions
from hydra_env.engine.casting import aids, price_steps
from hydra_env.engine.casting.payment import ManaSupply, is_mana_source, mana_sources, solvable
from hydra_env.engine.game_actions.counters import tap
from hydra_env.engine.state.decisions import ask, is_offered
from hydra_env.engine.state.game_state import State, Task
from hydra_env.engine.state.objects import (
    EMPTY,
    GameObject,
    Permanent,
    Spell,
    context_of,
    mark_referenced,
)
from hydra_env.engine.state.players import Player
from hydra_env.engine.state.selection import evaluate, fits

_OF_TAPPING: Final = (EffectKind.CHOOSE, EffectKind.TAP, EffectKind.ANNOUNCE, EffectKind.NOTE)


@final
class _Sharing:
    """A player's permanents, each of which may be tapped for a cost or help to pay its mana."""

    def __init__(
        self, state: State, player: Player, cost: Cost, extra: i64, source: GameObject
    ) -> None:
        self.state = state
        self.player = player
        self.cost = cost
        self.extra = extra
        self.source = source
        self.sources = mana_sources(player, source if cost.tap else None)
        self.means: aids.Means | None = None
        self.aids: list[aids.Aid] = []

    def count_aids(self, ability: Ability, paid_for: GameObject) -> None:
        """Count Treasures and the like too, unless another part of the cost may need them."""
        price, own = self.cost.mana, ability.cost
        if ability.yields or own.sacrifice is not None or own.exiles is not None:
            return
        if aids.might_help(self.state, price, paid_for):
            supply, debt = ManaSupply(self.state, self.player), aids.debt_of(price, self.extra)
            means = aids.Means(supply, paid_for, debt, [self.source], own.life)
            self.means, self.aids = means, means.aids

    def pool(self) -> list[Permanent]:
        """What the cost could tap."""
        wanted, source = self.cost.taps, self.source
        assert wanted is not None
        return [
            each
            for each in self.player.battlefield
            if not each.status & terms.TAPPED
            and not (self.cost.tap and each is source)
            and fits(self.state, wanted, each, source)
        ]

    def pays_without(self, tapped: list[GameObject]) -> bool:
        """Whether the mana can be paid with none of these."""
        player, price, means = self.player, self.cost.mana, self.means
        sources = [each for each in self.sources if each not in tapped]
        generic = max(price.generic + self.extra, 0)
        if player.has_unlimited_mana or solvable(
            self.state, player.pool, sources, price.pips, generic
        ):
            return True
        if means is None:
            return False
        means.sources, means.aids = sources, [aid for aid in self.aids if aid.thing not in tapped]
        return means.can_finish(aids.debt_of(price, self.extra))

    def can_finish(self, pool: list[Permanent], tapped: list[GameObject], count: i64) -> bool:
        """Whether `count` of `pool` can be tapped too, so that the others still pay the mana.

        Permanents that pay nothing are tapped first. Of those that pay the same, one is tried.
        """
        if len(pool) < count or not self.pays_without(tapped):
            return False
        payers = self.payers_among(pool)
        count -= len(pool) - len(payers)
        if count <= 0:
            return True
        while payers:
            first = payers.pop()
            if self.can_finish(payers, [*tapped, first], count - 1):
                return True
            payers = [each for each in payers if not self._pay_the_same(each, first)]
        return False

    def payers_among(self, pool: list[Permanent]) -> list[Permanent]:
        """Those that could help to pay the mana, if any is due."""
        if self.cost.mana.value == 0 and self.extra <= 0:
            return []
        return [each for each in pool if is_mana_source(each) or self._is_aid(each)]

    def _is_aid(self, permanent: Permanent) -> bool:
        return any(aid.thing is permanent for aid in self.aids)

    def _pay_the_same(self, one: Permanent, other: Permanent) -> bool:
        if self._is_aid(one) or self._is_aid(other):
            mine = [aid.units for aid in self.aids if aid.thing is one]
            if mine != [aid.units for aid in self.aids if aid.thing is other]:
                return False
        elif one.text.makes_one and other.text.makes_one:
            return one.text.makes == other.text.makes
        if not (is_mana_source(one) or is_mana_source(other)):
            if all(aid.is_simple() for aid in self.aids if aid.thing is one or aid.thing is other):
                return True
        return one.text is other.text and one.power == other.power and one.memory is other.memory


def can_tap(state: State, ability: Ability, player: Player, source: GameObject) -> bool:
    """Whether a player could tap all that an ability's cost names, and still pay its mana."""
    cost = ability.cost
    sharing = _Sharing(state, player, cost, 0, source)
    if cost.mana.value:
        is_spell = ability is source.card.spell
        sharing.count_aids(ability, source if is_spell else context_of(source, ability))
    return sharing.can_finish(sharing.pool(), EMPTY, cost.tap_count)


def _sharing(state: State, spell: Spell, paid_for: GameObject, cost: Cost, extra: i64) -> _Sharing:
    sharing = _Sharing(state, state.players[spell.controller], cost, extra, spell.origin())
    sharing.count_aids(spell.ability, paid_for)
    return sharing


def can_tap_first(
    state: State,
    steps: tuple[Effect, ...],
    spell: Spell,
    paid_for: GameObject,
    price: Mana,
    extra: i64,
) -> bool:
    """Whether these only tap what is chosen, perhaps sources of mana that the price can spare."""
    if not _only_tap(state, steps, spell):
        return False
    sharing = _sharing(state, spell, paid_for, _as_one_cost(state, steps, spell, price), extra)
    return _spares_all(sharing, steps, spell) or _can_share(sharing)


def tap_first(
    state: State, steps: tuple[Effect, ...], spell: Spell, price: Mana, extra: i64
) -> bool:
    """Begin to pay these before the mana, if they may be. Returns whether they are."""
    if not _only_tap(state, steps, spell):
        return False
    cost = _as_one_cost(state, steps, spell, price)
    sharing = _sharing(state, spell, spell, cost, extra)
    if _spares_all(sharing, steps, spell):
        _note_tapping(state, spell, price_steps.reserved(state, steps, spell))
        state.perform(spell, steps)
    elif _can_share(sharing):
        spell.affected = EMPTY
        state.push(TappingAsCost(spell, cost, cost.tap_count, extra, steps))
    else:
        return False
    return True


def _note_tapping(state: State, spell: Spell, things: list[GameObject]) -> None:
    """Once one of these is tapped, it is no aid in this payment."""
    if state.static_kinds & terms.MANA_AIDS:
        spell.memory = spell.memory.remembering(
            aids.TO_TAP, [int(each.id) for each in things], True
        )


def _only_tap(state: State, steps: tuple[Effect, ...], spell: Spell) -> bool:
    cost, kinds = spell.ability.cost, [step.kind for step in steps]
    if EffectKind.TAP not in kinds or any(kind not in _OF_TAPPING for kind in kinds):
        return False
    return (
        not cost.tap and cost.sacrifice is None and price_steps.can_do(state, steps, spell, False)
    )


def _spares_all(sharing: _Sharing, steps: tuple[Effect, ...], spell: Spell) -> bool:
    """Whether some sources of mana could be tapped, and the price needs none of those."""
    needed = price_steps.reserved(sharing.state, steps, spell)
    return any(each in needed for each in sharing.sources) and sharing.pays_without(needed)


def _can_share(sharing: _Sharing) -> bool:
    """Whether the tapping and the price compete for some permanents, and both can be paid."""
    if sharing.cost.taps is None:
        return False
    pool = sharing.pool()
    if not sharing.payers_among(pool):
        return False
    return sharing.can_finish(pool, EMPTY, sharing.cost.tap_count)


def _as_one_cost(state: State, steps: tuple[Effect, ...], spell: Spell, price: Mana) -> Cost:
    """The price, with the tapping too if that is just of so many permanents."""
    choice = steps[0]
    what = choice.what
    if len(steps) != 2 or what is None or what.scope is not Scope.EACH or what.of is not None:
        return Cost(mana=price)
    if choice.condition is not None or choice.how:
        return Cost(mana=price)
    return Cost(mana=price, taps=what.filter, tap_count=evaluate(state, choice.amount, spell))


@final
class TappingAsCost(Task):
    """The controller of a spell or ability taps permanents for it, one by one."""

    def __init__(
        self, spell: Spell, cost: Cost, left: i64, extra: i64 = 0, steps: tuple[Effect, ...] = ()
    ) -> None:
        self.spell = spell
        self.cost = cost
        self.left = left
        self.extra = extra  # generic mana
        self.steps = steps  # if it stands for these, it leaves and keeps what they would

    def run(self, state: State) -> None:
        """Offer each permanent whose tapping leaves the rest of the cost payable."""
        spell = self.spell
        if self.left == 0:
            state.tasks.pop()
            return
        ask(state, spell.controller, questions.TAP, spell, self.left)
        sharing = _sharing(state, spell, spell, self.cost, self.extra)
        pool = sharing.pool()
        for each in pool:
            if not is_offered(state, each):
                rest = [other for other in pool if other is not each]
                if sharing.can_finish(rest, [each], self.left - 1):
                    state.candidates.append(each)
        if not state.candidates:  # the permanents left the game with their owner, who forfeited
            state.question = questions.NOTHING
            self.left = 0

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        """Tap it."""
        assert chosen is not None
        tap(state, chosen)
        spell = self.spell
        _note_tapping(state, spell, [chosen])
        if self.steps:
            mark_referenced(chosen)
            spell.affected = [*spell.affected, chosen]
        for step in self.steps:
            if step.into:
                spell.keep(step.into, [chosen])
        state.sba_due = True
        self.left -= 1

    def copy(self, state: State) -> Task:
        """This task for a clone."""
        spell = state.cloned_spell(self.spell)
        return TappingAsCost(spell, self.cost, self.left, self.extra, self.steps)
