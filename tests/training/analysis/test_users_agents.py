"""Pilots and plans of a user's own: those that fail, that remember, or that are still training."""

import json
import os
import shutil
import sys
from dataclasses import replace
from unittest.mock import patch

import pytest

import agents
import hydra_env
import training
from hydra_app.cli import main
from hydra_env import ConfigError
from tests.stored.test_format_1 import STORED
from tests.training.analysis.planted import BEARS, BURN, DUDS, QUICK, analyze
from training.analysis.experiments.simulator import Simulator
from training.analysis.report.files import read_analysis

HERE = "tests.training.analysis.test_users_agents"
BROKEN = "HYDRA_TEST_BROKEN"
DECKS = {"own_decks": [BURN, DUDS], "only": True, **QUICK}


class Fickle(agents.Agent):
    """The heuristic, unless a variable of the environment names a fault."""

    def __init__(self):
        self.heuristic = agents.load("heuristic")

    def act(self, game):
        if os.environ.get(BROKEN) == "exits":
            sys.exit()
        return {}["oops"] if os.environ.get(BROKEN) else self.heuristic.act(game)


def command(folder, *flags, games=160):
    (folder / "burn.txt").write_text("14 Mountain\n26 Lightning Bolt\n")
    (folder / "duds.txt").write_text("40 Island\n")
    decks = ["--deck", str(folder / "burn.txt"), "--deck", str(folder / "duds.txt"), "--only"]
    small = ["--set", "max_turns=12", "--games", str(games), "--out", str(folder / "out")]
    return [*flags, *decks, *small]


def errors(capsys):
    return [line for line in capsys.readouterr().err.splitlines() if line.startswith("hydra-env")]


@pytest.mark.parametrize(
    ("fault", "cause", "workers"), [("raises", "KeyError: 'oops'", 1), ("exits", "SystemExit", 2)]
)
def test_a_second_pilot_that_fails_costs_no_game(
    tmp_path, capsys, monkeypatch, fault, cause, workers
):
    words = command(tmp_path, "analyze", "duel", "--set", "life=3")
    monkeypatch.setenv(BROKEN, fault)

    assert main([*words, "--second-pilot", f"{HERE}:Fickle", "--workers", str(workers)]) == 2

    (line,) = errors(capsys)
    assert f"the pilot '{HERE}:Fickle' failed: {cause}" in line
    assert line.endswith("to go on, repeat the command with --resume")
    first = read_analysis(tmp_path / "out")
    assert (first.second_check, first.findings[0].status) == ("failed", "one pilot only")

    another = ["--second-pilot", "agents.heuristic:HeuristicAgent", "--workers", "1"]
    assert main([*words, *another, "--resume"]) == 0

    whole = read_analysis(tmp_path / "out")
    assert (whole.payoffs, whole.findings[0].status) == (first.payoffs, "confirmed")
    assert not (tmp_path / "out" / "unfinished.json").exists()


def test_a_sweep_goes_on_once_its_pilot_is_mended(tmp_path, capsys, monkeypatch):
    pilots = ["--second-pilot", f"{HERE}:Fickle", "--workers", "1"]
    words = command(tmp_path, "sweep", "duel", "--vary", "life=2,3", *pilots, games=300)
    monkeypatch.setenv(BROKEN, "exits")
    assert main(words) == 2
    assert len(errors(capsys)) == 1
    monkeypatch.delenv(BROKEN)

    assert main([*words, "--resume"]) == 0

    assert read_analysis(tmp_path / "out" / "1").second_check == "played"


def interrupt(spent):
    if spent > 0.45:
        raise KeyboardInterrupt


def test_a_resumed_analysis_plays_only_the_rest_and_comes_out_the_same(tmp_path, monkeypatch):
    arguments = {"games": 300, "pilot": f"{HERE}:Fickle", "decks": [BURN, BEARS], **QUICK}
    whole = analyze(**arguments)

    def break_it(spent):
        if spent > 0.45:
            monkeypatch.setenv(BROKEN, "exits")

    with pytest.raises(ConfigError, match=r"failed: SystemExit.*; \d+ games are saved in"):
        analyze(out=tmp_path, progress=break_it, **arguments)
    monkeypatch.delenv(BROKEN)
    saved, spent = json.loads((tmp_path / "unfinished.json").read_text())["stages"], []
    resumed = analyze(out=tmp_path, resume=True, progress=spent.append, **arguments)

    assert replace(resumed, seconds=0) == replace(whole, seconds=0)
    assert min(spent) > saved[-1]["games"] / 300 > 0.25


def test_a_budget_of_minutes_goes_on_from_the_time_that_was_spent(tmp_path):
    arguments = {"games": None, "minutes": 0.01, "out": tmp_path, "decks": [BURN], **QUICK}
    play, spent = Simulator.play, []

    def stop_after_one_stage(simulator, *given, **named):
        play(simulator, *given, **named)
        raise KeyboardInterrupt

    with patch.object(Simulator, "play", stop_after_one_stage), pytest.raises(KeyboardInterrupt):
        analyze(**arguments)
    last = json.loads((tmp_path / "unfinished.json").read_text())["stages"][-1]
    result = analyze(resume=True, progress=spent.append, **arguments)

    assert result.games > last["games"]
    assert spent[0] >= min(last["seconds"] / 0.6, 1) > 0


