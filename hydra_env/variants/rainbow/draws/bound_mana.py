"""The mana of one draw: what is bound to it, and how long what it leaves over lasts."""

from __future__ import annotations

from typing import Any, final

from mypy_extensions import i64, mypyc_attr

from hydra_env.cards import mana
from hydra_env.core.pickling import reduce_by_state
from hydra_env.engine.casting import casting, costs
from hydra_env.engine.casting.autotap import pay
from hydra_env.engine.casting.payment import ManaSupply, add_mana
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import Permanent
from hydra_env.engine.state.players import Player


@final
@mypyc_attr(free_list_len=1)
class BoundMana:
    """Bound mana lies in the pool and pays only for this draw's calls, before any other mana.

    It is Tricky's first mana and Fair's recoloured mana. All amounts are packed.
    """

    def __init__(self) -> None:
        self.first: i64 = 0
        self.first_is_recoloured = False
        self.recoloured: i64 = 0  # besides the first
        self.draining: i64 = -1  # during a mana ability, the mana that drains with the step

    def __reduce__(self) -> tuple[Any, ...]:
        return reduce_by_state(self)

    def copy(self) -> BoundMana:
        """An independent copy."""
        clone = BoundMana()
        clone.first = self.first
        clone.first_is_recoloured = self.first_is_recoloured
        clone.recoloured = self.recoloured
        clone.draining = self.draining
        return clone

    def all_recoloured(self) -> i64:
        """The recoloured mana, with the first if that is one."""
        return self.recoloured + (self.first if self.first_is_recoloured else 0)

    def loose_kinds(self, state: State, player: Player) -> i64:
        """The kinds of mana that the player could make or has, apart from the bound mana."""
        self._take_out(player)
        kinds = mana.kinds_held(ManaSupply(state, player).each)
        self._put_back(state, player)
        return kinds

    def bind_first(self, state: State, player: Player, kind: i64) -> None:
        """Make one mana the first: a loose one, or else a recoloured one."""
        one = mana.one(kind)
        if (self.loose_kinds(state, player) >> kind) & 1:
            self._take_out(player)
            _pay(state, player, one)
            self.first = one
            self._put_back(state, player)
        else:
            self.recoloured -= one
            self.first = one
            self.first_is_recoloured = True

    def recolour(self, state: State, player: Player, kind: i64, colour: i64) -> None:
        """Change one mana's colour and bind it: a loose one, or else the first."""
        is_loose = (self.loose_kinds(state, player) >> kind) & 1
        self._take_out(player)
        if is_loose:
            _pay(state, player, mana.one(kind))
            self.recoloured += mana.one(colour)
        else:
            self.first = mana.one(colour)
            self.first_is_recoloured = True
        self._put_back(state, player)

    def settle(self, state: State, player: Player, price: i64, rescue: bool) -> None:
        """End the draw by paying its calls. Bound mana that they leave is lost, or rescued."""
        first = self.first
        if first or self.recoloured:
            self._take_out(player)
            if mana.covers(price, first):
                price -= first
                first = 0
            price -= mana.min_of_each(price, self.recoloured)
        if price:
            _pay(state, player, price)
        if first and rescue and not self.first_is_recoloured:
            _keep(state, player, first)
        self.first = 0
        self.first_is_recoloured = False
        self.recoloured = 0

    def offer_abilities(self, state: State, supply: ManaSupply) -> None:
        """Offer the mana abilities that a payment does not use by itself, such as a Signet's."""
        if self.first or self.recoloured:
            self._take_out(supply.player)
            casting.offer_mana_abilities(state, ManaSupply(state, supply.player))
            self._put_back(state, supply.player)
        else:
            casting.offer_mana_abilities(state, supply)

    def begin_ability(self, state: State, permanent: Permanent) -> None:
        """Activate such an ability. It cannot spend the bound mana, until `end_ability`."""
        player = state.players[permanent.controller]
        self._take_out(player)
        self.draining = player.pool - player.kept
        casting.activate(state, permanent, costs.PAYMENT_TIME)

    def end_ability(self, state: State, player: Player) -> None:
        """Keep what that ability made, if one was used."""
        if self.draining >= 0:
            _keep_all_but(player, self.draining)
            self.draining = -1
            self._put_back(state, player)

    def _take_out(self, player: Player) -> None:
        player.pool -= mana.min_of_each(player.pool, self.first + self.recoloured)
        player.kept -= mana.min_of_each(player.kept, self.first + self.recoloured)

    def _put_back(self, state: State, player: Player) -> None:
        if self.first or self.recoloured:
            _keep(state, player, self.first + self.recoloured)


def _pay(state: State, player: Player, price: i64) -> None:
    """Mana that a payment leaves over lasts through the turn's next main phase."""
    draining = player.pool - player.kept
    pay(ManaSupply(state, player), mana.exactly(price))
    _keep_all_but(player, draining - mana.min_of_each(draining, price))


def _keep_all_but(player: Player, draining: i64) -> None:
    """The `draining` mana was floated before the draw, so it goes when the step ends."""
    player.kept = player.pool - mana.min_of_each(draining, player.pool)


def _keep(state: State, player: Player, packed: i64) -> None:
    add_mana(state, player, packed)
    player.kept = mana.added(player.kept, packed)
