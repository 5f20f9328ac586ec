"""Whatever is passed to a public function, it works or raises one of our own errors."""

import inspect
from contextlib import suppress
from functools import partial
from pathlib import Path

import numpy as np
import pytest

import hydra_env
import training
from hydra_env import ConfigError, DeckError, IllegalMove
from hydra_env.cards.describe import describe
from hydra_env.cards.features import features
from hydra_env.envs.picture import picture
from hydra_env.envs.single import HydraGymEnv
from hydra_env.envs.vector import HydraVectorEnv
from hydra_env.games.options import GAMES
from tests.presets import preset_of
from training.puzzles.suite import load_puzzles
from training.sb3 import HydraVecEnv

ODD = [
    *(None, True, -1, 2.5, float("nan"), 10**30, b"ab", "", "a\0b", "\ud800", Path("a\0b")),
    *([], [None], [1, 2], [[1], 2], {1: 2}, {"Forest": None}, {1}, object()),
    *(np.array([1, 2]), np.array([]), np.array(2.5), np.array(["a", "b"]), [np.array([1, 2])]),
]
SEATED = ["preset", "opponent", "teammate", "seat", "illegal", "max_episode_steps", "render_mode"]
STUDY = {"preset": "duel", "games": 2, "second_pilot": "random", "usual_decks": ["red-green"]}

pytestmark = pytest.mark.filterwarnings("ignore:the learner chose")


class Accepted(BaseException):
    """Ends long work once its arguments have been taken."""


def accept(*_, **__):
    raise Accepted


def raw_errors(function, names=None, **usual):
    if names is None:
        parameters = inspect.signature(function).parameters.values()
        names = [each.name for each in parameters if each.kind is not each.VAR_KEYWORD]
    found = []
    for name in names:
        for value in ODD:
            try:
                with suppress(ConfigError, DeckError, IllegalMove, Accepted):
                    function(**usual | {name: value})
            except Exception as problem:  # noqa: BLE001
                found.append(f"{name}={value!r}: {problem!r}")
    return found


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("family", GAMES)
def test_options(family):
    like = {"edh": "duel", "mental": "duel", "god": "horde"}.get(family)
    shared = set(GAMES[like].model_fields) - {"deck"} if like else ()
    names = [name for name in GAMES[family].model_fields if name not in shared]

    assert not raw_errors(partial(hydra_env.new_game, preset_of(family)), names)


@pytest.mark.parametrize("preset", ["hydra", "squads"])
@pytest.mark.parametrize("name", ["new_game", "position", "env", "parallel_env"])
def test_games(name, preset):
    assert not raw_errors(getattr(hydra_env, name), preset=preset)


def test_batches_pictures_and_replays():
    game = hydra_env.new_game(seed=1)
    hydra_env.Recorder(game).save("replay.json")

    assert not raw_errors(hydra_env.Batch, size=1)
    assert not raw_errors(hydra_env.Batch(size=2).step)
    assert not raw_errors(picture, ["game"])
    assert not raw_errors(hydra_env.Recorder, game=game)
    for function in (hydra_env.Recorder(game).save, hydra_env.load_replay, hydra_env.Replay):
        assert not raw_errors(function)
    assert not raw_errors(hydra_env.load_replay("replay.json").frames)
    assert not raw_errors(hydra_env.season_cards)


def test_making_a_learners_environment():
    assert not raw_errors(HydraGymEnv, SEATED)
    assert not raw_errors(HydraVectorEnv, ["num_envs", "autoreset_mode"])


@pytest.mark.parametrize(
    "make",
    [hydra_env.env, hydra_env.parallel_env, HydraGymEnv, partial(HydraVectorEnv, num_envs=2)],
)
def test_using_an_environment(make):
    env = make()

    assert not raw_errors(env.reset)
    assert not raw_errors(lambda mask: env.reset(options={"reset_mask": mask}))
    assert not raw_errors(lambda action: (env.reset(seed=1), env.step(action)))
    for name in ("observe", "observation_space", "action_space"):
        assert not callable(method := getattr(env, name, None)) or not raw_errors(method)


def test_using_sb3s():
    env = HydraVecEnv(num_envs=2)
    env.reset()

    assert not raw_errors(env.step)
    assert not raw_errors(env.seed)
    assert not raw_errors(env.get_attr, ["indices"], attr_name="seat")


def test_an_analysis_and_a_sweep(tmp_path, monkeypatch):
    names = inspect.signature(training.analyze).parameters.keys() - {"options", "minutes", "ray"}
    monkeypatch.setattr("training.analysis.experiments.simulator.Simulator.play", accept)

    def sweep(**arguments):
        folder = tmp_path / str(len(list(tmp_path.iterdir())))
        training.sweep(**{"out": folder, "vary": {"life": [1, 2]}} | STUDY | arguments)

    assert not raw_errors(training.analyze, sorted(names), **STUDY)
    assert not raw_errors(training.analyze, ["minutes"], **STUDY | {"games": None})
    assert not raw_errors(sweep, ["preset", "vary", "out", "resume", "progress"])
    assert not raw_errors(lambda values: sweep(vary={"life": values}))
    with pytest.raises(ConfigError, match="ray must be a str"):
        training.analyze(**STUDY, ray=np.array([1, 2]))


@pytest.mark.parametrize("preset", ["vanguard", "challenge"])
def test_a_strategy(preset):
    def analyze(**parts):
        mine = training.Strategy(**{"name": "mine"} | parts)
        training.analyze(preset, strategies=mine, second_pilot="random", progress=accept)

    assert not raw_errors(analyze, ["name", "plans", "deck", "vanguard", "heroes"])


def test_puzzles():
    names = ["agents", "file", "tries", "seed"]
    usual = {"agents": ["random"], "progress": accept, "select": "chump-the-wurm"}

    assert not raw_errors(training.score_puzzles, names, **usual)
    assert not raw_errors(load_puzzles, ["select"])
    with pytest.raises(ConfigError, match="progress must be a function, not 3"):
        training.score_puzzles(**usual | {"progress": 3})


def test_house_rules_may_come_from_a_generator():
    class Stops(hydra_env.HouseRule):
        moves = ("stop",)

    env = HydraGymEnv(house_rules=(each for each in [Stops()]), opponent="random", seat=0)
    env.reset(seed=1)

    assert env.game.layout.named(env.game.observe(0))["rules"]["house_rules"] == 1


@pytest.mark.parametrize("preset", ["hydra", "squads"])
@pytest.mark.parametrize(
    "method", ["apply", "play", "view", "render", "observe", "determinize", "playout"]
)
def test_a_games_methods(preset, method):
    def call(argument):
        getattr(hydra_env.new_game(preset, 1), method)(argument)

    assert not raw_errors(call)


def test_a_number_given_for_a_move_points_to_apply():
    with pytest.raises(IllegalMove, match=r"must be text, not 3; apply\(\)"):
        hydra_env.new_game("hydra").play(3)


def test_cards_and_decks():
    assert not raw_errors(describe)
    assert not raw_errors(features)
    assert not raw_errors(hydra_env.import_cards, ["path"])
    assert not raw_errors(hydra_env.build_deck, cards={"Tarpan": 4})
    assert not raw_errors(hydra_env.check_deck, deck={"Tarpan": 4})
    assert not raw_errors(hydra_env.substitute_cards, cards={"Tarpan": 4})
