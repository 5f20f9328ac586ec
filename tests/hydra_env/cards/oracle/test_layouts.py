"""Cards with several faces, sections or versions, in play."""

from dataclasses import replace

import pytest

from hydra_env.cards.oracle.compiler import compile_card
from hydra_env.cards.oracle.printed import Printed
from tests.hydra_env.cards.oracle.cards import NAME, beast, permanent, spell
from tests.scenario import BEAR, FILLER, OGRE, THEM, WURM, duel

GAIN, DRAW = "You gain 3 life.", "Draw a card."


def two_faced(layout, front, back):
    """The faces are called Up and Down."""
    return compile_card(
        Printed("Up // Down", *front, layout=layout), [Printed("Down", *back, layout=layout)]
    )


def creature(text="", cost="{1}", size="2"):
    return cost, "Creature — Beast", text, size, size


def my_next_turn(game, *answers):
    return game.next_turn().next_turn(*answers)


def test_a_planeswalker_uses_one_ability_a_turn_and_only_with_the_loyalty():
    text = "+1: You gain 3 life.\n\u22123: Draw a card."
    walker = compile_card(Printed("Kip", "{1}", "Legendary Planeswalker — Kip", text, loyalty="2"))
    game = duel(hand=[walker]).cast("Kip").activate("Kip")
    assert (game.life(), game.can("activate Kip")) == ([23, 20], False)
    assert my_next_turn(game).activate("Kip", "mode 2").graveyard() == ["Kip"]


def test_a_saga_goes_after_its_last_chapter():
    saga = permanent("Enchantment — Saga", f"I, II — {GAIN}\nIII — You gain 10 life.")
    game = my_next_turn(duel(hand=[saga]).cast(NAME))
    assert (game.life(), game.board()) == ([26, 20], [NAME])
    game.next_turn().pass_until("main", active=0)
    assert game.board() == [NAME]
    assert (game.resolve().life(), game.graveyard()) == ([36, 20], [NAME])


def test_reading_ahead_skips_chapters():
    saga = permanent("Enchantment — Saga", f"Read ahead\nI — {DRAW}\nII — {GAIN}")
    game = duel(hand=[saga]).cast(NAME, "mode 2")
    assert (game.life(), game.hand(), game.graveyard()) == ([23, 20], [], [NAME])


def test_a_saga_that_returns_transformed_stays():
    text = "I — Exile this Saga, then return it to the battlefield transformed under your control."
    card = two_faced("transform", ("{1}", "Enchantment — Saga", text), creature(cost=""))
    assert duel(hand=[card]).cast("Up").board() == ["Down"]


def test_a_leveler_has_only_its_present_level():
    card = beast("Level up {1}\nLEVEL 1-1\n3/3\nFlying\nLEVEL 2+\n5/5\nTrample")
    game = duel(mine=[card]).activate(NAME)
    assert (game.stats(NAME), game.keywords(NAME)) == ((3, 3), {"flying"})
    assert (game.activate(NAME).stats(NAME), game.keywords(NAME)) == ((5, 5), {"trample"})


def test_a_class_gains_its_levels_in_order():
    text = "{1}: Level 2\nCreatures you control get +1/+1.\n{1}: Level 3\n"
    card = permanent("Enchantment — Class", f"{text}When this Class becomes level 3, {GAIN}")
    game = duel(mine=[card, BEAR])
    assert game.stats(BEAR) == (2, 2)
    assert (game.activate(NAME).stats(BEAR), game.life()) == ((3, 3), [20, 20])
    assert (game.activate(NAME).life(), game.can(f"activate {NAME}")) == ([23, 20], False)


@pytest.mark.parametrize(("others", "is_solved"), [([], False), ([BEAR], True)])
def test_a_case_is_solved_in_its_end_step(others, is_solved):
    text = f"To solve — You control a creature.\nSolved — {{1}}: {GAIN}"
    game = duel(mine=[permanent("Enchantment — Case", text), *others])
    assert not game.can(f"activate {NAME}")
    assert my_next_turn(game).can(f"activate {NAME}") == is_solved


