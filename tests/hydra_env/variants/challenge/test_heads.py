"""Attacking and growing Heads, and what ordinary cards can do to the Hydra."""

import pytest

from tests.hydra_env.variants.challenge.scenes import (
    BEAR,
    BLANK,
    BRUTE,
    COURSER,
    FANG,
    HEAD,
    LUNGE,
    OGRE,
    WURM,
    chooser,
    declare,
    do,
    each,
    end_turn,
    fight,
    hands,
    hero,
    hydra,
    hydra_casts,
    hydras_turn,
    its,
    next_main,
    nonlands,
    question,
    scene,
    settle,
    stack,
    until,
)
from tests.table import life, permanent, play, zone


def test_a_creature_attacks_a_head_and_nothing_else():
    game = scene(hero(BEAR), hero(), side=[HEAD, BRUTE, OGRE])
    question(game, "attack")
    game.play(f"attack {BEAR}")
    assert set(game.moves()) == {f"choose {HEAD}", f"choose {BRUTE}"}


def test_without_a_head_there_is_nothing_to_attack():
    assert question(scene(hero("Juggernaut"), side=[OGRE]), "attack") == {"pass"}


def test_each_attacker_has_its_own_head_and_damage_wears_off():
    game = fight(scene(hero(BEAR, COURSER), side=[HEAD, BRUTE]), (BEAR, HEAD), (COURSER, BRUTE))
    assert each(game, "damage") == [2, 3]
    assert each(end_turn(game), "damage") == [0, 0]


def test_two_heads_of_one_name_can_be_told_apart_once_one_is_attacked():
    game = fight(scene(hero(BEAR, OGRE)), (BEAR, HEAD), (OGRE, f"{HEAD} #2"))
    assert each(game, "damage") == [2, 2, 0]


def test_trample_does_not_spill_from_one_head_to_another():
    game = fight(scene(hero("Pelakka Wurm"), side=[HEAD, BRUTE]), ("Pelakka Wurm", HEAD))
    assert (its(game), each(game, "damage")) == ([BRUTE], [0])


def test_an_attacker_whose_head_has_gone_deals_no_damage():
    game = scene(hero("Child of Night", hand=["Murder"]), side=[HEAD], library=[HEAD])
    do(declare(game, ("Child of Night", HEAD)), "cast Murder", f"target {HEAD}")
    assert (each(until(game, "end of combat"), "damage"), life(game)) == ([0], [22])


def test_lifelink_works_on_a_head_but_a_head_is_no_player():
    game = scene(hero("Child of Night", "Scroll Thief"), side=[BRUTE])
    fight(game, ("Child of Night", BRUTE), ("Scroll Thief", BRUTE))
    assert (life(game), hands(game), each(game, "damage")) == ([22], [0], [3])


def test_the_hydra_is_the_defending_player():
    game = fight(scene(hero("Leeching Sliver"), side=[HEAD]), ("Leeching Sliver", HEAD))
    assert each(game, "damage") == [2]


def test_each_hero_pays_the_hydras_propaganda_for_their_own_attackers():
    seats = hero(BEAR, OGRE, lands=["Forest"] * 3), hero(WURM, lands=["Forest"])
    game = scene(*seats, side=[HEAD, "Propaganda"])
    question(game, "attack")
    play(game, f"attack {BEAR}", f"choose {HEAD}")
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
    game = do(scene(hero(hand=["Murder"]), side=[HEAD], library=[*top, HEAD]), "cast Murder")
    assert (its(game), its(game, "graveyard")) == (grown, [HEAD, *binned])
    assert (its(game, "library"), life(game)) == ([HEAD], [22])


def test_heads_grow_before_the_reward_resolves():
    game = scene(hero(hand=["Murder"]), side=[HEAD], library=[BRUTE])
    play(game, "cast Murder", f"target {HEAD}", "pass")
    assert (its(game), stack(game), life(game)) == ([BRUTE], [HEAD], [20])


