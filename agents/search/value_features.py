"""A position of Magic as a row of features, which the value model reads.

It looks at every hand, so a seat may use it only on a determinization. A row has the features of
the table, then those of four groups: the seat, its allies, the opponents that it can attack, and
the other opponents. The value model and saved networks depend on that order.
"""

from typing import Final, final

from mypy_extensions import i64

from agents.heuristic.casting import mental_magic
from agents.heuristic.evaluation import purposes
from agents.heuristic.evaluation.board import Board, Side, board_for
from agents.heuristic.evaluation.board_value import board_value
from agents.heuristic.evaluation.combat_damage import LETHAL_POISON, STRIKES_FIRST
from agents.heuristic.evaluation.coming_attack import coming_damage
from agents.heuristic.evaluation.evaluator import CostGroup, Evaluator
from agents.heuristic.evaluation.planeswalkers import planeswalker_value
from agents.heuristic.evaluation.resources import (
    Resources,
    is_payable,
    lands_short,
    library_size,
    mana_needed,
)
from agents.heuristic.evaluation.values import MINOR_EVASION, NON_ATTACKER, UNKILLABLE
from agents.heuristic.trials.appraisal import works_from
from hydra_env.cards import mana, terms
from hydra_env.cards.model import Counter
from hydra_env.core import steps
from hydra_env.core.game import Game
from hydra_env.core.writer import put
from hydra_env.engine.casting import costs
from hydra_env.engine.casting.payment import ManaSupply
from hydra_env.engine.game import MagicGame
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.memory import NO_MEMORY
from hydra_env.engine.state.players import Player
from hydra_env.variants.formats.edh import TAX
from hydra_env.variants.formats.mental import names_in
from hydra_env.variants.rainbow.library_ids import MAIN_LAND, MAIN_NONLAND
from hydra_env.variants.rainbow.shared_deck import LAND_BACK
from hydra_env.variants.tables.jyhad import Jyhad, VictoryPoints
from hydra_env.variants.tables.partnership import Partnership
from hydra_env.variants.tables.tug_of_war import TugOfWar

TABLE_WIDTH: Final = 20
GROUP_WIDTH: Final = 79
NUM_VALUE_FEATURES: Final = TABLE_WIDTH + 4 * GROUP_WIDTH

_OWN: Final = 0
_ALLIES: Final = 1
_ATTACKABLE: Final = 2
_OTHERS: Final = 3
_IN_THE_AIR: Final = terms.FLYING | terms.UNBLOCKABLE | terms.SHADOW | terms.HORSEMANSHIP
_PURPOSES: Final = [
    *(purposes.ADDS_CREATURE, purposes.HARMS, purposes.SWEEPS, purposes.COUNTERS),
    *(purposes.TRICK | purposes.ENABLES_ATTACK | purposes.TAPS, purposes.HELPS),
]
_MANY: Final = 12  # turns or cards; more are no different
_LIBRARY_SAMPLE: Final = 60
_LARGEST: Final = 2000  # of any feature


@final
class _FeatureWriter:
    """Writes features one after another. Those of the seats in one group add up."""

    def __init__(self, buffer: bytearray, start: i64) -> None:
        self.buffer = buffer
        self.start = start
        self.field: i64 = 0

    def add(self, value: i64) -> None:
        if value > 0:
            at = self.start + 2 * self.field
            before = i64(self.buffer[at]) | i64(self.buffer[at + 1]) << 8
            total = before + min(value, _LARGEST)
            self.buffer[at] = total & 255
            self.buffer[at + 1] = total >> 8
        self.field += 1

    def add_all(self, values: list[int]) -> None:
        for value in values:
            self.add(value)

    def flag(self, holds: bool) -> None:
        self.add(1 if holds else 0)


def value_features(games: list[Game], evaluator: Evaluator, seat: i64) -> bytearray:
    """A row of little-endian int16 features for each of some games of Magic that are not over."""
    buffer = bytearray(2 * NUM_VALUE_FEATURES * len(games))
    start: i64 = 0
    for game in games:
        assert isinstance(game, MagicGame)
        board = board_for(game.state, evaluator.for_rules(game.state.rules), seat)
        _write(board, _FeatureWriter(buffer, start))
        start += 2 * NUM_VALUE_FEATURES
    return buffer


