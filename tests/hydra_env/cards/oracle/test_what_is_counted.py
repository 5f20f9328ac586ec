"""Which things "that many", "the chosen cards" and their like mean, and which events count."""

from dataclasses import replace

import pytest

from hydra_env.cards.describe import describe
from hydra_env.cards.oracle.compiler import Unplayable, compile_card
from hydra_env.cards.oracle.printed import Printed
from tests.hydra_env.cards.oracle.cards import NAME, beast, permanent, spell
from tests.scenario import BEAR, DRAKE, OGRE, THEM, WURM, after_casting, duel

HITS = "Whenever this creature deals combat damage to a player, "


def test_that_many_is_what_you_discarded_and_not_the_damage():
    card = beast(
        HITS + "you may discard all the cards in your hand. If you do, draw that many cards."
    )
    game = duel(mine=[card], hand=[BEAR, OGRE, WURM]).attack(NAME, answers=["yes", BEAR, OGRE])
    assert game.hand_sizes() == [3, 0]


def test_that_many_is_what_they_discarded_and_not_the_damage():
    text = HITS + "that player discards all the cards in their hand, then draws that many cards."
    game = duel(mine=[beast(text)], their_hand=[BEAR]).attack(NAME)
    assert (game.hand_sizes(), game.graveyard(THEM)) == ([0, 1], [BEAR])


def test_that_many_is_still_the_damage_after_one_thing_is_sacrificed():
    card = beast(HITS + "sacrifice it and draw that many cards.")
    assert duel(mine=[card]).attack(NAME).hand_sizes() == [2, 0]


def test_a_mode_does_not_count_what_another_mode_did():
    card = spell(
        "Choose one —\n• Destroy target creature.\n"
        "• Each player discards all the cards in their hand, then draws that many cards."
    )
    game = after_casting(card, OGRE, hand=[BEAR], their_hand=[OGRE, WURM])
    assert (game.hand_sizes(), game.graveyard(THEM)) == ([1, 2], [OGRE, WURM])


def test_the_chosen_cards_are_not_the_revealed_hand():
    card = spell(
        "Target opponent reveals their hand. You choose a creature card from it, then choose a"
        " creature card from their graveyard. Exile the chosen cards."
    )
    game = after_casting(card, BEAR, their_hand=[BEAR, OGRE], their_graveyard=[DRAKE])
    assert (game.hand(THEM), set(game.exile(THEM))) == ([OGRE], {BEAR, DRAKE})


def test_their_total_power_is_that_of_the_destroyed_creatures():
    card = spell(
        "Destroy all creatures target opponent controls."
        " Novelty deals damage to that player equal to their total power."
    )
    assert after_casting(card, theirs=[BEAR, OGRE]).life() == [20, 16]


def test_a_planeswalker_that_is_a_creature_is_hit_once():
    card = spell("Novelty deals 1 damage to each creature and each planeswalker.")
    both = Printed("Walker", "{1}", "Creature Planeswalker — Beast", "", "5", "5", loyalty="4")
    assert after_casting(card, theirs=[compile_card(both)]).damage("Walker") == 1


def test_heroic_ignores_a_copy_of_the_spell():
    hero = beast("Whenever you cast a spell that targets this creature, you gain 1 life.")
    copier = permanent("Artifact", "Whenever you cast an instant spell, copy that spell.")
    game = duel(mine=[hero, replace(copier, name="Mirror")], hand=["Giant Growth"])
    game.cast("Giant Growth", NAME)
    assert (game.stats(NAME), game.life()) == ((8, 8), [21, 20])


def test_a_permanent_does_not_see_its_own_card_leave_the_graveyard():
    card = beast(
        "Whenever one or more creature cards leave your graveyard, you gain 1 life.\n"
        "{1}: Return this card from your graveyard to the battlefield tapped."
    )
    game = duel(graveyard=[card, BEAR], hand=["Raise Dead"]).activate(NAME)
    assert game.life() == [20, 20]
    assert game.cast("Raise Dead").life() == [21, 20]


def test_a_land_played_from_another_zone_is_refused():
    text = "Whenever you play a land or cast a spell from anywhere other than your hand, scry 1."
    with pytest.raises(Unplayable, match="a land's zone"):
        beast(text)


def test_an_opponent_chooses_from_your_graveyard():
    card = spell("Return a nonland card of an opponent's choice from your graveyard to your hand.")
    assert after_casting(card, graveyard=[BEAR], their_graveyard=[OGRE]).hand() == [BEAR]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Destroy target Aura attached to a creature.", "attached to a creature"),
        (
            "Return a nonland card of an opponent's choice from your graveyard to your hand.",
            "That player chooses one nonland card in your graveyard",
        ),
    ],
)
def test_the_description_says_which_are_meant(text, words):
    assert words in describe(spell(text))
