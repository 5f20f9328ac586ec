"""A simplified, cheaply copied model of the table, on which plays and combats are tried.

A board belongs to one seat, its *owner*. It holds only public information, and the burn and tricks
in the owner's hand. Changing a board never changes the game.
"""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from agents.heuristic.evaluation.card_rating import CardRating
from agents.heuristic.evaluation.evaluator import GOD, HORDE, HYDRA, Evaluator, deck_of
from agents.heuristic.evaluation.stakes import life_buffer_of, stake_in
from agents.heuristic.evaluation.values import creature_value, head_value
from agents.heuristic.weights import Weights
from hydra_env.cards import terms
from hydra_env.cards.model import EffectKind, Scope
from hydra_env.engine.combat.attacking import forbids_attacking
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import EMPTY, GameObject, Permanent, index_of
from hydra_env.engine.state.selection import exiled_by
from hydra_env.variants.challenge.deck import ChallengeDeck
from hydra_env.variants.formats.edh import Generals
from hydra_env.variants.rainbow.draws.fair import Fair
from hydra_env.variants.tables.edge import Edge

NOBODY: Final = -1
EVERYTHING: Final = -1  # as what a side is protected from

_GENERAL_SHARE: Final = 40  # the share of a General's worth that survives its death


@final
class Creature:
    """A creature on a board. `power` and `toughness` include the boosts that end with the turn."""

    def __init__(self, permanent: Permanent, rating: CardRating) -> None:
        self.permanent = permanent
        self.rating = rating
        self.seat = permanent.controller
        self.power = permanent.power
        self.toughness = permanent.toughness
        self.keywords = permanent.keywords
        self.lasting_keywords = permanent.keywords  # those that it will still have next turn
        self.power_boost: i64 = 0
        self.toughness_boost: i64 = 0
        self.damage = permanent.damage
        self.shield = permanent.shield
        self.regenerates = permanent.regeneration > 0
        self.tapped = permanent.status & terms.TAPPED != 0
        self.frozen = permanent.status & terms.FROZEN != 0
        self.summoning_sick = permanent.status & terms.FRESH != 0
        self.leaving = rating.temporary  # it will not be here next turn
        self.is_general = False
        self.worth: i64 = 0
        self.death_value: i64 = 0  # the part of its worth that survives its death
        self.bounty: i64 = 0  # what its leaving gives the other side: exiled cards, or a reward
        self.is_kept = False  # it is Xenagos with a Reveler, so he outlasts deathtouch
        self.is_steered = False  # it is a challenge deck's, so the heroes divide its damage
        self.attacks: i64 = NOBODY  # the seat that it attacks
        self.head: GameObject | None = None  # the permanent that it attacks
        self.head_damage: i64 = 0  # in the last `resolve_combat`, to it or to its planeswalker
        self.blocked = False  # even if its blockers have gone
        self.blocks: GameObject | None = None
        self.declared = False  # its attack or block is already declared in the game
        self.dying = False  # in the last `resolve_combat`
        self.twin: Creature | None = None  # as of the last `pair_twins`

    def copy(self) -> Creature:
        """An independent copy."""
        clone = Creature(self.permanent, self.rating)
        clone.seat = self.seat
        clone.power = self.power
        clone.toughness = self.toughness
        clone.keywords = self.keywords
        clone.lasting_keywords = self.lasting_keywords
        clone.power_boost = self.power_boost
        clone.toughness_boost = self.toughness_boost
        clone.damage = self.damage
        clone.shield = self.shield
        clone.regenerates = self.regenerates
        clone.tapped = self.tapped
        clone.frozen = self.frozen
        clone.summoning_sick = self.summoning_sick
        clone.leaving = self.leaving
        clone.is_general = self.is_general
        clone.worth = self.worth
        clone.death_value = self.death_value
        clone.bounty = self.bounty
        clone.is_kept = self.is_kept
        clone.is_steered = self.is_steered
        clone.attacks = self.attacks
        clone.head = self.head
        clone.blocked = self.blocked
        clone.blocks = self.blocks
        clone.declared = self.declared
        return clone

    def boost(self, power: i64, toughness: i64) -> None:
        """+N/+N until end of turn."""
        self.power += power
        self.power_boost += power
        self.toughness += toughness
        self.toughness_boost += toughness

    def loss(self) -> i64:
        """What its death costs its controller."""
        return self.worth - self.death_value

    def is_lost(self) -> bool:
        """Whether it will be gone next turn, given the last `resolve_combat`."""
        return self.leaving or (self.dying and not self._returns_on_dying())

    def _returns_on_dying(self) -> bool:
        return self.rating.undying and not self.permanent.plus

    def can_attack(self) -> bool:
        """Whether it could be declared an attacker now."""
        if self.tapped or forbids_attacking(self.keywords):
            return False
        return not self.summoning_sick or self.keywords & terms.HASTE != 0

    def can_block(self) -> bool:
        """Whether it could be declared a blocker now."""
        return not self.tapped and not self.keywords & terms.CANT_BLOCK

    def revalue(self, weights: Weights) -> i64:
        """Recompute its worth, and return the change."""
        before, rating = self.worth, self.rating
        power, toughness = self.power - self.power_boost, self.toughness - self.toughness_boost
        self.worth = creature_value(weights, power, toughness, self.lasting_keywords)
        if rating.is_head:
            self.worth = head_value(toughness)
        self.death_value = rating.death_value
        if self._returns_on_dying():
            card = rating.card
            self.death_value += creature_value(weights, card.power, card.toughness, card.keywords)
            self.worth -= weights.undying
        if not self.lasting_keywords & (terms.CANT_ACTIVATE | terms.DOESNT_UNTAP):
            self.worth += rating.ongoing
        self.worth += self.death_value + self.bounty
        if self.is_general:
            self.death_value += (self.worth - self.death_value) * _GENERAL_SHARE // 100
        elif rating.is_xenagos:
            self.death_value = self.worth  # he stays, or else the game is won
        if self.leaving:
            self.worth = self.death_value = 0
        return self.worth - before


