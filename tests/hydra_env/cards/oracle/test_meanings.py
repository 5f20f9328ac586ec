"""Compiled cards in play, where their wording is easy to get wrong."""

import pytest

from tests.hydra_env.cards.oracle.cards import NAME, beast, permanent, spell
from tests.scenario import BEAR, DRAKE, FILLER, OGRE, THEM, WURM, duel


def cast(card, *answers, hand=(), **zones):
    return duel(hand=[card, *hand], **zones).cast(NAME, *answers)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (
            "When Novelty enters the battlefield, draw a card.",
            "When this creature enters, draw a card.",
        ),
        (
            "Whenever a land enters the battlefield under your control, you gain 1 life.",
            "Landfall — Whenever a land you control enters, you gain 1 life.",
        ),
        ("{t}: novelty deals 1 damage to target creature or player.", None),
        ("Novelty can\u2019t block.", "This creature can't block."),
        ("flying; first strike", "Flying\nFirst strike"),
    ],
)
def test_older_and_looser_wording_means_the_same(old, new):
    usual = new or "{T}: This creature deals 1 damage to any target."
    assert beast(old.replace("novelty", NAME)) == beast(usual)


@pytest.mark.parametrize(("hand", "answers", "after"), [([], [], []), ([OGRE], ["yes"], [FILLER])])
def test_if_you_do_needs_the_card_to_discard(hand, answers, after):
    card = beast("When this creature enters, you may discard a card. If you do, draw a card.")
    assert cast(card, *answers, hand=hand).hand() == after


def test_if_you_do_needs_the_creature_still_there_to_sacrifice():
    card = beast("When this creature enters, you may sacrifice it. If you do, you gain 5 life.")
    assert cast(card, "yes").life() == [25, 20]
    game = duel(hand=[card], their_hand=["Shock"]).put_on_stack(NAME).resolve_top()
    assert game.cast("Shock", NAME, "yes", by=THEM).life() == [20, 20]


def test_life_that_is_not_there_cannot_be_paid():
    card = beast("When this creature enters, sacrifice it unless you pay 3 life.")
    assert cast(card, life=2).graveyard() == [NAME]
    assert cast(card, "yes", life=4).life() == [1, 20]


def test_an_intervening_if_is_asked_again_on_resolution():
    card = beast("When this creature enters, if you control an Ogre, you gain 5 life.")
    game = duel(hand=[card], mine=[OGRE], their_hand=["Shock"]).put_on_stack(NAME).resolve_top()
    assert game.cast("Shock", OGRE, by=THEM).life() == [20, 20]
    assert cast(card, mine=[OGRE]).life() == [25, 20]


def test_it_follows_a_card_onto_the_battlefield():
    text = "Return target Ogre card from your graveyard to the battlefield. It gets +1/+1."
    assert cast(spell(text), graveyard=[OGRE]).stats(OGRE) == (3, 3)


def test_its_power_is_the_last_known_in_play():
    card = spell("Exile target creature. You gain life equal to its power.")
    assert cast(card, theirs=[BEAR, "Glorious Anthem"]).life() == [23, 20]


def test_a_negative_power_counts_as_zero():
    card = beast(
        "{1}: Target Ogre gets +X/+X until end of turn, where X is Novelty's power.", power="-1"
    )
    assert duel(mine=[card, OGRE]).activate(NAME).stats(OGRE) == (2, 2)


def test_the_source_of_damage_is_not_what_it_means():
    card = beast("Whenever another creature enters, this creature deals 2 damage to it.")
    assert duel(mine=[card], hand=[OGRE]).cast(OGRE).graveyard() == [OGRE]


def test_that_creature_is_the_other_party():
    text = "Whenever equipped creature becomes blocked by a creature, destroy that creature."
    sword = {"name": permanent("Artifact — Equipment", text), "attached_to": BEAR}
    game = duel(mine=[BEAR, sword], theirs=[WURM])
    game.declare_attackers(BEAR).declare_blockers((WURM, BEAR)).resolve()
    assert (game.graveyard(), game.graveyard(THEM)) == ([], [WURM])


