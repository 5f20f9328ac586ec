"""The best way to play one spell or ability: its mode, kicker, X and targets."""

from typing import Final, final

from mypy_extensions import i64

from agents.heuristic.combat.rest_of_turn import attack_is_coming, resolve_stack, value_after_combat
from agents.heuristic.evaluation import changes, purposes
from agents.heuristic.evaluation.board import Board, board_for
from agents.heuristic.evaluation.card_rating import is_pestilence, self_pump
from agents.heuristic.evaluation.combat_damage import repeats
from agents.heuristic.evaluation.crowds import largest_crowd
from agents.heuristic.evaluation.evaluator import NEVER, Evaluator
from agents.heuristic.evaluation.resolver import Resolver, cheapest_creature
from agents.heuristic.evaluation.resources import burn_in_hand
from hydra_env.cards import mana, terms
from hydra_env.cards.mana import Mana
from hydra_env.cards.model import Counter, Filter, Scope, Selector, Whose
from hydra_env.core import steps
from hydra_env.engine.casting import costs
from hydra_env.engine.casting.autotap import sources_for
from hydra_env.engine.casting.payment import ManaSupply, mana_options
from hydra_env.engine.casting.targets import legal_targets
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.interchangeable import are_interchangeable
from hydra_env.engine.state.objects import GameObject, Permanent, Spell, index_of
from hydra_env.engine.state.selection import fits, holds

_UNKNOWN: Final = 1 << 60
_MOST_TARGETS: Final = 10  # tried for a spell with one target
_MOST_OF_SEVERAL: Final = 4  # and for each of several
_MOST_EVALUATIONS: Final = 300  # for one decision; after that each search takes the best so far
# Where a seat has a crowd, each evaluation is dear, so these limits apply instead.
_MOST_IN_A_CROWD: Final = 2  # targets tried
_CROWD_EVALUATIONS: Final = 8
_CROWD_DEPTH: Final = 4  # of the stack that is resolved
_MOST_X: Final = 8  # values tried
_ONE_USE: Final = 100  # what a Hero card that exiles itself must gain
_SPENT_CARD: Final = 10  # what a card in a graveyard is worth
_HOSTILE: Final = purposes.HARMS | purposes.TAPS | purposes.BURNS | purposes.COUNTERS
_FRIENDLY: Final = purposes.HELPS | purposes.TRICK | purposes.ENABLES_ATTACK | purposes.DRAWS


def cost_of(spell: Spell) -> Mana:
    """The mana cost of a spell or ability as it is being played."""
    if spell.source is not None:
        return spell.ability.cost.mana
    kicked = spell.card.kicked_cost
    if kicked is not None and spell.status & terms.KICKED:
        return kicked
    return costs.mana_to_cast(spell)