_NO_CREATURES: Final[list[Creature]] = []


@final
class Side:
    """A seat on a board. `stake` is its weight in the board's value: negative for an opponent."""

    def __init__(self, seat: i64, stake: i64, life: i64, hand: i64) -> None:
        self.seat = seat
        self.stake = stake
        self.life = life  # including `life_buffer`, so that it loses at 0; the Horde's library
        self.life_buffer: i64 = 0  # see `life_buffer_of`
        self.hand = hand
        self.shield: i64 = 0
        self.protection: i64 = 0  # from these colours
        self.land_types: i64 = 0  # for landwalk, as the colours of its lands' mana
        self.pains: i64 = 0  # towards Fair's draws
        self.creatures: list[Creature] = []
        self.gains: i64 = 0  # in points since the board was made, not counting life
        self.combat_gains: i64 = 0  # these three are from the last `resolve_combat`
        self.combat_life: i64 = 0
        self.combat_pains: i64 = 0

    def is_safe_from(self, source: GameObject) -> bool:
        """Whether a source can neither target nor damage the player."""
        return self.protection == EVERYTHING or self.protection & source.colours != 0


@final
class Board:
    """One side for each seat, in order. A seat that is out, or out of reach, has a stake of 0."""

    def __init__(self, state: State, evaluator: Evaluator, seat: i64) -> None:
        self.state = state
        self.evaluator = evaluator
        self.weights = evaluator.weights
        self.seat = seat
        self.sides: list[Side] = []
        self.fog = state.fog  # a mask of seats
        self.deck = deck_of(state.rules)
        self.newcomers = _NO_CREATURES  # what the Horde is likely to add to its next attack
        self.heads: i64 = 0  # that the Hydra had when the board was made
        self.spent: i64 = 0  # the mana that its owner has used since then
        self.burn: i64 = 0  # the damage that the owner's spells could still deal this turn
        self.trick: CardRating | None = None  # a combat trick that the owner could cast
        self.ninjutsu: i64 = 0  # what the owner would gain by having an unblocked attacker
        self.pump: i64 = 0  # the damage that the trick would add in the last `resolve_combat`
        self.countered = EMPTY  # copies share these two lists, so replace them to change them
        self.invulnerable = EMPTY
        self.generals: Generals | None = None
        self.edge_to_win = False  # combat damage to its prey would give its owner the edge
        self.is_fair = False  # every third pain gives a card
        self.affects_combat = False  # a change was made that can affect this turn's combat

    def copy(self) -> Board:
        """An independent copy."""
        clone = Board(self.state, self.evaluator, self.seat)
        for side in self.sides:
            other = Side(side.seat, side.stake, side.life, side.hand)
            other.life_buffer = side.life_buffer
            other.shield = side.shield
            other.protection = side.protection
            other.land_types = side.land_types
            other.pains = side.pains
            other.gains = side.gains
            for creature in side.creatures:
                other.creatures.append(creature.copy())
            clone.sides.append(other)
        clone.fog = self.fog
        clone.newcomers = self.newcomers
        clone.heads = self.heads
        clone.spent = self.spent
        clone.burn = self.burn
        clone.countered = self.countered
        clone.invulnerable = self.invulnerable
        clone.generals = self.generals
        clone.edge_to_win = self.edge_to_win
        clone.is_fair = self.is_fair
        clone.affects_combat = self.affects_combat
        return clone

    def creature_of(self, thing: GameObject) -> Creature | None:
        """The creature that stands for a permanent, while it is on the battlefield."""
        if thing.zone == terms.BATTLEFIELD:
            for side in self.sides:
                for creature in side.creatures:
                    if creature.permanent is thing:
                        return creature
        return None

    def is_target(self, creature: Creature) -> bool:
        """Whether a creature is attacked in the challenge deck's place, which always keeps it."""
        rating = creature.rating
        if self.deck == GOD:
            return rating.is_reveler or rating.is_xenagos
        return rating.is_head and self.deck != HORDE

    def blockers_for(self, side: Side) -> list[Creature]:
        """The creatures on a seat's side of a combat: for a hero, those of the whole team."""
        if self.deck not in (HORDE, GOD) or side.stake <= 0:
            return side.creatures
        return [each for hero in self.sides if hero.stake > 0 for each in hero.creatures]

    def make_invulnerable(self, thing: GameObject) -> None:
        """A player or a permanent becomes invulnerable."""
        self.invulnerable = [*self.invulnerable, thing]
        creature = self.creature_of(thing)
        if creature is not None:
            creature.keywords |= terms.TAKES_NO_DAMAGE
        elif thing.zone == terms.SEATS:
            self.sides[thing.owner].protection = EVERYTHING

    def is_invulnerable(self, thing: GameObject) -> bool:
        """Whether a player or a permanent is out of reach of spells and abilities."""
        return len(self.invulnerable) > 0 and index_of(self.invulnerable, thing) >= 0

    def add(self, thing: Permanent) -> Creature:
        """A creature enters, and counts as a gain."""
        creature = Creature(thing, self.evaluator.rate(thing.info))
        side = self.sides[creature.seat]
        side.creatures.append(creature)
        side.gains += creature.revalue(self.weights)
        return creature

    def remove(self, creature: Creature, loss: i64) -> None:
        """A creature leaves, unless it is Xenagos and a Reveler keeps him."""
        side = self.sides[creature.seat]
        if creature.is_kept and any(each.rating.is_reveler for each in side.creatures):
            return
        side.creatures.remove(creature)
        side.gains -= loss
        self.affects_combat = True


