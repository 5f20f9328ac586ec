"""The two turns, the team, and how a game ends."""

import pytest

from tests.scenario import BEAR, HYDRA, OGRE, WURM, lands, new_game, tapped
from tests.scenario.challenge import (
    BLANK,
    BREATH,
    BRUTE,
    FANG,
    HEAD,
    LUNGE,
    hero,
    heroes_turn,
    hydra_casts,
    hydras_turn,
)


def stops(game):
    """The steps of this turn in which the heroes are asked, if they only pass."""
    turn, steps = game.turn, []
    while game.turn == turn:
        assert game.asked() == "priority"
        steps.append(game.view(None)["substep"])
        game.play("pass")
    return list(dict.fromkeys(steps))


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
    view = game.pass_until("first main").view(0)
    assert (game.num_players, view["turn"], view["active"]) == (players, 1, 0)
    assert (game.life(), game.hand_sizes()) == ([20] * players, [7] * players)


def test_an_option_lets_them_draw():
    game = new_game("challenge", players=2, mulligans=False, ask="always", first_player_draws=True)
    assert game.pass_until("first main").hand_sizes() == [8, 8]


def test_the_team_and_the_hydra_alternate_and_all_heroes_untap_and_draw_together():
    game = hydras_turn(hero(tapped(BEAR)), hero(tapped(OGRE)))
    assert (game.next_turn().view(0)["active"], game.hand_sizes()) == (0, [1, 1])
    assert not game.is_tapped(BEAR)
    assert not game.is_tapped(OGRE)
    assert (game.next_turn().view(0)["active"], game.turn) == ("hydra", 3)


def test_each_hero_has_a_land_drop_and_casts_creatures_with_their_own_mana():
    game = heroes_turn(
        hero(hand=[BEAR, "Forest"], lands=""), hero(hand=[BEAR, *lands("GG")], lands="")
    )
    game.play_land("Forest")
    game.play_land("Forest", by=1)
    assert (game.player, set(game.moves())) == (1, {"pass"})
    game.next_turn().next_turn().play_land("Forest", by=1)
    assert game.cast(BEAR, by=1).board(1) == [BEAR]


def test_seats_act_in_order_in_both_turns():
    assert askers(heroes_turn(hero(), hero(), hero())) == [0, 1, 2]
    assert askers(hydras_turn(hero(), hero(), hero())) == [0, 1, 2]


def test_a_hero_who_has_passed_may_act_again_after_a_teammate_does():
    game = heroes_turn(hero(hand=[BEAR]), hero(hand=["Forest"]))
    game.play("pass", "play Forest", "pass")
    assert (game.player, f"cast {BEAR}" in game.moves()) == (0, True)


def test_any_heros_extra_turn_is_the_teams_and_keeps_the_seat_order():
    game = heroes_turn(hero(), hero(), hero(hand=["Time Warp"]))
    game.cast("Time Warp", "target player_1", by=2).next_turn()
    assert (game.hand_sizes(), askers(game.clone())) == ([1, 1, 1], [0, 1, 2])
    assert game.next_turn().view(0)["active"] == "hydra"


def test_the_heroes_attack_in_one_combat():
    game = heroes_turn(hero(BEAR), hero(OGRE), side=[HEAD])
    game.declare_attackers((BEAR, HEAD)).declare_attackers((OGRE, HEAD))
    assert game.pass_until("end of combat").battlefield(HYDRA) == []


def test_a_teammate_is_no_opponent():
    game = heroes_turn(hero(hand=["Liliana's Specter"]), hero(hand=[BEAR]))
    game.cast("Liliana's Specter")
    assert game.hand_sizes() == [0, 1]


def test_a_trigger_for_each_players_step_fires_for_each_hero_and_one_for_the_step_once():
    game = hydras_turn(hero("Howling Mine"), hero())
    assert game.next_turn().hand_sizes() == [2, 2]
    game = heroes_turn(hero("Ball Lightning"), hero(), hero())
    game.pass_until(lambda view: view["stack"] and view["decision"]["kind"] == "priority")
    assert game.stack() == ["Ball Lightning"]


# The Hydra's turn


def test_the_heroes_have_priority_only_in_its_main_phase_or_over_a_stack():
    assert stops(heroes_turn().end_turn()) == ["first main"]
    assert stops(heroes_turn(side=[FANG], library=[LUNGE]).end_turn()) == [
        "draw",
        "first main",
        "end",
    ]


def test_a_hero_with_an_instant_is_asked_in_its_main_phase_by_default():
    game = hydras_turn(hero(), hero(hand=["Murder", BEAR, "Forest"]), ask="useful")
    assert (game.view(0)["active"], game.view(0)["step"], game.player) == ("hydra", "main", 1)
    assert set(game.moves()) == {"cast Murder", "pass"}


