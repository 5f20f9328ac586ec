import math

import numpy as np
import pytest

import training
from training.matches.scoring import PresetOutcomes, result_of
from training.matches.seated_game import AgentStats
from training.matches.seating import seatings
from training.matches.shards import Outcomes
from training.matches.statistics import interval, shares


def schedule(agents, seats, deals):
    return np.array([seatings(agents, range(seats), 1, deal) for deal in range(deals)])


def result_for(rotations, noisy_strengths, copies=1):
    """The result when the strongest seat wins each game, anchored on the first agent."""
    agents, seats = rotations.shape[1:]
    returns = np.where(np.eye(seats)[noisy_strengths.argmax(axis=-1).ravel()], 1.0, -1.0)
    rows = rotations.reshape(-1, seats)
    outcomes = Outcomes(rows, returns, np.zeros(len(rows), bool), [AgentStats()] * agents, [])
    return result_of("test", [PresetOutcomes(outcomes, False)] * copies, ["agent"] * agents, 0, 1)


def log_odds(elo):
    return np.array(elo) * math.log(10) / 400


def test_shares():
    returns = np.array([[1, -0.5, -0.5], [0, 0, 0], [0.5, 0.5, -1], [0, 0, -1], [-1, -1, -1]])
    expected = [[1, 0, 0], [1 / 3] * 3, [0.5, 0.5, 0], [0.5, 0.5, 0], [0, 0, 0]]
    assert shares(returns) == pytest.approx(np.array(expected))


def test_those_left_in_a_draw_share_it():
    returns = np.array([[-1 / 3, -1 / 3, 1 / 3, 1 / 3], [-1 / 3, 1 / 9, 1 / 9, 1 / 9]])
    assert shares(returns) == pytest.approx(np.array([[0, 0, 0.5, 0.5], [0, 1 / 3, 1 / 3, 1 / 3]]))


def test_a_team_or_the_leader_of_a_series_wins_one_whole_game():
    returns = np.array([[1, -1, 1, -1], [1, 1, 1, 1], [0.2, 0.1, -0.1, -0.2]])
    assert shares(returns).tolist() == [[0.5, 0, 0.5, 0], [0.25] * 4, [1, 0, 0, 0]]


@pytest.mark.parametrize("deals", [5, 50, 500])
def test_an_interval_keeps_a_width_at_the_ends(deals):
    low, high = interval(np.ones(deals))
    assert high == 1
    assert low <= 0.05 ** (1 / deals)  # what 95% of such runs would allow
    assert interval(np.zeros(deals)) == pytest.approx((0, 1 - low))


@pytest.mark.parametrize("chance", [0.02, 0.5, 0.8])
@pytest.mark.parametrize("tied_together", [False, True])
def test_intervals_cover_the_truth_however_a_deals_games_are_related(chance, tied_together):
    rng = np.random.default_rng(1)
    samples = (rng.random((2000, 200, 1 if tied_together else 2)) < chance).mean(axis=2)
    covered = [low <= chance <= high for low, high in map(interval, samples)]
    assert 0.93 < np.mean(covered) < (0.97 if chance > 0.1 else 1)


@pytest.mark.parametrize("deals", [20, 50, 500])
def test_intervals_are_no_wider_than_paired_deals_need(deals):
    samples = np.random.default_rng(1).choice([0, 0.5, 1], (4000, deals), p=[0.2, 0.6, 0.2])
    assert 0.94 < np.mean([low <= 0.5 <= high for low, high in map(interval, samples)]) < 0.965


def test_pairing_that_cancels_luck_narrows_the_interval():
    assert np.ptp(interval(np.full(200, 0.5))) < np.ptp(interval(np.arange(200) % 2.0)) / 5


def test_three_wins_in_four_are_191_points():
    rotations = schedule(2, 2, 2000)
    winner = (np.arange(2000) % 4 > 0)[:, None, None]
    result = result_for(rotations, rotations == winner)
    assert result.agents[1].elo == pytest.approx(400 * math.log10(3), abs=0.5)
    assert result.head_to_head == [[None, 0.25], [0.75, None]]


