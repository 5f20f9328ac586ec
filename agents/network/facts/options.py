"""The facts of each legal action in a game of Magic: what it would cost, cast, kill or draw."""

from typing import Final, final

from mypy_extensions import i64

from agents.heuristic.evaluation.resources import (
    colours_of,
    is_payable,
    lands_short,
    mana_needed,
    mana_of_kinds,
)
from agents.heuristic.rainbow.drawing import land_in_sleeve
from agents.network.facts.decklists import CostGroup, pile_of
from agents.network.facts.fights import fight, life_of, size_of, swing
from agents.network.facts.hands import Goldfish, Hand, Turn, as_choice
from agents.network.facts.impacts import Impact, Tally
from agents.network.facts.layout import (
    OPTION_ACTION,
    OPTION_FACTS_WIDTH,
    OPTION_HEADER_WIDTH,
    OPTION_PILE,
    Fate,
    OptionFact,
    Outcome,
)
from agents.network.facts.races import Race, Shift
from agents.network.facts.texts import Reading, Texts
from hydra_env.cards import mana, terms
from hydra_env.cards.mana import Mana
from hydra_env.cards.model import Ability, Intent
from hydra_env.core import actions, questions, steps
from hydra_env.core.writer import put
from hydra_env.engine.casting import costs
from hydra_env.engine.combat.combat_damage import lethal_remaining
from hydra_env.engine.state import decisions
from hydra_env.engine.state.knowledge import knows
from hydra_env.engine.state.objects import GameObject, Permanent, Spell
from hydra_env.variants.rainbow.draws import calls
from hydra_env.variants.rainbow.draws.drawing import FREE, current_drawing
from hydra_env.variants.rainbow.library_ids import colour_of, is_main
from hydra_env.variants.rainbow.shared_deck import LAND_BACK

OPTION_BYTES: Final = 2 * (OPTION_HEADER_WIDTH + OPTION_FACTS_WIDTH)

_NO_GROUPS: Final[list[CostGroup]] = []
_NO_SWING: Final = -(1 << 40)


