"""Ordinary spells in a challenge deck: aim, costs, upkeep, and the options that go with them."""

import pytest

from tests.scenario import BEAR, HYDRA, OGRE, WURM
from tests.scenario.challenge import (
    BLANK,
    BRUTE,
    FANG,
    HEAD,
    LUNGE,
    hero,
    heroes_turn,
    hydra_casts,
    hydras_turn,
)


def test_an_instant_is_cast_when_it_is_revealed():
    game = hydras_turn(library=["Raise the Alarm"])
    assert (game.view(0)["step"], game.stack()) == ("draw", ["Raise the Alarm"])
    assert len(game.resolve().battlefield(HYDRA)) == 5


def test_an_ordinary_creature_is_no_head():
    game = hydra_casts(WURM)
    assert (game.battlefield(HYDRA)[-1], game.next_turn().life()) == (WURM, [17])


@pytest.mark.parametrize(
    ("card", "targets"),
    [
        ("Lightning Bolt", ["player_0", "player_1", BEAR, WURM]),
        ("Murder", [BEAR, WURM]),
        ("Swords to Plowshares", [BEAR, WURM]),
        ("Pacifism", [BEAR, WURM]),
        ("Mind Control", [BEAR, WURM]),
        ("Turn to Frog", [BEAR, WURM]),
        ("Man-o'-War", [BEAR, WURM]),
        ("Mind Rot", ["player_0", "player_1"]),
        ("Giant Growth", [HEAD, OGRE]),
        ("Trollhide", [HEAD, OGRE]),
        ("Time Warp", ["hydra"]),
    ],
)
def test_harm_is_aimed_at_the_heroes_side_and_help_at_its_own(card, targets):
    game = hydras_turn(hero(BEAR), hero(WURM), side=[HEAD, OGRE], library=[card])
    assert set(game.pass_until_asked("target").moves()) == {f"target {name}" for name in targets}
    assert game.asked_of() == (0, "hydra")


def test_an_aura_that_enters_without_being_cast_is_aimed_in_the_same_way():
    game = hydras_turn(hero(BEAR, WURM), library=["Sun Titan"], graveyard=["Pacifism"])
    assert set(game.pass_until_asked("enchant", "yes").moves()) == {
        f"choose {BEAR}",
        f"choose {WURM}",
    }


def test_a_card_without_a_fitting_target_goes_to_the_graveyard():
    game = hydra_casts("Murder", hero("Sacred Wolf"))
    assert (game.battlefield(HYDRA), game.graveyard(HYDRA)) == ([HEAD] * 3, ["Murder"])


def test_a_creature_whose_trigger_has_no_fitting_target_still_enters():
    game = hydra_casts("Flametongue Kavu", side=[HEAD])
    assert game.battlefield(HYDRA) == [HEAD, "Flametongue Kavu"]


def test_a_hero_with_hexproof_cannot_be_aimed_at_but_still_takes_the_heads_damage():
    game = hydra_casts("Lava Axe", hero("Aegis of the Gods"), hero())
    assert game.next_turn().life() == [17, 12]


def test_a_sweeper_hits_its_own_side_too():
    game = hydra_casts("Day of Judgment", hero(BEAR), side=[HEAD], library=[BRUTE])
    assert (game.board(), game.battlefield(HYDRA), game.life()) == ([], [BRUTE], [22])


def test_a_creature_that_it_has_stolen_is_no_head_and_leaves_with_its_owner():
    game = hydra_casts("Mind Control", hero(WURM, life=1), hero(), side=[HEAD])
    assert WURM in game.battlefield(HYDRA)
    assert (game.next_turn().battlefield(HYDRA), game.life()[1]) == ([HEAD], 19)


def test_all_the_heroes_see_what_it_looks_at():
    game = hydras_turn(hero(), hero(), library=["Augury Owl", HEAD, LUNGE, FANG, BEAR])
    game.pass_until_asked("scry")
    assert [card["name"] for card in game.view(1)["challenge"]["known"]] == [HEAD, LUNGE, FANG]
    game.resolve(f"choose {HEAD}", "pass", f"choose {FANG}")
    assert game.library(HYDRA) == [FANG, LUNGE, BEAR, HEAD]


