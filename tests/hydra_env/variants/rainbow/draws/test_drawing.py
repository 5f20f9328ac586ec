"""Drawing from the twelve libraries, and the stalemate when the main ones are empty."""

import pytest

from tests.scenario import lands, player, setup, tapped
from tests.scenario.rainbow import draw_step


def colours_on_offer(game):
    return {move.split()[1].split("-")[0] for move in game.moves()} - {"main"}


ALL = {"white", "blue", "black", "red", "green"}


@pytest.mark.parametrize(
    ("battlefield", "colours"),
    [
        ([], set()),
        (lands("G"), {"green"}),
        (lands("GG"), {"green"}),
        (lands("GR"), ALL),
        (lands("GGG"), ALL),
        (["Taiga"], {"red", "green"}),
        (["Taiga", "Taiga"], ALL),
        (["Forest", "Reliquary Tower"], {"green"}),
        (["Forest", "Forest", "Reliquary Tower"], {"green"}),
        (["Sol Ring", "Reliquary Tower"], ALL),
        (["Llanowar Elves"], {"green"}),
        ([{"name": "Llanowar Elves", "sick": True}], set()),
        ([tapped("Forest")], set()),
    ],
)
def test_the_libraries_that_mana_opens(battlefield, colours):
    assert colours_on_offer(draw_step(battlefield)) == colours


def test_a_call_never_takes_more_mana_than_it_needs():
    game = draw_step(lands("GGGR"))
    game.play("draw green-land")
    assert list(game.moves()) == ["call G"]
    game.play("call G")
    assert (game.tapped(), game.mana_pool(0)) == (["Forest"], "")


@pytest.mark.parametrize(
    ("call", "taps"), [("call RG", ["Forest", "Mountain"]), ("call GGG", ["Forest"] * 3)]
)
def test_desperate_for_an_island(call, taps):
    game = draw_step(lands("GGGR"))
    game.play("draw blue-land")
    assert list(game.moves()) == ["call RG", "call GGG"]
    game.play(call)
    assert (game.hand(0), game.tapped()) == (["Island"], taps)
    assert game.mana_pool(0) == ""


def test_lands_tapped_for_a_call_stay_tapped_until_their_next_untap_step():
    game = draw_step(lands("GR"))
    game.play("draw blue-nonland", "call RG")
    game.next_turn()
    assert game.tapped() == ["Forest", "Mountain"]
    game.end_turn().pass_until("upkeep")
    assert game.tapped() == []


def test_an_empty_library_is_not_offered():
    game = draw_step(lands("G"), libraries={"green-land": [], "main-land": []})
    assert list(game.moves()) == ["draw main-nonland", "draw green-nonland"]


def test_mana_left_over_from_a_call_lasts_through_the_main_phase_only():
    game = draw_step(["Sol Ring", "Palladium Myr"], ["Bonesplitter"])
    game.play("draw red-nonland", "call CCC")
    game.pass_until("main")
    assert game.mana_pool(0) == "C"
    assert "cast Bonesplitter" in game.moves()
    game.pass_until("combat")
    assert game.mana_pool(0) == ""


def test_mana_floated_for_another_reason_drains_as_usual():
    seat = player(hand=["Dark Ritual", "Thought Scour"], lands="BU")
    game = setup(seat, preset="hydra", step="upkeep")
    game.cast("Dark Ritual")
    game.cast("Thought Scour", "target player_1", "draw black-nonland", "call B")
    assert game.mana_pool(0) == "BB"
    game.pass_until("draw")
    assert game.mana_pool(0) == ""


@pytest.mark.parametrize("moves", [["draw main-land"], ["draw green-land", "call G"]])
def test_drawing_a_land_forbids_playing_one_that_turn(moves):
    game = draw_step(lands("G"), ["Island"])
    game.play(*moves)
    game.pass_until("main")
    assert "play Island" not in game.moves()
    game.next_turn()
    game.next_turn()
    assert "play Island" in game.moves()


def test_the_lock_beats_extra_land_drops_but_not_an_effect():
    game = draw_step([*lands("GG"), "Exploration"], ["Island", "Rampant Growth"])
    game.play("draw main-land")
    game.pass_until("main")
    assert "play Island" not in game.moves()
    game.cast("Rampant Growth", "choose Plains")
    assert "Plains" in game.battlefield(0)


