"""Which things "that many", "the chosen cards" and their like mean, and which events count."""

from dataclasses import replace

import pytest

from hydra_env.cards.describe import describe
from hydra_env.cards.oracle.compiler import Unplayable, compile_card
from hydra_env.cards.oracle.printed import Printed
from tests.hydra_env.cards.oracle.cards import NAME, beast, permanent, spell
from tests.scenario import BEAR, BOLT, DRAKE, OGRE, THEM, WURM, after_casting, duel, player, setup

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


@pytest.mark.parametrize(
    ("number", "gain"),
    [
        ("the total life lost by your opponents this turn", 3),
        ("the number of opponents who lost life this turn", 1),
        ("the number of opponents who were dealt damage this turn", 1),
        ("the number of opponents who didn't attack this turn", 1),
        ("the amount of life you lost this turn", 0),
    ],
)
def test_what_befell_a_player_still_counts_once_they_have_left(number, gain):
    card = spell(f"You gain life equal to {number}.")
    game = setup(player(hand=[BOLT, card], lands="RR"), player(), player(life=3))
    assert game.cast(BOLT, "player_2").cast(NAME).life()[0] == 20 + gain


def test_a_creature_that_attacks_twice_is_one_creature_attacked_with():
    card = beast(
        "Vigilance\n{1}: You gain 1 life for each creature you attacked with this turn. After this"
        " main phase, there is an additional combat phase followed by an additional main phase."
    )
    game = duel(mine=[card]).attack(NAME).activate(NAME).attack(NAME).activate(NAME)
    assert game.life() == [22, 16]


@pytest.mark.parametrize(
    ("then", "left"),
    [
        ("Destroy each creature with total power and toughness 1 or less.", []),
        ("Destroy each creature with the least power.", []),
        ("Double its power until end of turn.", [-2]),
        ("It gets +X/+0 until end of turn, where X is its power.", [-1]),
    ],
)
def test_a_negative_power_counts_except_as_a_result(then, left):
    card = spell(f"Target creature gets -3/-0 until end of turn. {then}")
    game = after_casting(card, BEAR, mine=[BEAR], theirs=["Wall of Frost"], lands="W")
    assert (game.each_permanent("power")[:-1], game.board(THEM)) == (left, ["Wall of Frost"])


def test_a_blocker_that_died_knows_what_it_blocked():
    card = beast("When this creature dies, destroy all creatures blocking or blocked by it.")
    game = duel(mine=[WURM, OGRE], theirs=[card]).attack(WURM, OGRE, blocks=[(NAME, WURM)])
    assert game.board() == [OGRE]


def test_an_attacker_that_died_knows_the_planeswalker_that_it_attacked():
    card = beast(
        "Whenever this creature attacks, it deals 1 damage to the player or planeswalker it's"
        " attacking."
    )
    walker = compile_card(Printed("Sage", "{1}", "Planeswalker — Jace", "", loyalty="3"))
    game = duel(mine=[card], theirs=[walker], hand=[BOLT]).declare_attackers((NAME, "Sage"))
    assert game.cast(BOLT, NAME).permanent("Sage")["counters"] == {"loyalty": 2}


def test_an_aura_that_has_phased_out_is_not_counted():
    card = beast(
        "This creature gets +2/+2 for each Aura attached to it.\n{1}: Target Aura phases out."
    )
    aura = replace(permanent("Enchantment — Aura", "Enchant creature"), name="Halo")
    game = duel(mine=[card, {"name": aura, "attached_to": NAME}]).activate(NAME)
    assert game.stats(NAME) == (2, 2)


def test_a_spell_that_targets_one_thing_twice_has_no_single_target():
    twice = spell("Tap target creature. Untap target creature.")
    card = beast("{1}: Counter target spell with a single target.")
    game = duel(mine=[replace(card, name="Censor")], hand=[twice, BOLT])
    assert not game.put_on_stack(NAME).can("activate Censor")
    assert game.put_on_stack(BOLT, THEM).can("activate Censor")


def test_a_sacrificed_creature_has_stopped_counting_the_spell_in_your_hand():
    text = "Novelty's power and toughness are each equal to the number of cards in your hand."
    card = spell(
        "As an additional cost to cast this spell, sacrifice a creature.\n"
        "You gain life equal to the sacrificed creature's power."
    )
    mine = [replace(beast(text, power="*", toughness="*"), name="Sage")]
    assert after_casting(card, mine=mine, hand=[BEAR, OGRE]).life() == [22, 20]


@pytest.mark.parametrize("where", ["this creature", "a creature you control"])
def test_a_counter_that_cannot_be_put_pays_no_cost(where):
    card = beast(f"Put a -1/-1 counter on {where}: You gain 1 life.")
    ban = permanent("Enchantment", "Creatures you control can't have -1/-1 counters put on them.")
    assert duel(mine=[card]).can(f"activate {NAME}")
    assert not duel(mine=[card, ban]).can(f"activate {NAME}")


def test_x_is_not_counted_again_when_its_damage_has_changed_a_power():
    card = beast(
        "Lifelink\nThis creature gets +3/+3 as long as you have 21 or more life.\n"
        "{1}: This creature deals X damage to each opponent and you gain X life, where X is the"
        " number of creatures you control with power 2 or less."
    )
    assert duel(mine=[card]).activate(NAME).life() == [22, 19]
