"""Every measure is worked out and described, and every scope selects and is named."""

import pytest

from hydra_env.cards import terms
from hydra_env.cards.describe import describe
from hydra_env.cards.english.abilities import Writer
from hydra_env.cards.model import Amount, Counter, Measure, Scope, Selector
from hydra_env.cards.vocabulary import amounts as n
from hydra_env.cards.vocabulary import arithmetic as m
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import facts as f
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import equip, whenever
from hydra_env.cards.vocabulary.kinds import creature, emblem, equipment, sorcery
from hydra_env.core import steps
from tests.scenario import BEAR, DRAKE, HUMAN, OGRE, THEM, WURM, player, setup

MINE, THEIRS = s.creatures.named(WURM), s.creatures.named(OGRE)
CLERIC = creature("Cleric", "WW", "Cleric", 1, 1)

# What the spell does before it measures, in the position of `measured`.
PRELUDE = e.all_of(
    e.put_counters(2, MINE),
    e.put_counters(1, THEIRS, Counter.MINUS),
    e.put_counters(3, MINE, Counter.CHARGE),
    e.put_counters(4, MINE, "OIL"),
    e.attach_to(s.artifacts, s.selector(MINE)),
    e.destroy(s.creatures.named(BEAR)),
    e.note("toll", 5),
    e.get_emblem(emblem("Crown")),
    e.damage(1, MINE),
    e.damage(2, s.opponents),
)
# Each measure's example and its value.
AMOUNTS = {
    Measure.ONE: (Amount(3), 3),
    Measure.X: (n.X, 0),
    Measure.THAT_MUCH: (n.that_much, 2),
    Measure.CREATURES_DIED: (n.morbid.amount, 1),
    Measure.KICKED: (n.kicked.amount, 0),
    Measure.COUNT: (n.count(s.creatures), 3),
    Measure.POWER: (n.power_of(MINE), 8),
    Measure.TOUGHNESS: (n.toughness_of(MINE), 6),
    Measure.MANA_VALUE: (n.mana_value_of(THEIRS), 3),
    Measure.PLUS_COUNTERS: (f.counters_on(MINE, Counter.PLUS), 2),
    Measure.CHARGE_COUNTERS: (f.counters_on(MINE, Counter.CHARGE), 3),
    Measure.MINUS_COUNTERS: (f.counters_on(THEIRS, Counter.MINUS), 1),
    Measure.COUNTERS: (f.counters_on(MINE), 9),
    Measure.LIFE: (n.life_of(s.opponents), 18),
    Measure.DAMAGE_TAKEN: (n.opponent_was_damaged.amount, 2),
    Measure.IS_ACTIVE: (n.your_turn.amount, 1),
    Measure.ATTACKERS: (n.attackers_declared(), 0),
    Measure.COLOURS: (Amount(1, Measure.COLOURS, s.selector(MINE)), 1),
    Measure.AURAS: (n.auras_on(MINE), 0),
    Measure.EQUIPMENT: (n.equipment_on(MINE), 1),
    Measure.CARD_TYPES: (n.card_types_among(s.permanents), 3),
    Measure.BASIC_LAND_TYPES: (n.basic_land_types_among(s.lands), 2),
    Measure.SUM: (m.difference(n.power_of(MINE), 3), 5),
    Measure.PRODUCT: (m.product_of(n.power_of(MINE), n.count(s.lands)), 24),
    Measure.QUOTIENT: (m.part_of(n.count(s.lands), up=True), 2),
    Measure.MAXIMUM: (m.larger_of(2, n.count(s.lands)), 3),
    Measure.HOLDS: (m.one_if(n.your_turn), 1),
    Measure.OVER: (m.over(s.creatures, n.power_of(s.candidate)), 10),
    Measure.NOTE: (f.noted("toll"), 5),
    Measure.HAPPENED: (f.happened(s.creatures, terms.DIES), 1),
    Measure.HAPPENED_TOTAL: (f.happened(s.opponents, terms.LOSES_LIFE, total=True), 2),
    Measure.HAPPENED_LAST_TURN: (f.happened(s.creatures, terms.DIES, last_turn=True), 0),
    Measure.HAPPENED_THIS_COMBAT: (f.in_this_combat(f.happened(s.creatures, terms.ATTACKS)), 0),
    Measure.SHARES: (f.sharing(s.creatures, "controller", MINE), 2),
    Measure.DIFFERENT: (f.different("name", s.lands), 2),
    Measure.DEVOTION: (f.mana_symbols("WG"), 4),
    Measure.PARTY: (f.party, 1),
    Measure.LIBRARY_SIZE: (f.library_size(), 4),
    Measure.STARTING_LIFE: (f.starting_life(), 20),
    Measure.DAMAGE_MARKED: (f.damage_on(MINE), 1),
    Measure.STEP: (f.during(steps.MAIN).amount, steps.MAIN),
    Measure.TURN: (f.turn_number, 1),
    Measure.IS_COMMANDER: (f.commanders_among(s.creatures), 0),
    Measure.COMMANDER_CASTS: (f.commander_casts, 0),
    Measure.HAS_ABILITY: (f.having_ability("equip", s.permanents), 1),
    Measure.HAS_EMBLEM: (f.emblems_named("Crown"), 1),
    Measure.IN_ZONE: (f.still_in(terms.BATTLEFIELD, s.lands), 3),
    Measure.PENDING: (f.pending_triggers, 0),
    Measure.SHARE: (f.share, 0),
    Measure.COLOUR_SET: (f.colours_among(s.creatures.yours), terms.WHITE | terms.GREEN),
}