@final
class Planner:
    """Tries plays on copies of one board. A gain is measured against doing nothing.

    It changes the spells that it is given, so pass it copies.
    """

    def __init__(self, state: State, evaluator: Evaluator, skipped_id: i64) -> None:
        self.state = state
        self.evaluator = evaluator
        self.seat = state.asked
        self.player = state.players[state.asked]
        self.supply = ManaSupply(state, self.player)
        self.skipped_id = skipped_id  # the id of the spell on the stack that is being decided, or 0
        self.board = board_for(state, evaluator, self.seat)
        self.board.burn = burn_in_hand(evaluator, self.supply, 0, None)
        self.card: GameObject | None = None  # in the hand, and being tried
        self.plain_base: i64 = _UNKNOWN  # the value of doing nothing, once it is needed
        self.attack_base: i64 = _UNKNOWN  # the same with the coming attack planned
        self.evaluations: i64 = 0
        self.is_crowded = largest_crowd(state) > 0
        self.depth = _CROWD_DEPTH if self.is_crowded else i64(len(state.stack))
        self.before_attack = attack_is_coming(state, self.seat)
        self.tracks_sources = state.rules.mana_burn or state.rules.automaton_seat >= 0

    def is_spent(self) -> bool:
        """Whether it has made all the evaluations that one decision may have."""
        return self.evaluations > (_CROWD_EVALUATIONS if self.is_crowded else _MOST_EVALUATIONS)

    def gain(self, board: Board) -> i64:
        """How much better a changed board turns out than the unchanged one."""
        self.evaluator.deadline.check()
        self.evaluations += 1
        with_attack = board.affects_combat and self.before_attack
        resolve_stack(board, self.skipped_id, self.depth)
        return value_after_combat(board, with_attack) - self._base(with_attack)

    def _base(self, with_attack: bool) -> i64:
        base = self.attack_base if with_attack else self.plain_base
        if base == _UNKNOWN:
            board = self.board.copy()
            resolve_stack(board, self.skipped_id, self.depth)
            base = value_after_combat(board, with_attack)
            if with_attack:
                self.attack_base = base
            else:
                self.plain_base = base
        return base

    def best_mode(self, start: Board, spell: Spell) -> i64:
        """Set the spell's best mode, kicker and X, and return the gain."""
        best: i64 = NEVER
        mode: i64 = 0
        x: i64 = 0
        kicked: i64 = 0
        for index in range(i64(len(spell.ability.modes))):
            spell.mode = index
            gain = self.best_kicker(start, spell)
            if gain > best:
                best, mode, x, kicked = gain, index, spell.x, spell.status & terms.KICKED
        spell.mode, spell.x = mode, x
        spell.status = spell.status & ~terms.KICKED | kicked
        return best

    def best_kicker(self, start: Board, spell: Spell) -> i64:
        """Set the spell's best kicker and X, and return the gain."""
        spell.status &= ~terms.KICKED
        plain = self.best_x(start, spell)
        cost = spell.card.kicked_cost
        if cost is None or spell.source is not None or spell.status & terms.FLASHED_BACK:
            return plain
        if self.supply.can_pay(cost, costs.surcharge(self.state, spell)):
            spell.status |= terms.KICKED
            kicked = self.best_x(start, spell)
            if kicked > plain:
                return kicked
            spell.status &= ~terms.KICKED
        return plain

    def best_x(self, start: Board, spell: Spell) -> i64:
        """Set the spell's best X, and return the gain with the best targets."""
        cost = cost_of(spell)
        if not cost.x:
            return self.best_targets(start, spell, 0, 0)
        supply, source = self.supply, spell.source
        if isinstance(source, Permanent):
            supply = costs.supply_for(self.state, spell.ability.cost, source, supply)
        most = supply.most_x(cost, 0 if source is not None else costs.surcharge(self.state, spell))
        sweeps = purposes.of_effects(spell.chosen_mode().effects) & purposes.SWEEPS != 0
        best: i64 = NEVER
        best_x = most
        for step in range(min(most, _MOST_X) if sweeps else min(most, 1)):
            spell.x = step + 1 if step + 1 < min(most, _MOST_X) and sweeps else most
            gain = self.best_targets(start, spell, 0, 0)
            if gain > best:
                best, best_x = gain, spell.x
        spell.x = best_x
        return best

    def best_targets(self, start: Board, spell: Spell, slot: i64, picked: i64) -> i64:
        """The gain with the best targets for the rest, when this slot has `picked` so far."""
        selectors = spell.chosen_mode().targets
        if slot >= len(selectors):
            return self._gain_of_playing(start, spell)
        selector = selectors[slot]
        best: i64 = NEVER
        if picked >= selector.least:
            best = self.best_targets(start, spell, slot + 1, 0)
        if picked < selector.most:
            several = len(selectors) > 1 or selector.most > 1
            for thing in self.sensible_targets(start, spell, self._legal(spell, selector), several):
                if best != NEVER and self.is_spent():
                    break
                if index_of(spell.targets, thing) < 0:
                    best = max(best, self.with_target(start, spell, thing, slot, picked))
        return best

    def with_target(
        self, start: Board, spell: Spell, thing: GameObject, slot: i64, picked: i64
    ) -> i64:
        """The gain with this as the next target, and the best after it."""
        targets, slots = spell.targets, spell.slots
        spell.add_target(thing, slot)
        gain = self.best_targets(start, spell, slot, picked + 1)
        spell.targets, spell.slots = targets, slots
        return gain

    def _legal(self, spell: Spell, selector: Selector) -> list[GameObject]:
        state, source, wanted = self.state, spell.origin(), selector.filter
        legal = legal_targets(state, selector, self.seat, spell)
        if wanted is not None and source.id == 0 and source.zone == terms.BATTLEFIELD:
            mine = wanted.whose is Whose.ANYONE or wanted.whose is Whose.YOU
            if mine and wanted.objects and wanted.zone == terms.BATTLEFIELD:
                if fits(state, wanted, source, source):
                    legal = [*legal, source]  # it will have entered by then
        return legal

    def sensible_targets(
        self, start: Board, spell: Spell, legal: list[GameObject], several: bool
    ) -> list[GameObject]:
        """The legal targets on the side that the spell is meant for, most valuable first."""
        state, effects = self.state, spell.chosen_mode().effects
        bits = purposes.of_effects(effects) or self.evaluator.rate(spell.info).purpose
        if bits & purposes.EXCHANGES:
            theirs = self._ranked(start, legal, self.player.opponents, True)
            return theirs + least_valuable(start, legal, 2) or legal[:1]
        seats: i64 = -1
        if bits & _HOSTILE and not bits & _FRIENDLY:
            is_response = len(state.stack) > (1 if self.skipped_id else 0)
            rescuing = is_response or state.step == steps.BLOCKERS
            seats = -1 if rescuing and not bits & purposes.BURNS else self.player.opponents
        elif bits & _FRIENDLY and not bits & _HOSTILE:
            seats = ~self.player.opponents
        found = self._ranked(start, legal, seats, several)
        return found or self._ranked(start, legal, -1, several)

    def _ranked(
        self, start: Board, things: list[GameObject], seats: i64, several: bool
    ) -> list[GameObject]:
        found: list[GameObject] = []
        ranks: list[int] = []
        most: i64 = _MOST_OF_SEVERAL if several else _MOST_TARGETS
        most = _MOST_IN_A_CROWD if self.is_crowded else most
        for thing in things:
            creature = start.creature_of(thing)
            is_fragile = creature is not None and creature.rating.fragile
            if not (seats >> thing.controller) & 1 and not is_fragile:
                continue
            is_itself = self.skipped_id != 0 and thing.id == self.skipped_id
            if is_itself or (not several and self._has_alike(found, thing)):
                continue
            rank: i64 = 1 << 20
            if creature is not None:
                rank = creature.worth
            elif thing.zone != terms.SEATS:
                rank = self.evaluator.rate(thing.info).value
            at: i64 = len(found)
            while at > 0 and i64(ranks[at - 1]) < rank:
                at -= 1
            if at < most:
                found.insert(at, thing)
                ranks.insert(at, rank)
        return found[:most] if len(found) > most else found

    def _has_alike(self, found: list[GameObject], thing: GameObject) -> bool:
        for other in found:
            if other.number == thing.number and are_interchangeable(self.state, other, thing):
                return True
        return False

    def _gain_of_playing(self, start: Board, spell: Spell) -> i64:
        """The gain of a spell or ability whose choices are all made."""
        board = start.copy()
        cost = cost_of(spell)
        spent = cost.value + cost.x * spell.x + spell.tax
        if board.burn:
            board.burn = burn_in_hand(self.evaluator, self.supply, spent, self.card)
        self._pay(board, spell)
        board.spent += spent
        if self.state.static_kinds & terms.ATTACK_TAX:
            board.affects_combat = True
        if self.tracks_sources and spell.id == 0 and 0 < spent <= self.supply.total:
            self._tap_sources(board, cost, spent)
        mana_cost = spent * board.weights.mana
        if not self._resolve_targeted_triggers(board, spell, spent):
            return self.gain(board) - mana_cost
        permanent = Resolver(board, spell).resolve()
        if permanent is not None and permanent.text.events & terms.ENTERS:
            return self._gain_with_enter_triggers(board, permanent) - mana_cost
        ability = spell.ability
        if spell.source is not None and (self_pump(ability) is not None or is_pestilence(ability)):
            return self._repeat(board, spell) - mana_cost
        return self.gain(board) - mana_cost

    def _tap_sources(self, board: Board, cost: Mana, spent: i64) -> None:
        """A creature that pays cannot attack, and mana that is left over may burn."""
        made: i64 = 0
        for source in sources_for(self.supply, cost, spent - cost.value, self.card):
            made += 1 if source.text.makes_one else mana.total(mana_options(self.state, source)[0])
            creature = board.creature_of(source)
            if creature is not None and creature.power > 0:
                creature.tapped = board.affects_combat = True
        if self.state.rules.mana_burn:
            board.sides[self.seat].life -= made - spent

    def _pay(self, board: Board, spell: Spell) -> None:
        cost, source, side = spell.ability.cost, spell.source, board.sides[self.seat]
        side.life -= cost.life
        side.hand -= 1 if self.card is not None and source is None else 0
        side.hand -= 1 if source is not None and source.zone == terms.HAND else 0
        side.gains -= cost.discard * board.weights.card * 3 // 4
        side.gains -= cost.exile_count * _SPENT_CARD
        if cost.taps is not None:
            _tap_weakest(board, spell, cost.taps)
        if cost.sacrifice is not None:
            victim = cheapest_creature(board, self.seat, cost.sacrifice, spell.origin())
            if victim is None:
                side.gains -= board.weights.card
            else:
                spell.affected = [victim.permanent]
                board.remove(victim, victim.loss())
        if not isinstance(source, Permanent):
            return
        creature = board.creature_of(source)
        if creature is None:
            if cost.exile_this:
                side.gains -= _ONE_USE
            if cost.sacrifice_this:
                changes.lose_noncreature(board, source, 100)
            side.gains -= cost.counters * board.weights.counter
        elif cost.sacrifice_this or cost.exile_this:
            board.remove(creature, creature.loss())
        else:
            if cost.tap and not creature.tapped:
                creature.tapped = board.affects_combat = True
            if cost.counters and cost.counter == Counter.PLUS:
                changes.grow(board, creature, -cost.counters, -cost.counters)

    def _resolve_targeted_triggers(self, board: Board, spell: Spell, spent: i64) -> bool:
        """Apply ward and other triggers on being targeted. Says whether the spell survives them."""
        for thing in spell.targets:
            creature = board.creature_of(thing)
            if creature is None:
                continue
            if creature.permanent.status & terms.SINGLED_OUT:
                changes.shed_fragile_auras(board, creature)
            if creature.rating.fragile:
                board.remove(creature, creature.loss())
            elif creature.rating.ward and creature.seat != self.seat:
                if spent + creature.rating.ward > self.supply.total:
                    return False
        return True

    def _gain_with_enter_triggers(self, board: Board, permanent: Permanent) -> i64:
        """The gain of a permanent that has entered, with its own triggers."""
        targeted: Spell | None = None
        for ability in permanent.text.triggered:
            trigger = ability.trigger
            if trigger is None or not trigger.events & terms.ENTERS:
                continue
            if trigger.subject.scope is not Scope.THIS:
                continue
            spell = Spell(permanent.info, self.seat, ability, permanent, 0)
            if holds(self.state, ability.condition, spell):
                if ability.modes[0].targets:
                    targeted = spell
                else:
                    Resolver(board, spell).resolve()
        burn = board.burn
        if targeted is not None:
            board.burn = 0  # so that the trigger does not count the mana as unspent
            gain = self.best_mode(board, targeted)
            if gain != NEVER:
                return gain
        board.burn = burn
        return self.gain(board)

    def _repeat(self, board: Board, spell: Spell) -> i64:
        """The best gain from repeating a pump or a Pestilence that has resolved once."""
        cost = spell.ability.cost.mana
        times = 1 if spell.ability.once_a_turn else repeats(self.supply, cost.value, cost.plain)
        best = self.gain(board.copy())
        for more in range(i64(1), times):
            Resolver(board, spell).resolve()
            best = max(best, self.gain(board.copy()) - more * cost.value * board.weights.mana)
        return best


