"""What a position of the real engine is worth, by the same evaluation as a simplified board."""

from typing import Final, final

from mypy_extensions import i64

from agents.heuristic.combat.rest_of_turn import attack_is_coming, value_after_combat
from agents.heuristic.evaluation.board import Board, Creature, board_for
from agents.heuristic.evaluation.board_value import board_value
from agents.heuristic.evaluation.card_rating import CardRating
from agents.heuristic.evaluation.combat_damage import LETHAL_POISON
from agents.heuristic.evaluation.evaluator import Evaluator
from agents.heuristic.evaluation.planeswalkers import planeswalker_value
from agents.heuristic.evaluation.resources import Resources, burn_in_hand, library_size
from agents.heuristic.evaluation.values import is_own
from agents.heuristic.weights import WIN
from hydra_env.cards import mana, terms
from hydra_env.cards.model import Counter, EffectKind
from hydra_env.engine.casting.payment import ManaSupply, mana_options
from hydra_env.engine.casting.ways import permitted_plays
from hydra_env.engine.limits import MOST_SEATS
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.knowledge import knows
from hydra_env.engine.state.memory import NO_MEMORY, Memory
from hydra_env.engine.state.objects import GameObject, Permanent
from hydra_env.engine.state.players import Player

_LANDS_NEEDED: Final = 4  # each further one is worth less
_SPARE_LAND: Final = 25  # by so much, and at least so much
_HOSTED: Final = 15  # an attachment, besides what it visibly does to its host
_EMBLEM: Final = 450  # of a planeswalker
_DESIGNATION: Final = 60  # any other emblem that does not end by itself, besides its abilities
_COUNTER: Final = 15  # of a kind that the board does not read, and an energy counter
_MOST_COUNTERS: Final = 12
_CLOCKS: Final = ("TIME", "LORE", "AGE", Counter.LOYALTY, Counter.POISON)
_PREPAID: Final = 40  # a card that waits in exile, over one in hand
_TOP_CARDS: Final = 3
_LOW_LIBRARY: Final = 8