def test_each_head_of_a_sweep_grows_and_the_new_ones_survive_it():
    game = scene(hero(hand=["Day of Judgment"]), library=[BLANK, HEAD] * 4)
    do(game, "cast Day of Judgment")
    assert (its(game), hydra(game)["size"], life(game)) == ([HEAD] * 3, 2, [26])


def test_nothing_grows_for_an_ordinary_creature_or_a_milled_head():
    game = scene(hero(hand=["Murder", "Thought Scour"]), side=[HEAD, BEAR], library=[HEAD] * 6)
    do(do(game, "cast Murder", f"target {BEAR}"), "cast Thought Scour", "target hydra")
    assert (its(game), hydra(game)["size"], life(game)) == ([HEAD], 4, [20])


def test_a_head_without_abilities_is_still_a_head_that_grows_but_gives_no_reward():
    game = scene(hero(hand=["Turn to Frog", "Murder"]), side=[BRUTE], library=[HEAD])
    do(game, "cast Turn to Frog")
    assert ("Head" in each(game, "subtypes")[0], hydra(game)["damage"]) == (True, 2)
    assert (its(do(game, "cast Murder")), life(game)) == ([HEAD], [20])


# Where its cards go, and who controls them


@pytest.mark.parametrize("card", ["Unsummon", "Unmake", "Griptide", "Banisher Priest"])
def test_a_head_goes_nowhere_but_to_the_graveyard(card):
    game = do(scene(hero(hand=[card]), side=[HEAD]), f"cast {card}")
    assert (its(game, "graveyard"), its(game, "exile"), hydra(game)["size"]) == ([HEAD], [], 0)


def test_a_head_that_was_never_exiled_does_not_return_from_exile():
    game = scene(hero(hand=["Oblivion Ring", "Naturalize"]), side=[HEAD])
    assert its(do(do(game, "cast Oblivion Ring"), "cast Naturalize")) == []


def test_an_effect_that_returns_the_card_it_moved_finds_a_head_in_the_graveyard():
    game = do(scene(hero(hand=["Turn to Mist"]), side=[HEAD]), "cast Turn to Mist")
    assert (its(game, "graveyard"), life(game)) == ([HEAD], [22])
    assert its(end_turn(game)) == [HEAD]


def test_a_head_is_not_exiled_from_the_graveyard():
    game = hydras_turn(hero("Scavenging Ooze"), graveyard=[HEAD])
    assert its(do(game, "activate Scavenging Ooze"), "graveyard") == [HEAD]


def test_a_head_that_is_put_under_the_library_from_its_top_changes_no_zone():
    game = hydra_casts("Sea Gate Oracle", library=[LUNGE, FANG, BLANK], answers=[f"choose {LUNGE}"])
    assert (its(game, "library"), its(game, "graveyard")) == ([BLANK, FANG], [LUNGE])


@pytest.mark.parametrize(
    ("card", "pile"), [("Unsummon", "graveyard"), ("Unmake", "exile"), ("Griptide", "library")]
)
def test_its_other_cards_go_anywhere_but_to_a_hand(card, pile):
    game = do(scene(hero(hand=[card]), side=[HEAD, BEAR]), f"cast {card}", f"target {BEAR}")
    assert (its(game, pile), its(game, "revealed")) == ([BEAR], [])


@pytest.mark.parametrize(
    ("card", "answers"),
    [
        ("Mind Control", [f"target {HEAD}"]),
        ("Act of Treason", [f"target {HEAD}"]),
        ("Switcheroo", [f"target {HEAD}", f"target {BEAR}"]),
    ],
)
def test_nobody_gains_control_of_a_head(card, answers):
    game = do(scene(hero(BEAR, hand=[card]), side=[HEAD]), f"cast {card}", *answers)
    assert (its(game), HEAD in nonlands(game), BEAR in nonlands(game)) == ([HEAD], False, True)


def test_a_reanimated_head_is_the_hydras():
    game = do(scene(hero(hand=["Reanimate"]), side=[], graveyard=[HEAD]), "cast Reanimate")
    assert (its(game), nonlands(game)) == ([HEAD], [])


