"""What a payer might do with the mana that a payment leaves, and how much each use matters.

Only the payer's own cards are looked at, which they could look at themselves.
"""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from hydra_env.cards import mana, terms
from hydra_env.cards.mana import Mana
from hydra_env.cards.model import Ability, EffectKind, Scope
from hydra_env.core import steps
from hydra_env.engine.casting import aids, costs, targets
from hydra_env.engine.casting.payment import ManaSupply, is_mana_source
from hydra_env.engine.state.objects import GameObject, Permanent, Spell

# What a payment can give up, the least important first.
PROSPECT: Final = 0  # a use that needs more mana or another turn, or an ability beside another use
UNTAPPED_CREATURE: Final = 1
NO_FLOATING: Final = 2  # no mana is left in the pool, where it may drain unused
SEVERAL_SPELLS: Final = 3
ABILITY: Final = 4  # and a kicker, or a spell from outside the hand
SPELL_WITHOUT_TARGET: Final = 5
SPELL: Final = 6
PENDING_PAYMENT: Final = 7  # such as an echo that is on the stack
UNTAPPED_USER: Final = 8  # the permanent whose ability is being paid for
NO_WASTE: Final = 9  # no mana is left that would burn, or that its player floated by hand

_MOST_COMBINATIONS: Final = 32
NO_PIPS: Final[tuple[int, ...]] = ()


def weight_of(tier: i64, value: i64 = 0) -> i64:
    """Each tier counts 32 times the one below. Within one, a dearer use counts a little more."""
    return (8 + min(value, 7)) << (5 * tier)


@final
@mypyc_attr(free_list_len=1)
class ManaUse:
    """A cost that is worth keeping payable: `value` mana, with these plain and hybrid symbols."""

    def __init__(self, tier: i64, value: i64, plain: i64) -> None:
        self.tier = tier
        self.value = value
        self.plain = plain  # packed
        self.pips = NO_PIPS  # all the symbols of a cost with hybrid ones, in place of `plain`
        self.card: GameObject | None = None  # the card in hand that it casts
        self.tapped: Permanent | None = None  # a source of mana that it taps as well
        self.repeats = False


