"""Resolving a spell or an ability on a board.

The engine reads selectors, amounts and conditions against the real game. A kind of effect that has
no branch here changes nothing on the board.
"""

from typing import Final, final

from mypy_extensions import i64

from agents.heuristic.evaluation import changes
from agents.heuristic.evaluation.board import Board, Creature
from agents.heuristic.evaluation.evaluator import HORDE
from agents.heuristic.evaluation.planeswalkers import damage_value
from agents.heuristic.evaluation.resources import library_size
from agents.heuristic.evaluation.taxes import can_search
from agents.heuristic.evaluation.values import effects_value
from agents.heuristic.weights import WIN
from hydra_env.cards import model, terms
from hydra_env.cards.model import Counter, Effect, EffectKind, Filter, Scope, Selector
from hydra_env.engine.casting.payment import ManaSupply
from hydra_env.engine.state.card_info import CardInfo
from hydra_env.engine.state.objects import EMPTY, GameObject, Permanent, Spell, index_of
from hydra_env.engine.state.selection import evaluate, fits, holds, select
from hydra_env.variants.challenge.heads import damage_of_heads
from hydra_env.variants.rainbow.the_rainbow import rainbow, rainbow_card

_MOST_TOKENS: Final = 8  # that one effect adds to a board
_SCRY: Final = 8  # for each card looked at
_MILL: Final = 1
_CARDS_TO_A_FIND: Final = 3  # when milling until a card fits


def placeholder(info: CardInfo, seat: i64) -> Permanent:
    """A permanent that exists only on boards."""
    permanent = Permanent(info, seat, seat, 0)
    permanent.status = terms.FRESH
    return permanent


def cheapest_creature(board: Board, seat: i64, wanted: Filter, by: GameObject) -> Creature | None:
    """The creature that a seat would miss least, of those that `by` can make it sacrifice."""
    found: Creature | None = None
    for creature in board.sides[seat].creatures:
        is_cheaper = found is None or creature.loss() < found.loss()
        if is_cheaper and fits(board.state, wanted, creature.permanent, by):
            if seat == by.controller or not board.is_invulnerable(creature.permanent):
                found = creature
    return found


