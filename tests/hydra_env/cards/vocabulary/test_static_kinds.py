"""Every kind of static ability is played by the engine, is described, and has traits."""

import pytest

from hydra_env.cards import terms
from hydra_env.cards.describe import describe
from hydra_env.cards.features import features
from hydra_env.cards.model import Counter
from hydra_env.cards.structure import traits
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import replacements as instead
from hydra_env.cards.vocabulary import rule_changes as r
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary import statics as st
from hydra_env.cards.vocabulary.abilities import activated, when_enters
from hydra_env.cards.vocabulary.amounts import that_much, times
from hydra_env.cards.vocabulary.casting import anywhere
from hydra_env.cards.vocabulary.changes import gets
from hydra_env.cards.vocabulary.kinds import artifact, creature, instant, sorcery
from tests.scenario import BEAR, BOLT, DRAKE, ME, OGRE, THEM, WURM, player, setup, tapped

EXAMPLE = "Example"
CRIER = creature("Crier", "0", "Human", 1, 1, when_enters(e.gain_life(1)))
IDOL = artifact("Idol", "0", activated("1", e.gain_life(1)))
PROBES = [
    instant("Heal", "0", e.gain_life(1)),
    instant("Think", "0", e.draw()),
    instant("Slay", "0", e.destroy(s.creatures)),
    instant("Deny", "0", e.counter(s.spells.named(BOLT))),
    instant("Ward", "0", e.prevent(3, s.players)),
    instant("Seek", "0", e.search(s.cards, e.to_hand(s.affected))),
    instant("Yield", "0", e.lose()),
]
LIBRARY = [DRAKE] * 9


def position(*lines):
    """I have a 2/2 with these lines, and one Mountain."""
    hand = [BOLT, BEAR, CRIER, "Forest", "Island", "Seaside Citadel", *PROBES]
    source = creature(EXAMPLE, "0", "Golem", 2, 2, *lines)
    me = player(source, IDOL, lands="R", hand=hand, graveyard=["Swamp"], library=LIBRARY)
    them = player(OGRE, hand=[BOLT], lands="R", library=LIBRARY)
    return setup(me, them, seed=0).answering_anything()


def can_cast(card):
    return lambda game: card in game.castable()


def after_casting(card, look, *answers):
    return lambda game: look(game.cast(card, *answers))


def blockers(game):
    return game.legal_blockers(EXAMPLE)


def attackers(game):
    return game.legal_attackers()


def their_attackers(game):
    return game.next_turn().legal_attackers()


def their_targets(game):
    return game.legal_targets(BOLT, by=THEM)


def can_activate(game):
    return game.can("activate Idol")


def life(game):
    return game.life()


def hand_size(game):
    return game.hand_sizes()[0]


def kept_hand(game):
    return hand_size(game.next_turn())


def crier(game):
    return game.cast("Crier").permanent("Crier")


def can_stay_home(game):
    return game.pass_until_asked("attack").can("pass")


def their_block(game):
    return "pass" in game.declare_attackers(EXAMPLE).pass_until("declare blockers").moves()


