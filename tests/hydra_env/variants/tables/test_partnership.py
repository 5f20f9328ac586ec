import pytest

from hydra_env import new_game
from tests.hydra_env.variants.tables.scenes import (
    BEAR,
    BOLT,
    attackable,
    each,
    end_step,
    gone,
    holding,
    offered,
    pass_until,
    seated,
    seen,
)
from tests.table import (
    activate,
    advance,
    asked,
    attack,
    cast,
    give_priority,
    life,
    next_turn,
    play,
    player,
    stats,
    zone,
)


def partners(seats, **options):
    return seated("partnership", seats, 4, **options)


def struck(seats, **options):
    """Seat 0 has two Bolts, and has sent one at seat 1."""
    game = partners({0: holding(BOLT, BOLT, mana="RR"), **seats}, **options)
    cast(game, BOLT, "target player_1")
    return game


def test_partners_sit_opposite_with_twenty_life_each():
    game = new_game("partnership", seed=1)
    assert (each(game, "partner"), life(game)) == ([2, 3, 0, 1], [20] * 4)
    assert [status >> 1 & 1 for status in seen(game, 1, "seats")["status"]] == [0, 1, 0, 1]


def test_turns_go_round_one_seat_at_a_time():
    game, order = partners({}), []
    for _ in range(4):
        next_turn(game, to="upkeep")
        order.append(game.view(0)["active"])
    assert order == [1, 2, 3, 0]


def test_a_creature_may_attack_anybody_else():
    assert attackable(partners({0: {"battlefield": [BEAR]}}), BEAR) == {1, 2, 3}


def test_one_attack_may_go_three_ways():
    team = [BEAR, "Tarpan", "Craw Wurm"]
    game = partners({0: {"battlefield": team}})
    advance(game, "declare attackers")
    for seat, name in enumerate(team, 1):
        play(game, f"attack {name}", f"choose player_{seat}")
    advance(game, "end of combat")
    assert life(game) == [20, 18, 19, 14]


def test_nobody_blocks_for_a_partner():
    game = partners({0: {"battlefield": [BEAR]}, 3: {"battlefield": ["Craw Wurm"]}})
    attack(game, BEAR, at=1)
    advance(game, "declare blockers")
    assert asked(game) == "priority"


def test_a_partners_maze_of_ith_can_help():
    game = partners({0: {"battlefield": [BEAR]}, 3: {"battlefield": ["Maze of Ith"]}})
    attack(game, BEAR, at=1)
    give_priority(game, 3)
    activate(game, "Maze of Ith", f"target {BEAR}")
    advance(game, "end of combat")
    assert life(game) == [20] * 4


def test_a_partners_hand_is_hidden():
    one, other = (partners({2: holding(card)}) for card in ("Giant Growth", "Overrun"))
    assert one.view(0) == other.view(0)
    assert one.observe(0).tolist() == other.observe(0).tolist()
    assert len({zone(one.determinize(seed), 2, "hand")[0] for seed in range(6)}) > 1


def test_partners_share_no_mana_and_no_permanents():
    helper = holding(mana="R", battlefield=["Glorious Anthem"])
    game = partners({0: holding(BOLT, battlefield=[BEAR]), 2: helper})
    assert list(game.moves()) == ["pass"]
    assert stats(game, BEAR) == (2, 2)


def test_a_partner_is_no_opponent():
    game = partners({0: holding("Exsanguinate", mana="BBB")})
    cast(game, "Exsanguinate", "number 1")
    assert life(game) == [22, 19, 20, 19]


def test_a_player_at_zero_plays_on_until_the_phase_ends():
    game = struck({1: holding("Healing Salve", mana="W", life=2)})
    assert (life(game)[1], gone(game)) == (-1, [])
    give_priority(game, 1)
    cast(game, "Healing Salve", "mode 1", "target player_1")
    end_step(game)
    assert (life(game)[1], gone(game), asked(game)) == (2, [], "priority")


def test_the_partner_is_asked_for_any_amount_of_their_life_and_nothing_else():
    game = struck({1: {"life": 1}, 3: holding("Healing Salve", mana="W", life=5)})
    end_step(game)
    assert (asked(game), game.player) == ("transfer", 3)
    assert list(game.moves()) == [f"number {amount}" for amount in range(6)]


@pytest.mark.parametrize(
    ("gift", "lives", "out"),
    [(0, [-2, 5], [1]), (2, [0, 3], [1]), (3, [1, 2], []), (5, [3, 0], [3])],
)
def test_after_the_gift_whoever_is_not_above_zero_leaves(gift, lives, out):
    game = struck({1: {"life": 1}, 3: {"life": 5}})
    end_step(game)
    game.play(f"number {gift}")
    assert (life(game)[1::2], gone(game)) == (lives, out)


def test_the_gift_is_not_life_gain():
    game = struck({1: {"life": 3, "battlefield": ["Ajani's Pridemate"]}})
    end_step(game)
    game.play("number 4")
    advance(game, "second main")
    assert stats(game, "Ajani's Pridemate") == (2, 2)


def test_nobody_is_offered_a_transfer_while_all_are_above_zero():
    game = struck({1: {"life": 4}})
    next_turn(game)  # which fails at a question
    assert life(game) == [20, 1, 20, 20]


def test_a_bolt_after_a_gift_of_one_life_is_final():
    game = struck({1: {"life": 3}})
    end_step(game)
    game.play("number 1")
    assert each(game, "transferred") == [False, True, False, True]
    assert seen(game, 1, "seats")["transferred"] == [1, 0, 1, 0]
    cast(game, BOLT, "target player_1")
    advance(game, "second main")
    assert (gone(game), life(game)[3]) == ([1], 19)