@pytest.mark.parametrize(("truth", "seats"), [([0, 250, 350, 600], 3), ([0, 200], 5)])
def test_ratings_are_recovered_at_larger_tables(truth, seats):
    rotations = schedule(len(truth), seats, 6000)
    luck = np.random.default_rng(1).gumbel(size=rotations.shape)
    result = result_for(rotations, log_odds(truth)[rotations] + luck)
    assert [agent.elo for agent in result.agents] == pytest.approx(truth, abs=15)


def test_unbeaten_agents_are_rated_finitely_in_order_and_without_certainty():
    rotations = schedule(3, 2, 3000)
    _, middle, best = result_for(rotations, rotations).agents
    assert 5000 > best.elo > middle.elo + 1000 > 2000
    assert middle.elo_low + 100 < middle.elo < middle.elo_high - 100


@pytest.mark.parametrize("tied_together", [False, True])
def test_rating_intervals_cover_the_truth_however_a_deals_games_are_related(tied_together):
    rng, rotations, covered = np.random.default_rng(1), schedule(2, 2, 40), []
    for _ in range(200):
        luck = rng.gumbel(size=(40, 1 if tied_together else 2, 2)) + log_odds([0, 150])
        strengths = np.take_along_axis(np.broadcast_to(luck, (40, 2, 2)), rotations, axis=2)
        agent = result_for(rotations, strengths).agents[1]
        covered.append(agent.elo_low <= 150 <= agent.elo_high)
    assert 0.91 < np.mean(covered) < 0.98


@pytest.mark.parametrize(
    ("truth", "seats", "deals"),
    [([0, 0, 0], 3, 6), ([0, 0], 5, 18), ([0, 150, 300], 3, 12), ([0, 0, 0, 0], 4, 30)],
)
def test_rating_intervals_of_small_arenas_cover_the_truth_and_little_more(truth, seats, deals):
    rng, rotations = np.random.default_rng(7), schedule(len(truth), seats, deals)
    strengths = log_odds(truth)[rotations]
    last = [
        result_for(rotations, strengths + rng.gumbel(size=rotations.shape)).agents[-1]
        for _ in range(400)
    ]
    assert np.mean([agent.elo_low <= truth[-1] <= agent.elo_high for agent in last]) > 0.935
    width = np.median([agent.elo_high - agent.elo_low for agent in last])
    assert width < 1.4 * 2 * 1.96 * np.std([agent.elo for agent in last])


def test_with_many_independent_games_the_interval_is_the_textbooks():
    rotations = schedule(2, 2, 1000)
    agent = result_for(rotations, np.random.default_rng(1).random(rotations.shape)).agents[1]
    assert log_odds(agent.elo_high - agent.elo_low) == pytest.approx(2 * 1.96 / 500**0.5, rel=0.05)


def test_presets_that_play_alike_are_no_more_evidence_than_one():
    rotations = schedule(2, 2, 400)
    luck = np.random.default_rng(1).random(rotations.shape)
    one, many = (result_for(rotations, luck, copies).agents[1] for copies in (1, 9))
    assert many.high - many.low == pytest.approx(one.high - one.low, rel=0.05)
    assert many.elo_high - many.elo_low == pytest.approx(one.elo_high - one.elo_low, rel=0.05)


def test_two_random_agents_are_found_equal_about_95_times_in_100():
    # Whoever casts a Bolt at the right player first wins, so that games take a few decisions.
    rules = {"decks": [{"Mountain": 20, "Lightning Bolt": 20}], "life": 1, "mulligans": False}
    agents = [
        training.arena("duel", ["random", "random"], 30, seed=seed, **rules).agents[1]
        for seed in range(200)
    ]
    assert 0.91 <= np.mean([agent.low <= 0.5 <= agent.high for agent in agents]) <= 0.99
    assert 0.91 <= np.mean([agent.elo_low <= 0 <= agent.elo_high for agent in agents]) <= 0.99
