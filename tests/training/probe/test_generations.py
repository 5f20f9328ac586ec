import numpy as np
import pytest

import agents
import hydra_env
import training
from hydra_app.cli import main
from tests.training.probe.test_probes import BOLTS, SMALL
from tests.training.tiny_runs import TINY, after, gradient_steps, interrupt, manifest, train


@pytest.mark.parametrize(("score", "numbers"), [(0.4, [None, None]), (0.6, [1, 2])])
def test_the_run_plays_by_the_last_network_that_beat_the_one_before(
    tmp_path, monkeypatch, score, numbers
):
    monkeypatch.setattr("training.probe.generations.play_deals", lambda *_: (np.full(4, score), []))
    first = []

    def note(run):
        first.append(manifest(run.folder)["files"]["weights"])

    run = train(tmp_path, algo="probe", steps=1024, progress=note)

    kept = [manifest(each)["files"]["weights"] for each in sorted(tmp_path.glob("generations/*"))]
    assert [each.number for each in run.generations] == numbers
    assert len({first[0], *kept}) == 1 + 2 * (score > 0.5)
    assert manifest(tmp_path)["files"]["weights"] == [first[0], *kept][-1]


def test_a_longer_generation_plays_more_games_against_the_last(tmp_path, monkeypatch):
    asked = []

    def play_deals(*arguments):
        asked.append(arguments[-1])
        return np.full(4, 0.6), []

    monkeypatch.setattr("training.probe.generations.play_deals", play_deals)
    settings = SMALL | {"evaluations": 2, "evaluation_games": 2}

    run = training.train(
        "duel", algo="probe", steps=2048, out=tmp_path, workers=1, settings=settings, **BOLTS
    )

    assert min(asked) > 2
    assert sum(asked) == pytest.approx(run.games / 4, rel=0.3)


def test_in_a_cooperative_game_generations_are_compared_on_the_same_deals(tmp_path):
    settings = {"learning_rate": 1e-9, "muon_rate": 1e-9, "evaluation_games": 8}

    run = train(tmp_path, "challenge", algo="probe", settings=settings, max_turns=40)

    assert [each.score for each in run.generations] == [0.5, 0.5]


def test_an_interrupted_run_resumes_with_its_generations(tmp_path):
    arguments = {"algo": "probe", "workers": 2, "settings": {"mix": ["squads"], "opponents": []}}
    for name in "ab":
        with pytest.raises(KeyboardInterrupt):
            train(tmp_path / name, steps=1024, progress=after(768, interrupt), **arguments)
    before, (first,) = (
        gradient_steps(tmp_path / "a"),
        manifest(tmp_path / "a")["training"]["generations"],
    )
    assert manifest(tmp_path / "a")["files"] == manifest(tmp_path / "b")["files"]

    run = training.train("hydra", out=tmp_path / "a", resume=True, steps=1024)

    assert (run.steps, len(run.generations)) == (768 + 1024, 1 + TINY["evaluations"])
    assert run.generations[0].model_dump() == first
    assert gradient_steps(tmp_path / "a") > before > 0
    for each in filter(None, (each.number for each in run.generations)):
        assert (
            agents.load(tmp_path / "a" / "generations" / str(each)).act(hydra_env.new_game()) >= 0
        )


@pytest.mark.parametrize(
    ("stopped", "opponents"),
    [("training.probe.generations.play_deals", []), ("training.run.loop.measure", ["random"])],
)
def test_a_run_stopped_in_its_last_evaluation_plays_that_match_once(
    tmp_path, monkeypatch, stopped, opponents
):
    with monkeypatch.context() as patched:
        patched.setattr(stopped, lambda *_: interrupt())
        with pytest.raises(KeyboardInterrupt):
            train(tmp_path, algo="probe", settings={"opponents": opponents, "evaluations": 1})

    run = training.train("hydra", out=tmp_path, resume=True, workers=1)

    assert [each.steps for each in run.generations] == [256]
    assert run.finished


@pytest.mark.parametrize(("score", "fate"), [(0.25, "was not kept"), (0.75, "became generation 1")])
def test_the_command_says_whether_the_agent_changed(tmp_path, monkeypatch, capsys, score, fate):
    monkeypatch.setattr("training.probe.generations.play_deals", lambda *_: (np.full(4, score), []))
    command = "train squads --steps 8 --workers 1 --tune games=4 --tune evaluations=1"

    assert main([*command.split(), "--tune", "opponents=", "--out", str(tmp_path)]) == 0

    printed = " ".join(capsys.readouterr().out.split())
    assert f"scored {score:.3f}" in printed
    assert fate in printed
    assert ("still the network that it started from" in printed) == (score < 0.5)