# Each kind's example, and a question whose answer it changes if it is on the battlefield.
EXAMPLES = {
    terms.CHANGES: (st.static(s.this, gets(1, 1)), lambda game: game.stats(EXAMPLE)),
    terms.COSTS_MORE: (st.costs_more(s.spells, 1), can_cast(BOLT)),
    terms.EXTRA_LANDS: (st.extra_lands(), lambda game: game.seat()["land_drops"]),
    terms.NO_HAND_LIMIT: (st.no_maximum_hand_size, kept_hand),
    terms.HAND_LIMIT: (st.larger_hand(2), kept_hand),
    terms.UNBLOCKABLE_BY: (st.unblockable_by(s.creatures), blockers),
    terms.PROTECTION_FROM: (st.protection_from(s.creatures), blockers),
    terms.ATTACKS_ONLY: (st.attacks_only_if_defender_has(s.artifacts), attackers),
    terms.ENTERS_TAPPED: (st.enters_tapped(s.creatures), crier),
    terms.ENTERS_WITH: (st.enters_with(1, Counter.PLUS, who=s.creatures), crier),
    terms.PLAYER_HEXPROOF: (st.you_have_hexproof, their_targets),
    terms.ATTACK_TAX: (st.attackers_pay(2), their_attackers),
    terms.SEARCH_TAX: (st.searchers_pay(2, s.players), after_casting("Seek", hand_size)),
    terms.AIMED_DISCOUNT: (st.costs_less_if_aimed(s.spells, 1, s.creatures), None),
    terms.STARTING_LIFE: (st.extra_starting_life(2), None),
    terms.STARTING_HAND: (st.extra_starting_cards(2), None),
    terms.OPENING_HAND: (r.begins_in_play, None),
    terms.AS_ENTERS: (instead.as_enters(e.gain_life(1)), None),
    terms.COSTS_PER_TARGET: (r.costs_per_target("1"), None),
    terms.ENTERS_UNTAPPED: (
        instead.enters_untapped(s.lands),
        lambda game: game.play_land("Seaside Citadel").tapped(),
    ),
    terms.REPLACES_DAMAGE: (instead.damage_becomes(1), after_casting(BOLT, life, THEM)),
    terms.REPLACES_MOVE: (
        instead.goes_instead(s.creatures, terms.EXILE),
        after_casting(BOLT, lambda game: game.exile(), OGRE),
    ),
    terms.REPLACES_NUMBER: (
        instead.number_becomes(s.you, terms.GAINS_LIFE, times(2, that_much)),
        after_casting("Heal", life),
    ),
    terms.REPLACES_DRAW: (instead.instead_of_drawing(s.you), after_casting("Think", hand_size)),
    terms.REPLACES_DESTRUCTION: (
        instead.instead_of_destruction(s.this),
        after_casting("Slay", lambda game: game.board()),
    ),
    terms.UNPREVENTABLE: (
        instead.unpreventable(),
        lambda game: game.cast("Ward").cast(BOLT, THEM).life(),
    ),
    terms.MAY_PLAY: (
        r.may_play(s.lands.in_graveyard.yours),
        lambda game: game.can("play Swamp from graveyard"),
    ),
    terms.HAS_FLASH: (
        r.has_flash(s.spells),
        lambda game: game.put_on_stack("Heal").can("cast Crier", by=ME),
    ),
    terms.CANT_PLAY: (r.cant_play(s.spells), can_cast(BOLT)),
    terms.CANT_BE_COUNTERED: (
        r.cant_be_countered(s.spells),
        lambda game: game.put_on_stack(BOLT, THEM).cast("Deny").life(),
    ),
    terms.PAYS_WITH: (
        r.pays_with("improvise", s.spells),
        lambda game: game.play_land("Forest").cast(BOLT, THEM).can(f"cast {BEAR}"),
    ),
    terms.ABILITIES_COST_MORE: (r.abilities_cost_more(s.artifacts, 1), can_activate),
    terms.ABILITIES_FORBIDDEN: (r.abilities_forbidden(s.artifacts), can_activate),
    terms.MORE_MANA: (r.more_mana(s.lands, "G"), can_cast(BEAR)),
    terms.UNTARGETABLE_BY: (r.untargetable_by(s.cards), their_targets),
    terms.CANT_BLOCK_THESE: (r.cant_block(s.creatures, s.this), blockers),
    terms.MUST_BLOCK_THESE: (r.must_block(s.creatures, s.this), their_block),
    terms.LEAST_BLOCKERS: (r.needs_blockers(3), blockers),
    terms.CANT_ATTACK_THESE: (r.cant_attack(s.creatures, s.you), their_attackers),
    terms.MUST_ATTACK_THESE: (r.must_attack(s.this, s.opponents), can_stay_home),
    terms.TOXIC: (r.toxic(10), lambda game: game.attack(EXAMPLE).is_over),
    terms.FORBIDS: (r.forbids("lose", s.you), after_casting("Yield", lambda game: game.is_over)),
    terms.SHOWS_CARDS: (
        r.shows_cards(s.top_card_of(s.you), s.you),
        lambda game: game.cast("Heal").known_library(ME),
    ),
    terms.UNTAPS_IN_EVERY_TURN: (
        r.untaps_in_every_turn(s.lands.yours),
        lambda game: game.cast(BOLT, THEM).next_turn().tapped(),
    ),
    terms.TRIGGERS_AGAIN: (r.triggers_again(s.creatures), after_casting("Crier", life)),
}
NO_KINDS = terms.ALTERS_ENTRY
EVERY_KIND = [1 << bit for bit in range(terms.MANA_VARIES.bit_length() - 1) if 1 << bit != NO_KINDS]


def carrier(kind):
    return creature(EXAMPLE, "0", "Golem", 2, 2, EXAMPLES[kind][0])


def test_every_kind_has_an_example():
    assert (
        sorted(example.kind for example, _ in EXAMPLES.values()) == EVERY_KIND == sorted(EXAMPLES)
    )


def test_each_has_words_and_traits_of_its_own():
    cards = [*map(carrier, EXAMPLES)]
    assert len({*map(describe, cards)}) == len({frozenset(traits(each)) for each in cards})
    assert len({*map(describe, cards)}) == len(features(cards))


@pytest.mark.parametrize(
    "kind", [kind for kind, (_, ask) in EXAMPLES.items() if ask], ids=int.bit_length
)
def test_the_engine_plays_it(kind):
    example, ask = EXAMPLES[kind]
    assert ask(position(example)) != ask(position())


def test_the_engine_plays_those_that_work_as_their_card_is_cast():
    def game(*lines):
        zap = sorcery("Zap", "1R", e.damage(1, s.targets(s.creatures)), *lines)
        me = player(tapped(BEAR), hand=[zap, carrier(terms.AS_ENTERS)], lands="RR")
        return setup(me, player(WURM)).answering_anything()

    assert game().cast(EXAMPLE).life() == [21, 20]
    costly = game(anywhere(EXAMPLES[terms.COSTS_PER_TARGET][0]))
    moves = ("cast Zap", f"target {WURM}")
    assert BEAR in game().offered_after(*moves)
    assert BEAR not in costly.offered_after(*moves)
