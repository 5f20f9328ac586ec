"""The best way to play one spell or ability: its mode, kicker, X and targets."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from agents.heuristic.combat.rest_of_turn import attack_is_coming, outlook, resolve_stack
from agents.heuristic.evaluation import card_profile, changes
from agents.heuristic.evaluation.board import Sketch, draw_sketch
from agents.heuristic.evaluation.card_profile import is_plague, purpose, self_pump
from agents.heuristic.evaluation.combat_damage import repeats
from agents.heuristic.evaluation.evaluator import Evaluator
from agents.heuristic.evaluation.resolver import Forecast, cheapest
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

NEVER: Final = -(1 << 50)  # the gain of what cannot be done

_UNKNOWN: Final = 1 << 60
_MOST_TARGETS: Final = 10  # tried for a spell with one target
_MOST_OF_SEVERAL: Final = 4  # and for each of several
_MOST_TRIALS: Final = 300  # for one decision, after which each search takes what it has
_MOST_X: Final = 8  # values tried
_ONE_USE: Final = 100  # what a Hero card that exiles itself must gain
_SPENT_CARD: Final = 10  # what a card in a graveyard is worth
_HOSTILE: Final = (
    card_profile.HARMS | card_profile.TAPS | card_profile.BURNS | card_profile.COUNTERS
)
_FRIENDLY: Final = (
    card_profile.HELPS | card_profile.TRICK | card_profile.ENABLES | card_profile.DRAWS
)


def cost_of(spell: Spell) -> Mana:
    """The mana cost of a spell or ability as it is being played."""
    if spell.source is not None:
        return spell.ability.cost.mana
    kicked = spell.card.kicked_cost
    if kicked is not None and spell.status & terms.KICKED:
        return kicked
    return costs.mana_to_cast(spell)


@final
class Trial:
    """Tries plays on copies of one sketch. A gain is measured against doing nothing.

    The spells that it is given are its own to change: copies, or made for the purpose.
    """

    def __init__(self, state: State, judge: Evaluator, without: i64) -> None:
        self.state = state
        self.judge = judge
        self.seat = state.asked
        self.player = state.players[state.asked]
        self.supply = ManaSupply(state, self.player)
        self.without = without  # the id of the spell on the stack that is being decided, or 0
        self.sketch = draw_sketch(state, judge, self.seat)
        self.sketch.burn = burn_in_hand(judge, self.player, self.supply, 0, None)
        self.card: GameObject | None = None  # in the hand, and being tried
        self.plain_base: i64 = _UNKNOWN
        self.attack_base: i64 = _UNKNOWN
        self.trials: i64 = 0
        self.before_attack = attack_is_coming(state, self.seat)
        self.minds_sources = state.rules.mana_burn or state.rules.automaton_seat >= 0

    def gain(self, sketch: Sketch) -> i64:
        """How much better things come out from a changed sketch."""
        self.trials += 1
        with_attack = sketch.stirred and self.before_attack
        resolve_stack(sketch, self.without)
        return outlook(sketch, with_attack) - self._base(with_attack)

    def _base(self, with_attack: bool) -> i64:
        base = self.attack_base if with_attack else self.plain_base
        if base == _UNKNOWN:
            sketch = self.sketch.copy()
            resolve_stack(sketch, self.without)
            base = outlook(sketch, with_attack)
            if with_attack:
                self.attack_base = base
            else:
                self.plain_base = base
        return base

    def best_mode(self, start: Sketch, spell: Spell) -> i64:
        """Settle the mode and all after it, and return the gain."""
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

    def best_kicker(self, start: Sketch, spell: Spell) -> i64:
        """Settle the kicker and all after it, and return the gain."""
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

    def best_x(self, start: Sketch, spell: Spell) -> i64:
        """Settle X, and return the gain with the best targets."""
        cost = cost_of(spell)
        if not cost.x:
            return self.best_targets(start, spell, 0, 0)
        supply, source = self.supply, spell.source
        if isinstance(source, Permanent):
            supply = costs.supply_for(self.state, spell.ability.cost, source, supply)
        most = supply.most_x(cost, 0 if source is not None else costs.surcharge(self.state, spell))
        sweeps = purpose(spell.chosen_mode().effects) & card_profile.SWEEPS != 0
        best: i64 = NEVER
        best_x = most
        for step in range(min(most, _MOST_X) if sweeps else min(most, 1)):
            spell.x = step + 1 if step + 1 < min(most, _MOST_X) and sweeps else most
            gain = self.best_targets(start, spell, 0, 0)
            if gain > best:
                best, best_x = gain, spell.x
        spell.x = best_x
        return best

    def best_targets(self, start: Sketch, spell: Spell, slot: i64, picked: i64) -> i64:
        """The gain with the best targets for the rest, when this slot has `picked` so far."""
        selectors = spell.chosen_mode().targets
        if slot >= len(selectors):
            return self._play(start, spell)
        selector = selectors[slot]
        best: i64 = NEVER
        if picked >= selector.least:
            best = self.best_targets(start, spell, slot + 1, 0)
        if picked < selector.most:
            several = len(selectors) > 1 or selector.most > 1
            for thing in self.worth_aiming_at(start, spell, self._legal(spell, selector), several):
                if best != NEVER and self.trials > _MOST_TRIALS:
                    break
                if index_of(spell.targets, thing) < 0:
                    best = max(best, self.with_target(start, spell, thing, slot, picked))
        return best

    def with_target(
        self, start: Sketch, spell: Spell, thing: GameObject, slot: i64, picked: i64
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

    def worth_aiming_at(
        self, start: Sketch, spell: Spell, legal: list[GameObject], several: bool
    ) -> list[GameObject]:
        """The legal targets on the side that the spell is meant for, the dearest first."""
        state = self.state
        bits = purpose(spell.chosen_mode().effects) or self.judge.appraise(spell.info).purpose
        if bits & card_profile.SWAPS:
            pair = self._ranked(start, legal, self.player.opponents, True) + _humblest(start, legal)
            return pair or legal[:1]
        seats: i64 = -1
        if bits & _HOSTILE and not bits & _FRIENDLY:
            rescuing = len(state.stack) > (1 if self.without else 0) or state.step == steps.BLOCKERS
            seats = -1 if rescuing and not bits & card_profile.BURNS else self.player.opponents
        elif bits & _FRIENDLY and not bits & _HOSTILE:
            seats = ~self.player.opponents
        found = self._ranked(start, legal, seats, several)
        return found or self._ranked(start, legal, -1, several)

    def _ranked(
        self, start: Sketch, things: list[GameObject], seats: i64, several: bool
    ) -> list[GameObject]:
        found: list[GameObject] = []
        ranks: list[int] = []
        most: i64 = _MOST_OF_SEVERAL if several else _MOST_TARGETS
        for thing in things:
            body = start.body_of(thing)
            if not (seats >> thing.controller) & 1 and (body is None or not body.appraisal.fragile):
                continue
            if (self.without and thing.id == self.without) or (
                not several and self._has_like(found, thing)
            ):
                continue
            rank: i64 = 1 << 20
            if body is not None:
                rank = body.worth
            elif thing.zone != terms.SEATS:
                rank = self.judge.appraise(thing.info).value
            at: i64 = len(found)
            while at > 0 and i64(ranks[at - 1]) < rank:
                at -= 1
            if at < most:
                found.insert(at, thing)
                ranks.insert(at, rank)
        return found[:most] if len(found) > most else found

    def _has_like(self, found: list[GameObject], thing: GameObject) -> bool:
        for other in found:
            if other.number == thing.number and are_interchangeable(self.state, other, thing):
                return True
        return False

    def _play(self, start: Sketch, spell: Spell) -> i64:
        """The gain of a spell or ability of which all is settled."""
        sketch = start.copy()
        cost = cost_of(spell)
        spent = cost.value + cost.x * spell.x + spell.tax
        if sketch.burn:
            sketch.burn = burn_in_hand(self.judge, self.player, self.supply, spent, self.card)
        self._pay(sketch, spell)
        sketch.spent += spent
        if self.state.static_kinds & terms.ATTACK_TAX:
            sketch.stirred = True
        if self.minds_sources and spell.id == 0 and 0 < spent <= self.supply.total:
            self._tap_sources(sketch, cost, spent)
        toll = spent * sketch.weights.mana
        if not self._aim(sketch, spell, spent):
            return self.gain(sketch) - toll
        permanent = Forecast(sketch, spell).resolve()
        if permanent is not None and permanent.text.events & terms.ENTERS:
            return self._arrive(sketch, permanent) - toll
        if spell.source is not None and (
            self_pump(spell.ability) is not None or is_plague(spell.ability)
        ):
            return self._repeat(sketch, spell) - toll
        return self.gain(sketch) - toll

    def _tap_sources(self, sketch: Sketch, cost: Mana, spent: i64) -> None:
        """A creature that pays cannot attack, and mana that is left over may burn."""
        made: i64 = 0
        for source in sources_for(self.supply, cost, spent - cost.value, self.card):
            made += 1 if source.text.makes_one else mana.total(mana_options(self.state, source)[0])
            body = sketch.body_of(source)
            if body is not None and body.power > 0:
                body.tapped = sketch.stirred = True
        if self.state.rules.mana_burn:
            sketch.sides[self.seat].life -= made - spent

    def _pay(self, sketch: Sketch, spell: Spell) -> None:
        cost, source, side = spell.ability.cost, spell.source, sketch.sides[self.seat]
        side.life -= cost.life
        side.hand -= 1 if self.card is not None and source is None else 0
        side.hand -= 1 if source is not None and source.zone == terms.HAND else 0
        side.gains -= cost.discard * sketch.weights.card * 3 // 4
        side.gains -= cost.exile_count * _SPENT_CARD
        if cost.taps is not None:
            _tap_weakest(sketch, spell, cost.taps)
        if cost.sacrifice is not None:
            victim = cheapest(sketch, self.seat, cost.sacrifice, spell.origin())
            if victim is None:
                side.gains -= sketch.weights.card
            else:
                spell.affected = [victim.thing]
                sketch.remove(victim, victim.loss())
        if not isinstance(source, Permanent):
            return
        body = sketch.body_of(source)
        if body is None:
            if cost.exile_this:
                side.gains -= _ONE_USE
            if cost.sacrifice_this:
                changes.lose_other(sketch, source, 100)
            side.gains -= cost.counters * sketch.weights.counter
        elif cost.sacrifice_this or cost.exile_this:
            sketch.remove(body, body.loss())
        else:
            if cost.tap and not body.tapped:
                body.tapped = sketch.stirred = True
            if cost.counters and cost.counter is Counter.PLUS:
                changes.grow(sketch, body, -cost.counters, -cost.counters)

    def _aim(self, sketch: Sketch, spell: Spell, spent: i64) -> bool:
        """What being targeted sets off. Says whether the spell gets past it."""
        for thing in spell.targets:
            body = sketch.body_of(thing) if thing.zone == terms.BATTLEFIELD else None
            if body is None:
                continue
            if body.thing.status & terms.SINGLED_OUT:
                changes.shed_fragile_auras(sketch, body)
            if body.appraisal.fragile:
                sketch.remove(body, body.loss())
            elif body.seat != self.seat and spent + body.appraisal.ward > self.supply.total:
                if body.appraisal.ward:
                    return False
        return True

    def _arrive(self, sketch: Sketch, permanent: Permanent) -> i64:
        """The gain of a permanent that has entered, with its own triggers."""
        aimed: Spell | None = None
        for ability in permanent.text.triggered:
            trigger = ability.trigger
            if trigger is None or not trigger.events & terms.ENTERS:
                continue
            if trigger.subject.scope is not Scope.THIS:
                continue
            spell = Spell(permanent.info, self.seat, ability, permanent, 0)
            if holds(self.state, ability.condition, spell):
                if ability.modes[0].targets:
                    aimed = spell
                else:
                    Forecast(sketch, spell).resolve()
        burn = sketch.burn
        if aimed is not None:
            sketch.burn = 0  # so that the trigger does not count the mana as unspent
            gain = self.best_mode(sketch, aimed)
            if gain != NEVER:
                return gain
        sketch.burn = burn
        return self.gain(sketch)

    def _repeat(self, sketch: Sketch, spell: Spell) -> i64:
        """The best gain from a pump or a plague that has resolved once, and may be used again."""
        cost = spell.ability.cost.mana
        times = 1 if spell.ability.once_a_turn else repeats(self.supply, cost.value, cost.plain)
        best = self.gain(sketch.copy())
        for more in range(i64(1), times):
            Forecast(sketch, spell).resolve()
            best = max(best, self.gain(sketch.copy()) - more * cost.value * sketch.weights.mana)
        return best


def _tap_weakest(sketch: Sketch, spell: Spell, wanted: Filter) -> None:
    """Tap the creatures that an ability's cost would take."""
    cost, source = spell.ability.cost, spell.origin()
    bodies = sketch.sides[spell.controller].bodies
    ranked = [
        (int(body.power), at)
        for at, body in enumerate(bodies)
        if not body.tapped
        and fits(sketch.state, wanted, body.thing, source)
        and not (cost.tap and body.thing is source)
    ]
    for _, at in sorted(ranked)[: cost.tap_count]:
        bodies[at].tapped = sketch.stirred = True


def _humblest(sketch: Sketch, things: list[GameObject]) -> list[GameObject]:
    """The two of its owner's things that would be missed least."""
    ranked: list[tuple[int, int]] = []
    for at, thing in enumerate(things):
        if thing.controller == sketch.seat:
            body = sketch.body_of(thing)
            worth = sketch.judge.appraise(thing.info).value if body is None else body.worth
            ranked.append((worth, at))
    return [things[at] for _, at in sorted(ranked)[:2]]


def imagined(thing: GameObject, seat: i64) -> Spell:
    """The spell that a card in a hand or a graveyard would become."""
    spell = Spell(thing.info, seat, thing.card.spell, None, 0)
    if thing.zone == terms.GRAVEYARD:
        spell.status = terms.FLASHED_BACK
    return spell
