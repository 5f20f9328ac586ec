"""A position of Magic as a row of figures, from which `estimator` tells who is winning.

It looks at every hand, so it is only for worlds that a seat has imagined. A row has the figures of
the table, and then those of four groups: the seat, its allies, its prey and its other opponents.
"""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from agents.heuristic.casting import mental_magic
from agents.heuristic.evaluation import card_profile
from agents.heuristic.evaluation.board import Side, Sketch, draw_sketch
from agents.heuristic.evaluation.board_value import coming_damage, standing
from agents.heuristic.evaluation.card_profile import Appraisal
from agents.heuristic.evaluation.combat_damage import EARLY
from agents.heuristic.evaluation.evaluator import Evaluator, Prospect
from agents.heuristic.evaluation.resources import Resources, is_payable, lacking, size
from agents.heuristic.evaluation.values import GROUNDED, SLIPPERY, UNKILLABLE
from hydra_env.cards import mana, terms
from hydra_env.core import steps
from hydra_env.core.game import Game
from hydra_env.core.writer import put
from hydra_env.engine.casting import costs
from hydra_env.engine.casting.payment import ManaSupply
from hydra_env.engine.game import MagicGame
from hydra_env.engine.state.game_state import State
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
_PREY: Final = 2
_OTHERS: Final = 3
_IN_THE_AIR: Final = terms.FLYING | terms.UNBLOCKABLE | terms.SHADOW | terms.HORSEMANSHIP
_MANY: Final = 12  # turns or cards; more are no different
_LIBRARY_SAMPLE: Final = 60
_LARGEST: Final = 2000  # of any figure


@final
class _Pen:
    """Writes figures one after another. Those of a group's seats add up."""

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


def survey(games: list[Game], judge: Evaluator, seat: i64) -> bytearray:
    """`NUM_VALUE_FEATURES` little-endian int16 figures for each of some games of Magic that are not over."""
    buffer = bytearray(2 * NUM_VALUE_FEATURES * len(games))
    start: i64 = 0
    for game in games:
        assert isinstance(game, MagicGame)
        _write(game.state, judge.for_rules(game.state.rules), seat, _Pen(buffer, start))
        start += 2 * NUM_VALUE_FEATURES
    return buffer


def _write(state: State, judge: Evaluator, seat: i64, pen: _Pen) -> None:
    sketch = draw_sketch(state, judge, seat)
    _write_table(sketch, pen)
    own = state.players[seat]
    for player in state.players:
        group: i64 = _OTHERS
        if player is own:
            group = _OWN
        elif state.rules.table.teams[player.seat] == state.rules.table.teams[seat]:
            group = _ALLIES
        elif (own.prey >> player.seat) & 1:
            group = _PREY
        pen.field = TABLE_WIDTH + group * GROUP_WIDTH
        pen.add(_victory_points(state, player))
        if not player.out:
            side, resources = sketch.sides[player.seat], Resources(state, judge, player.seat)
            _write_seat(sketch, player, pen)
            _write_creatures(side, pen)
            _write_attack(sketch, side, pen)
            _write_mana(state, resources, pen)
            _write_hand(state, resources, pen)
            _write_draws(state, resources, pen)
            assert pen.field <= TABLE_WIDTH + (group + 1) * GROUP_WIDTH