def test_only_the_same_analysis_is_resumed(tmp_path):
    def put(power):
        text = f'[[card]]\nname="Moss Piper"\ncost="G"\ntype="Creature"\npower={power}\ntoughness=1'
        (tmp_path / "cards.toml").write_text(text)
        hydra_env.import_cards(tmp_path / "cards.toml")

    put(1)
    decks = [{"Forest": 20, "Moss Piper": 20}, DUDS]
    arguments = DECKS | {"games": 60, "out": tmp_path / "out", "own_decks": decks}
    with pytest.raises(ConfigError, match="no unfinished analysis"):
        analyze(resume=True, **arguments)
    with pytest.raises(KeyboardInterrupt):
        analyze(progress=interrupt, **arguments)

    with pytest.raises(ConfigError, match="holds an analysis with seed = 0, not 1"):
        analyze(resume=True, seed=1, **arguments)
    put(9)
    with pytest.raises(ConfigError, match="holds an analysis with other cards"):
        analyze(resume=True, **arguments)
    assert analyze(**arguments).games


class Quits(training.Plan):
    def allowed(self, game, actions, rng):
        sys.exit(0)


def test_a_plan_that_exits_is_named_and_the_games_before_it_are_saved(tmp_path):
    with pytest.raises(ConfigError, match=r"the plan 'Quits' failed: SystemExit.*games are saved"):
        analyze(games=60, strategies=training.Strategy("a", [Quits()]), out=tmp_path, **DECKS)


@pytest.mark.parametrize("method", ["act", "act_batch"])
def test_a_pilot_that_plays_illegally_is_named(method):
    answer = {"act": lambda *_: 7, "act_batch": lambda _, games: [7] * len(games)}[method]
    pilot = type("Cheat", (Fickle,), {method: answer})()

    with pytest.raises(hydra_env.IllegalMove, match=r"pilot 'Cheat'.*action 7"):
        analyze(games=1, pilot=pilot, **DECKS)


class Memory:
    """Fails once it has decided for two seats, as it must to see both sides of a deal."""

    def __init__(self):
        self.seats = set()

    def note(self, game):
        self.seats.add(game.player)
        assert len(self.seats) == 1


class RememberingPlan(Memory, training.Plan):
    def allowed(self, game, actions, rng):
        self.note(game)
        return actions


class RememberingPilot(Memory, agents.Agent):
    def act(self, game):
        self.note(game)
        return game.legal_actions()[0]


def test_no_copy_of_a_plan_sees_a_deal_from_two_seats():
    plan = RememberingPlan()
    mine = [training.Strategy(name, [plan], BEARS) for name in "ab"]

    result = analyze(games=30, strategies=mine, only=True, players=3, max_turns=4)

    assert result.games_a_matchup > 0
    assert not plan.seats


def test_nor_does_a_copy_of_a_pilot():
    pilot = RememberingPilot()

    result = analyze(games=30, pilot=pilot, own_decks=[BEARS, BURN], only=True, max_turns=4)

    assert result.games_a_matchup > 0
    assert not pilot.seats


def test_a_run_plays_as_it_was_when_the_analysis_began(tmp_path):
    run = shutil.copytree(STORED / "run", tmp_path / "run")
    arguments = DECKS | {"games": 1, "pilot": str(run), "max_turns": 4}
    before = analyze(**arguments)

    result = analyze(progress=lambda _: shutil.rmtree(run, ignore_errors=True), **arguments)

    assert replace(result, seconds=0) == replace(before, seconds=0)


def test_nor_is_it_resumed_with_later_weights(tmp_path):
    run = shutil.copytree(STORED / "run", tmp_path / "run")
    arguments = DECKS | {"games": 10, "pilot": str(run), "max_turns": 4, "out": tmp_path / "out"}
    with pytest.raises(KeyboardInterrupt):
        analyze(progress=interrupt, **arguments)
    training.train("hydra", out=run, resume=True, steps=64, workers=1)

    with pytest.raises(ConfigError, match="with other weights"):
        analyze(resume=True, **arguments)


class Armour(hydra_env.HouseRule):
    events = ()

    def __init__(self, points):
        self.points = points

    def damage(self, table, source, target, amount):
        return max(amount - self.points, 0)


def test_an_analysis_is_not_resumed_under_a_house_rule_that_has_changed(tmp_path):
    arguments = {"games": 100, "out": tmp_path, "decks": [BURN, BEARS], **QUICK}
    with pytest.raises(KeyboardInterrupt):
        analyze(house_rules=[Armour(1)], progress=interrupt, **arguments)

    with pytest.raises(ConfigError, match="house rule Armour, in which points was 1, and is 2"):
        analyze(house_rules=[Armour(2)], resume=True, **arguments)

    assert analyze(house_rules=[Armour(1)], resume=True, **arguments).games >= 100
