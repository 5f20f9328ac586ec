"""A seat that is out has lost, however the game ends for the rest."""

import pytest

from hydra_env import Recorder, load_replay
from tests.scenario import player, setup
from tests.scenario.rainbow import LIBRARIES

BURNER = player(hand=["Shock", "Shock", "Earthquake"], lands="RRRRR")
WEAK = {"life": 1}


def stall(game):
    while not game.is_over:
        moves = game.moves()
        game.play("pass" if "pass" in moves else next(iter(moves)))


@pytest.mark.parametrize(
    ("seats", "victims", "returns"),
    [
        (3, [], [0, 0, 0]),
        (3, [2], [1 / 4, 1 / 4, -1 / 2]),
        (4, [1], [1 / 9, -1 / 3, 1 / 9, 1 / 9]),
        (4, [1, 3], [1 / 3, -1 / 3, 1 / 3, -1 / 3]),
    ],
)
def test_at_a_truncation_those_still_playing_share_what_the_others_lost(seats, victims, returns):
    game = setup(BURNER, *[WEAK] * (seats - 1), max_turns=3)
    for seat in victims:
        game.cast("Shock", f"target player_{seat}")
    stall(game)
    assert game.returns() == pytest.approx(returns)
    assert (game.truncated, game.winners()) == (True, [])
    assert str(game).endswith("Stopped at a limit.")


def test_the_last_two_who_fall_together_draw_without_the_one_who_fell_before():
    game = setup(BURNER | {"life": 2}, {"life": 2}, WEAK)
    game.cast("Shock", "target player_2")
    game.cast("Earthquake", "number 2")
    assert (game.returns(), game.winners()) == ([0.25, 0.25, -0.5], [])
    assert str(game).endswith("A draw.")


def test_three_who_fall_together_all_draw():
    game = setup(BURNER | WEAK, WEAK, WEAK)
    game.cast("Earthquake", "number 1")
    assert (game.returns(), game.winners()) == ([0, 0, 0], [])


def test_a_seat_that_forfeited_has_no_part_in_a_stalemate():
    game = setup({}, {}, {}, preset="hydra", libraries={name: [] for name in LIBRARIES})
    game.forfeit()
    stall(game)
    assert (game.returns(), game.truncated) == ([-0.5, 0.25, 0.25], False)


def test_a_partner_who_is_out_of_a_drawn_game_has_lost():
    game = setup(BURNER, WEAK, {}, {}, preset="partnership", max_turns=3)
    game.cast("Shock", "target player_1")
    stall(game)
    assert game.returns() == pytest.approx([1 / 3, -1, 1 / 3, 1 / 3])


def test_a_truncated_game_of_jyhad_is_lost_by_those_who_are_out():
    game = setup(BURNER, WEAK, {}, preset="jyhad", players=3, max_turns=3)
    game.cast("Shock", "target player_1")
    stall(game)
    assert (game.returns(), game.winners()) == ([0.25, -0.5, 0.25], [])


def test_a_series_of_draws_has_no_winner_and_the_mean_of_their_returns():
    game = setup(BURNER, {}, WEAK, preset="continuous", max_turns=2)
    game.cast("Shock", "target player_2")
    stall(game)
    series = game.view(None)["series"]
    assert series["game"] > 1
    assert (series["wins"], game.winners(), game.truncated) == ([0, 0, 0], [], True)
    assert game.returns() == pytest.approx([each / series["game"] for each in (0.25, 0.25, -0.5)])


def test_whoever_forfeits_a_series_of_draws_has_lost_each():
    game = setup({}, {}, {}, preset="continuous", max_turns=2)
    game.next_turn()
    game.forfeit()
    stall(game)
    assert game.returns() == pytest.approx([0.25, -0.5, 0.25])


def test_the_winners_are_listed():
    game = setup(BURNER, WEAK, WEAK)
    game.cast("Shock", "target player_1")
    assert game.winners() == []
    game.cast("Shock", "target player_2")
    assert game.winners() == [0]


def test_the_log_does_not_take_a_share_of_a_draw_for_a_win(tmp_path):
    game = setup(BURNER | {"life": 2}, {"life": 2}, WEAK)
    game.cast("Shock", "target player_2")
    recorder = Recorder(game.unwrapped)
    for move in ("cast Earthquake", "number 2", "pass", "pass"):
        recorder.play(move)
    recorder.save(tmp_path / "game.json")
    assert load_replay(tmp_path / "game.json").frames()[-1].log[-1] == "Nobody won."
