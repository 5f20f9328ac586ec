"""Attacking and growing Heads, and what ordinary cards can do to the Hydra."""

import pytest

from tests.scenario import BEAR, COURSER, HYDRA, OGRE, WURM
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


def test_a_creature_attacks_a_head_and_nothing_else():
    game = heroes_turn(hero(BEAR), hero(), side=[HEAD, BRUTE, OGRE])
    game.pass_until_asked("attack")
    game.play(f"attack {BEAR}")
    assert set(game.moves()) == {f"choose {HEAD}", f"choose {BRUTE}"}


def test_without_a_head_there_is_nothing_to_attack():
    assert set(heroes_turn(hero("Juggernaut"), side=[OGRE]).pass_until_asked("attack").moves()) == {
        "pass"
    }


def test_each_attacker_has_its_own_head_and_damage_wears_off():
    game = heroes_turn(hero(BEAR, COURSER), side=[HEAD, BRUTE])
    game.attack((BEAR, HEAD), (COURSER, BRUTE))
    assert game.each_permanent("damage", HYDRA) == [2, 3]
    assert game.end_turn().each_permanent("damage", HYDRA) == [0, 0]


def test_two_heads_of_one_name_can_be_told_apart_once_one_is_attacked():
    game = heroes_turn(hero(BEAR, OGRE)).attack((BEAR, HEAD), (OGRE, f"{HEAD} #2"))
    assert game.each_permanent("damage", HYDRA) == [2, 2, 0]


def test_trample_does_not_spill_from_one_head_to_another():
    game = heroes_turn(hero("Pelakka Wurm"), side=[HEAD, BRUTE]).attack(("Pelakka Wurm", HEAD))
    assert (game.battlefield(HYDRA), game.each_permanent("damage", HYDRA)) == ([BRUTE], [0])


def test_an_attacker_whose_head_has_gone_deals_no_damage():
    game = heroes_turn(hero("Child of Night", hand=["Murder"]), side=[HEAD], library=[HEAD])
    game.declare_attackers(("Child of Night", HEAD)).cast("Murder", f"target {HEAD}")
    assert game.pass_until("end of combat").each_permanent("damage", HYDRA) == [0]
    assert game.life() == [22]


def test_lifelink_works_on_a_head_but_a_head_is_no_player():
    game = heroes_turn(hero("Child of Night", "Scroll Thief"), side=[BRUTE])
    game.attack(("Child of Night", BRUTE), ("Scroll Thief", BRUTE))
    assert game.life() == [22]
    assert game.hand_sizes() == [0]
    assert game.each_permanent("damage", HYDRA) == [3]


def test_the_hydra_is_the_defending_player():
    game = heroes_turn(hero("Leeching Sliver"), side=[HEAD]).attack(("Leeching Sliver", HEAD))
    assert game.each_permanent("damage", HYDRA) == [2]


def test_each_hero_pays_the_hydras_propaganda_for_their_own_attackers():
    seats = hero(BEAR, OGRE, lands="GGG"), hero(WURM, lands="G")
    game = heroes_turn(*seats, side=[HEAD, "Propaganda"])
    game.pass_until_asked("attack")
    game.play(f"attack {BEAR}", f"choose {HEAD}")
    assert set(game.moves()) == {"pass"}
    game.play("pass")
    assert (game.player, set(game.moves())) == (1, {"pass"})


# Growing


@pytest.mark.parametrize(
    ("top", "grown", "binned"),
    [
        ([HEAD, FANG], [HEAD, FANG], []),
        ([LUNGE, BRUTE], [BRUTE], [LUNGE]),
        ([LUNGE, BEAR], [], [LUNGE, BEAR]),
    ],
)
def test_two_cards_are_revealed_for_a_head_and_only_heads_enter(top, grown, binned):
    game = heroes_turn(hero(hand=["Murder"]), side=[HEAD], library=[*top, HEAD]).cast("Murder")
    assert (game.battlefield(HYDRA), game.graveyard(HYDRA)) == (grown, [HEAD, *binned])
    assert (game.library(HYDRA), game.life()) == ([HEAD], [22])


def test_heads_grow_before_the_reward_resolves():
    game = heroes_turn(hero(hand=["Murder"]), side=[HEAD], library=[BRUTE])
    game.play("cast Murder", f"target {HEAD}", "pass")
    assert (game.battlefield(HYDRA), game.stack(), game.life()) == ([BRUTE], [HEAD], [20])


