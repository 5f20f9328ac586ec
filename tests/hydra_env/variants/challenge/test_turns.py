"""The two turns, the team, and how a game ends."""

import pytest

from hydra_env import new_game
from tests.hydra_env.variants.challenge.scenes import (
    BEAR,
    BLANK,
    BREATH,
    BRUTE,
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
    hands,
    hero,
    hydra,
    hydra_casts,
    hydras_turn,
    its,
    next_main,
    nonlands,
    question,
    run,
    scene,
    settle,
    stack,
    stops,
    tapped,
    until,
)
from tests.table import asked, lands, life, permanent, play, zone


def outs(game):
    return [seat["out"] for seat in game.view(None)["players"]]


def askers(game):
    """The seats that are asked in this step, if they only pass."""
    step, seats = game.view(None)["substep"], []
    while game.view(None)["substep"] == step:
        seats.append(game.player)
        game.play("pass")
    return seats


# The heroes' turn


@pytest.mark.parametrize("players", [1, 3, 6])
def test_the_heroes_go_first_with_twenty_life_and_do_not_draw(players):
    game = new_game("challenge", seed=2, players=players, mulligans=False, ask="always")
    view = until(game, "first main").view(0)
    assert (game.num_players, view["turn"], view["active"]) == (players, 1, 0)
    assert (life(game), hands(game)) == ([20] * players, [7] * players)


def test_an_option_lets_them_draw():
    game = new_game("challenge", players=2, mulligans=False, ask="always", first_player_draws=True)
    assert hands(until(game, "first main")) == [8, 8]


def test_the_team_and_the_hydra_alternate_and_all_heroes_untap_and_draw_together():
    game = hydras_turn(hero(tapped(BEAR)), hero(tapped(OGRE)))
    assert (next_main(game).view(0)["active"], hands(game)) == (0, [1, 1])
    assert not permanent(game, BEAR)["tapped"]
    assert not permanent(game, OGRE)["tapped"]
    assert (next_main(game).view(0)["active"], game.turn) == ("hydra", 3)


def test_each_hero_has_a_land_drop_and_casts_creatures_with_their_own_mana():
    game = scene(hero(hand=[BEAR, "Forest"], lands=[]), hero(hand=[BEAR, *lands("GG")], lands=[]))
    do(game, "play Forest")
    do(game, "play Forest", seat=1)
    assert (game.player, set(game.moves())) == (1, {"pass"})
    do(next_main(next_main(game)), "play Forest", seat=1)
    assert nonlands(do(game, f"cast {BEAR}", seat=1), 1) == [BEAR]


def test_seats_act_in_order_in_both_turns():
    assert askers(scene(hero(), hero(), hero())) == [0, 1, 2]
    assert askers(hydras_turn(hero(), hero(), hero())) == [0, 1, 2]


def test_a_hero_who_has_passed_may_act_again_after_a_teammate_does():
    game = scene(hero(hand=[BEAR]), hero(hand=["Forest"]))
    play(game, "pass", "play Forest", "pass")
    assert (game.player, f"cast {BEAR}" in game.moves()) == (0, True)


def test_any_heros_extra_turn_is_the_teams_and_keeps_the_seat_order():
    game = scene(hero(), hero(), hero(hand=["Time Warp"]))
    next_main(do(game, "cast Time Warp", "target player_1", seat=2))
    assert (hands(game), askers(game.clone())) == ([1, 1, 1], [0, 1, 2])
    assert next_main(game).view(0)["active"] == "hydra"


def test_the_heroes_attack_in_one_combat():
    game = declare(declare(scene(hero(BEAR), hero(OGRE), side=[HEAD]), (BEAR, HEAD)), (OGRE, HEAD))
    assert its(until(game, "end of combat")) == []


def test_a_teammate_is_no_opponent():
    game = do(scene(hero(hand=["Liliana's Specter"]), hero(hand=[BEAR])), "cast Liliana's Specter")
    assert hands(game) == [0, 1]


def test_a_trigger_for_each_players_step_fires_for_each_hero_and_one_for_the_step_once():
    game = hydras_turn(hero("Howling Mine"), hero())
    assert hands(next_main(game)) == [2, 2]
    game = scene(hero("Ball Lightning"), hero(), hero())
    run(game, lambda view: view["stack"] and view["decision"]["kind"] == "priority")
    assert stack(game) == ["Ball Lightning"]


# The Hydra's turn


def test_the_heroes_have_priority_only_in_its_main_phase_or_over_a_stack():
    assert stops(end_turn(scene())) == ["first main"]
    assert stops(end_turn(scene(side=[FANG], library=[LUNGE]))) == ["draw", "first main", "end"]