def test_a_bare_verb_after_another_player_is_yours():
    assert cast(spell("Target opponent loses 1 life, then draw a card.")).hand() == [FILLER]
    assert cast(spell("Target opponent loses 1 life, then draws a card.")).hand() == []


def test_the_payer_is_the_controller_of_what_targets_it():
    text = "When Novelty becomes the target of a spell, counter it unless its controller pays {9}."
    game = duel(mine=[beast(text)], their_hand=["Shock"], their_lands="R").cast(
        "Shock", NAME, by=THEM
    )
    assert game.graveyard() == []


def test_one_or_both_has_a_third_mode():
    card = spell("Choose one or both —\n• Draw a card.\n• You gain 2 life.")
    game = cast(card, "mode 3")
    assert (game.hand(), game.life()) == ([FILLER], [22, 20])


def test_instead_keeps_the_target():
    card = spell(
        "Novelty deals 1 damage to any target. If you control an Ogre, it deals 3 damage instead."
    )
    assert cast(card, THEM).life() == [20, 19]
    assert cast(card, THEM, mine=[OGRE]).life() == [20, 17]


def test_stars_follow_the_text():
    card = beast(
        "Novelty's power is equal to the number of Ogres you control.", power="*", toughness="5"
    )
    assert duel(mine=[card, OGRE, OGRE]).stats(NAME) == (2, 5)


def test_an_aura_is_in_the_graveyard_once_its_creature_has_died():
    text = "Enchant creature\nWhen enchanted creature dies, return this card to its owner's hand."
    aura = {"name": permanent("Enchantment — Aura", text), "attached_to": BEAR}
    assert duel(mine=[BEAR, aura], hand=["Shock"]).cast("Shock", BEAR).hand() == [NAME]


def test_an_aura_cannot_enchant_what_comes_back_with_it():
    card = spell("Return all permanent cards from your graveyard to the battlefield.")
    assert sorted(cast(card, graveyard=[BEAR, "Pacifism"]).graveyard()) == [NAME, "Pacifism"]


def test_two_mays_are_asked_apart():
    assert cast(spell("You may draw a card, and you may gain 2 life."), "no", "yes").life()[0] == 22


def test_nobody_may_mill_more_than_there_is():
    assert cast(spell("You may mill thirteen cards.")).graveyard() == [NAME]
    assert len(cast(spell("You may mill twelve cards."), "yes").graveyard()) == 13


def test_becoming_an_artifact_creature_replaces_creature_types():
    card = spell("Target artifact becomes a 3/3 Golem artifact creature until end of turn.")
    assert cast(card, mine=["Ornithopter"]).permanent("Ornithopter")["subtypes"] == ["Golem"]


def test_this_or_another_still_means_this_once_it_has_lost_its_type():
    card = beast("Whenever this creature or another Beast dies, you gain 2 life.")
    frog = spell("Target creature becomes a Frog with base power and toughness 0/0 this turn.")
    assert cast(frog, mine=[card]).life() == [22, 20]


@pytest.mark.parametrize("whose", ["", " you control"])
def test_this_or_another_still_means_this_once_it_is_no_creature(whose):
    text = f"Whenever this creature or another creature{whose} dies, you gain 2 life."
    ruin = spell("Target creature becomes an enchantment. Destroy all enchantments.")
    assert cast(ruin, mine=[beast(text)]).life() == [22, 20]


@pytest.mark.parametrize(
    ("destroyed", "left"),
    [("creatures", []), ("enchantments", [BEAR, BEAR]), ("creatures and enchantments", [BEAR])],
)
def test_an_aura_that_has_outlasted_its_creature_has_nothing_to_copy(destroyed, left):
    text = "At the beginning of your end step, create a token that's a copy of enchanted creature."
    aura = permanent("Enchantment — Aura", f"Enchant creature\n{text}")
    ruin = spell(f"Destroy all {destroyed}.", name="Ruin")
    game = cast(aura, mine=[BEAR], hand=[ruin]).pass_until(lambda view: view["stack"])
    assert game.cast("Ruin").board() == left


