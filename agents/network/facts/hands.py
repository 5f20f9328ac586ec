"""What a seat's lands let it cast from its hand: now, and in its next two turns.

Mana is given as `each`, the packed amount of each kind (see `cards.mana`), and `total`.
"""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from agents.heuristic.evaluation.resources import (
    colours_of,
    enters_untapped,
    is_mana_land,
    is_payable,
    lands_short,
    mana_needed,
    mana_of_kinds,
)
from agents.network.facts.fights import Fights
from agents.network.facts.impacts import Tally
from agents.network.facts.layout import RowFact, SeatFact
from agents.network.facts.texts import RuleSetCards
from hydra_env.cards import mana, terms
from hydra_env.cards.mana import Mana
from hydra_env.core.writer import put
from hydra_env.engine.casting import costs
from hydra_env.engine.casting.payment import ManaSupply
from hydra_env.engine.state.objects import GameObject
from hydra_env.engine.state.players import Player

_MOST_SPELLS: Final = 12  # of a hand, among which a turn's spells are chosen
_MOST_LANDS: Final = 6  # likewise
_MOST_SOURCES: Final = 100  # that are counted
_MOST_SHORT: Final = 3


@final
class ManaBase:
    """The mana that a player's permanents make once they are untapped."""

    def __init__(self, player: Player) -> None:
        self.each: i64 = 0
        self.total: i64 = 0
        for permanent in player.battlefield:
            if permanent.text.makes and self.total < _MOST_SOURCES:
                self.each += mana.one_of_each(permanent.text.makes)
                self.total += 1

    def write(self, buffer: bytearray, at: i64) -> None:
        """Write it among its seat's facts."""
        put(buffer, at, SeatFact.SOURCES, self.total)
        for colour in range(i64(5)):
            put(buffer, at, SeatFact.SOURCES_W + colour, mana.held(self.each, colour))


@final
@mypyc_attr(free_list_len=1)
class Turn:
    """One turn of a goldfish game, in which a hand is played out with no draws and no opponent."""

    def __init__(self, each: i64, total: i64, used: i64) -> None:
        self.each = each  # the mana that is not spent
        self.total = total
        self.used = used  # a bit for each spell that is cast so far, and then for each land
        self.land: i64 = 0  # the mana of the land that it plays
        self.spent: i64 = 0


@final
class Goldfish:
    """This turn and the next two."""

    def __init__(self, now: Turn, following: Turn, third: Turn) -> None:
        self.now = now
        self.following = following
        self.third = third