def test_a_hero_with_an_instant_is_asked_in_its_main_phase_by_default():
    game = hydras_turn(hero(), hero(hand=["Murder", BEAR, "Forest"]), ask="useful")
    assert (game.view(0)["active"], game.view(0)["step"], game.player) == ("hydra", "main", 1)
    assert set(game.moves()) == {"cast Murder", "pass"}


def test_it_untaps_in_its_own_turn_only():
    game = hydras_turn(side=[tapped(HEAD), tapped(BEAR)], step="end")
    assert each(until(game, "second main"), "tapped") == [True, True]
    assert each(end_turn(game), "tapped") == [False, False]


def test_its_card_is_already_on_the_stack_at_the_first_priority_and_can_be_countered():
    game = hydras_turn(hero(hand=["Counterspell"]), library=[BRUTE, HEAD, HEAD])
    assert (stack(game), game.view(0)["stack"][0]["controller"]) == ([BRUTE], "hydra")
    do(game, "cast Counterspell")  # the Head never was in play, so there is no reward or growth
    assert (its(game), its(game, "graveyard"), life(game)) == ([HEAD] * 3, [BRUTE], [20])


def test_its_damage_is_one_for_each_untapped_head_and_two_for_an_elite_to_every_hero():
    side = [HEAD, HEAD, tapped(HEAD), BRUTE, tapped(BRUTE), WURM]
    game = hydras_turn(hero(), hero(life=10), side=side)
    assert (hydra(game)["damage"], life(end_turn(game))) == (4, [16, 6])


def test_a_head_deals_damage_in_the_turn_that_it_is_cast():
    assert life(end_turn(hydra_casts(BRUTE))) == [15]


def test_its_damage_comes_before_the_end_step_triggers_and_is_not_combat_damage():
    game = do(hydras_turn(hero(hand=["Fog"]), side=[FANG]), "cast Fog")
    game.play("pass")
    assert (life(game), stack(game)) == ([18], [FANG])


def test_its_creatures_never_attack():
    game = end_turn(end_turn(scene(side=[HEAD, "Juggernaut"])))
    assert (life(game), each(game, "tapped")) == ([19], [False, False])


@pytest.mark.parametrize(("players", "cards"), [(1, 1), (3, 1), (4, 2), (5, 2), (6, 3)])
def test_it_casts_more_cards_against_more_heroes(players, cards):
    game = settle(hydras_turn(*[hero(lands=[])] * players, library=[BLANK] * 5))
    assert its(game, "graveyard") == [BLANK] * cards


def test_its_cards_are_revealed_together_and_each_resolves_before_the_next_is_cast():
    game = hydras_turn(library=[HEAD, LUNGE, BRUTE, FANG], hydra_cards=3)
    assert (stack(game), its(game, "revealed")) == ([HEAD], [LUNGE, BRUTE])
    game.play("pass")
    assert (stack(game), its(game)) == ([LUNGE], [HEAD] * 4)
    assert (life(settle(game)), its(game, "library")) == ([16], [FANG])


def test_what_a_spell_reveals_is_cast_before_the_cards_that_wait():
    game = hydra_casts("Neck Tangle", library=[LUNGE, HEAD], hydra_cards=2)
    assert life(game) == [16]


def test_an_empty_library_ends_nothing():
    game = next_main(hydras_turn(library=[BLANK], hydra_cards=3))
    assert (next_main(next_main(game)).is_over, life(game)) == (False, [14])


def test_on_the_stack_the_reveal_can_be_answered():
    game = hydras_turn(
        hero(hand=["Thought Scour"]), library=[LUNGE, LUNGE, HEAD], on_the_stack=True
    )
    assert (game.view(0)["stack"][0]["ability"], hydra(game)["size"]) == (True, 3)
    do(game, "cast Thought Scour", "target hydra")
    assert (its(game), life(game)) == ([HEAD] * 4, [20])


def test_on_the_stack_the_damage_can_be_answered_but_is_no_spell():
    seat = hero(hand=["Frost Breath", "Counterspell"])
    game = hydras_turn(seat, side=[HEAD, BRUTE], step="end", on_the_stack=True)
    assert (life(game), set(game.moves())) == ([20], {"pass", "cast Frost Breath"})
    assert life(do(game, "cast Frost Breath", f"target {BRUTE}", "pass")) == [19]


# Winning, losing and leaving


def test_the_team_wins_only_when_the_turn_ends_without_a_head():
    game = do(
        scene(hero(hand=["Murder"]), hero(), side=[HEAD, OGRE]), "cast Murder", f"target {HEAD}"
    )
    assert (until(game, "end").is_over, game.returns()) == (False, [0, 0])
    assert (end_turn(game).returns(), game.turn, game.truncated) == ([1, 1], 1, False)


def test_the_team_can_win_in_the_hydras_turn():
    game = do(hydras_turn(hero(hand=["Murder"]), side=[HEAD]), "cast Murder")
    assert (game.is_over, end_turn(game).returns()) == (False, [1])