def board_for(state: State, evaluator: Evaluator, seat: i64) -> Board:
    """The table as a seat sees it now."""
    board = Board(state, evaluator, seat)
    owner = state.players[seat]
    opponents: i64 = 0
    for player in state.players:
        opponents += (owner.opponents >> player.seat) & 1
    for player in state.players:
        stake = stake_in(state, owner, player, opponents)
        side = Side(player.seat, stake, player.life, len(player.hand))
        side.life_buffer = life_buffer_of(state, player, seat)
        side.life += side.life_buffer
        side.shield = player.shield
        side.protection = player.protection
        for permanent in player.battlefield:
            if permanent.types & terms.CREATURE:
                side.creatures.append(_creature_for(state, evaluator, permanent))
            if permanent.types & terms.LAND and permanent.all_subtypes:
                side.land_types |= permanent.text.makes & terms.ALL_COLOURS
        board.sides.append(side)
    if board.deck:
        _note_challenge_deck(board, board.sides[state.rules.automaton_seat])
    if state.has_invulnerable:
        _note_invulnerable(board)
    for add_on in state.add_ons:
        if isinstance(add_on, Fair):
            board.is_fair = True
            for side in board.sides:
                side.pains = len(add_on.pains_of(side.seat))
        elif isinstance(add_on, Generals):
            _note_generals(board, add_on)
        elif isinstance(add_on, Edge):
            board.edge_to_win = add_on.holder != seat
    return board


