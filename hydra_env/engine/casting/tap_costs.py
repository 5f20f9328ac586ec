"""Tapping other permanents as a cost, in such a way that the mana can still be paid."""

from typing import final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.cards.model import Cost
from hydra_env.core import questions
from hydra_env.engine.casting.payment import is_mana_source, mana_sources, solvable
from hydra_env.engine.game_actions.counters import tap
from hydra_env.engine.state.decisions import ask, is_offered
from hydra_env.engine.state.game_state import State, Task
from hydra_env.engine.state.objects import GameObject, Permanent, Spell
from hydra_env.engine.state.players import Player
from hydra_env.engine.state.selection import fits


def can_tap(state: State, cost: Cost, player: Player, source: GameObject) -> bool:
    """Whether a player could tap all that a cost names, and pay its mana with what is left."""
    pool = _pool(state, cost, player, source)
    sources = mana_sources(player, source if cost.tap else None)
    return _can_finish(state, cost, player, pool, sources, cost.tap_count)


def _pool(state: State, cost: Cost, player: Player, source: GameObject) -> list[Permanent]:
    wanted = cost.taps
    assert wanted is not None
    return [
        each
        for each in player.battlefield
        if not each.status & terms.TAPPED
        and not (cost.tap and each is source)
        and fits(state, wanted, each, source)
    ]


def _without(permanents: list[Permanent], one: Permanent) -> list[Permanent]:
    return [each for each in permanents if each is not one]


def _can_finish(
    state: State,
    cost: Cost,
    player: Player,
    pool: list[Permanent],
    sources: list[Permanent],
    count: i64,
) -> bool:
    """Whether `count` of `pool` can be tapped so that the other `sources` still pay the mana.

    Permanents that make no mana are tapped first. Of sources that make the same, one is tried.
    """
    pips, generic = cost.mana.pips, cost.mana.generic
    if len(pool) < count:
        return False
    if not (player.has_unlimited_mana or solvable(state, player.pool, sources, pips, generic)):
        return False
    mana_makers = [each for each in pool if is_mana_source(each)]
    count -= len(pool) - len(mana_makers)
    if count <= 0 or cost.mana.value == 0:
        return True
    while mana_makers:
        first = mana_makers.pop()
        if _can_finish(state, cost, player, mana_makers, _without(sources, first), count - 1):
            return True
        mana_makers = [each for each in mana_makers if not _make_the_same(each, first)]
    return False


def _make_the_same(one: Permanent, other: Permanent) -> bool:
    if one.text.makes_one and other.text.makes_one:
        return one.text.makes == other.text.makes
    return one.text is other.text and one.power == other.power and one.memory is other.memory


@final
class TappingAsCost(Task):
    """The controller of a spell or ability taps permanents for it, one by one."""

    def __init__(self, spell: Spell, cost: Cost, left: i64) -> None:
        self.spell = spell
        self.cost = cost
        self.left = left

    def run(self, state: State) -> None:
        """Offer each permanent whose tapping leaves the rest of the cost payable."""
        spell = self.spell
        cost, player, source = self.cost, state.players[spell.controller], spell.origin()
        if self.left == 0:
            state.tasks.pop()
            return
        ask(state, player.seat, questions.TAP, spell, self.left)
        pool = _pool(state, cost, player, source)
        sources = mana_sources(player, source if cost.tap else None)
        for each in pool:
            if not is_offered(state, each):
                rest, others = _without(pool, each), _without(sources, each)
                if _can_finish(state, cost, player, rest, others, self.left - 1):
                    state.candidates.append(each)
        if not state.candidates:  # the permanents left the game with their owner, who forfeited
            state.question = questions.NOTHING
            self.left = 0

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        """Tap it."""
        assert chosen is not None
        tap(state, chosen)
        state.sba_due = True
        self.left -= 1

    def copy(self, state: State) -> Task:
        """This task for a clone."""
        return TappingAsCost(state.cloned_spell(self.spell), self.cost, self.left)
