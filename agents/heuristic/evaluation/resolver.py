"""Playing a spell or an ability out on a sketch.

Selectors, amounts and conditions are read against the real game, by the engine.
"""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from agents.heuristic.evaluation import changes, game_effects
from agents.heuristic.evaluation.board import Body, Sketch
from agents.heuristic.evaluation.taxes import can_search
from agents.heuristic.evaluation.values import rough
from agents.heuristic.weights import WIN
from hydra_env.cards import model, terms
from hydra_env.cards.model import Counter, Effect, EffectKind, Filter, Scope, Selector
from hydra_env.engine.casting.payment import ManaSupply
from hydra_env.engine.state.objects import EMPTY, CardInfo, GameObject, Permanent, Spell, index_of
from hydra_env.engine.state.selection import evaluate, fits, holds, select
from hydra_env.variants.challenge.heads import damage_of_heads
from hydra_env.variants.rainbow.the_rainbow import rainbow, rainbow_card

_MOST_TOKENS: Final = 8  # drawn for one effect
_SCRY: Final = 8  # for each card looked at
_MILL: Final = 1
_CARDS_TO_A_FIND: Final = 3  # when milling until a card fits


def newcomer(info: CardInfo, seat: i64) -> Permanent:
    """A permanent that exists only on sketches."""
    permanent = Permanent(info, seat, seat, 0)
    permanent.status = terms.FRESH
    return permanent


def cheapest(sketch: Sketch, seat: i64, wanted: Filter, source: GameObject) -> Body | None:
    """The creature that a seat would rather sacrifice."""
    found: Body | None = None
    for body in sketch.sides[seat].bodies:
        is_cheaper = found is None or body.loss() < found.loss()
        if is_cheaper and fits(sketch.state, wanted, body.thing, source):
            if seat == source.controller or not sketch.is_sheltered(body.thing):
                found = body
    return found