def test_a_spacecraft_becomes_a_creature_with_enough_charge():
    card = beast("Station\n4+ | Flying", power="5", toughness="5", line="Artifact — Spacecraft")
    game = duel(mine=[card, BEAR, OGRE]).activate(NAME, BEAR)
    assert game.keywords(NAME) == set()
    assert (game.activate(NAME).stats(NAME), game.keywords(NAME)) == ((5, 5), {"flying"})


def test_only_the_chosen_anchor_word_counts():
    text = "As this enchantment enters, choose Sun or Moon.\n• Sun — Creatures get +1/+0.\n"
    card = permanent("Enchantment", text + "• Moon — Creatures get +0/+1.")
    assert duel(hand=[card], mine=[BEAR]).cast(NAME, "mode 2").stats(BEAR) == (2, 3)


def test_an_adventurer_is_cast_from_exile_only_as_itself():
    card = two_faced("adventure", creature(), ("{1}", "Instant — Adventure", GAIN))
    game = duel(hand=[card]).cast("Down")
    assert (game.life(), game.exile(), len(game.castable())) == ([23, 20], ["Up"], 1)
    assert game.cast(*game.castable()).board() == ["Up"]


def test_an_omen_is_shuffled_away():
    card = two_faced("adventure", creature(), ("{1}", "Sorcery — Omen", GAIN))
    assert "Up" in duel(hand=[card]).cast("Down").library()


def test_fused_halves_have_their_own_targets():
    card = two_faced(
        "split",
        ("{W}", "Instant", "Tap target creature.\nFuse"),
        ("{B}", "Instant", "Destroy target creature.\nFuse"),
    )
    game = duel(hand=[card], theirs=[BEAR, OGRE])
    assert len(game.castable()) == 3
    game.cast("Up // Down with fuse", BEAR, OGRE)
    assert (game.is_tapped(BEAR), game.graveyard(THEM)) == (True, [OGRE])


def test_aftermath_is_cast_only_from_the_graveyard():
    card = two_faced("split", ("{1}", "Instant", GAIN), ("{1}", "Sorcery", f"Aftermath\n{DRAW}"))
    game = duel(hand=[card])
    assert game.castable() == {"Up"}
    assert (game.cast("Up").cast("Down from graveyard").hand(), game.exile()) == (
        [FILLER],
        ["Up // Down"],
    )


def test_a_modal_card_is_played_as_its_land():
    card = two_faced("modal_dfc", ("{1}", "Sorcery", GAIN), ("", "Land", "{T}: Add {G}."))
    game = duel(hand=[card, BEAR], lands="G").play_land("Down").cast(BEAR)
    assert sorted(game.tapped()) == ["Down", "Forest"]


def test_disturb_casts_the_back_face():
    card = two_faced("transform", creature("Disturb {2}"), creature("Flying", "", "4"))
    assert duel(graveyard=[card]).cast("Down from graveyard").stats("Down") == (4, 4)


def test_a_flipped_card_stays_flipped():
    text = "Whenever you gain life, flip this creature."
    card = two_faced("flip", creature(text), creature(text, "", "4"))
    game = duel(mine=[card], hand=[spell(GAIN)] * 2).cast(NAME).cast(NAME)
    assert game.board() == ["Down"]


def test_a_flip_card_does_not_transform_and_its_copy_flips_by_itself():
    card = two_faced("flip", creature("{1}: Flip this creature."), creature("", "", "4"))
    clone = beast("You may have this creature enter as a copy of any creature on the battlefield.")
    turning = compile_card(Printed("Mist", "{1}", "Instant", "Transform all Beasts."))
    game = duel(mine=[card], hand=[turning, clone]).cast("Mist").activate("Up").cast(NAME, "Down")
    assert game.board() == ["Down", "Up"]
    assert game.activate("Up").board() == ["Down", "Down"]


def test_nothing_follows_from_a_transformation_that_another_trigger_has_already_made():
    text = "Whenever you draw a card, you may transform this creature. If you do, you gain 1 life."
    card = two_faced("transform", creature(text), creature(cost=""))
    game = duel(mine=[card], hand=[spell("Draw two cards.")]).cast(NAME, "yes", "yes")
    assert (game.board(), game.life()) == (["Down"], [21, 20])


