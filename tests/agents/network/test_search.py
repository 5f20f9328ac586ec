"""The network's search. The network has random weights, so whatever is found is the search's."""

import copy
import itertools
import time

import pytest

import agents
import hydra_env
from agents.heuristic.evaluation.crowds import CROWD
from agents.heuristic.evaluation.deadline import Deadline
from agents.network.agent import NetworkAgent
from agents.network.checkpoint import save
from agents.network.evaluator import NetworkEvaluator
from agents.network.search.agent import SearchingAgent
from agents.network.search.effort import Effort
from agents.network.search.rollouts import Choice, Line, Rollouts
from agents.search.budgets import SearchBudget
from hydra_env import ConfigError, IllegalMove
from hydra_env.cards.pool import POOL
from tests.scenario import BEAR, lands
from training.bench.rituals import Ritual
from training.run.networks import new_network
from training.run.settings import resolve_settings
from training.workers.checkpoint_transfer import with_checkpoint


@pytest.fixture(scope="module")
def passive():
    """It always prefers to pass, and thinks every position even."""
    network = new_network(resolve_settings(), [hydra_env.new_game("duel")], seed=1)
    network.requires_grad_(False)
    head = network.policy_head
    for weight in (*head.parameters(), *network.value_head.parameters(), network.subject.weight):
        weight.zero_()
    network.action.weight.zero_()
    network.action.weight[0] = head.context.bias[network.shape.scorer :] = 0.5
    return network


def searcher(network, **budget):
    evaluator = NetworkEvaluator(network)
    return SearchingAgent(lambda _: evaluator, 1, SearchBudget(**budget))


def finish_turn(game, agent):
    turn, seat = game.turn, game.player
    while not game.is_over and game.turn == turn:
        game.apply(agent.act(game) if game.player == seat else game.legal_actions()[0])
    return game


def test_it_finds_a_line_that_departs_from_the_network_several_times(passive):
    seat = {"hand": ["Giant Growth"], "battlefield": [BEAR, *lands("G")]}
    game = hydra_env.position("duel", step="main", seats=[seat, {"life": 5}])

    assert not finish_turn(game.clone(), NetworkAgent(passive)).is_over
    assert finish_turn(game, searcher(passive, simulations=600)).returns() == [1, -1]


def test_a_larger_budget_finds_a_longer_line(passive):
    game = hydra_env.position("duel", step="main", house_rules=[Ritual()])

    assert not finish_turn(game.clone(), searcher(passive, simulations=8)).is_over
    assert finish_turn(game, searcher(passive, simulations=3000)).returns() == [1, -1]


def test_it_holds_back_a_spell_that_the_network_would_cast_at_its_next_chance(passive):
    eager = copy.deepcopy(passive)
    eager.action.weight[0] = -0.5
    seat = {"hand": ["Phyrexian Rager"], "battlefield": lands("BBB"), "life": 1}
    game = hydra_env.position("duel", step="main", seats=[seat, {}], ask="always")

    assert finish_turn(game.clone(), NetworkAgent(eager)).returns() == [-1, 1]
    assert not finish_turn(game, searcher(eager, simulations=6)).is_over


def judge_lines(monkeypatch, value):
    """Give each rollout `value(line, turns)`, in place of the critic's answer."""
    monkeypatch.setattr(
        Rollouts, "_values", lambda _, rollouts, turns: [value(it.line, turns) for it in rollouts]
    )


@pytest.mark.parametrize(("further_logits", "move"), [(3.5, "play Forest"), (8, "pass")])
def test_holding_back_must_gain_more_than_a_pass(passive, monkeypatch, further_logits, move):
    eager = copy.deepcopy(passive)
    eager.action.weight[0] = -0.5
    game = hydra_env.position("duel", step="main", seats=[{"hand": ["Forest"]}, {}])
    _, doubt = Choice.of(NetworkEvaluator(eager)([game]), 0).doubts
    gain = 0.004 * (min(doubt, 8) + further_logits)
    judge_lines(monkeypatch, lambda line, _: gain * line.holds_back)

    assert searcher(eager, simulations=96).act(game) == game.moves()[move]