def test_it_untaps_in_its_own_turn_only():
    game = hydras_turn(side=[tapped(HEAD), tapped(BEAR)], step="end")
    assert game.pass_until("second main").each_permanent("tapped", HYDRA) == [True, True]
    assert game.end_turn().each_permanent("tapped", HYDRA) == [False, False]


def test_its_card_is_already_on_the_stack_at_the_first_priority_and_can_be_countered():
    game = hydras_turn(hero(hand=["Counterspell"]), library=[BRUTE, HEAD, HEAD])
    assert (game.stack(), game.view(0)["stack"][0]["controller"]) == ([BRUTE], "hydra")
    game.cast("Counterspell")  # the Head never was in play, so there is no reward or growth
    assert game.battlefield(HYDRA) == [HEAD] * 3
    assert game.graveyard(HYDRA) == [BRUTE]
    assert game.life() == [20]


def test_its_damage_is_one_for_each_untapped_head_and_two_for_an_elite_to_every_hero():
    side = [HEAD, HEAD, tapped(HEAD), BRUTE, tapped(BRUTE), WURM]
    game = hydras_turn(hero(), hero(life=10), side=side)
    assert (game.seat(HYDRA)["damage"], game.end_turn().life()) == (4, [16, 6])


def test_a_head_deals_damage_in_the_turn_that_it_is_cast():
    assert hydra_casts(BRUTE).end_turn().life() == [15]


def test_its_damage_comes_before_the_end_step_triggers_and_is_not_combat_damage():
    game = hydras_turn(hero(hand=["Fog"]), side=[FANG]).cast("Fog")
    game.play("pass")
    assert (game.life(), game.stack()) == ([18], [FANG])


def test_its_creatures_never_attack():
    game = heroes_turn(side=[HEAD, "Juggernaut"]).end_turn().end_turn()
    assert (game.life(), game.each_permanent("tapped", HYDRA)) == ([19], [False, False])


@pytest.mark.parametrize(("players", "cards"), [(1, 1), (3, 1), (4, 2), (5, 2), (6, 3)])
def test_it_casts_more_cards_against_more_heroes(players, cards):
    game = hydras_turn(*[hero(lands="")] * players, library=[BLANK] * 5).resolve()
    assert game.graveyard(HYDRA) == [BLANK] * cards


def test_its_cards_are_revealed_together_and_each_resolves_before_the_next_is_cast():
    game = hydras_turn(library=[HEAD, LUNGE, BRUTE, FANG], hydra_cards=3)
    assert (game.stack(), game.zone(HYDRA, "revealed")) == ([HEAD], [LUNGE, BRUTE])
    game.play("pass")
    assert (game.stack(), game.battlefield(HYDRA)) == ([LUNGE], [HEAD] * 4)
    assert (game.resolve().life(), game.library(HYDRA)) == ([16], [FANG])


def test_what_a_spell_reveals_is_cast_before_the_cards_that_wait():
    game = hydra_casts("Neck Tangle", library=[LUNGE, HEAD], hydra_cards=2)
    assert game.life() == [16]


def test_an_empty_library_ends_nothing():
    game = hydras_turn(library=[BLANK], hydra_cards=3).next_turn()
    assert (game.next_turn().next_turn().is_over, game.life()) == (False, [14])


def test_on_the_stack_the_reveal_can_be_answered():
    game = hydras_turn(
        hero(hand=["Thought Scour"]), library=[LUNGE, LUNGE, HEAD], on_the_stack=True
    )
    assert (game.view(0)["stack"][0]["ability"], game.seat(HYDRA)["size"]) == (True, 3)
    game.cast("Thought Scour", "target hydra")
    assert (game.battlefield(HYDRA), game.life()) == ([HEAD] * 4, [20])


def test_on_the_stack_the_damage_can_be_answered_but_is_no_spell():
    seat = hero(hand=["Frost Breath", "Counterspell"])
    game = hydras_turn(seat, side=[HEAD, BRUTE], step="end", on_the_stack=True)
    assert (game.life(), set(game.moves())) == ([20], {"pass", "cast Frost Breath"})
    assert game.cast("Frost Breath", f"target {BRUTE}", "pass").life() == [19]


# Winning, losing and leaving


def test_the_team_wins_only_when_the_turn_ends_without_a_head():
    game = heroes_turn(hero(hand=["Murder"]), hero(), side=[HEAD, OGRE])
    game.cast("Murder", f"target {HEAD}")
    assert (game.pass_until("end").is_over, game.returns()) == (False, [0, 0])
    assert (game.end_turn().returns(), game.turn, game.truncated) == ([1, 1], 1, False)


def test_the_team_can_win_in_the_hydras_turn():
    game = hydras_turn(hero(hand=["Murder"]), side=[HEAD]).cast("Murder")
    assert (game.is_over, game.end_turn().returns()) == (False, [1])