@final
class Appraiser:
    """Values the positions that follow from one determinized position, for the seat that is asked.

    A card that the seat had not seen by then is worth a flat `weights.card`, whatever was dealt.
    """

    def __init__(self, root: State, evaluator: Evaluator) -> None:
        self.root = root
        self.evaluator = evaluator
        self.weights = evaluator.weights
        self.seat = root.asked
        self._resources: list[Resources | None] = [None] * len(root.players)
        self._held: dict[int, int] = {}
        self._seen = _numbers_seen(root, root.asked)
        board = board_for(root, evaluator, self.seat)
        self._stakes = [int(side.stake) for side in board.sides]
        self._heads = board.heads
        self._at_first = self._points(board)

    def value(self, state: State, drift: list[int]) -> i64:
        """The board value after this turn's combat. `drift` has more points for each seat."""
        board = board_for(state, self.evaluator, self.seat)
        board.heads = self._heads
        points = self._points(board)
        for side in board.sides:
            side.stake = self._stakes[side.seat]
            side.gains = points[side.seat] - self._at_first[side.seat] + drift[side.seat]
            if _has_lost(state, side.seat):
                side.life = min(side.life, 0)
                side.creatures.clear()
        if state.over or state.players[self.seat].out:
            return board_value(board) + (WIN if (state.winners >> self.seat) & 1 else 0)
        supply = ManaSupply(state, state.players[self.seat])
        board.burn = burn_in_hand(self.evaluator, supply, 0, None)
        return value_after_combat(board, attack_is_coming(state, self.seat))

    def fortunes(self, state: State) -> list[int]:
        """For each seat, what it has and what its life is worth."""
        points = self._points(board_for(state, self.evaluator, self.seat))
        for player in state.players:
            life = i64(0) if _has_lost(state, player.seat) else max(player.life, 1)
            points[player.seat] += self.evaluator.life(life)
        return points

    def _points(self, board: Board) -> list[int]:
        state = board.state
        points = [0] * len(board.sides)
        for side in board.sides:
            player = state.players[side.seat]
            for creature in side.creatures:
                points[_keeper(creature.permanent)] += self._creature_worth(creature)
            points[side.seat] += self._noncreatures(state, player) + self._player_counters(player)
            if player.has_hand:
                points[side.seat] += self.cards_of(state, player, 0) + self._library(state, player)
        for seat in state.extra_turns:
            points[seat] += 4 * self.weights.card
        return points

    def _creature_worth(self, creature: Creature) -> i64:
        """What it will be worth next turn, as a creature."""
        if not creature.permanent.card.types & terms.CREATURE and creature.leaving:
            return 0
        lasting = creature.copy()
        lasting.leaving = creature.rating.temporary
        lasting.bounty = 0
        lasting.revalue(self.weights)
        return lasting.worth

    def _noncreatures(self, state: State, player: Player) -> i64:
        """What a player's permanents are worth, but for being creatures."""
        total: i64 = 0
        lands: i64 = 0
        for permanent in player.battlefield:
            rating = self.evaluator.rate(permanent.info)
            if permanent.memory is not NO_MEMORY:
                total += planeswalker_value(permanent)
                total += 0 if rating.is_used_up else _counters_value(permanent.memory)
            if permanent.types == terms.EMBLEM:
                total += _emblem_value(permanent, rating)
            elif permanent.status & terms.PHASED_OUT:
                total += rating.value - rating.enter_value
            elif permanent.card.enchant is not None and permanent.host is not None:
                total += _HOSTED + rating.ongoing // 3
            elif permanent.card.types & ~permanent.types & terms.CREATURE:
                total += (rating.value + rating.ongoing) // 2  # it may become one again
            elif not permanent.card.types & terms.CREATURE:
                total += 0 if _is_dry(state, permanent) else rating.ongoing
                total += 0 if permanent.host is None else _HOSTED
            for _ in range(_mana_of_land(state, permanent)):
                lands += 1
                surplus = max(lands - _LANDS_NEEDED, 0)
                total += max(self.weights.ramp - _SPARE_LAND * surplus, _SPARE_LAND)
        return total

    def _player_counters(self, player: Player) -> i64:
        """Poison is worth the share of 20 life that it is of a lethal dose."""
        if player.memory is NO_MEMORY:
            return 0
        left = max(LETHAL_POISON - player.memory.count(Counter.POISON), 1)
        life = self.evaluator.life(2 * left) - self.evaluator.life(2 * LETHAL_POISON)
        return life + _counters_value(player.memory)

    def cards_of(self, state: State, player: Player, number: i64) -> i64:
        """What the cards that a player could play are worth: all, or those with this number."""
        total: i64 = 0
        for card in player.hand:
            total += self.held(card, player.seat) if number in (0, card.number) else 0
        if not number and len(player.hand) > state.rules.hand_limit + 1:
            total -= (len(player.hand) - state.rules.hand_limit - 1) * self.weights.card // 2
        for card in player.graveyard:
            if number in (0, card.number) and works_from(card, terms.GRAVEYARD):
                total += self.held(card, player.seat) // 2
        for card in player.exile:
            is_marked = card.memory is not NO_MEMORY
            if number in (0, card.number) and is_marked and works_from(card, terms.EXILE):
                total += self.held(card, player.seat) + _PREPAID
        if state.static_kinds & terms.MAY_PLAY:
            cards = {id(play.real): play.real for play in permitted_plays(state, player)}
            for card in cards.values():
                if number in (0, card.number) and card.zone in (terms.EXILE, terms.GRAVEYARD):
                    total += self.held(card, player.seat) * 2 // 3
        return total

    def held(self, card: GameObject, seat: i64) -> i64:
        """What a card is worth in a seat's hand."""
        if card.number not in self._seen:
            return self.weights.card
        key = card.number * MOST_SEATS + seat
        if key not in self._held:
            worth = min(self.resources(seat).worth(card), 3 * self.weights.removal)
            self._held[key] = self.weights.card // 3 + max(worth, 0) * 2 // 5
        return self._held[key]

    def resources(self, seat: i64) -> Resources:
        """A seat's mana base and hand, as they were at first."""
        found = self._resources[seat]
        if found is None:
            found = self._resources[seat] = Resources(self.root, self.evaluator, seat)
        return found

    def _library(self, state: State, player: Player) -> i64:
        """A library that is nearly empty costs points. Its known top cards may be good or bad."""
        size = library_size(state, player.seat)
        total = size if player.seat != self.seat else i64(0)
        if state.rules.empty_library_loses and size < _LOW_LIBRARY:
            total -= (_LOW_LIBRARY - size) * (_LOW_LIBRARY - size) * 12
        if not state.rules.deck.shared:
            cards = state.libraries[player.seat].cards
            for card in cards[max(i64(len(cards)) - _TOP_CARDS, 0) :]:
                if knows(self.seat, card):
                    total += (self.held(card, player.seat) - self.weights.card * 3 // 4) // 2
        return total


def works_from(card: GameObject, zone: i64) -> bool:
    """Whether a card can be cast from a zone, or has an ability there."""
    if any(way.zone == zone and way.name != "madness" for way in card.card.ways):
        return True
    return any(ability.zone == zone for ability in card.card.off_battlefield)


def _numbers_seen(state: State, seat: i64) -> set[int]:
    seen: set[int] = set()
    for player in state.players:
        for pile in (player.hand, player.graveyard, player.exile):
            seen.update([card.number for card in pile if knows(seat, card)])
        seen.update([each.printed.number for each in player.battlefield if knows(seat, each)])
    for library in state.libraries:
        if (library.known >> seat) & 1:
            seen.update([card.number for card in library.cards if knows(seat, card)])
    seen.update([spell.printed.number for spell in state.stack if knows(seat, spell)])
    return seen


def _mana_of_land(state: State, permanent: Permanent) -> i64:
    """As how many lands a permanent counts."""
    text = permanent.text
    if not permanent.types & terms.LAND:
        return 0
    if text.makes and not text.makes_one:
        return min(max([1, *[mana.total(way) for way in mana_options(state, permanent)]]), 3)
    return i64(text.makes != 0 or text.static_kinds & terms.MANA_AIDS != 0)


def _is_dry(state: State, permanent: Permanent) -> bool:
    """Whether all that a permanent does is to make mana for its counters, and it has none."""
    text = permanent.text
    if not text.tap_mana or text.makes_one or text.activated or text.triggered:
        return False
    return text.static_kinds & terms.ENTERS_WITH != 0 and not any(mana_options(state, permanent))


def _has_lost(state: State, seat: i64) -> bool:
    return state.players[seat].out or (state.over and not (state.winners >> seat) & 1)


def _keeper(permanent: Permanent) -> i64:
    """The seat that will control it next turn."""
    for effect in permanent.effects:
        if effect.change.control and not effect.outlasts_turn:
            return permanent.first_controller
    return permanent.controller


def _counters_value(memory: Memory) -> i64:
    total: i64 = 0
    for kind, count in memory.counters.items():
        if kind not in _CLOCKS:
            total += min(count, _MOST_COUNTERS) * (-_COUNTER if kind == Counter.STUN else _COUNTER)
    return total


def _emblem_value(emblem: Permanent, rating: CardRating) -> i64:
    """One that ends is worth only what it does to the position. One that hurts is a burden."""
    if emblem.effects or emblem.text.static_kinds == terms.MAY_PLAY:
        return 0
    worth = _EMBLEM if emblem.card.name.endswith(" Emblem") else _DESIGNATION + rating.ongoing
    for ability in emblem.text.triggered:
        for effect in ability.modes[0].effects[:1]:
            hurts = effect.kind is EffectKind.DAMAGE or effect.kind is EffectKind.LOSE_LIFE
            if hurts and is_own(effect.what) and len(emblem.text.triggered) == 1:
                return -worth // 2
    return worth