@pytest.mark.parametrize(("simulations", "move"), [(96, "pass"), (3000, "play Forest")])
@pytest.mark.parametrize("cause", ["doubted", "trailing"])
def test_a_larger_budget_believes_more_lines(passive, monkeypatch, cause, simulations, move):
    game = hydra_env.position("duel", step="main", seats=[{"hand": ["Forest"]}, {}])
    land, (_, doubt) = (
        game.moves()["play Forest"],
        Choice.of(NetworkEvaluator(passive)([game]), 0).doubts,
    )
    values = {"doubted": [0.003 * min(doubt, 8)] * 2, "trailing": [-0.06, 0.5]}[cause]
    judge_lines(monkeypatch, lambda line, turns: (line.first == land) * values[turns - 1])

    assert searcher(passive, simulations=simulations).act(game) == game.moves()[move]


@pytest.mark.parametrize(("later", "move"), [(-0.5, "pass"), (0.5, "play Forest")])
def test_even_a_small_budget_looks_past_this_turn(passive, monkeypatch, later, move):
    game = hydra_env.position("duel", step="main", seats=[{"hand": ["Forest"]}, {}])
    land = game.moves()["play Forest"]
    judge_lines(
        monkeypatch, lambda line, turns: (line.first == land) * (0.04 if turns == 1 else later)
    )

    assert searcher(passive, simulations=20).act(game) == game.moves()[move]


@pytest.mark.parametrize("preset", ["duel", "continuous"])
def test_it_takes_a_win(passive, preset):
    seats = [{"hand": ["Lightning Bolt"], "battlefield": lands("R"), "life": 3}, {"life": 3}]
    game = hydra_env.position(preset, step="main", seats=seats)
    game.play("cast Lightning Bolt")

    assert searcher(passive, simulations=48).act(game) == game.moves()["target player_1"]


@pytest.mark.parametrize(
    ("preset", "options", "sign"),
    [("duel", {}, -1), ("partnership", {}, -1), ("duel", {"players": 3}, 1)],
)
def test_the_critics_value_is_turned_to_the_seat_that_searches(passive, preset, options, sign):
    """The critic says that whoever it is asked about is winning, and the next seat decides."""
    optimist = copy.deepcopy(passive)
    optimist.value_head.bias += 1
    players = hydra_env.new_game(preset, **options).num_players
    seats = [{"hand": ["Forest"]}] * players
    game = hydra_env.position(preset, step="main", seats=seats, **options)
    rollouts = Rollouts(NetworkEvaluator(optimist), game, 1, Deadline())

    ((ending,),) = rollouts.play([Line(game.moves()["pass"], {}, 0)], range(1), 1)

    assert sign * ending.value > 0.5


def test_a_turn_in_which_nobody_decides_does_not_discount_the_leaf(passive):
    optimist = copy.deepcopy(passive)
    optimist.value_head.bias += 1
    values = []

    for library in (["Forest"], [BEAR]):  # only the land gives the other seat a decision
        seats = [{"hand": ["Forest"]}, {"library": library * 5}]
        decks = [{"Forest": 60}, dict.fromkeys(library, 60)]
        game = hydra_env.position("duel", step="main", seats=seats, decks=decks)
        rollouts = Rollouts(NetworkEvaluator(optimist), game, 1, Deadline())
        values.append(rollouts.play([Line(game.moves()["pass"], {}, 0)], range(1), 1)[0][0].value)

    assert -values[0] == values[1] > 0.5


def test_a_rollout_that_is_cut_off_within_a_turn_has_the_seats_own_value(passive, monkeypatch):
    network = copy.deepcopy(passive)
    network.value_head.bias += 0.5
    network.critic_head.bias -= 3
    monkeypatch.setattr("agents.network.search.rollouts._MOST_DECISIONS", 1)
    game = hydra_env.position("duel", step="main", seats=[{"hand": ["Forest"]}, {}], ask="always")
    rollouts = Rollouts(NetworkEvaluator(network), game, 1, Deadline())

    ((ending,),) = rollouts.play([Line(game.moves()["play Forest"], {}, 0)], range(1), 1)

    assert ending.value == pytest.approx(0.5, abs=0.03)


def test_the_budget_goes_to_even_games_and_not_to_a_choice_of_unseen_cards():
    seats = [{"battlefield": lands("WU"), "hand": ["Forest"]}, {}]
    main, draw = (hydra_env.position("hydra", step=it, seats=seats) for it in ("main", "draw"))
    face_up = hydra_env.position("promiscuous", step="draw", seats=seats)

    assert Effort.of(main, 0) == (1, False)
    assert Effort.of(main, 0.5).share == Effort.of(main, -0.5).share < 1
    assert Effort.of(draw, 0).share < 0.5
    assert Effort.of(draw, 0).is_gamble
    assert not Effort.of(face_up, 0).is_gamble


