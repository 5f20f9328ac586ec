"""Every kind of effect is played by the engine, is described, and has traits."""

from dataclasses import replace

import pytest

from hydra_env.cards import terms
from hydra_env.cards.describe import describe_mode
from hydra_env.cards.features import FEATURE_NAMES, features
from hydra_env.cards.model import NO_COST, Way
from hydra_env.cards.model import EffectKind as Kind
from hydra_env.cards.pool.tokens import GOBLIN
from hydra_env.cards.structure import traits
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import ability_of, activated, whenever
from hydra_env.cards.vocabulary.amounts import your_turn
from hydra_env.cards.vocabulary.changes import gets
from hydra_env.cards.vocabulary.effects.definition import DEFINITIONS, at_strength
from hydra_env.cards.vocabulary.facts import noted
from hydra_env.cards.vocabulary.kinds import emblem, equipment, sorcery
from hydra_env.cards.vocabulary.statics import static
from tests.scenario import BEAR, BOLT, DRAKE, OGRE, WURM, player, setup, tapped
from tests.scenario.challenge import hydras_turn

MINE = s.selector(s.creatures.named(BEAR))
THEIRS = s.selector(s.creatures.named(OGRE))

# An instruction that has the kind in it, and that makes a difference in the position of `play`.
EXAMPLES = {
    Kind.DAMAGE: e.damage(1, THEIRS),
    Kind.FIGHT: e.fight(MINE, THEIRS),
    Kind.DESTROY: e.destroy(THEIRS),
    Kind.SACRIFICE: e.sacrifice(MINE),
    Kind.MOVE: e.exile(THEIRS),
    Kind.COUNTER: e.counter(s.spells.named(BOLT)),
    Kind.TAP: e.tap(MINE),
    Kind.UNTAP: e.untap(THEIRS),
    Kind.FREEZE: e.freeze(THEIRS),
    Kind.REGENERATE: e.all_of(e.regenerate(MINE), e.destroy(MINE)),
    Kind.PREVENT: e.all_of(e.prevent(1, MINE), e.damage(2, MINE)),
    Kind.FOG: e.fog,
    Kind.CHANGE: e.pump(MINE, 1, 1),
    Kind.PROTECT: e.protect(MINE),
    Kind.PUT_COUNTERS: e.put_counters(1, MINE),
    Kind.ATTACH: e.attach(MINE),
    Kind.CREATE: e.create(GOBLIN),
    Kind.GAIN_LIFE: e.gain_life(1),
    Kind.LOSE_LIFE: e.lose_life(1),
    Kind.DRAW: e.draw(),
    Kind.DISCARD: e.discard_hand(),
    Kind.MILL: e.mill(1),
    Kind.LOOK: e.look(1),
    Kind.REVEAL: e.reveal_hand(s.you),
    Kind.SEARCH: e.search(s.cards, e.to_hand(s.affected)),
    Kind.SHUFFLE: e.all_of(e.look(1), e.shuffle()),
    Kind.ARRANGE: e.all_of(e.look(1), e.arrange(s.affected, bottom=True)),
    Kind.CHOOSE: e.all_of(e.choose(THEIRS), e.destroy(s.affected)),
    Kind.ADD_MANA: e.add_mana("G"),
    Kind.EXTRA_LAND: e.extra_land(),
    Kind.EXTRA_TURN: e.extra_turn(),
    Kind.ALL: e.all_of(e.draw(), e.gain_life(1)),
    Kind.IF: e.if_(your_turn, e.draw()),
    Kind.MAY: replace(e.may(e.draw()), otherwise=(e.gain_life(1),)),
    Kind.PAY: e.unless_pays(s.you, "9", e.draw()),
    Kind.LATER: e.at_next_end_step(MINE, e.exile(s.affected)),
    Kind.EXCHANGE: e.exchange_control(s.selector(s.creatures)),
    Kind.FOR_EACH: e.for_each(s.players, e.gain_life(1, s.that)),
    Kind.MILL_UNTIL: e.mill_until(s.creatures),
    Kind.CAST_TOP: e.cast_top,
    Kind.FORBID_CASTING: e.forbid_casting(s.opponents),
    Kind.WATCH: e.until_your_next_turn(s.you, whenever(s.you, terms.END_STEP_BEGINS, e.draw())),
    Kind.ANTE: e.ante(),
    Kind.CLAIM: e.all_of(e.ante(s.opponents), e.claim_from_ante(s.selector(s.cards.in_ante))),
    Kind.DRAW_GAME: e.draw_the_game,
    Kind.SUBGAME: e.subgame,
    Kind.KEEP: e.all_of(e.keep(THEIRS), e.destroy(s.affected)),
    Kind.NOTE: e.all_of(e.note("toll", 2), e.gain_life(noted("toll"))),
    Kind.REMEMBER: e.all_of(e.remember(THEIRS), e.destroy(s.remembered())),
    Kind.ANNOUNCE: e.all_of(
        e.watch(whenever(s.you, terms.PERFORMS, e.draw(), name="bow")), e.announce("bow")
    ),
    Kind.NAME: e.all_of(e.choose_quality("colour"), e.gain_life(noted("colour"))),
    Kind.ONE_OF: e.one_of(e.draw(), e.gain_life(1)),
    Kind.REPEAT: e.repeat(2, e.draw()),
    Kind.REFLEX: e.when_you_do(ability_of((e.draw(),))),
    Kind.EMBLEM: e.get_emblem(emblem("Banner", static(s.creatures, gets(1, 1)))),
    Kind.CAST: e.may_cast(s.cards.named(WURM).in_hand, Way("free", cost=NO_COST)),
    Kind.COPY: e.copy_spell(s.spells.named(BOLT), new_targets=False),
    Kind.RETARGET: e.retarget(s.spells.named(BOLT), to=s.you),
    Kind.BECOME_COPY: e.become_copy(MINE, THEIRS),
    Kind.TURN_OVER: e.turn_face_down(THEIRS),
    Kind.ROLL: e.all_of(e.roll(6), e.gain_life(noted("roll"))),
    Kind.DIG: e.dig(s.lands, exile=True),
    Kind.COPY_COUNTERS: e.all_of(e.put_counters(1, THEIRS), e.copy_counters(THEIRS, MINE)),
    Kind.UNATTACH: e.all_of(e.attach(MINE), e.unattach()),
    Kind.LEAVE_COMBAT: e.remove_from_combat(MINE),
    Kind.PHASE_OUT: e.all_of(e.phase_out(THEIRS), e.destroy(THEIRS)),
    Kind.RESELECT: e.reselect(MINE),
    Kind.WIN: e.win(),
    Kind.LOSE: e.lose(),
}

