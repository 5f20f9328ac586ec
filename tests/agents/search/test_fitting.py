import numpy as np
import pytest
from safetensors.numpy import load_file

from agents.search import fitting
from agents.search.value_model import ATTACKING_DECKS_WEIGHTS, ValueModel, bundled


@pytest.fixture(scope="module")
def samples():
    return fitting.sample(24, seed=1)


def error(value_model, samples):
    return np.mean((value_model(samples.rows) - samples.results) ** 2)


def test_the_bundled_value_model_foresees_games_that_it_was_not_fitted_to(samples):
    assert error(bundled(), samples) < 0.85 * np.mean(samples.results**2)


def test_the_horde_and_xenagos_are_foreseen_better_by_their_own_model():
    unseen = fitting.sample(30, 1, [(1, "challenge-horde", {}), (1, "challenge-god", {})])
    assert error(bundled(ATTACKING_DECKS_WEIGHTS), unseen) < error(bundled(), unseen)


def test_fitting_learns_its_samples(samples):
    first, *_, last = fitting.fit(samples, 30)
    assert error(ValueModel(last), samples) < error(ValueModel(first), samples)


def test_the_command_writes_a_new_file_and_replaces_none(samples, tmp_path, monkeypatch):
    monkeypatch.setattr(fitting, "sample", lambda games, seed, mix: samples)
    path = tmp_path / "new.safetensors"

    fitting.main(["24", "30", str(path)])
    saved = path.read_bytes()
    with pytest.raises(SystemExit, match="must be a new file"):
        fitting.main(["24", "2", str(path)])

    assert error(ValueModel(load_file(path)), samples) < np.mean(samples.results**2)
    assert path.read_bytes() == saved


def test_a_target_mixes_later_values_with_the_result_but_not_across_a_random_move():
    explored = np.array([False, True, False, False])
    game = fitting.Samples(np.zeros((4, 1)), np.ones(4, "f"), np.array([3, 2, 1, 0]), explored)
    assert fitting.targets(game, np.array([0, -0.5, 0, 0], "f")).tolist() == [-0.5, -0.5, 0.75, 1]