def test_the_budget_is_smaller_where_a_rollout_is_long():
    creatures = [name for name, card in POOL.items() if "Creature" in card.type_line][:45]
    wide = hydra_env.position("duel", step="main", seats=[{"battlefield": creatures}, {}])

    assert Effort.of(wide, 0).share < 0.5
    assert Effort.of(hydra_env.new_game("duel", seed=1), 0).share < 0.5  # a mulligan


@pytest.mark.parametrize("card", ["Shock", BEAR, "Mountain"])
def test_it_gambles_on_the_library_whose_cards_do_best(passive, monkeypatch, card):
    def values(_, rollouts, __):
        return [float(card in str(each.game.view(0)["players"][0]["hand"])) for each in rollouts]

    monkeypatch.setattr(Rollouts, "_values", values)
    deck = {"Shock": 40, BEAR: 40, "Forest": 30, "Mountain": 30}
    game = hydra_env.position(
        "hydra", step="draw", seats=[{"battlefield": lands("RG")}, {}], deck=deck
    )

    game.apply(searcher(passive, simulations=400).act(game))

    assert [each["name"] for each in game.view(0)["players"][0]["hand"]] == [card]


def test_a_departure_is_made_only_where_the_seat_sees_the_same(passive):
    """Whether to cast a card that is yet to be drawn cannot be decided for all deals alike."""
    game = hydra_env.position("hydra", step="draw", seats=[{"battlefield": lands("WUBRG")}, {}])
    rollouts = Rollouts(NetworkEvaluator(passive), game, 1, Deadline())
    draw = Line(game.moves()["draw main-nonland"], {}, 0)

    (endings,) = rollouts.play([draw], range(8), 1)

    assert len({each.observations[0] for each in endings if each.observations}) > 2


def test_at_its_deadline_it_makes_the_networks_move(passive, monkeypatch):
    seats = [{"hand": ["Lightning Bolt"], "battlefield": lands("R")}, {"life": 3}]
    game = hydra_env.position("duel", step="main", seats=seats)
    ticks = itertools.count(1)
    monkeypatch.setattr(time, "perf_counter", lambda: next(ticks) / 1000)

    assert searcher(passive, seconds=0.001).act(game) == game.moves()["pass"]
    assert next(ticks) < 5
    assert searcher(passive, seconds=1).act(game) == game.moves()["cast Lightning Bolt"]


@pytest.mark.parametrize(("creatures", "move"), [(1, "cast Shock"), (CROWD + 1, "pass")])
def test_on_a_crowded_board_the_network_plays_alone(passive, creatures, move):
    seats = [{"hand": ["Shock"], "battlefield": lands("R")}]
    seats.append({"life": 2, "battlefield": [BEAR] * creatures})
    game = hydra_env.position("duel", step="main", seats=seats)

    assert searcher(passive, simulations=200).act(game) == game.moves()[move]


def test_its_policy_is_its_move_and_the_game_is_left_alone(network):
    game, agent = (
        hydra_env.new_game("hydra", seed=1, max_turns=4),
        searcher(network, simulations=48),
    )

    while not game.is_over:
        before, move = game.view(None), agent.act(game)
        assert agent.policy(game)[move] == 1 == agent.policy(game).sum()
        assert agent._unsharpened().policy(game).argmax() == move == copy.deepcopy(agent).act(game)
        assert game.view(None) == before
        game.apply(move)

    with pytest.raises(IllegalMove, match="over"):
        agent.act(game)


@pytest.mark.parametrize(
    ("algorithm", "rest", "searches"),
    [
        ("probe", "", True),
        ("probe", "+network", False),
        ("ppo", "", False),
        ("ppo", "+search", True),
        ("ppo", "+search@20ms", True),
    ],
)
def test_a_runs_name_says_whether_it_searches(network, tmp_path, algorithm, rest, searches):
    save(tmp_path, network, {"algorithm": algorithm})
    name = f"{tmp_path}{rest}"

    for each in (name, with_checkpoint(name)):
        assert isinstance(agents.load(each), SearchingAgent) == searches


def test_only_a_network_can_play_alone():
    with pytest.raises(ConfigError, match="only a trained network"):
        agents.load("heuristic+network")