def test_a_head_that_grows_back_denies_the_win():
    game = heroes_turn(hero(hand=["Murder"]), side=[HEAD], library=[LUNGE, HEAD]).cast("Murder")
    assert (game.next_turn().is_over, game.battlefield(HYDRA)) == (False, [HEAD])


def test_a_team_that_dies_before_the_turn_ends_loses_though_no_head_is_left():
    game = heroes_turn(hero(hand=["Lava Axe"], life=5), side=[])
    assert game.cast("Lava Axe", "target player_0").returns() == [-1]


def test_the_team_loses_when_all_are_out():
    game = hydras_turn(hero(life=3), hero(life=6)).next_turn()
    assert (game.eliminated(), game.is_over) == ([0], False)
    assert (game.end_turn().end_turn().returns(), game.truncated) == ([-1, -1], False)


def test_a_hero_who_is_out_takes_their_cards_gets_no_reward_and_still_wins():
    game = hydras_turn(hero(BEAR, life=2), hero(hand=["Murder"]), side=[BRUTE]).next_turn()
    assert (game.battlefield(0), askers(game.clone())) == ([], [1])
    game.cast("Murder", by=1)
    assert (game.life(), game.hand_sizes(), game.end_turn().returns()) == ([0, 20], [0, 2], [1, 1])


def test_the_turn_goes_on_when_its_first_hero_goes_out():
    game = heroes_turn(hero(hand=["Lava Axe"], life=5), hero(BEAR), side=[HEAD])
    game.cast("Lava Axe", "target player_0")
    game.declare_attackers((BEAR, HEAD)).pass_until("second main")
    assert game.each_permanent("damage", HYDRA) == [2]
    assert [game.next_turn().view(1)["active"] for _ in range(2)] == ["hydra", 1]


def test_a_reward_can_make_a_hero_draw_from_an_empty_library():
    game = heroes_turn(hero(hand=["Murder"]), hero(library=[]), side=[BRUTE])
    assert game.cast("Murder").eliminated() == [1]


def test_reaching_the_turn_limit_is_a_loss_and_a_win_on_the_last_turn_counts():
    game = heroes_turn(hero(), hero(), max_turns=2).end_turn().end_turn()
    assert (game.truncated, game.returns()) == (True, [-1, -1])
    game = heroes_turn(side=[], max_turns=1).end_turn()
    assert (game.truncated, game.returns()) == (False, [1])


def test_by_default_each_side_has_sixty_turns():
    game = heroes_turn(hero(), hero(), hero())
    assert game.observed(0, "decision")["turns_left"] == 119


def test_the_first_hero_still_in_the_game_chooses_for_the_hydra():
    assert hydras_turn(hero(), hero(), library=[BREATH]).asked_of() == (0, "hydra")
    game = hydras_turn(hero(life=3), hero(), hero(), library=[LUNGE, BREATH], hydra_cards=2)
    game.pass_until_asked("mode")
    assert game.asked_of() == (1, "hydra")


def test_the_last_hero_to_forfeit_loses_for_all():
    game = heroes_turn(hero(BEAR), hero())
    game.forfeit()
    assert (game.eliminated(), game.board(), game.player) == ([0], [], 1)
    game.forfeit()
    assert game.returns() == [-1, -1]


@pytest.mark.parametrize(
    "card", [BREATH, "Strike the Weak Spot", "Torn Between Heads", "Borderland Ranger"]
)
def test_the_next_hero_takes_over_the_hydras_choice_from_one_who_forfeits(card):
    game = hydras_turn(hero(BEAR), hero(), side=[HEAD, BRUTE], library=[card])
    game.pass_until(lambda view: view["decision"]["for"] == "hydra")
    moves = game.moves()
    game.forfeit()
    assert (game.asked_of(), game.moves(), game.board()) == ((1, "hydra"), moves, [])


def test_a_spell_aimed_at_the_cards_of_a_hero_who_forfeits_comes_to_nothing():
    game = hydras_turn(hero(BEAR), hero(), library=["Murder"])
    game.forfeit()
    assert (game.resolve().battlefield(HYDRA), game.graveyard(HYDRA)) == ([HEAD] * 3, ["Murder"])


def test_the_hydras_targets_are_chosen_afresh_without_a_hero_who_forfeits():
    game = hydras_turn(hero(BEAR), hero(OGRE), library=["Arc Trail"])
    game.play(f"target {BEAR}")
    game.forfeit()
    assert set(game.moves()) == {"target player_1", f"target {OGRE}"}
    assert game.resolve("target player_1").life()[1] == 18


def test_a_hydra_card_goes_on_for_the_others_when_a_hero_forfeits_in_it():
    game = hydras_turn(hero(BEAR), hero(OGRE), library=["Distract the Hydra"])
    game.pass_until_asked("sacrifice")
    game.forfeit()
    assert (game.asked(), game.asked_of()) == ("sacrifice", (1, 1))
    assert game.resolve("pass").life()[1] == 17
    assert not any(game.each_permanent("tapped", HYDRA))
