"""Who sits where in training, and whose decisions are learnt from."""

import numpy as np
import pytest
import torch

import agents
import hydra_env
from hydra_env import IllegalMove
from tests.training.tiny_runs import TINY, train
from training.ppo.league import League
from training.ppo.trainer import Collector
from training.run.networks import new_network, weights_of
from training.run.settings import resolve_settings

SIZE = 10
SEEN = []


class Spy(agents.Agent):
    def start(self, game, seat):
        self.seat = seat

    def act(self, game):
        SEEN.append((self.seat, game.player, game.history))
        return game.legal_actions()[0]


class Cheat(agents.Agent):
    def act(self, game):
        return 159


def league_of(preset="duel", rival="random", options=(), **changes):
    settings = resolve_settings(TINY, {"rival_share": 0.0, "snapshot_share": 0.0}, changes)
    rules = hydra_env.new_game(preset, **{"max_turns": 4, **dict(options)})
    network = new_network(settings, [rules], seed=1)
    league = League(rules, SIZE, network, settings, rival, settings.teacher, seed=1)
    league.use_snapshot(network)
    return league, network, settings


def learners_seats(league, steps=80):
    """For each slot, the seats that the learner played in each finished game."""
    games, seats = [[] for _ in range(SIZE)], [set() for _ in range(SIZE)]
    for _ in range(steps):
        slots = league.learner_slots()
        for slot in slots:
            seats[slot].add(int(league.games.players[slot]))
        league.step(slots, np.array([game.legal_actions()[0] for game in league.games.at(slots)]))
        for slot in np.flatnonzero(league.games.done):
            games[slot].append(frozenset(seats[slot]))
            seats[slot] = set()
    return [set(each) for each in games]


def test_the_shares_divide_the_games_and_the_learners_seat_is_drawn():
    league, *_ = league_of(rival_share=0.3, snapshot_share=0.2)

    seats = learners_seats(league)

    assert [each == {frozenset({0, 1})} for each in seats] == [False] * 3 + [True] * 5 + [False] * 2
    for opposed in (seats[:3], seats[8:]):
        assert set().union(*opposed) == {frozenset({0}), frozenset({1})}


def test_the_learner_has_a_whole_team():
    seats = set().union(*learners_seats(league_of("partnership", rival_share=1.0)[0]))

    teams = hydra_env.new_game("partnership").state.rules.table.teams
    assert seats == {frozenset(s for s in range(4) if teams[s] == team) for team in teams}


def test_in_a_cooperative_game_the_learner_has_every_seat():
    league, *_ = league_of("challenge", options={"players": 2}, rival_share=1.0)

    assert set().union(*learners_seats(league)) == {frozenset({0, 1})}


def test_a_users_rival_sees_only_copies_and_one_seat_of_one_game():
    SEEN.clear()
    learners_seats(league_of(rival=f"{__name__}:Spy", options={"players": 3}, rival_share=1.0)[0])

    assert {seat for seat, _, _ in SEEN} == {0, 1, 2}
    assert all(seat == player and not history for seat, player, history in SEEN)


def test_an_illegal_rival_is_named():
    with pytest.raises(IllegalMove, match="Cheat"):
        learners_seats(league_of(rival=f"{__name__}:Cheat", rival_share=1.0)[0])


def test_the_snapshot_plays_by_the_weights_that_it_is_given():
    def mulligans(action):
        league, network, _ = league_of(snapshot_share=1.0)
        for weight in network.requires_grad_(False).parameters():
            weight.zero_()
        network.action.weight[action] = network.policy_head.context.bias[:] = 10
        league.use_snapshot(network)
        waiting = league.learner_slots()
        league.step(waiting[:0], waiting[:0])
        return {game.history[0] for game in league.games.all if game.history}

    for action in hydra_env.new_game("duel").legal_actions():
        assert mulligans(action) == {action}


def test_a_rollout_has_exactly_its_steps_and_each_decision_its_own_position():
    shares = {"rival_share": 0.5, "snapshot_share": 0.3}
    league, network, settings = league_of("weary", **shares)
    collector = Collector(league, network, settings, seed=1)

    for _ in range(3):
        rollout = collector.collect(network, horizon=8, snapshot=weights_of(network.state_dict()))

        assert rollout.counts["steps"] == 8 * SIZE
        assert rollout.minibatches
        for minibatch in rollout.minibatches:
            with torch.no_grad():
                log_policy = network(minibatch.positions.to("cpu")).log_policy.numpy()
            chosen = log_policy[np.arange(len(log_policy)), minibatch.actions]
            assert chosen == pytest.approx(minibatch.log_probabilities, abs=1e-4)


def test_a_bystander_is_one_of_the_learners_seats_and_is_not_asked():
    league, *_ = league_of("partnership", rival_share=0.5)
    teams, slots = np.array(league.games.all[0].state.rules.table.teams), league.learner_slots()
    seen = {slot: set() for slot in slots}

    for _ in range(40):
        for slot, seat in zip(*league.bystanders(slots, 0.5), strict=True):
            seen[slot].add(seat)

    for slot, seats in seen.items():
        asked = league.games.players[slot]
        own = np.flatnonzero(teams == teams[asked]) if slot < SIZE / 2 else range(4)
        assert seats == set(own) - {asked}


def test_in_a_demonstration_the_teachers_moves_are_made_and_earn_no_advantage():
    league, network, settings = league_of("hydra", demonstrations=1.0, options={"max_turns": 200})
    starts, heuristic = [game.clone() for game in league.games.all], agents.load("heuristic")

    rollout = Collector(league, network, settings, seed=1).collect(network, 3, teach=True)

    for start, game in zip(starts, league.games.all, strict=True):
        for _ in game.history:
            start.apply(heuristic.act(start))
        assert start.history == game.history
    assert sum(len(game.history) for game in league.games.all) > 3 * rollout.counts["steps"]
    assert not np.concatenate([each.advantages for each in rollout.minibatches]).any()


def test_a_teacher_that_remembers_has_a_copy_for_each_seat(tmp_path):
    SEEN.clear()

    train(tmp_path, steps=64, init=f"{__name__}:Spy", settings={"opponents": []})

    assert {seat for seat, _, _ in SEEN} == {0, 1}
    assert all(seat == player and not history for seat, player, history in SEEN)