def test_craft_takes_a_card_from_the_graveyard():
    card = two_faced("transform", ("{1}", "Artifact", "Craft with creature {1}"), creature(cost=""))
    game = duel(mine=[card], graveyard=[BEAR]).activate("Up")
    assert (game.board(), game.exile()) == (["Down"], [BEAR])


def test_a_prototype_keeps_its_size():
    card = beast("Prototype {G} — 1/1", "{7}", "7", "7")
    game = duel(hand=[card], lands="G")
    assert game.cast(*game.castable()).stats(NAME) == (1, 1)


def test_overload_hits_each():
    card = spell("Destroy target creature you don't control.\nOverload {2}")
    game = duel(hand=[card], mine=[WURM], theirs=[BEAR, OGRE]).cast(f"{NAME} with overload")
    assert (game.board(), game.board(THEM)) == ([WURM], [])


def test_cleave_drops_the_bracketed_words():
    game = duel(hand=[spell("Destroy target [attacking] creature.\nCleave {2}")], theirs=[BEAR])
    assert game.castable() == {f"{NAME} with cleave"}


def test_awaken_also_animates_a_land():
    game = duel(hand=[spell("Tap target creature.\nAwaken 3—{0}")], theirs=[BEAR], lands="G")
    assert game.cast(f"{NAME} with awaken").stats("Forest") == (3, 3)


def test_a_bestowed_aura_becomes_a_creature():
    card = beast("Bestow {2}\nEnchanted creature gets +1/+1.", line="Enchantment Creature — Nymph")
    game = duel(hand=[card, "Doom Blade"], mine=[BEAR]).cast(f"{NAME} with bestow")
    assert game.stats(BEAR) == (3, 3)
    assert game.cast("Doom Blade").stats(NAME) == (2, 2)


@pytest.mark.parametrize(
    "text",
    [
        f"Choose one —\n• {GAIN}\n• {DRAW}\nEntwine {{2}}",
        f"Escalate {{2}}\nChoose one or both —\n• {GAIN}\n• {DRAW}",
        f"Spree\n+ {{1}} — {GAIN}\n+ {{1}} — {DRAW}",
    ],
)
def test_both_modes_cost_more(text):
    game = duel(hand=[spell(text)], lands="GGG").cast(NAME, "mode 3")
    assert (game.life(), game.hand(), game.untapped()) == ([23, 20], [FILLER], [])
    assert len(duel(hand=[spell(text)], lands="GG").offered_after(f"cast {NAME}")) == 2


def test_a_kicked_spells_target_is_needed_only_if_it_is_kicked():
    card = spell(f"Kicker {{1}}\n{GAIN} If this spell was kicked, destroy target creature.")
    assert duel(hand=[card]).cast(NAME).life() == [23, 20]
    assert duel(hand=[card], theirs=[BEAR]).cast(NAME, "mode 2").graveyard(THEM) == [BEAR]


def test_a_curse_enchants_a_player():
    text = "Enchant player\nCreatures enchanted player controls get -1/-1."
    game = duel(hand=[permanent("Enchantment — Aura Curse", text)], mine=[OGRE], theirs=[BEAR])
    assert (game.cast(NAME, "player_1").stats(BEAR), game.stats(OGRE)) == ((1, 1), (2, 2))


def test_a_world_gives_way_to_a_newer_one():
    old = compile_card(Printed("Old", "{1}", "World Enchantment", ""))
    game = duel(mine=[old], hand=[permanent("World Enchantment", "")])
    assert game.cast(NAME).board() == [NAME]


def test_a_legendary_sorcery_needs_a_legend():
    card = compile_card(Printed("Feat", "{1}", "Legendary Sorcery", GAIN))
    legend = beast("", line="Legendary Creature — Beast")
    assert [duel(hand=[card], mine=[each]).can("cast Feat") for each in (BEAR, legend)] == [0, 1]


def test_a_kicker_buys_the_second_mode():
    text = "Kicker {1}\nChoose one. If this spell was kicked, choose both instead."
    text += f"\n• {GAIN}\n• {DRAW}"
    assert len(duel(hand=[spell(text)], lands="G").offered_after(f"cast {NAME}")) == 2
    game = duel(hand=[spell(text)], lands="GG").cast(NAME, "mode 3")
    assert (game.life(), game.hand(), game.untapped()) == ([23, 20], [FILLER], [])