def _write_table(sketch: Sketch, pen: _Pen) -> None:
    state = sketch.state
    rules, table = state.rules, state.rules.table
    put(pen.buffer, pen.start, 0, max(-_LARGEST, min(standing(sketch), _LARGEST)))
    pen.field = 1
    pen.add(min(state.turn // state.seats, _MANY))
    pen.add(_MANY - (rules.max_turns - state.turn) // state.seats)
    pen.add(state.seats - 2)
    pen.add(state.living - 2)
    pen.flag(state.step <= steps.DRAW)
    pen.flag(state.step == steps.MAIN)
    pen.flag(steps.MAIN < state.step < steps.SECOND_MAIN)
    pen.flag(state.step > steps.SECOND_MAIN)
    pen.flag(len(state.stack) > 0)
    pen.flag(rules.deck.shared)
    pen.flag(not rules.deck.played_as_printed)
    pen.flag(rules.deck.exposes)
    pen.flag(rules.automaton_seat >= 0)
    pen.flag(isinstance(table, TugOfWar))
    pen.flag(isinstance(table, Jyhad))
    pen.flag(isinstance(table, Partnership))
    pen.flag(sketch.is_fair)
    pen.flag(sketch.generals is not None)
    pen.flag(rules.empty_library_loses)


def _victory_points(state: State, player: Player) -> i64:
    for add_on in state.add_ons:
        if isinstance(add_on, VictoryPoints):
            return add_on.points[player.seat]
    return 0


def _write_seat(sketch: Sketch, player: Player, pen: _Pen) -> None:
    state, judge = sketch.state, sketch.judge
    life = sketch.sides[player.seat].life
    pen.flag(True)
    pen.flag(state.is_active(player.seat))
    pen.flag(state.places(state.active, player.seat) == 1)
    pen.flag(player.seat == state.asked)
    pen.add(min(player.life, 60))
    pen.add(judge.life(min(max(life, 1), 60)))
    pen.add(6 - life)
    pen.add(11 - life)
    cards: i64 = 0
    for library in state.rules.deck.libraries_of(state, player.seat):
        cards += len(library.cards)
    pen.add(_MANY - cards)
    others: i64 = 0
    equipment: i64 = 0
    unused: i64 = 0
    for permanent in player.battlefield:
        if not permanent.types & terms.CREATURE and permanent.host is None:
            others += judge.appraise(permanent.info).ongoing
        if "Equipment" in permanent.all_subtypes:
            equipment += judge.appraise(permanent.info).value
            unused += 1 if permanent.host is None else 0
    pen.add(others)
    pen.add(equipment)
    pen.add(unused)
    again: i64 = 0
    if player.has_playable_graveyard:
        for card in player.graveyard:
            if card.card.flashback is not None or card.card.away:
                again += judge.appraise(card.info).value
    pen.add(again)
    wounds: i64 = 0
    tax: i64 = 0
    generals = sketch.generals
    if generals is not None:
        tax = TAX * generals.casts[player.seat]
        for other in state.players:
            wounds = max(wounds, generals.damage_from(other.seat, player.seat))
    pen.add(wounds)
    pen.add(tax)


def _write_creatures(side: Side, pen: _Pen) -> None:
    count: i64 = 0
    fighters: i64 = 0
    worth: i64 = 0
    dearest: i64 = 0
    ongoing: i64 = 0
    legacy: i64 = 0
    power: i64 = 0
    strongest: i64 = 0
    second: i64 = 0
    toughness: i64 = 0
    toughest: i64 = 0
    frail: i64 = 0
    flying: i64 = 0
    slippery: i64 = 0
    air_guards: i64 = 0
    air_toughest: i64 = 0
    deadly: i64 = 0
    early: i64 = 0
    lifelink: i64 = 0
    sturdy: i64 = 0
    tapped: i64 = 0
    elite: i64 = 0
    for body in side.bodies:
        keywords = body.lasting_keywords
        worth += body.worth
        dearest = max(dearest, body.worth)
        if body.leaving or keywords & terms.DOESNT_UNTAP:
            continue
        ongoing += body.appraisal.ongoing
        legacy += body.legacy
        elite += 1 if body.thing.types & terms.ELITE else 0
        strength, stamina = body.power - body.power_boost, body.toughness - body.toughness_boost
        if not keywords & terms.CANT_BLOCK:
            count += 1
            tapped += 1 if body.tapped else 0
            toughness += stamina
            toughest = max(toughest, stamina)
            if keywords & (terms.FLYING | terms.REACH):
                air_guards += 1
                air_toughest = max(air_toughest, stamina)
        frail += body.worth if stamina <= 2 else 0
        deadly += 1 if keywords & terms.DEATHTOUCH else 0
        early += strength if keywords & EARLY else 0
        sturdy += body.worth if keywords & (UNKILLABLE | terms.HEXPROOF | terms.SHROUD) else 0
        if strength > 0 and not keywords & GROUNDED:
            fighters += 1
            power += strength
            second = max(second, min(strongest, strength))
            strongest = max(strongest, strength)
            flying += strength if keywords & _IN_THE_AIR else 0
            slippery += strength if keywords & (SLIPPERY | terms.TRAMPLE) else 0
            lifelink += strength if keywords & terms.LIFELINK else 0
    pen.add_all([count, fighters, tapped, elite, worth, dearest, ongoing, legacy, frail, sturdy])
    pen.add_all([power, strongest, second, toughness, toughest, flying, slippery])
    pen.add_all([air_guards, air_toughest, deadly, early, lifelink])


def _write_attack(sketch: Sketch, side: Side, pen: _Pen) -> None:
    """Its next attack, on the prey that it would hurt most."""
    state = sketch.state
    likely: i64 = 0
    all_out: i64 = 0
    share: i64 = 0  # of that prey's life, in percent
    margin: i64 = _MANY
    for defender in sketch.sides:
        if (state.players[side.seat].prey >> defender.seat) & 1:
            sure, most = coming_damage(sketch, side, defender, state.is_active(side.seat))
            likely, all_out = max(likely, sure), max(all_out, most)
            share = max(share, min(100 * sure // max(defender.life, 1), 100))
            margin = min(margin, defender.life - max(most, 0))
    pen.add(min(likely, 20))
    pen.add(min(all_out, 20))
    pen.add(share)
    pen.add(min(5 - margin, 5))
    pen.flag(margin <= 0)


def _write_mana(state: State, resources: Resources, pen: _Pen) -> None:
    colours: i64 = 0
    doubled: i64 = 0
    most: i64 = 0
    for colour in range(i64(5)):
        held = mana.held(resources.each, colour)
        colours += 1 if held else 0
        doubled += 1 if held > 1 else 0
        most = max(most, held)
    player = resources.player
    pen.add(min(resources.board_total, 9))
    pen.add(4 - resources.board_total)
    pen.add(min(resources.total, 9))
    pen.add(4 - resources.total)
    pen.add(len(resources.land_kinds))
    pen.add(min(ManaSupply(state, player).total, 9))
    pen.flag(state.is_active(player.seat) and costs.land_drops(state, player) > 0)
    pen.add(colours)
    pen.add(doubled)
    pen.add(min(most, 6))


def _write_hand(state: State, resources: Resources, pen: _Pen) -> None:
    each, total = resources.each, resources.total
    next_total = min(total, resources.board_total + 1)
    pen.add(len(resources.spells))
    pen.add(resources.castable(each, next_total))
    names = None if state.rules.deck.played_as_printed else names_in(state)
    named: i64 = 0
    if names is not None:
        for card in resources.player.hand:
            named += mental_magic.card_worth(resources.judge, names, card)
    pen.add(named)
    for short in range(i64(4)):
        value: i64 = 0
        for known in resources.spells:
            value += known.value if min(lacking(known.cost, each, total), 3) == short else 0
        pen.add(value)
    near = [known for known in resources.spells if lacking(known.cost, each, total) <= 1]
    burn: i64 = 0
    cost: i64 = 0
    dearest: i64 = 0
    flyers: i64 = 0
    for known in near:
        burn += max(next_total - known.cost.value, 0) if known.x_burn else known.burn
        cost += size(known.cost)
        dearest = max(dearest, known.value)
        flyers += known.value if known.card.keywords & _IN_THE_AIR else 0
    pen.add_all([min(burn, _MANY), cost, dearest, flyers])
    pen.add(_value_with(near, card_profile.RECRUITS))
    pen.add(_value_with(near, card_profile.HARMS))
    pen.add(_value_with(near, card_profile.SWEEPS))
    pen.add(_value_with(near, card_profile.COUNTERS))
    pen.add(_value_with(near, card_profile.TRICK | card_profile.ENABLES | card_profile.TAPS))
    pen.add(_value_with(near, card_profile.HELPS))


def _value_with(spells: list[Appraisal], purpose: i64) -> i64:
    value: i64 = 0
    for known in spells:
        value += known.value if known.purpose & purpose else 0
    return value


def _write_draws(state: State, resources: Resources, pen: _Pen) -> None:
    """What its mana could cast of the cards to come, by their sleeves where they have any."""
    if not state.rules.deck.shared or not state.rules.deck.asks:
        _write_own_draws(state, resources, pen)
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
    for prospects in resources.judge.prospects(state.rules):
        if prospects:
            castable = _mean_castable(prospects, each, total)
            overall += castable
            on_top = castable if back == top_back else on_top
            call = mana.one_of_each((1 << (back - 1)) & terms.ALL_COLOURS if back else 0)
            if call and mana.covers(each, call):
                second = max(second, min(best, castable))
                best = max(best, castable)
                after_call = max(after_call, _mean_castable(prospects, each - call, total - 1))
        back += 1
    pen.add_all([best, second, after_call, overall, on_top])
    colour: i64 = lands[-1].info.back - LAND_BACK - 1 if lands else -1
    pen.add(min(mana.held(each, colour), 3) if 0 <= colour < 5 else 0)


def _mean_castable(prospects: list[Prospect], each: i64, total: i64) -> i64:
    value: i64 = 0
    count: i64 = 0
    for prospect in prospects:
        count += prospect.count
        value += prospect.value if is_payable(prospect.cost, each, total) else 0
    return value // count


def _write_own_draws(state: State, resources: Resources, pen: _Pen) -> None:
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
                known = resources.judge.appraise(card.info)
                value += known.value
                if is_payable(known.cost, resources.each, resources.total):
                    castable += known.value
    pen.field += 6
    cards = max(cards, 1)
    pen.add_all([100 * lands // cards, value // cards, castable // cards])