def test_each_head_of_a_sweep_grows_and_the_new_ones_survive_it():
    game = heroes_turn(hero(hand=["Day of Judgment"]), library=[BLANK, HEAD] * 4)
    game.cast("Day of Judgment")
    assert (game.battlefield(HYDRA), game.seat(HYDRA)["size"], game.life()) == ([HEAD] * 3, 2, [26])


def test_nothing_grows_for_an_ordinary_creature_or_a_milled_head():
    game = heroes_turn(
        hero(hand=["Murder", "Thought Scour"]), side=[HEAD, BEAR], library=[HEAD] * 6
    )
    game.cast("Murder", f"target {BEAR}").cast("Thought Scour", "target hydra")
    assert (game.battlefield(HYDRA), game.seat(HYDRA)["size"], game.life()) == ([HEAD], 4, [20])


def test_a_head_without_abilities_is_still_a_head_that_grows_but_gives_no_reward():
    game = heroes_turn(hero(hand=["Turn to Frog", "Murder"]), side=[BRUTE], library=[HEAD])
    game.cast("Turn to Frog")
    assert "Head" in game.each_permanent("subtypes", HYDRA)[0]
    assert game.seat(HYDRA)["damage"] == 2
    assert (game.cast("Murder").battlefield(HYDRA), game.life()) == ([HEAD], [20])


# Where its cards go, and who controls them


@pytest.mark.parametrize("card", ["Unsummon", "Unmake", "Griptide", "Banisher Priest"])
def test_a_head_goes_nowhere_but_to_the_graveyard(card):
    game = heroes_turn(hero(hand=[card]), side=[HEAD]).cast(card)
    assert (game.graveyard(HYDRA), game.exile(HYDRA), game.seat(HYDRA)["size"]) == ([HEAD], [], 0)


def test_a_head_that_was_never_exiled_does_not_return_from_exile():
    game = heroes_turn(hero(hand=["Oblivion Ring", "Naturalize"]), side=[HEAD])
    assert game.cast("Oblivion Ring").cast("Naturalize").battlefield(HYDRA) == []


def test_an_effect_that_returns_the_card_it_moved_finds_a_head_in_the_graveyard():
    game = heroes_turn(hero(hand=["Turn to Mist"]), side=[HEAD]).cast("Turn to Mist")
    assert (game.graveyard(HYDRA), game.life()) == ([HEAD], [22])
    assert game.end_turn().battlefield(HYDRA) == [HEAD]


def test_a_head_is_not_exiled_from_the_graveyard():
    game = hydras_turn(hero("Scavenging Ooze"), graveyard=[HEAD])
    assert game.activate("Scavenging Ooze").graveyard(HYDRA) == [HEAD]


def test_a_head_that_is_put_under_the_library_from_its_top_changes_no_zone():
    game = hydra_casts("Sea Gate Oracle", library=[LUNGE, FANG, BLANK], answers=[f"choose {LUNGE}"])
    assert (game.library(HYDRA), game.graveyard(HYDRA)) == ([BLANK, FANG], [LUNGE])


@pytest.mark.parametrize(
    ("card", "pile"), [("Unsummon", "graveyard"), ("Unmake", "exile"), ("Griptide", "library")]
)
def test_its_other_cards_go_anywhere_but_to_a_hand(card, pile):
    game = heroes_turn(hero(hand=[card]), side=[HEAD, BEAR]).cast(card, f"target {BEAR}")
    assert (game.zone(HYDRA, pile), game.zone(HYDRA, "revealed")) == ([BEAR], [])


@pytest.mark.parametrize(
    ("card", "answers"),
    [
        ("Mind Control", [f"target {HEAD}"]),
        ("Act of Treason", [f"target {HEAD}"]),
        ("Switcheroo", [f"target {HEAD}", f"target {BEAR}"]),
    ],
)
def test_nobody_gains_control_of_a_head(card, answers):
    game = heroes_turn(hero(BEAR, hand=[card]), side=[HEAD]).cast(card, *answers)
    assert game.battlefield(HYDRA) == [HEAD]
    assert HEAD not in game.board()
    assert BEAR in game.board()


def test_a_reanimated_head_is_the_hydras():
    game = heroes_turn(hero(hand=["Reanimate"]), side=[], graveyard=[HEAD]).cast("Reanimate")
    assert (game.battlefield(HYDRA), game.board()) == ([HEAD], [])


def test_its_ordinary_creatures_can_be_stolen():
    game = heroes_turn(hero(hand=["Act of Treason"]), side=[HEAD, COURSER])
    game.cast("Act of Treason", f"target {COURSER}")
    assert game.attack((COURSER, HEAD)).battlefield(HYDRA) == []


