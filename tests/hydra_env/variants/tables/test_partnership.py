"""Partnership: two teams of two, and the transfer of life between partners."""

import pytest

from tests.scenario import BEAR, BOLT, new_game, player, seats_of, setup


def partners(seats, **options):
    return setup(*seats_of(4, seats), preset="partnership", **options)


def struck(seats, **options):
    """Seat 0 has two Bolts, and has sent one at seat 1."""
    game = partners({0: player(hand=[BOLT, BOLT], lands="RR"), **seats}, **options)
    game.cast(BOLT, "target player_1")
    return game


def test_partners_sit_opposite_with_twenty_life_each():
    game = new_game("partnership", seed=1)
    assert (game.each_player("partner"), game.life()) == ([2, 3, 0, 1], [20] * 4)
    assert [status >> 1 & 1 for status in game.observed(1, "seats")["status"]] == [0, 1, 0, 1]


def test_turns_go_round_one_seat_at_a_time():
    game, order = partners({}), []
    for _ in range(4):
        game.end_turn().pass_until("upkeep")
        order.append(game.view(0)["active"])
    assert order == [1, 2, 3, 0]


def test_a_creature_may_attack_anybody_else():
    assert partners({0: player(BEAR)}).legal_defenders(BEAR) == {1, 2, 3}


def test_one_attack_may_go_three_ways():
    team = [BEAR, "Tarpan", "Craw Wurm"]
    game = partners({0: player(*team)})
    game.pass_until("declare attackers")
    for seat, name in enumerate(team, 1):
        game.play(f"attack {name}", f"choose player_{seat}")
    game.pass_until("end of combat")
    assert game.life() == [20, 18, 19, 14]


def test_nobody_blocks_for_a_partner():
    game = partners({0: player(BEAR), 3: player("Craw Wurm")})
    game.declare_attackers((BEAR, "player_1"))
    game.pass_until("declare blockers")
    assert game.asked() == "priority"


def test_a_partners_maze_of_ith_can_help():
    game = partners({0: player(BEAR), 3: player("Maze of Ith")})
    game.declare_attackers((BEAR, "player_1"))
    game.give_priority(3)
    game.activate("Maze of Ith", f"target {BEAR}")
    game.pass_until("end of combat")
    assert game.life() == [20] * 4


def test_a_partners_hand_is_hidden():
    one, other = (partners({2: player(hand=[card])}) for card in ("Giant Growth", "Overrun"))
    assert one.view(0) == other.view(0)
    assert one.observe(0).tolist() == other.observe(0).tolist()
    assert len({one.determinize(seed).hand(2)[0] for seed in range(6)}) > 1


def test_partners_share_no_mana_and_no_permanents():
    helper = player("Glorious Anthem", lands="R")
    game = partners({0: player(BEAR, hand=[BOLT]), 2: helper})
    assert list(game.moves()) == ["pass"]
    assert game.stats(BEAR) == (2, 2)


def test_a_partner_is_no_opponent():
    game = partners({0: player(hand=["Exsanguinate"], lands="BBB")})
    game.cast("Exsanguinate", "number 1")
    assert game.life() == [22, 19, 20, 19]


def test_a_player_at_zero_plays_on_until_the_phase_ends():
    game = struck({1: player(hand=["Healing Salve"], lands="W", life=2)})
    assert (game.life()[1], game.eliminated()) == (-1, [])
    game.give_priority(1)
    game.cast("Healing Salve", "mode 1", "target player_1")
    game.finish_step()
    assert (game.life()[1], game.eliminated(), game.asked()) == (2, [], "priority")


def test_the_partner_is_asked_for_any_amount_of_their_life_and_nothing_else():
    game = struck({1: {"life": 1}, 3: player(hand=["Healing Salve"], lands="W", life=5)})
    game.finish_step()
    assert (game.asked(), game.player) == ("transfer", 3)
    assert list(game.moves()) == [f"number {amount}" for amount in range(6)]


@pytest.mark.parametrize(
    ("gift", "lives", "out"),
    [(0, [-2, 5], [1]), (2, [0, 3], [1]), (3, [1, 2], []), (5, [3, 0], [3])],
)
def test_after_the_gift_whoever_is_not_above_zero_leaves(gift, lives, out):
    game = struck({1: {"life": 1}, 3: {"life": 5}})
    game.finish_step()
    game.play(f"number {gift}")
    assert (game.life()[1::2], game.eliminated()) == (lives, out)


def test_the_gift_is_not_life_gain():
    game = struck({1: player("Ajani's Pridemate", life=3)})
    game.finish_step()
    game.play("number 4")
    game.pass_until("second main")
    assert game.stats("Ajani's Pridemate") == (2, 2)


def test_nobody_is_offered_a_transfer_while_all_are_above_zero():
    game = struck({1: {"life": 4}})
    game.next_turn()  # which fails at a question
    assert game.life() == [20, 1, 20, 20]


def test_a_bolt_after_a_gift_of_one_life_is_final():
    game = struck({1: {"life": 3}})
    game.finish_step()
    game.play("number 1")
    assert game.each_player("transferred") == [False, True, False, True]
    assert game.observed(1, "seats")["transferred"] == [1, 0, 1, 0]
    game.cast(BOLT, "target player_1")
    game.pass_until("second main")
    assert (game.eliminated(), game.life()[3]) == ([1], 19)


def test_the_one_transfer_is_for_both_partners():
    game = struck({1: {"life": 3}, 3: {"life": 12}})
    game.finish_step()
    game.play("number 10")
    game.cast(BOLT, "target player_3")
    game.pass_until("second main")
    assert game.eliminated() == [3]