@final
class OptionWriter:
    """Writes for the seat that is asked."""

    def __init__(self, texts: Texts, hand: Hand, usual: Goldfish, buffer: bytearray) -> None:
        self.texts = texts
        self.hand = hand
        self.usual = usual  # what the hand does if nothing is spent or drawn
        self.fights = hand.fights
        self.state = hand.fights.state
        self.buffer = buffer
        self.at: i64 = 0  # where the facts of the option in hand begin
        self.swing: i64 = _NO_SWING
        self.shift: i64 = _NO_SWING
        self._race: Race | None = None

    def write_all(self, legal: list[int], start: i64) -> None:
        """Write one option after another."""
        swings: list[int] = []
        shifts: list[int] = []
        for index in range(i64(len(legal))):
            put(self.buffer, start + index * OPTION_BYTES, OPTION_ACTION, legal[index])
            self.at = start + index * OPTION_BYTES + 2 * OPTION_HEADER_WIDTH
            self.swing = self.shift = _NO_SWING
            self._write(legal[index])
            if self.swing != _NO_SWING:
                self._put(OptionFact.SWING, self.swing)
            swings.append(self.swing)
            shifts.append(self.shift)
        self._write_behind(OptionFact.BEHIND_BEST, swings, start)
        self._write_behind(OptionFact.BEHIND_SHIFT, shifts, start)

    def _write_behind(self, field: i64, scores: list[int], start: i64) -> None:
        best: i64 = _NO_SWING
        for score in scores:
            best = max(best, i64(score))
        for index in range(i64(len(scores)) if best != _NO_SWING else i64(0)):
            if scores[index] != _NO_SWING:
                at = start + index * OPTION_BYTES + 2 * OPTION_HEADER_WIDTH
                put(self.buffer, at, field, best - scores[index])

    def race(self) -> Race:
        """The seat's race, which is worked out when it is first needed."""
        race = self._race
        if race is None:
            race = self._race = Race(self.fights, self.state.asked)
        return race

    def _write_shift(self, shift: Shift) -> None:
        self._put(OptionFact.PRESSURE, shift.pressure)
        self._put(OptionFact.RELIEF, shift.relief)
        self._put(OptionFact.LETHAL, i64(shift.is_lethal))
        self.shift = shift.worth()

    def _write_best_shift(self, impacts: list[Impact], source: GameObject, price: i64) -> None:
        if impacts:
            self._write_shift(
                self.race().best_shift(impacts, source, max(self.hand.total - price, 0))
            )

    def _put(self, field: i64, value: i64) -> None:
        put(self.buffer, self.at, field, value)

    def _write(self, action: i64) -> None:
        question, source = self.state.question, self.state.source
        thing = decisions.object_of(self.state, action)
        if thing is not None:
            if thing.zone == terms.BATTLEFIELD:
                self._put(OptionFact.PLACE, action - actions.ROW)
            if isinstance(thing, Permanent) and thing.types & terms.CREATURE:
                self._put(OptionFact.SMALLER, as_choice(self._larger_than(thing)))
            if question == questions.PRIORITY:
                self._write_play(thing)
            elif question == questions.TARGET and isinstance(source, Spell):
                self._write_target(source, thing)
            elif isinstance(thing, Permanent):
                self._write_combat(thing)
        elif actions.TAKE <= action < actions.CALL:
            self._write_library((action - actions.TAKE) % (actions.LOOK - actions.TAKE))
        elif actions.CALL <= action < actions.RAINBOW:
            self._write_turns(calls.COSTS[action - actions.CALL], 0, 0)
        elif actions.MODE <= action < actions.ROW and source is not None:
            index = decisions.option_of(action)
            if question == questions.ABILITY:
                self._write_ability(costs.abilities_of(self.state, source)[index], source)
            elif question == questions.MODE and isinstance(source, Spell):
                self._write_reading(self.texts.of_mode(source.ability.modes[index]), source, 0)
            elif question == questions.MANA and isinstance(source, Spell):
                way = Ability(source.ability.modes, yields=(source.ability.yields[index],))
                self._put(OptionFact.TEXT, self.texts.of_ability(way).text)

    def _larger_than(self, creature: Permanent) -> i64:
        count: i64 = 0
        for other in self.state.candidates:
            if isinstance(other, Permanent) and other.controller == creature.controller:
                count += 1 if size_of(other) > size_of(creature) else 0
        return count

    def _write_play(self, thing: GameObject) -> None:
        hand = self.hand
        if thing.zone == terms.BATTLEFIELD or thing.types & terms.ABILITY:
            abilities = costs.abilities_of(self.state, thing)
            if len(abilities) == 1:  # or else it is asked which
                self._write_ability(abilities[0], thing)
        elif thing.types & terms.LAND:
            now = hand.with_land(Turn(hand.each, hand.total, 0), thing, hand.bit_of(thing), True)
            self._write_gains(hand.goldfish(now, False, 0), 0)
        else:
            cost = costs.mana_to_cast(thing)
            self._write_turns(cost, hand.bit_of(thing), mana_needed(cost))
            self._write_best_shift(hand.cards.impacts(thing.info), thing, cost.value)

    def _write_ability(self, ability: Ability, source: GameObject) -> None:
        cost = ability.cost.mana
        self._write_reading(self.texts.of_ability(ability), source, cost.value)
        if cost.value:
            self._write_turns(cost, 0, 0)

    def _write_reading(self, reading: Reading, source: GameObject, price: i64) -> None:
        self._put(OptionFact.TEXT, reading.text)
        self._write_best_shift(reading.impacts, source.origin(), price)
        if reading.impacts:
            x = max(self.hand.total - price, 0)
            tally = Tally(self.fights, reading.impacts, source.origin(), source.controller, x)
            self._put(OptionFact.KILLS, tally.kills)
            self._put(OptionFact.BEST_KILL, tally.best_kill)
            self._put(OptionFact.OUTCOME, Outcome.SAVES if tally.turns_fights else 0)

    def _paid(self, cost: Mana, used: i64) -> Turn:
        hand = self.hand
        each = hand.each - mana.min_of_each(cost.plain, hand.each)
        return Turn(each, max(hand.total - mana_needed(cost), 0), used)

    def _write_turns(self, cost: Mana, used: i64, cast: i64) -> None:
        self._put(OptionFact.PRICE, mana_needed(cost))
        game = self.hand.goldfish(self._paid(cost, used), self.hand.may_play_land, 0)
        self._write_gains(game, cast)

    def _write_gains(self, game: Goldfish, cast: i64) -> None:
        usual = self.usual
        gain = cast + game.now.spent - usual.now.spent
        self._put(OptionFact.GAINS_NOW, gain)
        gain += game.following.spent - usual.following.spent
        self._put(OptionFact.GAINS_NEXT, gain)
        self._put(OptionFact.GAINS_THIRD, gain + game.third.spent - usual.third.spent)
        self._put(OptionFact.SPARE_NOW, game.now.total)
        self._put(OptionFact.SPARE_NEXT, game.following.total)

    def _write_target(self, spell: Spell, thing: GameObject) -> None:
        state, mode, slot = self.state, spell.chosen_mode(), self.state.detail
        intent = mode.targets[slot].intent if slot < len(mode.targets) else Intent.EITHER
        outcome: i64 = Outcome.HARMS if intent is Intent.HARM else 0
        outcome |= Outcome.HELPS if intent is Intent.HELP else 0
        impacts = self.texts.of_mode(mode).impacts
        if spell.source is None and spell.card.enchant is not None:
            impacts = self.hand.cards.impacts(spell.info)
        damage: i64 = 0
        best: Shift | None = None
        for impact in impacts:
            if impact.slot == slot and isinstance(thing, Permanent):
                if thing.types & terms.CREATURE and impact.kills(thing, spell.x):
                    opposed = self.fights.are_opposed(state.asked, thing.controller)
                    self.swing = size_of(thing) if opposed else -size_of(thing)
                    outcome |= Outcome.KILLS
                outcome |= impact.changes(self.fights, thing, spell.x)
                if thing.types & terms.CREATURE:
                    shift = self.race().shift_by(impact, thing, spell.origin(), spell.x)
                    best = shift if best is None or abs(shift.worth()) > abs(best.worth()) else best
                fighter = spell.targets[0] if spell.targets else spell.source
                if isinstance(fighter, Permanent) and thing.types & terms.CREATURE:
                    if fate := impact.fight_of(state, fighter, thing):
                        self.swing = swing(fate, fighter, thing)
                        outcome |= fate
            elif impact.slot == slot:
                damage += impact.burn(spell.x)
        if best is not None:
            self._write_shift(best)
        if thing.zone == terms.SEATS and damage >= max(
            life_of(state, state.players[thing.owner]), 1
        ):
            outcome |= Outcome.KILLS
        self._put(OptionFact.OUTCOME, outcome)

    def _write_combat(self, creature: Permanent) -> None:
        state, source = self.state, self.state.source
        if state.question == questions.ATTACK:
            player = self.hand.player
            absent = None if creature.keywords & terms.VIGILANCE else creature
            self._put(OptionFact.LIFE_AFTER, player.life - self.fights.threat_to(player, absent))
            without = self.race().shift(creature, None)
            relief = i64(0) if absent is None else without.relief
            self._write_shift(Shift(-without.pressure, relief, False))
        elif isinstance(source, Permanent) and state.question == questions.BLOCK_WHOM:
            self._write_fight(self.fights.fate_in_block(source, creature), source, creature)
        elif isinstance(source, Permanent) and creature.types & terms.CREATURE:
            if state.question == questions.ATTACK_WHOM:
                self._write_fight(self.fights.fate_in_attack(source, creature), source, creature)
            elif state.question == questions.ASSIGN:
                self._write_fight(self._fate_in_assigning(source, creature), source, creature)

    def _fate_in_assigning(self, source: Permanent, creature: Permanent) -> i64:
        """One that strikes back assigns a single point, which may be the lethal one."""
        fate = fight(self.state, source, creature)
        if source.status & terms.ATTACKING or not self.state.rules.automaton.strikes_back:
            return fate
        is_needed = lethal_remaining(source, creature) == 1
        return fate | Fate.KILLS if is_needed else fate & ~Fate.KILLS

    def _write_fight(self, fate: i64, one: Permanent, other: Permanent) -> None:
        self._put(OptionFact.OUTCOME, fate)
        self.swing = swing(fate, one, other)

    def _write_library(self, index: i64) -> None:
        state, hand = self.state, self.hand
        if not state.rules.deck.shared or not state.libraries[index].cards:
            return
        top = state.libraries[index].cards[-1]
        back, is_known = top.info.back, knows(state.asked, top)
        put(self.buffer, self.at - 2 * OPTION_HEADER_WIDTH, OPTION_PILE, pile_of(-1, back))
        kinds: i64 = 0
        if back >= LAND_BACK:
            kinds = colours_of(top.card) if is_known else land_in_sleeve(back)
        land = mana.one_of_each(kinds)
        locks = land != 0 and state.step == steps.DRAW
        price, game = self._after_best_call(index, hand.may_play_land and not locks, land)
        self._put(OptionFact.PRICE, price)
        self._write_gains(game, 0)
        if back >= LAND_BACK:
            self._put(OptionFact.SOURCES, as_choice(mana_of_kinds(hand.held_each, kinds)))
            self._put(OptionFact.CLOSER, hand.brought_closer(hand.held_each, hand.held_total, land))
            self._put(
                OptionFact.OPENS_DECK,
                hand.cards.decklists.opened_by(land, hand.held_each, hand.held_total),
            )
        else:
            self._write_castable(top if is_known else None, back, game)

    def _after_best_call(self, library: i64, may_play: bool, land: i64) -> tuple[i64, Goldfish]:
        """The price of the cheapest calls, and the turns after the one that leaves the most."""
        hand = self.hand
        best: Goldfish | None = None
        price: i64 = 0
        if self.state.question == questions.DRAW and not is_main(library):
            for cost in [] if current_drawing(self.state).kind & FREE else calls.COSTS:
                if best is not None and cost.value > price:
                    break
                if calls.colours_reached(cost, 0) & colour_of(library):
                    if is_payable(cost, hand.each, hand.total):
                        game = hand.goldfish(self._paid(cost, 0), may_play, land)
                        if best is None or game.now.spent > best.now.spent:
                            price, best = cost.value, game
        return price, best or hand.goldfish(self._paid(mana.FREE, 0), may_play, land)

    def _write_castable(self, known: GameObject | None, back: i64, game: Goldfish) -> None:
        hand = self.hand
        groups = hand.cards.decklists.groups.get(pile_of(-1, back), _NO_GROUPS)
        if known is not None:
            groups = [CostGroup(known.card.spell.cost.mana, 1)]
        cards: i64 = 0
        now: i64 = 0
        following: i64 = 0
        later: i64 = 0
        lacks_one: i64 = 0
        for group in groups:
            cost = group.cost
            cards += group.listed
            short = lands_short(cost, hand.held_each, hand.held_total)
            if short == 1:
                lacks_one += group.listed
            elif short == 0:
                later += group.listed
                if is_payable(cost, game.now.each, game.now.total):
                    now += group.listed
                if is_payable(cost, game.following.each, game.following.total):
                    following += group.listed
        if cards:
            self._put(OptionFact.CASTS_NOW, 16 * now // cards)
            self._put(OptionFact.CASTS_NEXT, 16 * following // cards)
            self._put(OptionFact.CASTS_LATER, 16 * later // cards)
            self._put(OptionFact.LACKS_ONE, 16 * lacks_one // cards)