def _write(board: Board, out: _FeatureWriter) -> None:
    state, evaluator, seat = board.state, board.evaluator, board.seat
    _write_table(board, out)
    own = state.players[seat]
    for player in state.players:
        group: i64 = _OTHERS
        if player is own:
            group = _OWN
        elif state.rules.table.teams[player.seat] == state.rules.table.teams[seat]:
            group = _ALLIES
        elif (own.attackable >> player.seat) & 1:
            group = _ATTACKABLE
        out.field = TABLE_WIDTH + group * GROUP_WIDTH
        out.add(_victory_points(state, player))
        if not player.out:
            side, resources = board.sides[player.seat], Resources(state, evaluator, player.seat)
            _write_seat(board, player, out)
            _write_creatures(side, out)
            _write_attack(board, side, out)
            _write_mana(state, resources, out)
            _write_hand(state, resources, out)
            _write_draws(state, resources, out)
            assert out.field <= TABLE_WIDTH + (group + 1) * GROUP_WIDTH


def _write_table(board: Board, out: _FeatureWriter) -> None:
    state = board.state
    rules, table = state.rules, state.rules.table
    put(out.buffer, out.start, 0, max(-_LARGEST, min(board_value(board), _LARGEST)))
    out.field = 1
    out.add(min(state.turn // state.seats, _MANY))
    out.add(_MANY - (rules.max_turns - state.turn) // state.seats)
    out.add(state.seats - 2)
    out.add(state.living - 2)
    out.flag(state.step <= steps.DRAW)
    out.flag(state.step == steps.MAIN)
    out.flag(steps.MAIN < state.step < steps.SECOND_MAIN)
    out.flag(state.step > steps.SECOND_MAIN)
    out.flag(len(state.stack) > 0)
    out.flag(rules.deck.shared)
    out.flag(not rules.deck.played_as_printed)
    out.flag(rules.deck.exposes)
    out.flag(rules.automaton_seat >= 0)
    out.flag(isinstance(table, TugOfWar))
    out.flag(isinstance(table, Jyhad))
    out.flag(isinstance(table, Partnership))
    out.flag(board.is_fair)
    out.flag(board.generals is not None)
    out.flag(rules.empty_library_loses)


def _victory_points(state: State, player: Player) -> i64:
    for add_on in state.add_ons:
        if isinstance(add_on, VictoryPoints):
            return add_on.points[player.seat]
    return 0


def _write_seat(board: Board, player: Player, out: _FeatureWriter) -> None:
    state, evaluator = board.state, board.evaluator
    life = board.sides[player.seat].life
    if poison := player.memory.count(Counter.POISON):
        life = min(life, 2 * (LETHAL_POISON - poison))
    out.flag(True)
    out.flag(state.is_active(player.seat))
    out.flag(state.places(state.active, player.seat) == 1)
    out.flag(player.seat == state.asked)
    out.add(min(player.life, 60))
    out.add(evaluator.life(min(max(life, 1), 60)))
    out.add(6 - life)
    out.add(11 - life)
    out.add(_MANY - library_size(state, player.seat))
    others: i64 = 0
    equipment: i64 = 0
    unused: i64 = 0
    for permanent in player.battlefield:
        if not permanent.types & terms.CREATURE and permanent.host is None:
            others += evaluator.rate(permanent.info).ongoing + planeswalker_value(permanent)
        if "Equipment" in permanent.all_subtypes:
            equipment += evaluator.rate(permanent.info).value
            unused += 1 if permanent.host is None else 0
    out.add(others)
    out.add(equipment)
    out.add(unused)
    reusable: i64 = 0
    if player.has_playable_graveyard:
        for card in player.graveyard:
            if card.card.off_battlefield or works_from(card, terms.GRAVEYARD):
                reusable += evaluator.rate(card.info).value
    out.add(reusable)
    general_damage: i64 = 0
    tax: i64 = 0
    generals = board.generals
    if generals is not None:
        tax = TAX * generals.casts[player.seat]
        for other in state.players:
            general_damage = max(general_damage, generals.worst_from(other.seat, player.seat))
    out.add(general_damage)
    out.add(tax)


def _write_creatures(side: Side, out: _FeatureWriter) -> None:
    count: i64 = 0
    attackers: i64 = 0
    worth: i64 = 0
    best: i64 = 0
    ongoing: i64 = 0
    death_value: i64 = 0
    power: i64 = 0
    strongest: i64 = 0
    second: i64 = 0
    toughness: i64 = 0
    toughest: i64 = 0
    frail: i64 = 0
    flying: i64 = 0
    evasive: i64 = 0
    air_blockers: i64 = 0
    air_toughest: i64 = 0
    deathtouch: i64 = 0
    first_strike: i64 = 0
    lifelink: i64 = 0
    sturdy: i64 = 0
    tapped: i64 = 0
    elite: i64 = 0
    for creature in side.creatures:
        keywords = creature.lasting_keywords
        worth += creature.worth
        best = max(best, creature.worth)
        if creature.leaving or keywords & terms.DOESNT_UNTAP:
            continue
        ongoing += creature.rating.ongoing
        death_value += creature.death_value
        elite += 1 if creature.permanent.types & terms.ELITE else 0
        power_now = creature.power - creature.power_boost
        toughness_now = creature.toughness - creature.toughness_boost
        if not keywords & terms.CANT_BLOCK:
            count += 1
            tapped += 1 if creature.tapped else 0
            toughness += toughness_now
            toughest = max(toughest, toughness_now)
            if keywords & (terms.FLYING | terms.REACH):
                air_blockers += 1
                air_toughest = max(air_toughest, toughness_now)
        frail += creature.worth if toughness_now <= 2 else 0
        deathtouch += 1 if keywords & terms.DEATHTOUCH else 0
        first_strike += power_now if keywords & STRIKES_FIRST else 0
        sturdy += creature.worth if keywords & (UNKILLABLE | terms.HEXPROOF | terms.SHROUD) else 0
        if power_now > 0 and not keywords & NON_ATTACKER:
            attackers += 1
            power += power_now
            second = max(second, min(strongest, power_now))
            strongest = max(strongest, power_now)
            flying += power_now if keywords & _IN_THE_AIR else 0
            evasive += power_now if keywords & (MINOR_EVASION | terms.TRAMPLE) else 0
            lifelink += power_now if keywords & terms.LIFELINK else 0
    out.add_all([count, attackers, tapped, elite, worth, best, ongoing, death_value, frail, sturdy])
    out.add_all([power, strongest, second, toughness, toughest, flying, evasive])
    out.add_all([air_blockers, air_toughest, deathtouch, first_strike, lifelink])


def _write_attack(board: Board, side: Side, out: _FeatureWriter) -> None:
    """Its next attack, on the opponent that it would hurt most."""
    state = board.state
    likely: i64 = 0
    all_out: i64 = 0
    share: i64 = 0  # of that opponent's life, in percent
    margin: i64 = _MANY
    for defender in board.sides:
        if (state.players[side.seat].attackable >> defender.seat) & 1:
            sure, most = coming_damage(board, side, defender, state.is_active(side.seat))
            likely, all_out = max(likely, sure), max(all_out, most)
            share = max(share, min(100 * sure // max(defender.life, 1), 100))
            margin = min(margin, defender.life - max(most, 0))
    out.add(min(likely, 20))
    out.add(min(all_out, 20))
    out.add(share)
    out.add(min(5 - margin, 5))
    out.flag(margin <= 0)


def _write_mana(state: State, resources: Resources, out: _FeatureWriter) -> None:
    colours: i64 = 0
    doubled: i64 = 0
    most: i64 = 0
    for colour in range(i64(5)):
        held = mana.held(resources.each, colour)
        colours += 1 if held else 0
        doubled += 1 if held > 1 else 0
        most = max(most, held)
    player = resources.player
    out.add(min(resources.board_total, 9))
    out.add(4 - resources.board_total)
    out.add(min(resources.total, 9))
    out.add(4 - resources.total)
    out.add(len(resources.land_kinds))
    out.add(min(ManaSupply(state, player).total, 9))
    out.flag(state.is_active(player.seat) and costs.land_drops(state, player) > 0)
    out.add(colours)
    out.add(doubled)
    out.add(min(most, 6))


def _write_hand(state: State, resources: Resources, out: _FeatureWriter) -> None:
    each, total = resources.each, resources.total
    next_total = min(total, resources.board_total + 1)
    for card in resources.player.exile:  # a suspended or foretold card, or one on an adventure
        if card.memory is not NO_MEMORY and works_from(card, terms.EXILE):
            resources.spells.append(resources.evaluator.rate(card.info))
    out.add(len(resources.spells))
    out.add(resources.castable(each, next_total))
    names = None if state.rules.deck.played_as_printed else names_in(state)
    named: i64 = 0
    if names is not None:
        for card in resources.player.hand:
            named += mental_magic.card_worth(resources.evaluator, names, card)
    out.add(named)
    for short in range(i64(4)):
        value: i64 = 0
        for rating in resources.spells:
            value += rating.value if min(lands_short(rating.cost, each, total), 3) == short else 0
        out.add(value)
    near = [rating for rating in resources.spells if lands_short(rating.cost, each, total) <= 1]
    burn: i64 = 0
    cost: i64 = 0
    best: i64 = 0
    flyers: i64 = 0
    for rating in near:
        burn += max(next_total - rating.cost.value, 0) if rating.x_burn else rating.burn
        cost += mana_needed(rating.cost)
        best = max(best, rating.value)
        flyers += rating.value if rating.card.keywords & _IN_THE_AIR else 0
    out.add_all([min(burn, _MANY), cost, best, flyers])
    for purpose in _PURPOSES:
        value = 0
        for rating in near:
            value += rating.value if rating.purpose & purpose else 0
        out.add(value)


def _write_draws(state: State, resources: Resources, out: _FeatureWriter) -> None:
    """What its mana could cast of the cards to come, by their sleeves where they have any."""
    if not state.rules.deck.shared or not state.rules.deck.asks:
        _write_own_draws(state, resources, out)
        return
    each, total = resources.each, resources.total
    spells, lands = state.libraries[MAIN_NONLAND].cards, state.libraries[MAIN_LAND].cards
    top_back: i64 = spells[-1].info.back if spells else -1
    best: i64 = 0
    second: i64 = 0
    after_call: i64 = 0
    overall: i64 = 0
    on_top: i64 = 0
    back: i64 = 0
    for groups in resources.evaluator.cost_groups(state.rules):
        if groups:
            castable = _mean_castable(groups, each, total)
            overall += castable
            on_top = castable if back == top_back else on_top
            call = mana.one_of_each((1 << (back - 1)) & terms.ALL_COLOURS if back else 0)
            if call and mana.covers(each, call):
                second = max(second, min(best, castable))
                best = max(best, castable)
                after_call = max(after_call, _mean_castable(groups, each - call, total - 1))
        back += 1
    out.add_all([best, second, after_call, overall, on_top])
    colour: i64 = lands[-1].info.back - LAND_BACK - 1 if lands else -1
    out.add(min(mana.held(each, colour), 3) if 0 <= colour < 5 else 0)


def _mean_castable(groups: list[CostGroup], each: i64, total: i64) -> i64:
    value: i64 = 0
    count: i64 = 0
    for group in groups:
        count += group.count
        value += group.value if is_payable(group.cost, each, total) else 0
    return value // count


def _write_own_draws(state: State, resources: Resources, out: _FeatureWriter) -> None:
    """What is left in its library, in no order."""
    cards: i64 = 0
    lands: i64 = 0
    value: i64 = 0
    castable: i64 = 0
    for library in state.rules.deck.libraries_of(state, resources.player.seat):
        for at in range(min(i64(len(library.cards)), _LIBRARY_SAMPLE)):
            card = library.cards[at]
            cards += 1
            if card.types & terms.LAND:
                lands += 1
            else:
                rating = resources.evaluator.rate(card.info)
                value += rating.value
                if is_payable(rating.cost, resources.each, resources.total):
                    castable += rating.value
    out.field += 6  # those of shared libraries
    cards = max(cards, 1)
    out.add_all([100 * lands // cards, value // cards, castable // cards])
