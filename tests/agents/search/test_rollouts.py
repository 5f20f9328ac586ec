import hydra_env
from agents.heuristic.evaluation.evaluator import Evaluator
from agents.search.rollouts import TO_THE_END, determinization, roll_out


def bolt_on_the_stack():
    seat = {"life": 3, "hand": ["Lightning Bolt"], "battlefield": ["Mountain"]}
    game = hydra_env.position("duel", seats=[seat, {"life": 3}])
    game.play("cast Lightning Bolt")
    return game


def test_a_rollout_makes_its_moves_on_a_copy_and_the_heuristic_makes_the_rest():
    game = bolt_on_the_stack()
    before, at_itself = game.view(None), game.moves()["target player_0"]

    assert roll_out(game, [at_itself], Evaluator(), TO_THE_END).returns() == [-1, 1]
    assert roll_out(game, [], Evaluator(), TO_THE_END).returns() == [1, -1]
    assert game.view(None) == before


def test_an_illegal_move_is_dropped_with_all_after_it():
    game = bolt_on_the_stack()
    moves = [game.action_mask().tolist().index(0), game.moves()["target player_0"]]

    assert roll_out(game, moves, Evaluator(), TO_THE_END).returns() == [1, -1]


def test_a_rollout_stops_once_its_turns_have_begun():
    game = hydra_env.new_game("hydra", seed=1)

    assert roll_out(game, [], Evaluator(), 3).turn == game.turn + 3


def test_a_determinization_follows_from_its_seed_and_number():
    game = hydra_env.new_game("duel", seed=1)
    first, again, second = (determinization(game, 5, number).view(None) for number in (0, 0, 1))

    assert first == again != second