def test_a_head_that_grows_back_denies_the_win():
    game = do(scene(hero(hand=["Murder"]), side=[HEAD], library=[LUNGE, HEAD]), "cast Murder")
    assert not next_main(game).is_over


def test_a_team_that_dies_before_the_turn_ends_loses_though_no_head_is_left():
    game = scene(hero(hand=["Lava Axe"], life=5), side=[])
    assert do(game, "cast Lava Axe", "target player_0").returns() == [-1]


def test_the_team_loses_when_all_are_out():
    game = next_main(hydras_turn(hero(life=3), hero(life=6)))
    assert (outs(game), game.is_over) == ([True, False], False)
    assert (end_turn(end_turn(game)).returns(), game.truncated) == ([-1, -1], False)


def test_a_hero_who_is_out_takes_their_cards_gets_no_reward_and_still_wins():
    game = next_main(hydras_turn(hero(BEAR, life=2), hero(hand=["Murder"]), side=[BRUTE]))
    assert (zone(game, 0, "battlefield"), askers(game.clone())) == ([], [1])
    do(game, "cast Murder", seat=1)
    assert (life(game), hands(game), end_turn(game).returns()) == ([0, 20], [0, 2], [1, 1])


def test_the_turn_goes_on_when_its_first_hero_goes_out():
    game = scene(hero(hand=["Lava Axe"], life=5), hero(BEAR), side=[HEAD])
    do(game, "cast Lava Axe", "target player_0")
    assert each(until(declare(game, (BEAR, HEAD)), "second main"), "damage") == [2]
    assert [next_main(game).view(1)["active"] for _ in range(2)] == ["hydra", 1]


def test_a_reward_can_make_a_hero_draw_from_an_empty_library():
    game = scene(hero(hand=["Murder"]), hero(library=[]), side=[BRUTE])
    assert outs(do(game, "cast Murder")) == [False, True]


def test_reaching_the_turn_limit_is_a_loss_and_a_win_on_the_last_turn_counts():
    game = end_turn(end_turn(scene(hero(), hero(), max_turns=2)))
    assert (game.truncated, game.returns()) == (True, [-1, -1])
    game = end_turn(scene(side=[], max_turns=1))
    assert (game.truncated, game.returns()) == (False, [1])


def test_by_default_each_side_has_sixty_turns():
    game = scene(hero(), hero(), hero())
    assert game.layout.named(game.observe(0))["decision"]["turns_left"] == 119


def test_the_first_hero_still_in_the_game_chooses_for_the_hydra():
    assert chooser(hydras_turn(hero(), hero(), library=[BREATH])) == (0, "hydra")
    game = hydras_turn(hero(life=3), hero(), hero(), library=[LUNGE, BREATH], hydra_cards=2)
    question(game, "mode")
    assert chooser(game) == (1, "hydra")


def test_the_last_hero_to_forfeit_loses_for_all():
    game = scene(hero(BEAR), hero())
    game.forfeit()
    assert (outs(game), nonlands(game), game.player) == ([True, False], [], 1)
    game.forfeit()
    assert game.returns() == [-1, -1]


@pytest.mark.parametrize(
    "card", [BREATH, "Strike the Weak Spot", "Torn Between Heads", "Borderland Ranger"]
)
def test_the_next_hero_takes_over_the_hydras_choice_from_one_who_forfeits(card):
    game = hydras_turn(hero(BEAR), hero(), side=[HEAD, BRUTE], library=[card])
    run(game, lambda view: view["decision"]["for"] == "hydra")
    moves = game.moves()
    game.forfeit()
    assert (chooser(game), game.moves(), nonlands(game)) == ((1, "hydra"), moves, [])


def test_a_spell_aimed_at_the_cards_of_a_hero_who_forfeits_comes_to_nothing():
    game = hydras_turn(hero(BEAR), hero(), library=["Murder"])
    game.forfeit()
    assert (its(settle(game)), its(game, "graveyard")) == ([HEAD] * 3, ["Murder"])


def test_the_hydras_targets_are_chosen_afresh_without_a_hero_who_forfeits():
    game = hydras_turn(hero(BEAR), hero(OGRE), library=["Arc Trail"])
    game.play(f"target {BEAR}")
    game.forfeit()
    assert set(game.moves()) == {"target player_1", f"target {OGRE}"}
    assert life(settle(game, "target player_1"))[1] == 18


def test_a_hydra_card_goes_on_for_the_others_when_a_hero_forfeits_in_it():
    game = hydras_turn(hero(BEAR), hero(OGRE), library=["Distract the Hydra"])
    question(game, "sacrifice")
    game.forfeit()
    assert (asked(game), chooser(game)) == ("sacrifice", (1, 1))
    assert (life(settle(game, "pass"))[1], any(each(game, "tapped"))) == (17, False)