def test_devoid():
    assert beast("Devoid", "{R}").colours == 0


# Keywords that stand for other words


def test_surveil():
    game = cast(spell("Surveil 2."), OGRE, "pass", library=[OGRE, DRAKE])
    assert (game.graveyard(), game.library(0)[0]) == ([OGRE, NAME], DRAKE)


@pytest.mark.parametrize(
    ("top", "answers", "size", "hand"), [("Forest", [], 2, ["Forest"]), (OGRE, ["no"], 3, [])]
)
def test_explore(top, answers, size, hand):
    game = cast(beast("When this creature enters, it explores."), *answers, library=[top])
    assert (game.stats(NAME), game.hand()) == ((size, size), hand)


@pytest.mark.parametrize(("discard", "size"), [("Forest", 2), (FILLER, 3)])
def test_connive(discard, size):
    game = cast(beast("When this creature enters, it connives."), discard, hand=["Forest"])
    assert (game.stats(NAME), game.graveyard()) == ((size, size), [discard])


def test_amass_makes_one_army_and_then_grows_it():
    game = duel(hand=[spell("Amass Orcs 2.")] * 2).cast(NAME).cast(NAME)
    assert game.stats("Orc Army") == (4, 4)


def test_adapt_works_once():
    game = duel(mine=[beast("{1}: Adapt 2.")]).activate(NAME).activate(NAME)
    assert game.stats(NAME) == (4, 4)


def test_fabricate_gives_servos_if_declined_or_if_it_has_left():
    card = beast("Fabricate 2")
    assert cast(card, "yes").stats(NAME) == (4, 4)
    assert cast(card, "no").battlefield(0).count("Servo") == 2
    game = (
        duel(hand=[card], their_hand=["Shock"])
        .put_on_stack(NAME)
        .resolve_top()
        .cast("Shock", NAME, by=THEM)
    )
    assert game.battlefield(0).count("Servo") == 2


def test_living_weapon():
    card = permanent(
        "Artifact — Equipment", "Living weapon\nEquipped creature gets +3/+1.\nEquip {1}"
    )
    assert cast(card).stats("Phyrexian Germ") == (3, 1)


def test_bushido_afflict_annihilator_and_battle_cry():
    card = beast("Bushido 2\nAfflict 3\nAnnihilator 1\nBattle cry")
    game = duel(mine=[card, BEAR], theirs=[WURM], their_lands="G").answering_anything()
    game.declare_attackers(NAME, BEAR).resolve("Forest").declare_blockers((WURM, NAME)).resolve()
    assert (game.stats(NAME), game.stats(BEAR)) == ((4, 4), (3, 2))
    assert (game.life(), game.graveyard(THEM)) == ([20, 17], ["Forest"])


def test_afterlife_and_soulshift():
    game = duel(
        mine=[beast("Afterlife 2\nSoulshift 3")], hand=["Shock"], graveyard=["Chapel Geist"]
    )
    game.answering_anything().cast("Shock", NAME, "yes")
    assert (game.battlefield(0).count("Spirit"), game.hand()) == (2, ["Chapel Geist"])


def test_extort():
    assert duel(mine=[beast("Extort")], hand=[OGRE]).cast(OGRE, "yes").life() == [21, 19]


def test_outlast_and_support():
    game = duel(
        mine=[beast("Outlast {1}\nWhen this creature dies, support 2."), BEAR], hand=["Murder"]
    )
    assert game.activate(NAME).stats(NAME) == (3, 3)
    assert game.cast("Murder", NAME, BEAR).stats(BEAR) == (3, 3)


def test_treasure_food_and_clues():
    game = cast(
        spell("Create a Treasure token, create a Food token, then investigate."), lands="WWWW"
    )
    game.activate("Food").activate("Treasure", "colour R").activate("Clue")
    assert (game.life(), game.hand(), game.battlefield(0)) == ([23, 20], [FILLER], ["Plains"] * 4)
