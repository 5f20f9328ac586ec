import json

import pytest

import hydra_env
import training
from hydra_app.cli import main
from hydra_env import ConfigError, load_replay
from tests.training.tiny_runs import train


class Quitter:
    def act(self, game):
        return game.legal_actions()[0] if game.turn < 3 else -1


def saved(folder):
    return {path.name: load_replay(path) for path in sorted(folder.iterdir())}


def test_the_arena_saves_the_very_games_that_it_scores(tmp_path):
    arguments = {"preset": "hydra", "agents": ["heuristic", "random"], "games": 4, "life": 4}

    result = training.arena(**arguments, save_games=9, out=tmp_path, workers=2)

    replays = saved(tmp_path)
    assert list(replays) == [f"hydra-{number}.json" for number in (1, 2, 3, 4)]
    assert result.agents == training.arena(**arguments).agents
    wins = 0
    for replay in replays.values():
        game = hydra_env.new_game(replay.preset, replay.seed, **replay.options)
        for action in replay.actions:
            game.apply(action)
        assert replay.frames()[-1].view["returns"] == game.returns()
        wins += game.returns()[replay.names.index("heuristic")] > 0
    assert wins / 4 == result.agents[0].score


def test_a_forfeit_is_in_the_replay(tmp_path):
    training.arena("hydra", [Quitter(), "random"], games=2, save_games=1, out=tmp_path)

    (replay,) = saved(tmp_path).values()

    assert replay.actions[-1] is None
    assert replay.frames()[-1].log[-1] == "random won."


def test_the_command_chooses_a_new_folder_and_overwrites_nothing(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    words = ["arena", "challenge", "heuristic", "--games", "3", "--save-games", "2"]

    assert main(words) == 0
    assert "The replays are in runs/challenge-games:" in capsys.readouterr().out
    assert main([*words, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["replays"] == "runs/challenge-games-2"
    assert main([*words, "--out", "runs/challenge-games"]) == 2

    assert "is not empty" in capsys.readouterr().err
    assert len(saved(tmp_path / "runs" / "challenge-games")) == 2


@pytest.mark.parametrize("more", [{"save_games": -1}, {"save_games": 1001}, {"out": "games"}])
def test_bad_requests_are_refused(more, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    with pytest.raises(ConfigError, match="games to save"):
        training.arena("hydra", ["random"], **more)

    assert not list(tmp_path.iterdir())


def test_training_saves_games_of_each_measurement(tmp_path):
    run = train(tmp_path / "run", save_games=1)

    replays = saved(run.folder / "games")

    assert set(replays) == {f"{each.steps}-steps-random-1.json" for each in run.measurements}
    assert len(replays) == 2
    for replay in replays.values():
        assert sorted(replay.names) == ["learner", "random"]
        assert replay.frames()[-1].view["over"]