def test_a_borrowed_adventurer_waits_for_whoever_cast_its_adventure():
    card = two_faced("adventure", creature(), ("{1}", "Instant — Adventure", GAIN))
    theft = spell("Exile the top card of target opponent's library. You may cast it this turn.")
    game = duel(hand=[theft], their_library=[card]).cast(NAME).cast("Down from exile")
    assert game.castable() == {"Up from exile"}
    assert game.clone().next_turn().castable() == {FILLER}
    assert game.next_turn().next_turn().cast("Up from exile").board() == ["Up"]


def test_an_adventurer_in_a_graveyard_is_no_instant_card():
    card = two_faced("adventure", creature(), ("{1}", "Instant — Adventure", GAIN))
    text = "Each instant card in your graveyard has flashback."
    text += " The flashback cost is equal to that card's mana cost."
    game = duel(mine=[permanent("Artifact", text)], graveyard=[card, "Shock"])
    assert game.castable() == {"Shock from graveyard"}


def artifact(text):
    return replace(permanent("Artifact", text), name="Engine")


COPIER = artifact("{0}: Create a token that's a copy of target enchantment or creature.")


def test_a_token_copy_of_a_back_face_can_turn_to_the_front():
    card = two_faced(
        "transform",
        creature("{1}: Transform this creature."),
        creature("{1}: Transform this creature.", ""),
    )
    game = duel(mine=[card, COPIER]).activate("Up").activate("Engine")
    assert game.activate("Down").activate("Down").board() == ["Up", "Engine", "Up"]


def test_a_flipped_permanent_is_copied_unflipped():
    card = two_faced("flip", creature("{1}: Flip this creature."), creature(cost=""))
    game = duel(
        mine=[card, COPIER],
        hand=[
            beast("You may have this creature enter as a copy of any creature on the battlefield.")
        ],
    )
    game.activate("Up").activate("Engine").cast(NAME, "Down")
    assert game.board() == ["Down", "Engine", "Up", "Up"]
    assert game.activate("Up").activate("Up").board() == ["Down", "Engine", "Down", "Down"]


def test_a_flip_card_does_not_transform():
    card = two_faced("flip", creature("{1}: Flip this creature."), creature(cost=""))
    game = duel(mine=[card, artifact("{0}: Transform all Beasts.")])
    assert game.activate("Engine").board() == ["Up", "Engine"]


def test_flipping_is_not_transforming():
    card = two_faced("flip", creature("{1}: Flip this creature."), creature(cost=""))
    aura = permanent("Enchantment — Aura", "Enchant creature\nEnchanted creature can't transform.")
    lord = permanent("Enchantment", "Transformed permanents you control have flying.", name="Lord")
    game = duel(mine=[card, lord], hand=[aura]).cast(NAME).activate("Up")
    assert game.creature("Down") == "2/2"


def test_a_copy_of_a_bestowed_aura_is_a_creature():
    card = beast("Bestow {2}\nEnchanted creature gets +1/+1.", line="Enchantment Creature — Nymph")
    game = (
        duel(hand=[card], mine=[BEAR, COPIER]).cast(f"{NAME} with bestow").activate("Engine", NAME)
    )
    assert (game.stats(BEAR), game.each_permanent("power")[-1]) == ((3, 3), 2)


def test_an_aura_that_returns_as_a_creature_needs_nothing_to_enchant():
    text = (
        "Enchant creature\nWhen enchanted creature dies, return this card to the battlefield"
        " transformed under your control."
    )
    card = two_faced("transform", ("{1}", "Enchantment — Aura", text), creature(cost=""))
    game = duel(theirs=[BEAR], hand=[card, spell("Destroy target creature.")])
    assert game.cast("Up").cast(NAME).board() == ["Down"]


def test_a_creature_that_returns_as_an_aura_enchants_something():
    text = "When this creature dies, return it to the battlefield transformed under your control."
    back = ("", "Enchantment — Aura", "Enchant creature\nEnchanted creature gets +1/+1.")
    card = two_faced("transform", creature(text), back)
    game = duel(mine=[card, BEAR], hand=[spell("Destroy target creature.")])
    assert game.cast(NAME, "Up").stats(BEAR) == (3, 3)
