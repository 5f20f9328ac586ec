"""Compiled cards in which a source, a count, a qualifier or a counter is easy to get wrong."""

import pytest

from hydra_env.cards.describe import describe
from hydra_env.cards.oracle.compiler import Unplayable
from tests.hydra_env.cards.oracle.cards import NAME, beast, spell
from tests.scenario import BEAR, DRAKE, OGRE, after_casting, duel


def test_a_payment_with_if_you_cant_is_no_choice():
    card = spell("You get {E}{E}. Pay {E}{E}. If you can't, you lose 5 life.")
    assert after_casting(card).life() == [20, 20]
    assert after_casting(spell("Pay {E}{E}. If you can't, you lose 5 life.")).life() == [15, 20]


def test_damage_instead_has_the_same_source():
    card = beast(
        "Lifelink\nWhenever you cast a spell, Novelty deals 1 damage to each opponent. If you"
        " control a creature, it deals 3 damage to each opponent instead."
    )
    assert duel(mine=[card], hand=[BEAR]).cast(BEAR).life() == [23, 17]


def test_that_many_counts_only_those_described():
    card = spell(
        "Each player exiles a card from their graveyard. When one or more nonland cards are exiled"
        " this way, you gain that much life."
    )
    assert after_casting(card, graveyard=[BEAR], their_graveyard=["Forest"]).life() == [21, 20]


def test_a_clause_after_creatures_is_not_about_a_creature_type_before_them():
    card = beast("This creature can't be blocked except by Ogres and/or creatures with flying.")
    game = duel(mine=[card], theirs=[OGRE, DRAKE, BEAR])
    assert sorted(game.legal_blockers(NAME)) == sorted([OGRE, DRAKE])


def test_equipment_is_not_taken_to_be_equipped():
    with pytest.raises(Unplayable):
        spell("Each equipped creature and Equipment you control gains hexproof until end of turn.")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Whenever a noncreature source you control deals damage, draw a card.", "source you"),
        ("Whenever you discard a land card, draw a card.", "discard a land card, draw"),
    ],
)
def test_the_english_names_no_zone_where_any_will_do(text, words):
    assert words in describe(beast(text))


def test_what_each_player_discarded_is_not_counted_for_all_together():
    with pytest.raises(Unplayable):
        spell(
            "Each player may discard up to two cards. Novelty deals damage to each player equal to"
            " the number of cards they discarded this way."
        )


@pytest.mark.parametrize(
    ("text", "keywords"),
    [
        ("Target creature loses all abilities. Put a flying counter on it.", {"flying"}),
        ("Put a flying counter on target creature. It loses all abilities.", set()),
    ],
)
def test_a_keyword_counter_outlasts_only_an_earlier_loss_of_abilities(text, keywords):
    assert after_casting(spell(text), mine=[BEAR]).keywords(BEAR) == keywords