every_kind = pytest.mark.parametrize("kind", Kind, ids=lambda kind: kind.name)


def effect_of(kind):
    """The effect of this kind in its example."""
    example = EXAMPLES[kind]
    return next(each for each in (example, *example.then) if each.kind is kind)


def without(kind):
    """What is left of its example without the effect of this kind."""
    example = EXAMPLES[kind]
    rest = () if example.kind is kind else example.then
    return e.all_of(*(each for each in rest if each.kind is not kind))


def spell(instruction):
    return sorcery("Example", "0", instruction)


def mode_of(instruction):
    return spell(instruction).spell.modes[0]


def play(instruction, kind=None):
    """What the players see after the instruction, and at the start of the next turn."""
    if kind is Kind.CAST_TOP:
        return hydras_turn(library=[spell(instruction), WURM]).resolve().view(0)
    source = equipment("Example", "0", activated("0", instruction))
    if kind is Kind.RESELECT:
        game = setup(player(BEAR, source), player(), player())
        game.declare_attackers((BEAR, "player_1"))
        return game.activate("Example", *["player_2"] * (instruction == EXAMPLES[kind])).view(0)
    library = [DRAKE, WURM, *["Forest"] * 9]
    me = player(BEAR, source, hand=[BOLT, WURM], lands="R", library=library)
    game = setup(me, player(tapped(OGRE), library=library), seed=0).answering_anything()
    if kind is Kind.LEAVE_COMBAT:
        game.declare_attackers(BEAR)
    game.put_on_stack(BOLT, "player_1").play("activate Example")
    game.resolve(*[f"cast {WURM} for free"] * (instruction == EXAMPLES[Kind.CAST]))
    views = [game.view(0), game.view(1)]
    if kind is Kind.FOG:
        game.attack(BEAR)
    return [*views, game.end_turn().view(0)]


def test_an_instruction_that_does_nothing_makes_no_difference():
    assert play(e.gain_life(0)) == play(e.all_of())


@every_kind
def test_the_engine_plays_it(kind):
    assert play(EXAMPLES[kind], kind) != play(without(kind), kind)


@every_kind
def test_it_has_words_of_its_own(kind):
    words = describe_mode(mode_of(effect_of(kind)))
    assert any(map(str.isalpha, words))
    others = [effect_of(other) for other in EXAMPLES if other is not kind]
    assert words not in map(describe_mode, map(mode_of, others))


@every_kind
def test_it_fills_the_columns_that_its_definition_names(kind):
    effect, named = effect_of(kind), DEFINITIONS[kind].features
    values = named(effect, effect.what) if callable(named) else at_strength(effect, *named)
    columns = {name.replace("role:", "spell:") for name, value in values if value}
    row = features([spell(EXAMPLES[kind])])[0]
    assert columns <= {name for name, value in zip(FEATURE_NAMES, row, strict=True) if value}


@every_kind
def test_it_has_traits_of_its_own(kind):
    assert f"Effect {kind.name}" in traits(effect_of(kind))