def test_any_land_drawn_in_the_draw_step_locks():
    game = draw_step(["Howling Mine"], ["Island"])
    game.play("draw main-nonland")
    game.resolve("draw main-land")
    game.pass_until("main")
    assert "play Island" not in game.moves()


@pytest.mark.parametrize("step", ["upkeep", "main"])
def test_a_land_drawn_at_another_time_can_be_played(step):
    seat = player(hand=["Think Twice"], lands="UU")
    game = setup(seat, preset="hydra", step=step, libraries={"main-land": ["Swamp"]})
    game.cast("Think Twice", "draw main-land")
    game.pass_until("main")
    assert "play Swamp" in game.moves()


def test_a_land_drawn_in_anothers_draw_step_locks_nobody():
    jim = player(hand=["Think Twice"], lands="UU")
    game = setup(player(hand=["Island"]), jim, preset="hydra", step="draw")
    game.play("draw main-nonland", "pass")
    game.cast("Think Twice", "draw main-land")
    game.pass_until("main")
    assert "play Island" in game.moves()


def test_every_draw_of_a_spell_offers_the_calls():
    game = setup(player(hand=["Divination"], lands="UUUU"), preset="hydra")
    game.cast("Divination", "draw blue-land", "call U", "draw main-nonland")
    assert len(game.hand(0)) == 2
    assert game.tapped() == ["Island"] * 4


def test_a_draw_is_compulsory_while_a_main_library_has_a_card():
    game = draw_step(lands("G"), libraries={"main-nonland": []})
    assert "pass" not in game.moves()


EMPTY = {"main-land": [], "main-nonland": []}


def test_with_empty_main_libraries_a_draw_is_optional_and_nobody_loses():
    game = draw_step(lands("G"), libraries=EMPTY)
    assert list(game.moves()) == ["pass", "draw green-land", "draw green-nonland"]
    game.play("pass")
    assert game.asked() == "priority"


def test_losing_by_not_drawing_is_an_option():
    game = draw_step(libraries=EMPTY, empty_library_loses=True)
    game.play("pass")
    assert game.returns() == [-1, 1]


@pytest.mark.parametrize("players", [2, 3])
def test_a_round_in_which_nothing_changes_is_a_draw(players):
    game = draw_step(libraries=EMPTY, players=players)
    while not game.is_over:
        last_turn = game.turn
        game.play("pass")
    assert (last_turn, game.truncated, game.returns()) == (players, False, [0] * players)


def test_a_change_puts_off_the_stalemate():
    game = setup({}, player(hand=["Island"]), preset="hydra", libraries=EMPTY)
    game.next_turn()
    game.play("play Island")
    while not game.is_over:
        last_turn = game.turn
        game.play("pass")
    assert last_turn == 4


def test_there_is_no_stalemate_while_life_totals_change():
    game = setup(player("Prodigal Pyromancer"), preset="hydra", libraries=EMPTY)
    for _ in range(3):
        game.activate("Prodigal Pyromancer", "target player_1")
        game.next_turn()
        game.next_turn()
    assert (game.turn, game.is_over) == (7, False)


def test_there_is_no_stalemate_while_a_main_library_has_a_card():
    seat = player("Reliquary Tower")
    game = setup(seat, seat, preset="hydra", max_turns=8)
    game.playout(0)
    assert game.truncated


def test_a_mana_ability_with_a_cost_can_pay_for_a_call():
    game = draw_step(["Azorius Signet", "Reliquary Tower"])
    assert list(game.moves()) == ["draw main-land", "draw main-nonland", "activate Azorius Signet"]
    game.play("activate Azorius Signet", "draw white-nonland", "call W")
    game.pass_until("main")
    assert game.mana_pool(0) == "U"


def test_extra_turns_do_not_make_a_round():
    me = player(hand=["Time Warp"] * 2, lands="U" * 10, life=1)
    game = setup(me, preset="hydra", libraries=EMPTY)
    game.cast("Time Warp", "target player_0")
    game.cast("Time Warp", "target player_0")
    game.pass_until("main", active=1)
    assert (game.is_over, game.turn) == (False, 4)