@final
class Hand:
    """A seat's hand and mana. A spell that has nothing to act on is not cast in a goldfish game."""

    def __init__(self, fights: Fights, cards: RuleSetCards, player: Player, base: ManaBase) -> None:
        state, supply = fights.state, ManaSupply(fights.state, player)
        self.fights = fights
        self.cards = cards
        self.player = player
        self.base = base
        self.each = supply.each
        self.total = supply.total
        self.may_play_land = costs.land_drops(state, player) > 0
        self.held_each = base.each  # with the lands in hand
        self.held_total = base.total
        self.lands: list[GameObject] = []
        self.spells: list[GameObject] = []  # the dearest first
        self.costs: list[Mana] = []  # of those
        self.all_costs: list[Mana] = []
        for card in player.hand:
            if not card.types & terms.LAND:
                self._add_spell(card)
            elif is_mana_land(card) and len(self.lands) < _MOST_LANDS:
                self.lands.append(card)
                self.held_each += mana.one_of_each(colours_of(card.card))
                self.held_total += 1

    def _add_spell(self, card: GameObject) -> None:
        cost = card.card.spell.cost.mana
        self.all_costs.append(cost)
        if len(self.spells) < _MOST_SPELLS and self._has_a_use(card):
            at: i64 = len(self.costs)
            while at and mana_needed(self.costs[at - 1]) < mana_needed(cost):
                at -= 1
            self.spells.insert(at, card)
            self.costs.insert(at, cost)

    def _has_a_use(self, card: GameObject) -> bool:
        if card.types & terms.CREATURE:
            return True
        if not self.cards.impacts(card.info):
            return not card.types & terms.INSTANT or not card.card.spell.modes[0].targets
        tally = self._tally(card)
        if card.types & terms.PERMANENT and self.fights.armies[self.player.seat].creatures:
            return True
        return tally.best_kill > tally.kills_own or tally.turns_fights > 0

    def _tally(self, card: GameObject) -> Tally:
        x = max(self.total - card.info.cost_value, 0)
        return Tally(self.fights, self.cards.impacts(card.info), card, self.player.seat, x)

    def bit_of(self, card: GameObject) -> i64:
        """A card's bit in `Turn.used`, or 0."""
        bit: i64 = 1
        for spell in self.spells:
            if spell.number == card.number:
                return bit
            bit <<= 1
        bit = 1 << _MOST_SPELLS
        for land in self.lands:
            if land.number == card.number:
                return bit
            bit <<= 1
        return 0

    def goldfish(self, now: Turn, may_play_land: bool, new_land: i64) -> Goldfish:
        """Three turns from this mana. `new_land` is the packed mana of a land not yet in hand."""
        each, total = self.base.each, self.base.total
        now = self._play(now, may_play_land, new_land, True)
        each, total = each + now.land, total + (1 if now.land else 0)
        following = self._play(Turn(each, total, now.used), True, new_land, False)
        each, total = each + following.land, total + (1 if following.land else 0)
        return Goldfish(
            now, following, self._play(Turn(each, total, following.used), True, new_land, False)
        )

    def as_it_is(self) -> Goldfish:
        """Three turns from the mana that it has."""
        return self.goldfish(Turn(self.each, self.total, 0), self.may_play_land, 0)

    def _play(self, turn: Turn, may_play_land: bool, new_land: i64, is_now: bool) -> Turn:
        """The turn after the land that lets it spend the most, and after those spells."""
        best: Turn | None = None
        if may_play_land:
            bit: i64 = 1 << _MOST_SPELLS
            for land in self.lands:
                if not turn.used & bit:
                    best = _better(best, self._cast(self.with_land(turn, land, bit, is_now)))
                bit <<= 1
            if new_land and not turn.used & bit:
                drawn = Turn(turn.each + new_land, turn.total + 1, turn.used | bit)
                drawn.land = new_land
                best = _better(best, self._cast(drawn))
        return self._cast(turn) if best is None else best

    def with_land(self, turn: Turn, land: GameObject, bit: i64, is_now: bool) -> Turn:
        """A turn's mana once a land from the hand is played."""
        after = Turn(turn.each, turn.total, turn.used | bit)
        after.land = mana.one_of_each(colours_of(land.card))
        if not (is_now and land.card.text.statics) or enters_untapped(self.fights.state, land):
            after.each += after.land
            after.total += 1
        return after

    def _cast(self, turn: Turn) -> Turn:
        bit: i64 = 1
        for cost in self.costs:
            if not turn.used & bit and is_payable(cost, turn.each, turn.total):
                turn.each -= cost.plain
                turn.total -= mana_needed(cost)
                turn.spent += mana_needed(cost)
                turn.used |= bit
            bit <<= 1
        return turn

    def brought_closer(self, each: i64, total: i64, land: i64) -> i64:
        """How many spells in hand lack fewer lands, once this mana gains a land's."""
        count: i64 = 0
        for cost in self.all_costs:
            if lands_short(cost, each + land, total + 1) < lands_short(cost, each, total):
                count += 1
        return count

    def write(self, game: Goldfish, buffer: bytearray, at: i64) -> None:
        """Write the seat's facts that need a sight of its hand."""
        stuck: i64 = 0
        for cost in self.all_costs:
            stuck += 0 if is_payable(cost, self.held_each, self.held_total) else 1
        burn: i64 = 0
        for card in self.player.hand:
            if not card.types & terms.LAND and card.info.cost_value <= self.total:
                if mana.covers(self.each, card.info.cost_plain):
                    most: i64 = 0
                    for impact in self.cards.impacts(card.info):
                        most = max(most, impact.burn(self.total - card.info.cost_value))
                    burn += most
        put(buffer, at, SeatFact.LANDS_HELD, len(self.player.hand) - len(self.all_costs))
        put(buffer, at, SeatFact.SPENDS_NOW, game.now.spent)
        put(buffer, at, SeatFact.SPENDS_NEXT, game.following.spent)
        put(buffer, at, SeatFact.SPENDS_THIRD, game.third.spent)
        put(buffer, at, SeatFact.STUCK, stuck)
        put(buffer, at, SeatFact.BURN, burn)

    def write_card(self, card: GameObject, buffer: bytearray, at: i64) -> None:
        """Write the facts of a card that is in this hand, or could be."""
        base = self.base
        if card.types & terms.LAND:
            kinds = colours_of(card.card)
            wanted = self.brought_closer(base.each, _MOST_SOURCES, mana.one_of_each(kinds))
            put(buffer, at, RowFact.SOURCES, as_choice(mana_of_kinds(base.each, kinds)))
            put(buffer, at, RowFact.WANTED, wanted)
            return
        cost = card.card.spell.cost.mana
        held = lands_short(cost, self.held_each, self.held_total)
        put(buffer, at, RowFact.SHORT_NOW, as_choice(lands_short(cost, self.each, self.total)))
        put(buffer, at, RowFact.SHORT_NEXT, as_choice(lands_short(cost, base.each, base.total)))
        put(buffer, at, RowFact.SHORT_HELD, as_choice(held))
        if self.cards.impacts(card.info):
            tally = self._tally(card)
            put(buffer, at, RowFact.KILLS, tally.kills)
            put(buffer, at, RowFact.BEST_KILL, tally.best_kill)
            put(buffer, at, RowFact.KILLS_OWN, tally.kills_own)
            put(buffer, at, RowFact.TURNS_FIGHTS, tally.turns_fights)


def as_choice(count: i64) -> i64:
    """A small count as a field in which 0 means that it does not apply."""
    return 1 + min(count, _MOST_SHORT)


def _better(best: Turn | None, turn: Turn) -> Turn:
    return turn if best is None or turn.spent > best.spent else best