@final
class Resolver:
    """One spell or ability resolving."""

    def __init__(self, board: Board, spell: Spell) -> None:
        self.board = board
        self.state = board.state
        self.spell = spell
        self.side = board.sides[spell.controller]
        self.found: i64 = 0  # the worth of the cards that are `affected`
        self.protection: i64 = terms.ALL_COLOURS  # stands for the colour that will be chosen

    def resolve(self) -> Permanent | None:
        """Carry it out, unless it has lost its targets. Returns the permanent that it becomes."""
        board, spell = self.board, self.spell
        if board.countered and index_of(board.countered, spell) >= 0:
            return None
        if spell.targets and not self._legal(spell.targets):
            return None
        permanent: Permanent | None = None
        if spell.types & terms.PERMANENT:
            permanent = self._enter()
        elif not spell.chosen_mode().effects and rainbow.is_rainbow(spell):
            self._resolve_rainbow()
        else:
            self.perform(spell.chosen_mode().effects)
        if board.affects_combat:
            changes.remove_dead(board)
        return permanent

    def _resolve_rainbow(self) -> None:
        """The Rainbow's modes that the engine carries out itself, and that list no effects."""
        board, spell = self.board, self.spell
        if not spell.chosen_mode().targets:
            self.side.gains += board.weights.card
        for thing in spell.targets:
            if spell.mode == rainbow.HEALING:
                changes.heal(board, thing, rainbow_card.POINTS)
            else:
                board.make_invulnerable(thing)

    def _legal(self, things: list[GameObject]) -> list[GameObject]:
        for thing in things:
            if not self._is_legal(thing):
                return [each for each in things if self._is_legal(each)]
        return things

    def _is_legal(self, thing: GameObject) -> bool:
        if self.board.is_invulnerable(thing):
            return False
        if thing.zone == terms.SEATS:
            return not self.board.sides[thing.owner].is_safe_from(self.spell.origin())
        if thing.zone != terms.BATTLEFIELD or not thing.types & terms.CREATURE:
            return not thing.gone
        creature = self.board.creature_of(thing)
        if creature is None:
            return False
        keywords = creature.keywords
        if (keywords >> terms.PROTECTION_SHIFT) & self.spell.origin().colours:
            return False
        return creature.seat == self.side.seat or not keywords & (terms.HEXPROOF | terms.SHROUD)

    def _enter(self) -> Permanent:
        board, spell, state = self.board, self.spell, self.state
        permanent = placeholder(spell.info, spell.controller)
        permanent.x = spell.x
        permanent.status |= spell.status & terms.KICKED
        if not permanent.types & terms.CREATURE:
            host = board.creature_of(spell.targets[0]) if spell.targets else None
            if host is None:
                rating = board.evaluator.rate(spell.info)
                self.side.gains += rating.ongoing
                if rating.draws_game:
                    changes.draw_game(board, self.side)
            else:
                if host.seat == spell.controller:
                    self.side.gains -= host.worth * board.weights.aura_share // 100 - 15
                permanent.host = host.permanent
                changes.attach(board, permanent, host)
            return permanent
        for static in permanent.text.statics:
            if static.who.scope is Scope.THIS and holds(state, static.condition, permanent):
                change = static.change
                if static.kind == terms.ENTERS_TAPPED:
                    permanent.status |= terms.TAPPED
                elif static.kind == terms.ENTERS_WITH and static.counter == Counter.PLUS:
                    permanent.power += evaluate(state, static.amount, permanent)
                    permanent.toughness += evaluate(state, static.amount, permanent)
                elif change is not None and change.base_power is not None:
                    permanent.power = max(evaluate(state, change.base_power, permanent), 1)
                    permanent.toughness = permanent.power
        board.add(permanent)
        if permanent.keywords & terms.HASTE or board.evaluator.rate(spell.info).exalted:
            board.affects_combat = True
        return permanent

    def _select(self, selector: Selector | None) -> list[GameObject]:
        """What a selector means, leaving out hidden cards."""
        if selector is None or _is_affected(selector):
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
                self.board.fog |= state.players[spell.controller].in_range
                self.board.affects_combat = True
            elif kind is EffectKind.FOR_EACH:
                for avatar in self._select(effect.what):
                    for_player = spell.copy()
                    for_player.that = avatar
                    Resolver(self.board, for_player).perform(effect.then)
            elif kind is EffectKind.DRAW_GAME:
                changes.draw_game(self.board, self.side)
            elif kind is EffectKind.SUBGAME:
                changes.subgame(self.board, self.side)
            elif kind is EffectKind.WATCH:
                if self.side.seat != state.rules.automaton_seat:
                    self.side.gains += effects_value(self.board.weights, (effect,))
            elif kind is EffectKind.CHOOSE:
                self._choose(effect)
            elif kind is EffectKind.EXCHANGE:
                changes.exchange(self.board, self._select(effect.what))
            elif kind is EffectKind.SEARCH:
                self._search(effect)
            elif kind is EffectKind.MOVE and effect.what is not None and _is_affected(effect.what):
                if effect.zone == terms.HAND or effect.zone == terms.BATTLEFIELD:
                    self.side.gains += self.found
                    self.found = 0
            elif kind is not EffectKind.REVEAL and kind is not EffectKind.ARRANGE:
                self._apply_to_each(effect)

    def _can_pay(self, effect: Effect) -> bool:
        for payer in self._select(effect.by):
            supply = ManaSupply(self.state, self.state.players[payer.controller])
            return supply.can_pay(effect.mana, effect.mana.x * self.spell.x)
        return False

    def _choose(self, effect: Effect) -> None:
        board = self.board
        wanted = None if effect.what is None else effect.what.filter
        is_decks = self.side.seat == self.state.rules.automaton_seat
        if effect.how & model.TO_SACRIFICE and effect.how & model.UP_TO:
            return  # declining is no worse
        if wanted is not None and (
            effect.how & model.TO_SACRIFICE or (is_decks and wanted.types == terms.CREATURE)
        ):
            if wanted.subtypes and not effect.how & model.TO_SACRIFICE:
                return  # Heads, to be tapped
            for chooser in self._select(effect.by):
                creature = cheapest_creature(board, chooser.controller, wanted, self.spell)
                if creature is not None and not board.is_invulnerable(chooser):
                    board.remove(creature, creature.loss())
        elif wanted is not None and not effect.how & model.LEAVES_ALL_OTHERS:
            # From a revealed hand, of which only the size is certain.
            for thing in self.spell.targets:
                side = board.sides[thing.controller]
                side.gains -= board.weights.card * min(side.hand, 4) // 4

    def _search(self, effect: Effect) -> None:
        if not can_search(self.board, self.side.seat):
            return
        weights = self.board.weights
        wanted = None if effect.what is None else effect.what.filter
        is_land = wanted is not None and wanted.types == terms.LAND
        count = min(evaluate(self.state, effect.amount, self.spell), 3)
        self.found = count * (weights.ramp if is_land else weights.card * 5 // 4)
        self.side.gains += _SCRY

    def _apply_to_each(self, effect: Effect) -> None:
        board = self.board
        amount = evaluate(self.state, effect.amount, self.spell)
        for thing in self._select(effect.what):
            if board.is_invulnerable(thing) and effect.kind is not EffectKind.CREATE:
                continue
            if thing.zone == terms.SEATS and thing.owner == self.state.rules.automaton_seat:
                self._on_deck(effect, max(amount, 0))
            elif thing.zone == terms.SEATS:
                self._on_player(effect, thing.controller, max(amount, 0))
            elif isinstance(thing, Permanent):
                creature = board.creature_of(thing)
                if creature is not None:
                    self._on_creature(effect, creature, amount)
                elif not thing.types & terms.CREATURE and not thing.gone:
                    self._on_noncreature(effect, thing, amount)
            elif effect.kind is EffectKind.CLAIM:
                changes.claim(board, self.side, thing)
            elif effect.kind is EffectKind.COUNTER:
                if not thing.keywords & terms.UNCOUNTERABLE:
                    board.countered = [*board.countered, thing]
            elif effect.kind is EffectKind.MOVE and thing.zone != terms.STACK:
                value = board.evaluator.rate(thing.info).value
                if effect.zone == terms.BATTLEFIELD:
                    yours = effect.how & model.UNDER_YOUR_CONTROL != 0
                    (self.side if yours else board.sides[thing.owner]).gains += value
                elif effect.zone == terms.HAND:
                    board.sides[thing.owner].gains += value * board.weights.bounce_share // 100
                elif thing.types & terms.CREATURE:
                    self.side.gains += 30  # such abilities feed on creature cards

    def _on_deck(self, effect: Effect, amount: i64) -> None:
        board, kind = self.board, effect.kind
        deck = board.sides[self.state.rules.automaton_seat]
        if kind is EffectKind.DAMAGE or kind is EffectKind.LOSE_LIFE:
            if self.side is not deck or board.deck == HORDE:
                changes.damage_deck(board, self.spell.origin(), amount)
        elif kind is EffectKind.MILL and board.deck == HORDE:
            deck.life -= amount
        elif kind is EffectKind.CAST_TOP or kind is EffectKind.MILL_UNTIL:
            deck.gains += board.weights.removal if self.side is deck else 0
        elif kind is EffectKind.EXTRA_TURN:
            deck.gains += board.weights.removal
            damage = damage_of_heads(self.state)
            for side in board.sides:
                side.life -= damage if side.stake > 0 else 0
        elif kind is EffectKind.CREATE:
            self._on_player(effect, deck.seat, amount)

    def _on_player(self, effect: Effect, seat: i64, amount: i64) -> None:
        board, kind = self.board, effect.kind
        side, card = board.sides[seat], board.weights.card
        if kind is EffectKind.DAMAGE or kind is EffectKind.LOSE_LIFE:
            if kind is EffectKind.DAMAGE:
                amount = 0 if side.is_safe_from(self.spell.origin()) else amount
                prevented = min(side.shield, amount)
                side.shield -= prevented
                amount -= prevented
                side.pains += 1 if amount else 0
            feeds = kind is EffectKind.DAMAGE and side is not self.side
            changes.take_life(board, side, amount, feeds)
        elif kind is EffectKind.PROTECT:
            side.protection |= self.protection
        elif kind is EffectKind.GAIN_LIFE:
            changes.give_life(board, side, amount)
        elif kind is EffectKind.PREVENT:
            side.shield += amount
        elif kind is EffectKind.DRAW:
            room = max(self.state.rules.hand_limit + 1 - side.hand, 1)
            side.gains += card * min(amount, room) - self._decking_cost(seat, amount)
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
            side.gains -= _MILL * amount + self._decking_cost(seat, amount)
        elif kind is EffectKind.EXTRA_TURN:
            side.gains += 2 * card
        elif kind is EffectKind.FORBID_CASTING:
            side.gains -= card * min(side.hand, 3) // 3
        elif kind is EffectKind.CREATE and effect.token is not None:
            info = self.state.rules.info_of(effect.token)
            for _ in range(min(amount, _MOST_TOKENS)):
                board.add(placeholder(info, seat)).tapped = effect.how & model.ARRIVES_TAPPED != 0

    def _decking_cost(self, seat: i64, cards: i64) -> i64:
        """The cost of taking cards from a library that is close to empty."""
        left = library_size(self.state, seat) - cards
        if not self.state.rules.empty_library_loses:
            return min(max(-left, 0), cards) * self.board.weights.card
        return WIN if left < 0 else cards * max(8 - left, 0) * 25

    def _on_creature(self, effect: Effect, creature: Creature, amount: i64) -> None:
        board, kind, spell = self.board, effect.kind, self.spell
        if kind is EffectKind.DAMAGE:
            for source in self._select(effect.by):
                changes.damage(board, source, creature, amount)
        elif kind is EffectKind.CHANGE and effect.change is not None:
            changes.apply(board, creature, effect.change, spell, effect.how & model.FOR_GOOD != 0)
        elif kind is EffectKind.DESTROY:
            changes.destroy(board, creature, not effect.how & model.NO_REGENERATION)
        elif kind is EffectKind.SACRIFICE:
            board.remove(creature, creature.loss())
        elif kind is EffectKind.MOVE:
            self._move(creature, effect.zone)
        elif kind is EffectKind.FIGHT:
            for thing in self._select(effect.by):
                fighter = board.creature_of(thing)
                if fighter is not None:
                    changes.damage(board, thing, creature, fighter.power)
                    changes.damage(board, creature.permanent, fighter, creature.power)
        elif kind is EffectKind.PUT_COUNTERS and effect.counter == Counter.STUN:
            self._set_status(EffectKind.FREEZE, creature, amount)
        elif kind is EffectKind.PUT_COUNTERS and effect.counter != Counter.CHARGE:
            size = amount if effect.counter == Counter.PLUS else -amount
            changes.grow(board, creature, size, size)
        elif kind is EffectKind.ATTACH:
            source = spell.origin()
            if isinstance(source, Permanent) and source.host is not creature.permanent:
                changes.detach(board, source)
                changes.attach(board, source, creature)
        else:
            self._set_status(kind, creature, amount)

    def _set_status(self, kind: EffectKind, creature: Creature, amount: i64) -> None:
        board = self.board
        board.affects_combat = True
        if kind is EffectKind.TAP or kind is EffectKind.UNTAP:
            creature.tapped = kind is EffectKind.TAP
        elif kind is EffectKind.FREEZE and creature.tapped and not creature.frozen:
            creature.frozen = True
            board.sides[creature.seat].gains -= creature.worth * board.weights.freeze_share // 100
        elif kind is EffectKind.REGENERATE:
            creature.regenerates = True
        elif kind is EffectKind.PREVENT:
            creature.shield += amount
        elif kind is EffectKind.PROTECT:
            creature.keywords |= self.protection << terms.PROTECTION_SHIFT

    def _move(self, creature: Creature, zone: i64) -> None:
        board, rating = self.board, creature.rating
        board.remove(creature, creature.worth)
        board.sides[creature.seat].pains += 1 if zone == terms.EXILE else 0
        if creature.permanent.types & terms.TOKEN or creature.permanent.id == 0:
            return
        if creature.permanent.owner == self.state.rules.automaton_seat:
            return  # it has no hand, and nothing gives it a Head back
        if zone == terms.HAND:
            kept = rating.value * board.weights.bounce_share // 100
            board.sides[creature.permanent.owner].gains += kept
        elif zone == terms.EXILE:  # in case it comes back
            is_own = creature.permanent.owner == self.side.seat
            self.found = rating.value if is_own else -rating.value

    def _on_noncreature(self, effect: Effect, permanent: Permanent, amount: i64) -> None:
        board, kind, change = self.board, effect.kind, effect.change
        if kind is EffectKind.MOVE and effect.zone == terms.HAND:
            changes.lose_noncreature(board, permanent, 100 - board.weights.bounce_share)
        elif kind is EffectKind.DESTROY or kind is EffectKind.SACRIFICE or kind is EffectKind.MOVE:
            changes.lose_noncreature(board, permanent, 100)
        elif kind is EffectKind.DAMAGE and permanent.types & terms.PLANESWALKER:
            board.sides[permanent.controller].gains -= damage_value(permanent, 0, max(amount, 0))
        elif change is not None and change.types & terms.CREATURE:
            creature = Creature(permanent, board.evaluator.rate(permanent.info))
            creature.leaving = True
            creature.worth = board.weights.ramp + creature.rating.ongoing
            board.sides[creature.seat].creatures.append(creature)
            changes.apply(board, creature, change, self.spell, False)


def _is_affected(selector: Selector) -> bool:
    return selector.scope is Scope.AFFECTED or selector.scope is Scope.REST