def test_the_one_transfer_is_for_both_partners():
    game = struck({1: {"life": 3}, 3: {"life": 12}})
    end_step(game)
    game.play("number 10")
    cast(game, BOLT, "target player_3")
    advance(game, "second main")
    assert gone(game) == [3]


def test_the_next_turn_has_a_transfer_of_its_own():
    game = struck({1: {"life": 3}})
    end_step(game)
    game.play("number 1")
    next_turn(game)
    give_priority(game, 0)
    cast(game, BOLT, "target player_1")
    end_step(game)
    assert (asked(game), game.player) == ("transfer", 3)


def test_each_partnership_has_its_own_transfer():
    game = struck({1: {"life": 3}, 2: {"life": 3}})
    cast(game, BOLT, "target player_2")
    end_step(game)
    givers = set()
    for _ in range(2):
        givers.add(game.player)
        game.play("number 2")
    assert (givers, life(game), gone(game)) == ({0, 3}, [18, 2, 2, 18], [])


def test_a_transfer_in_one_clone_leaves_the_other_alone():
    game = struck({1: {"life": 3}})
    end_step(game)
    game.clone().play("number 5")
    assert (life(game), each(game, "transferred")) == ([20, 0, 20, 20], [False] * 4)


@pytest.mark.parametrize(
    ("step", "last"),
    [("upkeep", "draw"), ("main", "first main"), ("combat", "end of combat"), ("end", "cleanup")],
)
def test_the_transfer_waits_for_the_end_of_the_phase(step, last):
    game = struck({1: {"life": 3}}, step=step)
    pass_until(game, "transfer")
    assert (game.turn, game.view(0)["substep"]) == (1, last)


def test_a_leaver_takes_what_they_own_and_gives_back_what_they_took():
    seats = {
        0: holding(BOLT, mana="R", battlefield=[{"name": "Control Magic", "attached_to": BEAR}]),
        1: {"life": 3, "battlefield": [BEAR, {"name": "Mind Control", "attached_to": "Tarpan"}]},
        2: {"battlefield": ["Tarpan"]},
    }
    game = partners(seats)
    assert BEAR in zone(game, 0, "battlefield")
    cast(game, BOLT, "target player_1")
    end_step(game)
    game.play("number 0")
    assert [zone(game, seat, "battlefield") for seat in range(3)] == [["Mountain"], [], ["Tarpan"]]


def test_a_leavers_turns_are_lost_and_no_life_brings_them_back():
    game = struck({1: {"life": 3}, 2: holding("Healing Salve", mana="W")})
    end_step(game)
    game.play("number 0")
    next_turn(game)
    assert game.view(0)["active"] == 2
    play(game, "cast Healing Salve", "mode 1")
    assert offered(game, "target") == {"player_0", "player_2", "player_3"}


def test_two_fallen_partners_lose_without_a_transfer():
    game = struck({1: {"life": 3}, 3: {"life": 3}})
    cast(game, BOLT, "target player_3")
    end_step(game)
    assert game.returns() == [1, -1, 1, -1]


def test_a_partner_who_left_early_wins_too():
    game = partners({1: {"life": 1}, 2: holding("Earthquake", mana="RR"), 3: {"life": 1}})
    game.forfeit()
    advance(game, "first main", active=2)
    cast(game, "Earthquake", "number 1")
    end_step(game)
    assert game.returns() == [1, -1, 1, -1]


def test_all_four_falling_in_one_phase_is_a_draw():
    low = {"life": 1}
    game = partners({0: holding("Earthquake", mana="RR", life=1), 1: low, 2: low, 3: low})
    cast(game, "Earthquake", "number 1")
    end_step(game)
    assert (game.is_over, game.truncated, game.returns()) == (True, False, [0] * 4)


def test_an_empty_library_loses_at_once_with_no_transfer():
    game = partners({0: holding("Sign in Blood", mana="BB"), 1: {"library": []}})
    cast(game, "Sign in Blood", "target player_1")
    assert gone(game) == [1]


@pytest.mark.parametrize(("options", "left"), [({}, 17), ({"mana_burn": False}, 20)])
def test_unspent_mana_burns(options, left):
    game = partners({0: holding("Dark Ritual", mana="B")}, **options)
    cast(game, "Dark Ritual")
    assert life(game)[0] == 20
    end_step(game)
    assert (life(game)[0], player(game, 0)["pool"]) == (left, "")


@pytest.mark.parametrize(("options", "left"), [({}, 20), ({"mana_burn": True}, 17)])
def test_elsewhere_mana_burn_is_an_option(options, left):
    game = seated("duel", {0: holding("Dark Ritual", mana="B")}, 2, **options)
    cast(game, "Dark Ritual")
    end_step(game)
    assert life(game) == [left, 20]


def test_burning_to_zero_earns_the_life_for_fumarole():
    seats = {
        0: holding("Fumarole", mana="GBRRRR", life=1),
        1: holding(mana="U", battlefield=[BEAR]),
    }
    game = partners(seats, manual_mana=True)
    assert "cast Fumarole" not in game.moves()
    game.play("activate Forest")
    end_step(game)
    assert (life(game)[0], asked(game), game.player) == (0, "transfer", 2)
    game.play("number 4")
    advance(game, "second main")
    cast(game, "Fumarole", f"target {BEAR}", "target Island")
    assert (life(game), zone(game, 1, "battlefield")) == ([1, 20, 16, 20], [])


def test_the_fumarole_example_works_with_only_useful_questions_too():
    seats = {
        0: holding("Fumarole", mana="GBRRRR", life=1),
        1: holding(mana="U", battlefield=[BEAR]),
    }
    game = partners(seats, manual_mana=True, ask="useful")
    game.play("activate Forest")
    pass_until(game, "transfer")
    game.play("number 4")
    advance(game, "second main")
    assert "cast Fumarole" in game.moves()
