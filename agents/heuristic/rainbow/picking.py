"""Picking a starting hand, in Picky, Einstein's and Pointy Hydra.

A pick is valued by the best hand that could still be made with it: the picks left are filled with
lands and spells of each colour in turn.
"""

from typing import Final, final

from mypy_extensions import i64

from agents.heuristic.evaluation.evaluator import NEVER, Evaluator
from agents.heuristic.rainbow.drawing import land_in_sleeve
from agents.heuristic.rainbow.starting_hands import StartingHand
from hydra_env.cards import terms
from hydra_env.core import actions
from hydra_env.engine.state import knowledge
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import GameObject
from hydra_env.engine.state.players import Library
from hydra_env.variants.rainbow import library_ids
from hydra_env.variants.rainbow.reordering import top_cards
from hydra_env.variants.rainbow.shared_deck import LAND_BACK
from hydra_env.variants.rainbow.starts.einstein import MOST_CARDS
from hydra_env.variants.rainbow.starts.peeking import DEPTH
from hydra_env.variants.rainbow.starts.picky import Picky
from hydra_env.variants.rainbow.starts.pointy import PEEK_PRICE, Pointy, points_in, price_of

_PLENTY: Final = 1 << 20  # of points, where picks are free
_MOST_FORESEEN: Final = 8  # of the lands still to be picked


@final
class _Picker:
    """A seat's hand so far, and what the rules of the start still let it add."""

    def __init__(self, state: State, evaluator: Evaluator) -> None:
        self.state = state
        self.weights = evaluator.weights
        self.hand = StartingHand(evaluator, state.rules)
        cards = state.players[state.asked].hand
        lands: i64 = 0
        for card in cards:
            self.hand.add(card)
            lands += 1 if card.types & terms.LAND else 0
        held: i64 = len(cards)
        self.points: i64 = _PLENTY
        self.may_peek = self.extra_life = False
        start = state.rules.opening
        self.cards = (state.rules.hand_limit if isinstance(start, Pointy) else MOST_CARDS) - held
        self.lands = self.spells = self.cards
        if isinstance(start, Picky):
            self.lands, self.spells = start.lands - lands, start.nonlands - (held - lands)
            self.cards = self.lands + self.spells
        elif isinstance(start, Pointy):
            self.points = points_in(state).left[state.asked]
            self.may_peek, self.extra_life = start.peek, start.extra_life

    def value_of_top(self, library: Library) -> i64:
        """The worth of picking a library's top card."""
        top, price = library.cards[-1], price_of(library.index)
        if knowledge.knows(self.state.asked, top):
            return self.value_of_card(top, price)
        hand, back = self.hand.copy(), top.info.back
        if back >= LAND_BACK:
            hand.add_land(land_in_sleeve(back))
        else:
            hand.sleeve, hand.best_among = back, 1
        return self._best_completion(hand, back >= LAND_BACK, price, self.may_peek)

    def value_of_card(self, card: GameObject, price: i64) -> i64:
        """The worth of taking a card that it knows."""
        hand = self.hand.copy()
        hand.add(card)
        return self._best_completion(hand, card.types & terms.LAND != 0, price, self.may_peek)

    def value_of_peek(self, library: Library) -> i64:
        """The worth of a peek at a coloured nonland library: a card that it knows, or a new one."""
        hand = self.hand.copy()
        best: i64 = NEVER
        for card in top_cards(library, DEPTH):
            if knowledge.knows(self.state.asked, card):
                best = max(best, self.value_of_card(card, PEEK_PRICE))
            else:
                hand.best_among += 1
        if hand.best_among:
            hand.sleeve = library.index >> 1
            best = max(best, self._best_completion(hand, False, PEEK_PRICE, False))
        return best

    def value_of_pass(self) -> i64:
        """The worth of the hand as it is."""
        return self.hand.value() + self._life(self.points)

    def _life(self, points: i64) -> i64:
        return self.weights.opening_life if self.extra_life and points > 0 else 0

    def _best_completion(self, hand: StartingHand, is_land: bool, price: i64, peeks: bool) -> i64:
        """The best that a hand with one more card can become."""
        lacked = hand.colours_lacked()
        best: i64 = NEVER
        for colour in range(i64(5)):
            best = max(best, self._fill(hand, colour, 0, is_land, price, peeks))
            others = lacked & ~(1 << colour)
            if others:
                best = max(best, self._fill(hand, colour, others, is_land, price, peeks))
        # Spells come first, so that the lands can suit them, unless picking may end any round.
        is_urgent = self.points == _PLENTY and self.hand.lands < 2
        return best + (self.weights.opening_haste if is_land == is_urgent else 0)

    def _fill(
        self, hand: StartingHand, colour: i64, others: i64, is_land: bool, price: i64, peeks: bool
    ) -> i64:
        """The best mix of one colour's lands and spells, after a land for each of `others`."""
        state, hand = self.state, hand.copy()
        pile = library_ids.FIRST_COLOURED + 2 * colour
        nonlands = state.libraries[pile + 1].cards
        lands = min(self.lands - (1 if is_land else 0), _MOST_FORESEEN)
        lands = min(lands, i64(len(state.libraries[pile].cards)))
        spells = min(self.spells - (0 if is_land else 1), i64(len(nonlands)))
        cards, points = self.cards - 1, self.points - price
        may_peek = peeks and len(nonlands) > 1 and not knowledge.knows(state.asked, nonlands[-2])
        spell_price = price_of(pile + 1)
        best: i64 = NEVER
        while True:
            value, worths = hand.value(), hand.deck_value().best_of[colour + 1]
            room = min(spells, cards)
            count = max(min(room, points // spell_price), 0)
            left = points - count * spell_price
            best = max(best, value + count * i64(worths[1]) + self._life(left))
            if may_peek and points >= PEEK_PRICE and room > 0:
                count = min(room - 1, (points - PEEK_PRICE) // spell_price)
                value += i64(worths[DEPTH]) + count * i64(worths[1])
                best = max(best, value + self._life(points - PEEK_PRICE - count * spell_price))
            if lands <= 0 or cards <= 0 or points < price_of(pile):
                return best
            hand.add_land(others & -others if others else 1 << colour)
            others &= others - 1
            lands -= 1
            cards -= 1
            points -= price_of(pile)


def choose_pick(state: State, evaluator: Evaluator) -> i64:
    """The library to pick from or to peek at, or `pass`."""
    picker = _Picker(state, evaluator)
    best: i64 = NEVER
    choice: i64 = state.offers[0]
    for action in state.offers:
        value: i64 = NEVER
        if action == actions.PASS:
            value = picker.value_of_pass()
        elif picker.cards <= 0:
            continue
        elif actions.TAKE <= action < actions.LOOK:
            value = picker.value_of_top(state.libraries[action - actions.TAKE])
        elif action >= actions.LOOK + library_ids.FIRST_COLOURED:
            if not library_ids.holds_lands(action - actions.LOOK):
                value = picker.value_of_peek(state.libraries[action - actions.LOOK])
        if value > best:
            best, choice = value, action
    return choice


def worths_to_pick(state: State, evaluator: Evaluator) -> list[int]:
    """What each candidate would be worth in the starting hand."""
    picker = _Picker(state, evaluator)
    return [picker.value_of_card(card, 0) for card in state.candidates]