# The Hydra as a player


@pytest.mark.parametrize(
    ("card", "answers", "amount"),
    [
        ("Lava Axe", ["target hydra"], 5),
        ("Sign in Blood", ["target hydra"], 2),
        ("Exsanguinate", ["number 4"], 4),
    ],
)
def test_damage_and_life_loss_go_to_a_head_that_the_caster_chooses(card, answers, amount):
    game = heroes_turn(hero(), hero(hand=[card]), side=[HEAD, BRUTE, OGRE])
    game.play("pass", f"cast {card}", *answers)
    assert set(game.pass_until_asked("stand-in").moves()) == {f"choose {HEAD}", f"choose {BRUTE}"}
    assert game.asked_of() == (1, 1)
    assert game.resolve(f"choose {BRUTE}").each_permanent("damage", HYDRA) == [0, amount, 0]
    assert game.life()[0] == 20


def test_damage_to_each_creature_and_each_player_hits_one_head_twice():
    game = heroes_turn(hero(hand=["Earthquake"]), side=[BRUTE, FANG])
    game.cast("Earthquake", "number 2", f"choose {FANG}")
    assert (game.each_permanent("damage", HYDRA), game.life()) == ([2, 4], [18])


def test_without_a_head_damage_to_the_hydra_is_lost():
    game = heroes_turn(hero(hand=["Lava Axe"]), side=[OGRE]).cast("Lava Axe", "target hydra")
    assert (game.each_permanent("damage", HYDRA), game.is_over) == ([0], False)


def test_its_own_life_loss_and_life_gain_do_nothing():
    game = hydra_casts("Phyrexian Rager", side=[HEAD, "Soul Warden", "Ajani's Pridemate"])
    assert game.each_permanent("damage", HYDRA) == [0] * 4
    assert game.each_permanent("counters", HYDRA) == [{}] * 4
    assert "life" not in game.seat(HYDRA)


def test_it_gets_no_heros_reward():
    game = heroes_turn(
        hero(hand=["Murder"]), side=[BRUTE], library=[BLANK] * 3, draw_casts=True, recycle=True
    )
    assert game.cast("Murder").graveyard(HYDRA) == [BRUTE, BLANK, BLANK]


def test_it_does_not_draw():
    game = heroes_turn(hero("Font of Mythos", hand=["Ancestral Recall"]), library=[BLANK] * 5)
    assert game.cast("Ancestral Recall", "target hydra").seat(HYDRA)["size"] == 5
    assert game.next_turn().seat(HYDRA)["size"] == 4


def test_the_cards_that_wait_to_be_cast_are_no_hand_to_discard_from():
    game = hydras_turn(
        hero(hand=["Recoil"]), library=[BLANK, LUNGE], side=[HEAD, BEAR], hydra_cards=2
    )
    assert game.cast("Recoil", f"target {BEAR}").life() == [19]
    assert hydra_casts("Dangerous Wager", library=[LUNGE], hydra_cards=2).life() == [17]


def test_nor_are_they_a_hand_to_take_a_card_from():
    seat = hero("Tidehollow Sculler", hand=["Restoration Angel"])
    game = hydras_turn(seat, library=[BLANK, LUNGE], hydra_cards=2)
    game.cast("Restoration Angel", "yes")
    assert (game.exile(HYDRA), game.life()) == ([], [17])


def test_the_heroes_choose_what_it_sacrifices():
    game = heroes_turn(hero(), hero(hand=["Tribute to Hunger"]), side=[HEAD, BRUTE])
    game.play("pass", "cast Tribute to Hunger")
    game.pass_until_asked("sacrifice")
    assert game.asked_of() == (0, "hydra")
    assert game.resolve(f"choose {BRUTE}").life() == [22, 28]


def test_it_ignores_revealing_until_a_land_shows():
    game = heroes_turn(hero(hand=["Mind Funeral"]), library=[LUNGE] * 5).cast("Mind Funeral")
    assert (game.seat(HYDRA)["size"], game.graveyard(0)) == (5, ["Mind Funeral"])


def test_its_own_mind_funeral_works_on_a_hero():
    assert hydra_casts("Mind Funeral").graveyard(0) == ["Forest"] * 4


def test_it_is_an_opponent_for_the_heroes_cards():
    game = hydra_casts(BRUTE, hero("Imposing Sovereign", WURM))
    assert (game.each_permanent("tapped", HYDRA)[-1], game.is_tapped(WURM)) == (True, False)