@final
class Forecast:
    """One spell or ability resolving."""

    def __init__(self, sketch: Sketch, spell: Spell) -> None:
        self.sketch = sketch
        self.state = sketch.state
        self.spell = spell
        self.side = sketch.sides[spell.controller]
        self.found: i64 = 0  # the worth of the cards that are `affected`
        self.protection: i64 = terms.ALL_COLOURS  # stands for the colour that will be chosen

    def resolve(self) -> Permanent | None:
        """Carry it out, unless it has lost its targets. Returns the permanent that it becomes."""
        sketch, spell = self.sketch, self.spell
        if sketch.countered and index_of(sketch.countered, spell) >= 0:
            return None
        if spell.targets and not self._legal(spell.targets):
            return None
        permanent: Permanent | None = None
        if spell.types & terms.PERMANENT:
            permanent = self._enter()
        elif not spell.chosen_mode().effects and rainbow.is_rainbow(spell):
            self._rainbow()
        else:
            self.perform(spell.chosen_mode().effects)
        if sketch.stirred:
            changes.bury(sketch)
        return permanent

    def _rainbow(self) -> None:
        """The effects of a Rainbow that are not written in verbs."""
        sketch, spell = self.sketch, self.spell
        if not spell.chosen_mode().targets:
            self.side.gains += sketch.weights.card
        for thing in spell.targets:
            if spell.mode == rainbow.HEALING:
                changes.heal(sketch, thing, rainbow_card.POINTS)
            else:
                sketch.shelter(thing)

    def _legal(self, things: list[GameObject]) -> list[GameObject]:
        for thing in things:
            if not self._is_legal(thing):
                return [each for each in things if self._is_legal(each)]
        return things

    def _is_legal(self, thing: GameObject) -> bool:
        if self.sketch.is_sheltered(thing):
            return False
        if thing.zone == terms.SEATS:
            return not self.sketch.sides[thing.owner].is_safe_from(self.spell.origin())
        if thing.zone != terms.BATTLEFIELD or not thing.types & terms.CREATURE:
            return not thing.gone
        body = self.sketch.body_of(thing)
        if body is None or (body.keywords >> terms.PROTECTION_SHIFT) & self.spell.origin().colours:
            return False
        return body.seat == self.side.seat or not body.keywords & (terms.HEXPROOF | terms.SHROUD)

    def _enter(self) -> Permanent:
        sketch, spell, state = self.sketch, self.spell, self.state
        permanent = newcomer(spell.info, spell.controller)
        permanent.x = spell.x
        permanent.status |= spell.status & terms.KICKED
        if not permanent.types & terms.CREATURE:
            host = sketch.body_of(spell.targets[0]) if spell.targets else None
            if host is None:
                known = sketch.judge.appraise(spell.info)
                self.side.gains += known.ongoing
                if known.draws_game:
                    game_effects.draw_game(sketch, self.side)
            else:
                if host.seat == spell.controller:
                    self.side.gains -= host.worth * sketch.weights.aura_share // 100 - 15
                permanent.host = host.thing
                changes.attach(sketch, permanent, host)
            return permanent
        for static in permanent.text.statics:
            if static.who.scope is Scope.THIS and holds(state, static.condition, permanent):
                change = static.change
                if static.kind == terms.ENTERS_TAPPED:
                    permanent.status |= terms.TAPPED
                elif static.kind == terms.ENTERS_WITH and static.counter is Counter.PLUS:
                    permanent.power += evaluate(state, static.amount, permanent)
                    permanent.toughness += evaluate(state, static.amount, permanent)
                elif change is not None and change.base_power is not None:
                    permanent.power = max(evaluate(state, change.base_power, permanent), 1)
                    permanent.toughness = permanent.power
        sketch.add(permanent)
        if permanent.keywords & terms.HASTE or sketch.judge.appraise(spell.info).exalted:
            sketch.stirred = True
        return permanent

    def _select(self, selector: Selector | None) -> list[GameObject]:
        """What a selector means, leaving out hidden cards."""
        if selector is None or selector.scope is Scope.AFFECTED or selector.scope is Scope.REST:
            return EMPTY
        if selector.filter is not None and selector.filter.zone == terms.HAND:
            return EMPTY
        things = select(self.state, selector, self.spell)
        if selector.scope is Scope.TARGET or selector.scope is Scope.EARLIER_TARGET:
            return self._legal(things)
        return things

    def perform(self, effects: tuple[Effect, ...]) -> None:
        """Carry out effects in order."""
        state, spell = self.state, self.spell
        for effect in effects:
            kind = effect.kind
            if kind is EffectKind.ALL or kind is EffectKind.MAY or kind is EffectKind.LATER:
                self.perform(effect.then)
            elif kind is EffectKind.IF:
                met = holds(state, effect.condition, spell)
                self.perform(effect.then if met else effect.otherwise)
            elif kind is EffectKind.PAY:
                self.perform(effect.then if self._can_pay(effect) else effect.otherwise)
            elif kind is EffectKind.FOG:
                self.sketch.fog |= state.players[spell.controller].in_range
                self.sketch.stirred = True
            elif kind is EffectKind.FOR_EACH:
                for avatar in self._select(effect.what):
                    turn = spell.copy()
                    turn.that = avatar
                    Forecast(self.sketch, turn).perform(effect.then)
            elif kind is EffectKind.DRAW_GAME:
                game_effects.draw_game(self.sketch, self.side)
            elif kind is EffectKind.SUBGAME:
                game_effects.subgame(self.sketch, self.side)
            elif kind is EffectKind.WATCH:
                if self.side.seat != state.rules.automaton_seat:
                    self.side.gains += rough(self.sketch.weights, (effect,))
            elif kind is EffectKind.CHOOSE:
                self._choose(effect)
            elif kind is EffectKind.EXCHANGE:
                changes.exchange(self.sketch, self._select(effect.what))
            elif kind is EffectKind.SEARCH:
                self._search(effect)
            elif kind is EffectKind.MOVE and effect.what is not None and _is_affected(effect.what):
                if effect.zone == terms.HAND or effect.zone == terms.BATTLEFIELD:
                    self.side.gains += self.found
                    self.found = 0
            elif kind is not EffectKind.REVEAL and kind is not EffectKind.ARRANGE:
                self._each(effect)

    def _can_pay(self, effect: Effect) -> bool:
        for payer in self._select(effect.by):
            supply = ManaSupply(self.state, self.state.players[payer.controller])
            return supply.can_pay(effect.mana, effect.mana.x * self.spell.x)
        return False

    def _choose(self, effect: Effect) -> None:
        sketch = self.sketch
        wanted = None if effect.what is None else effect.what.filter
        is_hydras = self.side.seat == self.state.rules.automaton_seat
        if effect.how & model.TO_SACRIFICE and effect.how & model.UP_TO:
            return  # declining is no worse
        if wanted is not None and (
            effect.how & model.TO_SACRIFICE or (is_hydras and wanted.types == terms.CREATURE)
        ):
            if wanted.subtypes and not effect.how & model.TO_SACRIFICE:
                return  # Heads, to be tapped
            for chooser in self._select(effect.by):
                body = cheapest(sketch, chooser.controller, wanted, self.spell)
                if body is not None and not sketch.is_sheltered(chooser):
                    sketch.remove(body, body.loss())
        elif wanted is not None and not effect.how & model.LEAVES_ALL_OTHERS:
            # From a revealed hand, of which only the size is certain.
            for thing in self.spell.targets:
                side = sketch.sides[thing.controller]
                side.gains -= sketch.weights.card * min(side.hand, 4) // 4

    def _search(self, effect: Effect) -> None:
        if not can_search(self.sketch, self.side.seat):
            return
        weights = self.sketch.weights
        wanted = None if effect.what is None else effect.what.filter
        is_land = wanted is not None and wanted.types == terms.LAND
        count = min(evaluate(self.state, effect.amount, self.spell), 3)
        self.found = count * (weights.ramp if is_land else weights.card * 5 // 4)
        self.side.gains += _SCRY

    def _each(self, effect: Effect) -> None:
        sketch = self.sketch
        amount = evaluate(self.state, effect.amount, self.spell)
        for thing in self._select(effect.what):
            if sketch.is_sheltered(thing) and effect.kind is not EffectKind.CREATE:
                continue
            if thing.zone == terms.SEATS and thing.owner == self.state.rules.automaton_seat:
                self._on_hydra(effect, max(amount, 0))
            elif thing.zone == terms.SEATS:
                self._on_player(effect, thing.controller, max(amount, 0))
            elif isinstance(thing, Permanent):
                body = sketch.body_of(thing)
                if body is not None:
                    self._on_creature(effect, body, amount)
                elif not thing.types & terms.CREATURE and not thing.gone:
                    self._on_other(effect, thing)
            elif effect.kind is EffectKind.CLAIM:
                game_effects.claim(sketch, self.side, thing)
            elif effect.kind is EffectKind.COUNTER:
                if not thing.keywords & terms.UNCOUNTERABLE:
                    sketch.countered = [*sketch.countered, thing]
            elif effect.kind is EffectKind.MOVE and thing.zone != terms.STACK:
                value = sketch.judge.appraise(thing.info).value
                if effect.zone == terms.BATTLEFIELD:
                    yours = effect.how & model.UNDER_YOUR_CONTROL != 0
                    (self.side if yours else sketch.sides[thing.owner]).gains += value
                elif effect.zone == terms.HAND:
                    sketch.sides[thing.owner].gains += value * sketch.weights.bounce_share // 100
                elif thing.types & terms.CREATURE:
                    self.side.gains += 30  # such abilities feed on creature cards

    def _on_hydra(self, effect: Effect, amount: i64) -> None:
        sketch, kind = self.sketch, effect.kind
        hydra = sketch.sides[self.state.rules.automaton_seat]
        if kind is EffectKind.DAMAGE or kind is EffectKind.LOSE_LIFE:
            if self.side is not hydra:
                changes.damage_hydra(sketch, self.spell.origin(), amount)
        elif kind is EffectKind.CAST_TOP or kind is EffectKind.MILL_UNTIL:
            hydra.gains += sketch.weights.removal if self.side is hydra else 0
        elif kind is EffectKind.EXTRA_TURN:
            hydra.gains += sketch.weights.removal
            bite = damage_of_heads(self.state)
            for side in sketch.sides:
                side.life -= bite if side.stake > 0 else 0
        elif kind is EffectKind.CREATE:
            self._on_player(effect, hydra.seat, amount)

    def _on_player(self, effect: Effect, seat: i64, amount: i64) -> None:
        sketch, kind = self.sketch, effect.kind
        side, card = sketch.sides[seat], sketch.weights.card
        if kind is EffectKind.DAMAGE or kind is EffectKind.LOSE_LIFE:
            if kind is EffectKind.DAMAGE:
                amount = 0 if side.is_safe_from(self.spell.origin()) else amount
                prevented = min(side.shield, amount)
                side.shield -= prevented
                amount -= prevented
                side.pains += 1 if amount else 0
            changes.take_life(
                sketch, side, amount, kind is EffectKind.DAMAGE and side is not self.side
            )
        elif kind is EffectKind.PROTECT:
            side.protection |= self.protection
        elif kind is EffectKind.GAIN_LIFE:
            changes.give_life(sketch, side, amount)
        elif kind is EffectKind.PREVENT:
            side.shield += amount
        elif kind is EffectKind.DRAW:
            room = max(self.state.rules.hand_limit + 1 - side.hand, 1)
            side.gains += card * min(amount, room) - self._exhaustion(seat, amount)
            side.hand += amount
        elif kind is EffectKind.DISCARD:
            lost = min(amount, side.hand)
            side.gains -= lost * (card if lost == side.hand else card * 3 // 4)
            side.hand -= lost
        elif kind is EffectKind.LOOK:
            side.gains += _SCRY * min(amount, 4)
            self.found = card
        elif kind is EffectKind.MILL or kind is EffectKind.MILL_UNTIL or kind is EffectKind.ANTE:
            amount *= _CARDS_TO_A_FIND if kind is EffectKind.MILL_UNTIL else 1
            side.gains -= _MILL * amount + self._exhaustion(seat, amount)
        elif kind is EffectKind.EXTRA_TURN:
            side.gains += 2 * card
        elif kind is EffectKind.FORBID_CASTING:
            side.gains -= card * min(side.hand, 3) // 3
        elif kind is EffectKind.CREATE and effect.token is not None:
            info = self.state.rules.info_of(effect.token)
            for _ in range(min(amount, _MOST_TOKENS)):
                sketch.add(newcomer(info, seat)).tapped = effect.how & model.ARRIVES_TAPPED != 0

    def _exhaustion(self, seat: i64, cards: i64) -> i64:
        """The cost of taking cards from a library that is running out."""
        rules = self.state.rules
        left = -cards
        for library in rules.deck.libraries_of(self.state, seat):
            left += len(library.cards)
        if not rules.empty_library_loses:
            return min(max(-left, 0), cards) * self.sketch.weights.card
        return WIN if left < 0 else cards * max(8 - left, 0) * 25

    def _on_creature(self, effect: Effect, body: Body, amount: i64) -> None:
        sketch, kind, spell = self.sketch, effect.kind, self.spell
        if kind is EffectKind.DAMAGE:
            for source in self._select(effect.by):
                changes.damage(sketch, source, body, amount)
        elif kind is EffectKind.CHANGE and effect.change is not None:
            changes.change(sketch, body, effect.change, spell, effect.how & model.FOR_GOOD != 0)
        elif kind is EffectKind.DESTROY:
            changes.destroy(sketch, body, not effect.how & model.NO_REGENERATION)
        elif kind is EffectKind.SACRIFICE:
            sketch.remove(body, body.loss())
        elif kind is EffectKind.MOVE:
            self._move(body, effect.zone)
        elif kind is EffectKind.FIGHT:
            for thing in self._select(effect.by):
                fighter = sketch.body_of(thing)
                if fighter is not None:
                    changes.damage(sketch, thing, body, fighter.power)
                    changes.damage(sketch, body.thing, fighter, body.power)
        elif kind is EffectKind.PUT_COUNTERS and effect.counter is Counter.STUN:
            self._mark(EffectKind.FREEZE, body, amount)
        elif kind is EffectKind.PUT_COUNTERS and effect.counter is not Counter.CHARGE:
            size = amount if effect.counter is Counter.PLUS else -amount
            changes.grow(sketch, body, size, size)
        elif kind is EffectKind.ATTACH:
            source = spell.origin()
            if isinstance(source, Permanent) and source.host is not body.thing:
                changes.detach(sketch, source)
                changes.attach(sketch, source, body)
        else:
            self._mark(kind, body, amount)

    def _mark(self, kind: EffectKind, body: Body, amount: i64) -> None:
        sketch = self.sketch
        sketch.stirred = True
        if kind is EffectKind.TAP or kind is EffectKind.UNTAP:
            body.tapped = kind is EffectKind.TAP
        elif kind is EffectKind.FREEZE and body.tapped and not body.frozen:
            body.frozen = True
            sketch.sides[body.seat].gains -= body.worth * sketch.weights.freeze_share // 100
        elif kind is EffectKind.REGENERATE:
            body.regenerates = True
        elif kind is EffectKind.PREVENT:
            body.shield += amount
        elif kind is EffectKind.PROTECT:
            body.keywords |= self.protection << terms.PROTECTION_SHIFT

    def _move(self, body: Body, zone: i64) -> None:
        sketch, appraisal = self.sketch, body.appraisal
        sketch.remove(body, body.worth)
        sketch.sides[body.seat].pains += 1 if zone == terms.EXILE else 0
        if body.thing.types & terms.TOKEN or body.thing.id == 0:
            return
        if body.thing.owner == self.state.rules.automaton_seat:
            return  # it has no hand, and nothing gives it a Head back
        if zone == terms.HAND:
            kept = appraisal.value * sketch.weights.bounce_share // 100
            sketch.sides[body.thing.owner].gains += kept
        elif zone == terms.EXILE:  # in case it comes back
            is_own = body.thing.owner == self.side.seat
            self.found = appraisal.value if is_own else -appraisal.value

    def _on_other(self, effect: Effect, permanent: Permanent) -> None:
        sketch, kind, change = self.sketch, effect.kind, effect.change
        if kind is EffectKind.MOVE and effect.zone == terms.HAND:
            changes.lose_other(sketch, permanent, 100 - sketch.weights.bounce_share)
        elif kind is EffectKind.DESTROY or kind is EffectKind.SACRIFICE or kind is EffectKind.MOVE:
            changes.lose_other(sketch, permanent, 100)
        elif change is not None and change.types & terms.CREATURE:
            body = Body(permanent, sketch.judge.appraise(permanent.info))
            body.leaving = True
            body.worth = sketch.weights.ramp + body.appraisal.ongoing
            sketch.sides[body.seat].bodies.append(body)
            changes.change(sketch, body, change, self.spell, False)


def _is_affected(selector: Selector) -> bool:
    return selector.scope is Scope.AFFECTED or selector.scope is Scope.REST
