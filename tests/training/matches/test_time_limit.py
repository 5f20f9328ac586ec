"""Agents that take too long. No agent here that is meant to be in time comes near its limit."""

import itertools
import json
import multiprocessing
import os
import time
from contextlib import suppress

import numpy as np
import pytest

import training
from hydra_app.cli import main
from hydra_env import ConfigError

LIMIT = 0.5
SHORT = {"max_turns": 3, "ask": "always"}


def sleep():
    time.sleep(10_000)


def spin():
    while True:
        with suppress(Exception):
            itertools.count()


def ignore_everything():
    while True:
        with suppress(BaseException):
            sleep()


def stay_in_c():
    sum(itertools.repeat(0))


class Hangs:
    """As the second seat."""

    def __init__(self, hang=sleep):
        self.hang = hang

    def act(self, game):
        if game.player == 1:
            self.hang()
        return game.legal_actions()[0]


class HangsAtStart(Hangs):
    def start(self, game, seat):
        super().act(game)

    def act(self, game):
        return game.legal_actions()[0]


class HangsInBatch(Hangs):
    def act_batch(self, games):
        return map(self.act, games)


@pytest.mark.parametrize(
    ("kind", "hang", "deals", "workers"),
    [
        (Hangs, spin, 2, 1),
        (HangsAtStart, sleep, 1, 2),
        (HangsInBatch, sleep, 2, 1),
        (Hangs, ignore_everything, 1, 1),
        (HangsInBatch, stay_in_c, 2, 1),
    ],
)
def test_an_agent_that_hangs_forfeits_those_games_alone(kind, hang, deals, workers):
    reports = []
    settings = {"workers": workers, "progress": lambda *at: reports.append(at), **SHORT}

    result = training.arena("duel", [kind(hang), "random"], 2 * deals, time_limit=LIMIT, **settings)

    slow, random = result.agents
    assert (slow.forfeits, result.truncated, slow.score, random.forfeits) == (deals, deals, 0.25, 0)
    assert slow.error.startswith("as player_1")
    assert "no answer within the time limit of 0.5 s" in slow.error
    assert reports[-1] == (2 * deals, 2 * deals)
    assert not multiprocessing.active_children()


def test_games_that_ended_before_a_hang_count_once_and_the_others_play_on(monkeypatch, tmp_path):
    class Once:
        def start(self, game, seat):
            self.games = getattr(self, "games", 0) + 1
            if self.games == 2 and not (tmp_path / "hung").exists():
                (tmp_path / "hung").touch()
                stay_in_c()

        def act(self, game):
            return game.legal_actions()[0]

    monkeypatch.setattr("training.matches.tournament._PARTS", 1)
    lineup, out = [Once(), "random", "random"], tmp_path / "games"
    settings = {"time_limit": LIMIT, "save_games": 9, "out": out, "players": 3, **SHORT}

    result = training.arena("duel", lineup, 9, **settings)

    assert (result.games, result.truncated, len(list(out.iterdir()))) == (9, 9, 9)
    assert [agent.forfeits for agent in result.agents] == [1, 0, 0]
    assert 9 * result.agents[0].score == pytest.approx(8 / 3)


def test_a_bundled_agent_is_held_to_the_limit_too():
    result = training.arena("duel", ["search@600s"], 1, time_limit=LIMIT, **SHORT)
    assert result.agents[0].forfeits == 1


def test_a_limit_that_nobody_reaches_changes_nothing():
    arguments = {"preset": "duel", "agents": [HangsInBatch(int), "random"], "games": 12, "life": 2}
    assert training.arena(**arguments, time_limit=np.float32(60)) == training.arena(**arguments)


def test_a_crash_is_not_taken_for_a_hang():
    with pytest.raises(ChildProcessError, match="exit status 1"):
        training.arena("duel", [Hangs(lambda: os._exit(1))], 1, time_limit=60, **SHORT)
    assert not multiprocessing.active_children()


@pytest.mark.parametrize(
    "limit",
    [0, -1, float("nan"), float("inf"), 10**400, True, "1", [1], np.ones(2), 1j],
    ids=lambda each: repr(each)[:8],
)
def test_a_bad_limit_is_refused(limit):
    with pytest.raises(ConfigError, match="time limit must be a number of seconds"):
        training.arena("duel", ["random"], 1, time_limit=limit)


def test_the_command_takes_a_limit(capsys):
    words = f"arena duel {__name__}:Hangs --games 1 --set max_turns=3 --json --time-limit"

    assert main([*words.split(), "0"]) == 2
    assert "time limit" in capsys.readouterr().err
    assert main([*words.split(), str(LIMIT)]) == 0
    assert json.loads(capsys.readouterr().out)["agents"][0]["forfeits"] == 1