def test_its_ordinary_creatures_can_be_stolen():
    game = scene(hero(hand=["Act of Treason"]), side=[HEAD, COURSER])
    do(game, "cast Act of Treason", f"target {COURSER}")
    assert its(fight(game, (COURSER, HEAD))) == []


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
    game = scene(hero(), hero(hand=[card]), side=[HEAD, BRUTE, OGRE])
    play(game, "pass", f"cast {card}", *answers)
    assert question(game, "stand-in") == {f"choose {HEAD}", f"choose {BRUTE}"}
    assert chooser(game) == (1, 1)
    assert each(settle(game, f"choose {BRUTE}"), "damage") == [0, amount, 0]
    assert life(game)[0] == 20


def test_damage_to_each_creature_and_each_player_hits_one_head_twice():
    game = scene(hero(hand=["Earthquake"]), side=[BRUTE, FANG])
    do(game, "cast Earthquake", "number 2", f"choose {FANG}")
    assert (each(game, "damage"), life(game)) == ([2, 4], [18])


def test_without_a_head_damage_to_the_hydra_is_lost():
    game = do(scene(hero(hand=["Lava Axe"]), side=[OGRE]), "cast Lava Axe", "target hydra")
    assert (each(game, "damage"), game.is_over) == ([0], False)


def test_its_own_life_loss_and_life_gain_do_nothing():
    game = hydra_casts("Phyrexian Rager", side=[HEAD, "Soul Warden", "Ajani's Pridemate"])
    assert (each(game, "damage"), each(game, "counters")) == ([0] * 4, [{}] * 4)
    assert "life" not in hydra(game)


def test_it_gets_no_heros_reward():
    game = scene(
        hero(hand=["Murder"]), side=[BRUTE], library=[BLANK] * 3, draw_casts=True, recycle=True
    )
    assert its(do(game, "cast Murder"), "graveyard") == [BRUTE, BLANK, BLANK]


def test_it_does_not_draw():
    game = scene(hero("Font of Mythos", hand=["Ancestral Recall"]), library=[BLANK] * 5)
    assert hydra(do(game, "cast Ancestral Recall", "target hydra"))["size"] == 5
    assert hydra(next_main(game))["size"] == 4


def test_the_cards_that_wait_to_be_cast_are_no_hand_to_discard_from():
    game = hydras_turn(
        hero(hand=["Recoil"]), library=[BLANK, LUNGE], side=[HEAD, BEAR], hydra_cards=2
    )
    assert life(do(game, "cast Recoil", f"target {BEAR}")) == [19]
    assert life(hydra_casts("Dangerous Wager", library=[LUNGE], hydra_cards=2)) == [17]


def test_nor_are_they_a_hand_to_take_a_card_from():
    seat = hero("Tidehollow Sculler", hand=["Restoration Angel"])
    game = hydras_turn(seat, library=[BLANK, LUNGE], hydra_cards=2)
    do(game, "cast Restoration Angel", "yes")
    assert (its(game, "exile"), life(game)) == ([], [17])


def test_the_heroes_choose_what_it_sacrifices():
    game = scene(hero(), hero(hand=["Tribute to Hunger"]), side=[HEAD, BRUTE])
    play(game, "pass", "cast Tribute to Hunger")
    question(game, "sacrifice")
    assert chooser(game) == (0, "hydra")
    assert life(settle(game, f"choose {BRUTE}")) == [22, 28]


def test_it_ignores_revealing_until_a_land_shows():
    game = do(scene(hero(hand=["Mind Funeral"]), library=[LUNGE] * 5), "cast Mind Funeral")
    assert (hydra(game)["size"], zone(game, 0, "graveyard")) == (5, ["Mind Funeral"])


def test_its_own_mind_funeral_works_on_a_hero():
    assert zone(hydra_casts("Mind Funeral"), 0, "graveyard") == ["Forest"] * 4


def test_it_is_an_opponent_for_the_heroes_cards():
    game = hydra_casts(BRUTE, hero("Imposing Sovereign", WURM))
    assert (each(game, "tapped")[-1], permanent(game, WURM)["tapped"]) == (True, False)