def test_the_next_turn_has_a_transfer_of_its_own():
    game = struck({1: {"life": 3}})
    game.finish_step()
    game.play("number 1")
    game.next_turn()
    game.give_priority(0)
    game.cast(BOLT, "target player_1")
    game.finish_step()
    assert (game.asked(), game.player) == ("transfer", 3)


def test_each_partnership_has_its_own_transfer():
    game = struck({1: {"life": 3}, 2: {"life": 3}})
    game.cast(BOLT, "target player_2")
    game.finish_step()
    givers = set()
    for _ in range(2):
        givers.add(game.player)
        game.play("number 2")
    assert (givers, game.life(), game.eliminated()) == ({0, 3}, [18, 2, 2, 18], [])


def test_a_transfer_in_one_clone_leaves_the_other_alone():
    game = struck({1: {"life": 3}})
    game.finish_step()
    game.clone().play("number 5")
    assert (game.life(), game.each_player("transferred")) == ([20, 0, 20, 20], [False] * 4)


@pytest.mark.parametrize(
    ("step", "last"),
    [("upkeep", "draw"), ("main", "first main"), ("combat", "end of combat"), ("end", "cleanup")],
)
def test_the_transfer_waits_for_the_end_of_the_phase(step, last):
    game = struck({1: {"life": 3}}, step=step)
    game.pass_until_asked("transfer")
    assert (game.turn, game.view(0)["substep"]) == (1, last)


def test_a_leaver_takes_what_they_own_and_gives_back_what_they_took():
    seats = {
        0: player({"name": "Control Magic", "attached_to": BEAR}, hand=[BOLT], lands="R"),
        1: player(BEAR, {"name": "Mind Control", "attached_to": "Tarpan"}, life=3),
        2: player("Tarpan"),
    }
    game = partners(seats)
    assert BEAR in game.battlefield(0)
    game.cast(BOLT, "target player_1")
    game.finish_step()
    game.play("number 0")
    assert [game.battlefield(seat) for seat in range(3)] == [["Mountain"], [], ["Tarpan"]]


def test_a_leavers_turns_are_lost_and_no_life_brings_them_back():
    game = struck({1: {"life": 3}, 2: player(hand=["Healing Salve"], lands="W")})
    game.finish_step()
    game.play("number 0")
    game.next_turn()
    assert game.view(0)["active"] == 2
    game.play("cast Healing Salve", "mode 1")
    assert game.offered("target") == {"player_0", "player_2", "player_3"}


def test_two_fallen_partners_lose_without_a_transfer():
    game = struck({1: {"life": 3}, 3: {"life": 3}})
    game.cast(BOLT, "target player_3")
    game.finish_step()
    assert game.returns() == [1, -1, 1, -1]


def test_a_partner_who_left_early_wins_too():
    game = partners({1: {"life": 1}, 2: player(hand=["Earthquake"], lands="RR"), 3: {"life": 1}})
    game.forfeit()
    game.pass_until("first main", active=2)
    game.cast("Earthquake", "number 1")
    game.finish_step()
    assert game.returns() == [1, -1, 1, -1]


def test_all_four_falling_in_one_phase_is_a_draw():
    low = {"life": 1}
    game = partners({0: player(hand=["Earthquake"], lands="RR", life=1), 1: low, 2: low, 3: low})
    game.cast("Earthquake", "number 1")
    game.finish_step()
    assert (game.is_over, game.truncated, game.returns()) == (True, False, [0] * 4)


def test_an_empty_library_loses_at_once_with_no_transfer():
    game = partners({0: player(hand=["Sign in Blood"], lands="BB"), 1: {"library": []}})
    game.cast("Sign in Blood", "target player_1")
    assert game.eliminated() == [1]


@pytest.mark.parametrize(("options", "left"), [({}, 17), ({"mana_burn": False}, 20)])
def test_unspent_mana_burns(options, left):
    game = partners({0: player(hand=["Dark Ritual"], lands="B")}, **options)
    game.cast("Dark Ritual")
    assert game.life()[0] == 20
    game.finish_step()
    assert (game.life()[0], game.mana_pool(0)) == (left, "")


@pytest.mark.parametrize(("options", "left"), [({}, 20), ({"mana_burn": True}, 17)])
def test_elsewhere_mana_burn_is_an_option(options, left):
    game = setup(
        *seats_of(2, {0: player(hand=["Dark Ritual"], lands="B")}), preset="duel", **options
    )
    game.cast("Dark Ritual")
    game.finish_step()
    assert game.life() == [left, 20]


def test_burning_to_zero_earns_the_life_for_fumarole():
    seats = {0: player(hand=["Fumarole"], lands="GBRRRR", life=1), 1: player(BEAR, lands="U")}
    game = partners(seats, manual_mana=True)
    assert "cast Fumarole" not in game.moves()
    game.play("activate Forest")
    game.finish_step()
    assert (game.life()[0], game.asked(), game.player) == (0, "transfer", 2)
    game.play("number 4")
    game.pass_until("second main")
    game.cast("Fumarole", f"target {BEAR}", "target Island")
    assert (game.life(), game.battlefield(1)) == ([1, 20, 16, 20], [])


def test_the_fumarole_example_works_with_only_useful_questions_too():
    seats = {0: player(hand=["Fumarole"], lands="GBRRRR", life=1), 1: player(BEAR, lands="U")}
    game = partners(seats, manual_mana=True, ask="useful")
    game.play("activate Forest")
    game.pass_until_asked("transfer")
    game.play("number 4")
    game.pass_until("second main")
    assert "cast Fumarole" in game.moves()