# Costs


def test_x_is_zero():
    assert hydra_casts("Devil's Play").life() == [20]
    assert hydra_casts("Primordial Hydra").graveyard(HYDRA) == ["Primordial Hydra"]


def test_it_pays_each_kicker():
    assert hydra_casts("Burst Lightning").life() == [16]
    assert hydra_casts("Kavu Titan", side=[HEAD]).each_permanent("power", HYDRA) == [0, 5]


@pytest.mark.parametrize(("card", "answers"), [("Mana Leak", []), ("Syncopate", ["number 9"])])
def test_it_pays_to_keep_its_spell(card, answers):
    game = hydras_turn(hero(hand=[card]), library=[LUNGE])
    assert game.cast(card, *answers).life() == [17]


def test_it_pays_for_rhystic_study_for_thalia_and_for_ward():
    seat = hero("Rhystic Study", "Thalia, Guardian of Thraben", "Waterfall Aerialist")
    game = hydra_casts("Murder", seat, answers=["target Waterfall Aerialist"])
    assert (game.hand_sizes(), game.graveyard(0)) == ([0], ["Waterfall Aerialist"])


def test_it_pays_for_leonin_arbiter():
    library = [LUNGE, BLANK, FANG, LUNGE]
    game = hydra_casts(
        "Worldly Tutor", hero("Leonin Arbiter"), library=library, answers=[f"choose {FANG}"]
    )
    assert game.library(HYDRA)[0] == FANG


def test_it_pays_echo_in_its_main_phase():
    game = hydras_turn(library=["Albino Troll"])
    game.play("pass")
    assert (game.view(0)["step"], game.stack()) == ("main", ["Albino Troll"])
    assert "Albino Troll" in game.resolve().next_turn().next_turn().battlefield(HYDRA)


def test_it_sacrifices_what_the_heroes_choose_for_a_cost():
    game = hydra_casts("Bone Splinters", hero(WURM), side=[HEAD, OGRE], answers=[f"choose {OGRE}"])
    assert (game.battlefield(HYDRA), game.board()) == ([HEAD], [])


def test_a_spell_that_costs_a_discard_is_not_cast():
    game = hydra_casts("Wild Guess", library=[LUNGE, HEAD], hydra_cards=2, draw_casts=True)
    assert (game.graveyard(HYDRA), game.library(HYDRA)) == (["Wild Guess", LUNGE], [HEAD])


def test_it_does_not_use_flashback():
    game = hydra_casts("Call of the Herd", side=[HEAD]).next_turn().next_turn()
    assert (len(game.battlefield(HYDRA)), game.graveyard(HYDRA)) == (2, ["Call of the Herd"])


def test_its_own_upkeep_triggers_fire_in_its_main_phase_and_the_heroes_do_not():
    beast = {"name": "Primordial Hydra", "counters": {"+1/+1": 2}}
    game = hydras_turn(hero(beast), side=[HEAD, beast])
    assert (game.view(0)["step"], game.stack()) == ("main", ["Primordial Hydra"])
    assert game.resolve().each_permanent("power", HYDRA) == [0, 4]
    assert game.stats("Primordial Hydra") == (2, 2)
    assert game.next_turn().each_permanent("power", HYDRA) == [0, 4]
    assert game.stats("Primordial Hydra") == (4, 4)


def test_it_has_no_combat_for_a_trigger_to_fire_in():
    game = hydras_turn(side=[HEAD, "Luminarch Aspirant"]).next_turn().next_turn()
    assert game.each_permanent("counters", HYDRA) == [{}, {}]


# Casting instead of drawing


