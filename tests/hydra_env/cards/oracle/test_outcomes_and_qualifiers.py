"""What counts as done, how far a "may" or a qualifier reaches, and whose amount is meant."""

import pytest

from hydra_env.cards.describe import describe
from tests.hydra_env.cards.oracle.cards import NAME, beast, permanent, spell
from tests.scenario import BEAR, DRAKE, FILLER, ME, OGRE, THEM, WURM, duel


def test_surveilling_is_done_even_if_every_card_stays():
    card = beast("When this creature enters, surveil 1. When you do, you gain 4 life.")
    game = duel(hand=[card]).cast(NAME, "pass")
    assert (game.graveyard(), game.life()) == ([], [24, 20])


def test_its_means_the_card_that_was_discarded_this_way():
    text = (
        "Discard a card. When you discard a card this way, you gain life equal to its mana value."
    )
    game = duel(mine=[beast(f"{{1}}: {text}")], hand=[WURM]).activate(NAME)
    assert game.life() == [26, 20]


def test_a_second_pick_does_not_need_the_first():
    card = spell(
        "Reveal the top two cards of your library. You may put a creature card from among them"
        " onto the battlefield with a flying counter on it. You may put a creature card from among"
        " them into your hand. Put the rest into your graveyard."
    )
    game = duel(hand=[card], library=[WURM, OGRE]).cast(NAME, "no", "yes", WURM)
    assert (game.hand(), game.graveyard()) == ([WURM], [OGRE, NAME])


@pytest.mark.parametrize(("creature", "targets"), [(BEAR, {BEAR, OGRE}), (DRAKE, {OGRE})])
def test_a_colour_after_spell_or_permanent_is_asked_of_both(creature, targets):
    card = spell("Return target spell or permanent that's red or green to its owner's hand.")
    game = duel(hand=[card, creature], theirs=[OGRE, DRAKE]).put_on_stack(creature)
    assert game.legal_targets(NAME) == targets


def test_a_face_down_permanent_is_seen_to_turn_face_up():
    watcher = permanent(
        "Enchantment", "Whenever a face-down permanent you control is turned face up, draw a card."
    )
    game = duel(mine=[watcher], hand=[beast("Morph {1}")]).do(f"cast {NAME} with morph")
    assert game.activate("Face-down creature").hand() == [FILLER]


def test_several_targets_each_mill_half_of_their_own_library():
    card = spell("Two target players each mill half their library, rounded down.")
    game = duel(hand=[card], their_library=[BEAR] * 8).cast(NAME, ME, THEM)
    assert (len(game.library()), len(game.library(THEM))) == (6, 10)


def test_a_draw_that_cannot_happen_cannot_be_replaced():
    ban = permanent("Enchantment", "Players can't draw cards.")
    game = duel(mine=[ban], graveyard=[beast("Dredge 2")], hand=[spell("Draw a card.")])
    assert game.cast(NAME).hand() == []


def test_a_creature_that_attacks_twice_is_one_that_attacked():
    again = "Untap all creatures. After this main phase, there is an additional combat phase"
    tally = beast("{1}: You gain 1 life for each creature that attacked this turn.")
    game = duel(mine=[BEAR, tally], hand=[spell(f"{again} followed by an additional main phase.")])
    game.attack(BEAR).pass_until("second main").cast(NAME).attack(BEAR)
    assert game.activate(NAME).life() == [21, 16]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("If a card would be put into your graveyard from anywhere, exile it instead.", "any zone"),
        ("Sneak {1}", "enters tapped and attacking"),
        ("Dredge 2", "In your graveyard, if you would draw"),
        ("Players can't draw cards.", "A player can't draw"),
        ("Bestow {2}\nEnchanted creature has flying.", "\nEnchanted creature has flying"),
        ("{1}: You may choose new targets for target spell.", "You may choose"),
        (
            "Whenever a source deals damage to Novelty, that source's controller mills a card.",
            "that source's controller",
        ),
    ],
)
def test_the_description_says_where_and_what(text, words):
    assert words in "\n" + describe(beast(text, line="Enchantment Creature — Beast"))


def test_creatures_that_are_not_paid_for_are_sacrificed_together():
    mourner = beast("Whenever this creature or another creature dies, you gain 1 life.")
    wave = spell("For each creature, its controller sacrifices it unless they pay 5 life.")
    game = duel(mine=[mourner, BEAR, OGRE], hand=[wave], life=1).cast(NAME)
    assert (game.board(), game.life()) == ([], [4, 20])


def test_a_counter_for_each_thing_is_one_event():
    scales = permanent(
        "Enchantment",
        "If one or more +1/+1 counters would be put on a creature you control, that many plus one"
        " +1/+1 counters are put on it instead.",
    )
    card = spell("For each card in your graveyard, put a +1/+1 counter on each creature.")
    game = duel(mine=[scales, BEAR], hand=[card], graveyard=[OGRE, WURM]).cast(NAME)
    assert game.stats(BEAR) == (5, 5)