def _tap_weakest(board: Board, spell: Spell, wanted: Filter) -> None:
    """Tap the creatures that an ability's cost would take."""
    cost, source = spell.ability.cost, spell.origin()
    creatures = board.sides[spell.controller].creatures
    ranked = [
        (int(creature.power), at)
        for at, creature in enumerate(creatures)
        if not creature.tapped
        and fits(board.state, wanted, creature.permanent, source)
        and not (cost.tap and creature.permanent is source)
    ]
    for _, at in sorted(ranked)[: cost.tap_count]:
        creatures[at].tapped = board.affects_combat = True


def least_valuable(board: Board, things: list[GameObject], count: i64) -> list[GameObject]:
    """So many of these objects that the board's owner controls, the least valuable first."""
    ranked: list[tuple[int, int]] = []
    for at, thing in enumerate(things):
        if thing.controller == board.seat:
            creature = board.creature_of(thing)
            worth = board.evaluator.rate(thing.info).value if creature is None else creature.worth
            ranked.append((worth, at))
    return [things[at] for _, at in sorted(ranked)[:count]]


def spell_from(thing: GameObject, seat: i64) -> Spell:
    """The spell that a card in a hand or a graveyard would become."""
    spell = Spell(thing.info, seat, thing.card.spell, None, 0)
    if thing.zone == terms.GRAVEYARD:
        spell.status = terms.FLASHED_BACK
    return spell