@final
@mypyc_attr(free_list_len=1)
class ManaUses:
    """The uses that depend on how a cost is paid. It leaves `left` mana, at `most` so much a kind.

    `paid_for` is the spell, the ability or the card in hand whose cost that is, and `leaving` is
    what the rest of the cost sacrifices, discards or exiles.
    """

    def __init__(
        self,
        supply: ManaSupply,
        left: i64,
        most: i64,
        paid_for: GameObject | None,
        leaving: list[GameObject],
    ) -> None:
        state, player = supply.state, supply.player
        self.supply = supply
        self.left = left
        self.most = most
        self.paid_for = paid_for
        self.leaving = leaving
        self.found: list[ManaUse] = []
        self.demand: i64 = 0  # of each kind, no fewer than all the uses together could need
        self.has_main_phase = state.is_active(player.seat) and state.step <= steps.SECOND_MAIN
        self.coming: i64 = 0  # more mana that this turn may bring
        self.coming_each: i64 = 0

    def gather(self) -> None:
        """Find the uses."""
        state, player = self.supply.state, self.supply.player
        active = [each for each in player.battlefield if each.text.activated]
        self._count_coming_mana(active)
        for card in player.hand:
            if not card.types & terms.LAND and card is not self.paid_for:
                if card.info.cost_plain or card.card.cost.hybrid or self.supply.has_big_choice:
                    self.add_spell(card, SPELL)
                kicked = card.info.kicked_cost
                if kicked is not None:
                    self.add(kicked, self._timed(costs.is_instant(card), ABILITY))
            if card.info.has_card_abilities:
                self._add_abilities_of_card(card)
        if player.has_playable_graveyard:
            for card in player.graveyard:
                if card.info.flashback is not None and card is not self.paid_for:
                    self.add_spell(card, ABILITY)
                self._add_abilities_of_card(card)
        for permanent in active:
            for ability in permanent.text.activated:
                self._add_ability_of_permanent(permanent, ability)
        for spell in state.stack:
            if spell.controller == player.seat and spell is not self.paid_for:
                self._add_pending(spell)
        if self.paid_for is not None:
            self._add_abilities_to_come(self.paid_for)
        for add_on in state.add_ons:
            add_on.add_mana_uses(state, self)

    def add(self, cost: Mana, tier: i64, extra: i64 = 0) -> ManaUse | None:
        """Note a cost, with `extra` generic mana, unless every payment leaves it unpayable."""
        value = cost.value - cost.generic + max(cost.generic + extra, 0)
        if value > self.left + self.coming:
            return None
        if value <= self.left and mana.covers(self.most, cost.plain):
            use = ManaUse(tier, value, i64(0) if cost.hybrid else cost.plain)
            if cost.hybrid:
                use.pips = cost.pips
                self.demand = self.most
            else:
                self._demand(cost.plain)
            self.found.append(use)
            return use
        if self.coming:
            plain = cost.plain - mana.min_of_each(cost.plain, self.coming_each)
            if plain and mana.covers(self.most, plain) and mana.total(plain) <= self.left:
                self._demand(plain)
                now = max(value - self.coming, mana.total(plain))
                self.found.append(ManaUse(PROSPECT, now, plain))
        return None

    def add_spell(self, card: GameObject, tier: i64, tax: i64 = 0) -> None:
        """Note a card that its owner may cast."""
        state = self.supply.state
        if self.supply.player.cant_cast_until:
            tier = PROSPECT
        elif state.rules.deck.played_as_printed:
            tier = self._timed(costs.is_instant(card), tier)
        if card.info.has_discount or state.static_kinds & terms.COSTS_MORE:
            tax += costs.surcharge(state, card)
        use = self.add(costs.mana_to_cast(card), tier, tax)
        if use is not None and tier == SPELL and state.rules.deck.played_as_printed:
            use.card = card

    def refine(self) -> None:
        """Do the slow work that only a search needs: check targets, and combine uses."""
        state, seat = self.supply.state, self.supply.player.seat
        combined: list[ManaUse] = []
        for use in self.found:
            card = use.card
            if card is not None and not targets.has_legal_mode(state, card.card.spell, seat, card):
                use.tier = SPELL_WITHOUT_TARGET
            if use.tier != PROSPECT and use.plain and use.tapped is None:
                self._combine(combined, use)
        self.found.extend([each for each in combined if each.tier < ABILITY])

    def _combine(self, combined: list[ManaUse], use: ManaUse) -> None:
        """Add a use to those before it, and to each of their combinations that has mana for it."""
        earlier: i64 = len(combined)
        combined.append(use)
        at: i64 = 0
        while at < (i64(len(combined)) if use.repeats else earlier):
            other = combined[at]
            at += 1
            value, plain = other.value + use.value, other.plain + use.plain
            if value <= self.left and mana.covers(self.most, plain):
                are_spells = use.tier > ABILITY and other.tier not in (PROSPECT, ABILITY)
                tier = SEVERAL_SPELLS if are_spells else PROSPECT
                if len(combined) < _MOST_COMBINATIONS and not _has(combined, tier, value, plain):
                    combined.append(ManaUse(tier, value, plain))

    def _demand(self, plain: i64) -> None:
        self.demand = mana.min_of_each(self.most, self.demand + plain)

    def _timed(self, is_instant: bool, tier: i64) -> i64:
        """Without a main phase before its sources untap, a player needs no mana for a sorcery."""
        return tier if is_instant or self.has_main_phase else i64(PROSPECT)

    def _add_ability(self, ability: Ability, tapped: Permanent | None) -> None:
        cost = ability.cost
        if not cost.mana.kinds and tapped is None and not self.supply.has_big_choice:
            return
        use = self.add(cost.mana, self._timed(not ability.as_sorcery, ABILITY))
        if use is not None:
            use.tapped = tapped
            is_spent = cost.sacrifice_this or cost.exile_this or cost.discard_this
            if use.plain and not (cost.tap or is_spent or ability.once_a_turn):
                use.repeats = True
                for _ in range(self.left // use.value - 1):
                    self._demand(use.plain)

    def _add_ability_of_permanent(self, permanent: Permanent, ability: Ability) -> None:
        if aids.can_pay_own_costs(permanent, ability) and permanent not in self.leaving:
            if not ability.cost.tap:
                self._add_ability(ability, None)
            elif permanent is not self.supply.spared:
                self._add_ability(ability, permanent if is_mana_source(permanent) else None)

    def _add_abilities_of_card(self, card: GameObject) -> None:
        for ability in card.card.off_battlefield:
            if ability.zone == card.zone and ability.trigger is None:
                if card is not self.paid_for and card not in self.leaving:
                    self._add_ability(ability, None)

    def _add_abilities_to_come(self, spell: GameObject) -> None:
        """The abilities that a permanent spell can use as soon as it has resolved."""
        if spell.types & terms.PERMANENT:
            for ability in spell.card.text.activated:
                if not (ability.cost.tap and _enters_sick(spell)):
                    self._add_ability(ability, None)

    def _add_pending(self, spell: Spell) -> None:
        """What another of the payer's spells or abilities needs once it resolves."""
        self._add_abilities_to_come(spell)
        if spell.ability.trigger is not None:
            for effect in spell.chosen_mode().effects:
                if effect.kind is EffectKind.PAY and effect.by is not None:
                    if effect.by.scope is Scope.YOU:
                        self.add(effect.mana, PENDING_PAYMENT)

    def _count_coming_mana(self, active: list[Permanent]) -> None:
        """Count mana still to come: from a land drop, a Signet, or the spell being paid for."""
        state, player, paid_for = self.supply.state, self.supply.player, self.paid_for
        if self.has_main_phase and costs.land_drops(state, player):
            kinds: i64 = 0
            for card in player.hand:
                if card.types & terms.LAND:
                    kinds |= card.card.text.makes
            self._expect(mana.one_of_each(kinds), 1)
        for permanent in active:
            for ability in permanent.text.activated:
                if ability.yields and aids.can_pay_own_costs(permanent, ability):
                    is_paid = permanent is self.supply.spared
                    price = i64(0) if is_paid else ability.cost.mana.value
                    made = ability.yields[0].mana
                    self._expect(made, mana.total(made) - price)
        if paid_for is not None and not paid_for.types & terms.ABILITY:
            text = paid_for.card.text
            if text.makes and not _enters_sick(paid_for):
                made = text.tap_mana[0].yields[0].mana
                self._expect(made if not text.makes_one else mana.one_of_each(text.makes), 1)
                self.coming += mana.total(made) - 1
            elif not paid_for.types & terms.PERMANENT:
                for effect in paid_for.card.spell.modes[0].effects:
                    if effect.kind is EffectKind.ADD_MANA:
                        self._expect(effect.mana.plain, effect.mana.value)

    def _expect(self, each: i64, amount: i64) -> None:
        if each and amount > 0:
            self.coming += amount
            self.coming_each = mana.added(self.coming_each, each) if self.coming_each else each


def _enters_sick(spell: GameObject) -> bool:
    return spell.types & terms.CREATURE != 0 and not spell.keywords & terms.HASTE


def _has(uses: list[ManaUse], tier: i64, value: i64, plain: i64) -> bool:
    """Whether one of the uses already stands for such a combination."""
    return any(use.plain == plain and use.value <= value and use.tier == tier for use in uses)