def _note_challenge_deck(board: Board, deck: Side) -> None:
    for creature in deck.creatures:
        board.heads += 1 if creature.rating.is_head else 0
        creature.is_steered = board.deck != HYDRA
    if board.deck == HORDE:
        deck.life = len(board.state.libraries[deck.seat].cards)
        board.newcomers = _likely_newcomers(board, deck)
        _note_doomed(board)
    elif board.deck == GOD:
        has_reveler = any(each.rating.is_reveler for each in deck.creatures)
        for creature in deck.creatures:
            creature.is_kept = has_reveler and creature.rating.is_xenagos
            creature.bounty += _reward_for(board, creature.rating)
            creature.revalue(board.weights)


def _likely_newcomers(board: Board, horde: Side) -> list[Creature]:
    """The hasty creatures in an even sample of the Horde's list, as large as its next reveal."""
    rules, evaluator = board.state.rules, board.evaluator
    assert isinstance(rules.automaton, ChallengeDeck)
    count = rules.automaton.custom.cards_a_turn
    for permanent in board.state.players[horde.seat].battlefield:
        count += 1 if evaluator.rate(permanent.info).casts_more else 0
    cards = evaluator.hasty_cards(rules)
    found: list[Creature] = []
    for at in range(count if cards else i64(0)):
        info = cards[i64(len(cards)) * (at + 1) // (count + 1)]
        if info is not None:
            found.append(Creature(Permanent(info, horde.seat, horde.seat, 0), evaluator.rate(info)))
            found[-1].revalue(board.weights)
    return found


def _note_doomed(board: Board) -> None:
    """The creatures that a delayed trigger will destroy are worth nothing."""
    for delayed in board.state.delayed:
        for effect in delayed.chosen_mode().effects:
            what = effect.what
            if effect.kind is EffectKind.DESTROY and what and what.scope is Scope.AFFECTED:
                for thing in delayed.affected:
                    creature = board.creature_of(thing)
                    if creature is not None:
                        creature.leaving = True
                        creature.revalue(board.weights)


def _reward_for(board: Board, reveler: CardRating) -> i64:
    evaluator = board.evaluator
    total: i64 = 0
    for side in board.sides:
        if side.stake > 0:
            total += evaluator.life(side.life + reveler.reward_life) - evaluator.life(side.life)
            total += reveler.reward_cards * board.weights.card
    return total


def _note_generals(board: Board, generals: Generals) -> None:
    board.generals = generals
    for side in board.sides:
        for creature in side.creatures:
            if generals.is_general(creature.permanent):
                creature.is_general = True
                creature.revalue(board.weights)


def _note_invulnerable(board: Board) -> None:
    for player in board.state.players:
        if player.invulnerable:
            board.make_invulnerable(player.avatar)
        for permanent in player.battlefield:
            if permanent.status & terms.INVULNERABLE:
                board.make_invulnerable(permanent)


def _creature_for(state: State, evaluator: Evaluator, permanent: Permanent) -> Creature:
    creature = Creature(permanent, evaluator.rate(permanent.info))
    card = permanent.card
    for effect in permanent.effects:
        if effect.outlasts_turn:
            continue
        change = effect.change
        creature.power_boost += effect.power
        creature.toughness_boost += effect.toughness
        lost = i64(-1) if change.loses_abilities else change.loses
        creature.lasting_keywords &= ~(effect.keywords & ~card.keywords)
        creature.lasting_keywords |= card.keywords & lost
        if change.base_power is not None:
            creature.power_boost += effect.base_power - card.power
            creature.toughness_boost += effect.base_toughness - card.toughness
        if change.control or change.types:
            creature.leaving = True
    if creature.rating.holds_exiled:
        for exiled in exiled_by(state, -permanent.id):
            creature.bounty += evaluator.rate(exiled.info).value
    creature.revalue(evaluator.weights)
    if not card.types & terms.CREATURE:
        is_vehicle = card.toughness > 0
        creature.worth = creature.rating.ongoing + (0 if is_vehicle else evaluator.weights.ramp)
    combat_target = permanent.combat_target
    if combat_target is not None:
        creature.declared = True
        if permanent.status & terms.ATTACKING:
            creature.attacks = combat_target.controller
            creature.head = None if combat_target.zone == terms.SEATS else combat_target
            creature.blocked = permanent.status & terms.BLOCKED != 0
        else:
            creature.blocks = combat_target
    return creature
