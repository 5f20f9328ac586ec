"""Agents that go wrong."""

import sys

import numpy as np
import pytest

import agents
import hydra_env
import training
from hydra_env import ConfigError, IllegalMove
from training.matches.seated_game import SeatedGame
from training.matches.shards import Shard, play_shard
from training.matches.statistics import shares


class Passive(agents.Agent):
    def act(self, game):
        return game.legal_actions()[0]


def agent_with(**methods):
    return type("Faulty", (Passive,), methods)()


def fail(*_):
    raise LookupError("no plan\nat all")


def interrupt(*_):
    raise KeyboardInterrupt


@pytest.mark.parametrize(
    ("methods", "error"),
    [
        ({"act": fail}, "LookupError: no plan at all (test_faults.py, line"),
        ({"start": fail}, "LookupError"),
        ({"act_batch": fail}, "LookupError"),
        ({"act": lambda *_: sys.exit(3)}, "SystemExit: 3"),
        ({"act": lambda *_: 7}, "IllegalMove: action 7 is not legal"),
        ({"act": lambda *_: 10**30}, "is not legal"),
        ({"act": lambda *_: 0.0}, "whole number, not 0.0"),
        ({"act": lambda *_: None}, "whole number, not None"),
        ({"act": lambda _, game: game.apply(-1)}, "action -1 is not legal"),
        ({"act_batch": lambda *_: []}, "gave 0 actions for 1 games"),
        ({"act_batch": lambda *_: None}, "must return a list, not None"),
        ({"act_batch": lambda _, games: ["pass"] * len(games)}, "not 'pass'"),
        ({"act_batch": lambda _, games: np.full(len(games), 7)}, "action 7 is not legal"),
    ],
)
def test_a_fault_forfeits_the_game_and_is_reported(methods, error):
    faulty, random = training.arena("hydra", [agent_with(**methods), "random"], 4).agents
    assert (faulty.forfeits, faulty.score) == (4, 0)
    assert (random.forfeits, random.score, random.error) == (0, 1, None)
    assert faulty.error.startswith("as player_")
    assert error in faulty.error


@pytest.mark.parametrize("answer", [fail, lambda: None, lambda: 7])
def test_one_bad_game_in_a_batch_costs_only_that_game(answer):
    def act_batch(_, games):
        return [answer() if game.player == 1 else game.legal_actions()[0] for game in games]

    result = training.arena("hydra", [agent_with(act_batch=act_batch), "random"], 40, max_turns=3)
    assert (result.agents[0].forfeits, result.truncated) == (20, 20)


def test_a_batch_that_fails_only_as_a_whole_is_not_hidden():
    first_only = agent_with(act_batch=lambda _, games: games[0].legal_actions()[:1])
    faulty, _ = training.arena("hydra", [first_only, "random"], 16, max_turns=3).agents
    assert 0 < faulty.forfeits < 16
    assert "gave 1 actions for" in faulty.error


@pytest.mark.parametrize("preset", ["partnership", "jyhad", "challenge", "squads", "continuous"])
def test_a_fault_in_any_seat_loses_the_whole_game_once(preset):
    faulty, _ = training.arena(preset, [agent_with(act=fail), "random"], 2).agents
    assert (faulty.forfeits, faulty.games, faulty.score) == (2, 2, 0)


def test_the_others_play_on_and_share_a_truncation_without_the_forfeiter():
    entrants = [agent_with(act=fail), Passive(), Passive()]
    result = training.arena("hydra", entrants, 6, players=4, max_turns=6)
    assert (result.truncated, result.agents[0].forfeits) == (6, 6)
    assert [agent.score for agent in result.agents] == pytest.approx([0, 0.5, 0.5])


def test_of_two_faulty_agents_only_the_first_to_fail_forfeits():
    result = training.arena("hydra", [agent_with(act=fail)] * 2, 4, players=4)
    assert [(agent.forfeits, agent.score) for agent in result.agents] == [(2, 0.5)] * 2


def test_what_start_does_to_its_game_does_not_reach_act():
    wrecker = agent_with(start=lambda _, game, seat: game.forfeit())
    result = training.arena("hydra", [wrecker, "random"], 2, max_turns=3)
    assert (result.agents[0].forfeits, result.truncated) == (0, 2)


@pytest.mark.parametrize("method", ["act", "act_batch", "start"])
def test_ctrl_c_is_no_forfeit(method):
    with pytest.raises(KeyboardInterrupt):
        training.arena("hydra", [agent_with(**{method: interrupt}), "random"], 16)


@pytest.mark.parametrize(
    "source",
    ["raise RuntimeError('no GPU')", "def agent():\n    raise SystemExit('no GPU')"],
    ids=["import", "factory"],
)
def test_an_agent_that_cannot_be_loaded_is_refused_before_any_game(source, tmp_path, monkeypatch):
    (tmp_path / "unloadable.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(ConfigError, match=r"'unloadable:agent'.*no GPU"):
        training.arena("hydra", ["random", "unloadable:agent"], progress=fail)
    sys.modules.pop("unloadable", None)


def test_outside_the_arena_a_fault_is_raised():
    shard = Shard(hydra_env.new_game(), [agent_with(act=lambda *_: 7), "random"], 1, range(1))
    with pytest.raises(IllegalMove, match="'Faulty' broke the rules"):
        play_shard(shard)


class KillsASeat(hydra_env.HouseRule):
    """Puts seat 1 out in the first turn."""

    events = ("upkeep",)

    def on_event(self, table, event):
        if table.turn == 1:
            table.lose(1)


def test_a_seat_that_is_out_has_no_share_in_a_truncation():
    rules = hydra_env.new_game("duel", 0, [KillsASeat()], players=3, max_turns=3)
    played = play_shard(Shard(rules, [Passive()] * 3, 1, range(2)))
    assert played.truncated.all()
    assert shares(played.returns).tolist() == [[0.5, 0, 0.5]] * 6


@pytest.mark.parametrize(
    ("seating", "expected"), [([0, 1, 0], [0, 0, 0]), ([0, 1, 2, 0], [0, 0, 1, 0])]
)
def test_an_agent_that_is_out_gains_nothing_by_a_forfeit(seating, expected):
    table = SeatedGame(hydra_env.new_game("duel", 0, [KillsASeat()], players=len(seating)), seating)
    while not table.game.view(None)["players"][1]["out"] or table.entrant:
        table.game.apply(table.game.legal_actions()[0])
    table.forfeited.add(0)
    table.forfeit()
    assert shares(np.array([table.returns()])).tolist() == [expected]