def measuring(amount):
    return sorcery("Gauge", "0", PRELUDE, e.gain_life(amount))


@pytest.mark.parametrize("measure", Measure, ids=lambda measure: measure.name)
def test_the_engine_works_out_a_measure(measure):
    amount, value = AMOUNTS[measure]
    assert amount.measure is measure
    permanents = (WURM, BEAR, CLERIC, equipment("Staff", "0", equip("1")))
    me = player(*permanents, lands="RRG", hand=[measuring(amount)], library=[DRAKE] * 4)
    game = setup(me, player(OGRE)).cast("Gauge")
    assert game.life()[0] == 20 + value


def test_each_measure_has_words_of_its_own():
    assert len({describe(measuring(amount)) for amount, _ in AMOUNTS.values()}) == len(Measure)


AIM = s.target(THEIRS)
# What comes first, each scope's example, and what it selects when the Scout is blocked by the Ogre.
SELECTIONS = {
    Scope.THIS: ((), s.this, "Scout"),
    Scope.YOU: ((), s.you, "player_0"),
    Scope.TARGET: ((), AIM, OGRE),
    Scope.EARLIER_TARGET: ((e.tap(AIM),), s.it, OGRE),
    Scope.EACH: ((), s.selector(MINE), WURM),
    Scope.HOST: ((e.attach_to(s.artifacts, s.selector(MINE)),), s.host_of(s.artifacts), WURM),
    Scope.THAT: ((), s.that, "Scout"),
    Scope.THE_OTHER: ((), s.the_other, OGRE),
    Scope.AFFECTED: ((e.choose(MINE),), s.affected, WURM),
    Scope.REST: ((e.keep(s.creatures.yours), e.choose_among(MINE)), s.the_rest, "Scout"),
    Scope.EXILED: ((e.exile(MINE),), s.exiled_with_this, WURM),
    Scope.CONTROLLER: ((), s.controller_of(THEIRS), THEM),
    Scope.OWNER: ((), s.owner_of(THEIRS), THEM),
    Scope.DEFENDER: ((), s.defender_of(s.this), THEM),
    Scope.ACTIVE: ((), s.active_player, "player_0"),
    Scope.CARD: ((e.exile(s.this),), s.card_of(s.this), "Scout"),
    Scope.OTHER_OPPONENTS: ((), s.opponents_but(s.you), THEM),
    Scope.KEPT: ((e.keeping(2, e.choose(MINE)), e.choose(THEIRS)), s.kept(2), WURM),
    Scope.REMEMBERED: ((e.remember(THEIRS, "foe"),), s.remembered("foe"), OGRE),
    Scope.BOTH: ((), s.both(MINE, s.creatures.named(HUMAN)), WURM),
    Scope.ATTACHMENTS: ((e.attach_to(s.artifacts, s.this),), s.attached_to(s.this), "Staff"),
    Scope.IN_COMBAT_WITH: ((), s.in_combat_with(s.this), OGRE),
    Scope.ATTACKED: ((), s.attacked_by(s.this), THEM),
    Scope.TARGETS_OF: ((e.tap(AIM),), s.targets_of(s.abilities), OGRE),
    Scope.SOURCE_OF: ((), s.source_of(s.abilities), "Scout"),
    Scope.SOURCES: ((), s.only(s.sources, s.cards.named(OGRE)), OGRE),
    Scope.TOP: ((), s.top_card_of(s.you), DRAKE),
    Scope.ORIGINAL_YOU: ((), s.original_you, "player_0"),
    Scope.CANDIDATE: ((), s.selector(s.creatures.where(f.is_among(THEIRS))), OGRE),
}


def scout(scope):
    """It gains 1 life if the scope selects just the expected thing, whichever kind that is."""
    first, what, name = SELECTIONS[scope]
    seat = {"player_0": s.players.yours, THEM: s.opponents}.get(name)
    expected = n.count(s.only(s.affected, seat or s.cards.named(name)))
    is_right = m.all_hold(m.equals(expected, 1), m.equals(n.count(s.affected), 1))
    effects = (*first, e.keep(what), e.if_(is_right, e.gain_life(1)))
    return creature("Scout", "0", "Scout", 1, 9, whenever(s.this, terms.BLOCKED_BY, *effects))


@pytest.mark.parametrize("scope", Scope, ids=lambda scope: scope.name)
def test_the_engine_selects_by_a_scope(scope):
    staff = equipment("Staff", "0")
    me = player(scout(scope), WURM, staff, library=[DRAKE, BEAR])
    game = setup(me, player(OGRE)).declare_attackers("Scout").declare_blockers((OGRE, "Scout"))
    assert game.resolve().life()[0] == 21


def test_each_scope_has_words_of_its_own():
    writer = Writer()
    assert len({writer.name(Selector(scope, slot=1)) for scope in Scope}) == len(Scope)