def test_with_draw_casts_it_casts_a_card_for_each_draw_in_order():
    library = [HEAD, LUNGE, BRUTE]
    assert hydra_casts("Divination", library=library).library(HYDRA) == library
    game = hydra_casts("Divination", library=library, draw_casts=True)
    assert game.battlefield(HYDRA) == [HEAD] * 4
    assert game.life() == [16]
    assert game.library(HYDRA) == [BRUTE]


@pytest.mark.parametrize("owner", ["hero", "hydra"])
def test_the_extra_cards_of_its_draw_step_are_cast_in_the_order_revealed(owner):
    font = {"hero": [], "hydra": [], owner: ["Font of Mythos"]}
    side, library = [HEAD, *font["hydra"]], [BRUTE, LUNGE, FANG, BLANK]
    game = hydras_turn(hero(*font["hero"]), side=side, library=library, draw_casts=True).resolve()
    assert game.battlefield(HYDRA)[-2:] == [BRUTE, FANG]
    assert game.life() == [18]
    assert game.library(HYDRA) == [BLANK]


def test_it_casts_in_the_heroes_turn_if_it_would_draw_then():
    game = heroes_turn(hero(hand=["Ancestral Recall"]), library=[HEAD, LUNGE], draw_casts=True)
    assert (game.cast("Ancestral Recall", "target hydra").life(), game.turn) == ([16], 1)


def test_the_heroes_still_draw_with_draw_casts():
    game = heroes_turn(hero(hand=["Divination"]), draw_casts=True).cast("Divination")
    assert game.hand_sizes() == [2]


# The mana die


def die(game):
    return game.seat(HYDRA)["die"], game.seat(HYDRA)["mana"]


def test_the_die_starts_on_one_and_rises_in_each_of_the_hydras_turns():
    game = heroes_turn(mana_die=True)
    assert [die(game)] + [die(game.next_turn()) for _ in range(3)] == [
        (1, 0),
        (2, 2),
        (2, 2),
        (3, 3),
    ]


def test_x_takes_all_of_the_dies_mana_that_is_left():
    game = hydras_turn(library=["Devil's Play"] * 3, hydra_cards=2, mana_die=True)
    assert (game.resolve().life(), die(game)) == ([18], (2, 0))
    assert game.next_turn().next_turn().life() == [18 - 3 - 3]


def test_what_was_free_costs_the_die_nothing():
    game = hydra_casts("Burst Lightning", side=[HEAD, "Rod of Ruin"], mana_die=True)
    assert (game.life(), die(game)) == ([15], (2, 2))


def test_a_clone_has_its_own_die():
    game = heroes_turn(mana_die=True)
    assert (die(game.clone().next_turn()), die(game)) == ((2, 2), (1, 0))


# Recycling


def test_each_life_gain_recycles_the_top_card_of_its_graveyard_whatever_the_amount():
    piles = {"graveyard": [LUNGE, BEAR, HEAD], "library": [BLANK]}
    assert hydra_casts("Pelakka Wurm", **piles).library(HYDRA) == [BLANK]
    game = hydra_casts("Pelakka Wurm", side=[HEAD, "Soul Warden"], recycle=True, **piles)
    assert (game.library(HYDRA), game.graveyard(HYDRA)) == ([BLANK, HEAD, BEAR], [LUNGE])


def test_a_lifelink_blocker_recycles_and_the_heroes_life_gain_does_not():
    seat = hero("Soul Warden", hand=[BEAR])
    game = heroes_turn(seat, side=[BRUTE, "Vampire Nighthawk"], graveyard=[LUNGE], recycle=True)
    assert game.cast(BEAR).graveyard(HYDRA) == [LUNGE]
    game.pass_until_asked("attack")
    for move in ("attack Soul Warden", f"choose {BRUTE}", "pass", "pass", "pass"):
        game.play(move)
    assert (game.library(HYDRA), game.damage(BEAR)) == ([LUNGE], 0)


def test_recycling_an_empty_graveyard_does_nothing():
    assert hydra_casts("Cathedral Sanctifier", recycle=True).seat(HYDRA)["size"] == 0
