import copy
import sys
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

import agents
import hydra_env
from agents.heuristic import HeuristicAgent
from agents.search import SearchAgent
from hydra_env import ConfigError, IllegalMove

MODULE = """
import agents

class Seeded(agents.Agent):
    def __init__(self, seed):
        self.seed = seed
    def act(self, game):
        return game.legal_actions()[0]

class Plain:
    def act(self, game):
        return game.legal_actions()[0]
    def value(self, game):
        return 0.25

class Lazy(agents.Agent):
    pass

instance = Plain()
number = 3

def factory(seed):
    return Seeded(seed)

def policy(observation, mask):
    return 0
"""


@pytest.fixture
def own_package(tmp_path, monkeypatch):
    (tmp_path / "own_agents.py").write_text(MODULE)
    installed = tmp_path / "own_agents-1.dist-info"
    installed.mkdir()
    (installed / "METADATA").write_text("Name: own-agents\nVersion: 1\n")
    (installed / "entry_points.txt").write_text("[hydra_env.agents]\nmine = own_agents:Seeded\n")
    monkeypatch.syspath_prepend(tmp_path)
    yield
    sys.modules.pop("own_agents", None)


@pytest.fixture
def game():
    return hydra_env.new_game("hydra", seed=1)


def test_random_is_uniform_and_repeats_with_its_seed(game):
    def choices(seed):
        return agents.load("random", seed).act_batch([game] * 2000)

    legal = game.legal_actions()
    counts = Counter(choices(1))
    assert sorted(counts) == legal
    assert list(counts.values()) == pytest.approx([2000 / len(legal)] * len(legal), rel=0.25)
    assert choices(np.int32(1)) == choices(1) != choices(2)
    assert agents.load("random").policy(game) == pytest.approx(game.action_mask() / len(legal))


def test_random_has_no_move_in_a_finished_game(game):
    game.forfeit()
    with pytest.raises(IllegalMove, match="over"):
        agents.load("random").act(game)


@pytest.mark.usefixtures("own_package")
@pytest.mark.parametrize("name", ["mine", "own_agents:Seeded", "own_agents:factory"])
def test_an_own_agent_is_given_the_seed(name):
    assert agents.load(name, seed=7).seed == 7


@pytest.mark.usefixtures("own_package")
@pytest.mark.parametrize("name", ["own_agents:Plain", "own_agents:instance"])
def test_any_object_that_acts_gets_the_whole_interface(name, game):
    agent = agents.load(name)
    assert agent.act_batch([game]) == game.legal_actions()[:1]
    assert (agent.value(game), agent.policy(game)) == (0.25, None)


@pytest.mark.usefixtures("own_package")
@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("huristic", "'huristic'.*'heuristic'"),
        ("mien", "did you mean 'mine'"),
        ("", "unknown agent"),
        ("x" * 5000, "unknown agent"),
        ("no_such_module:agent", "No module named 'no_such_module'"),
        ("own_agents:Sedeed", "no attribute 'Sedeed'"),
        ("own_agents:", "no act"),
        ("own_agents:number", "no act"),
        ("own_agents:Lazy", "no act"),
        ("own_agents:policy", "from_policy"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_name_is_explained(name, message):
    with pytest.raises(ConfigError, match=message):
        agents.load(name)


def test_a_misspelt_run_gets_the_nearest_folder(tmp_path, monkeypatch):
    (tmp_path / "runs" / "first").mkdir(parents=True)
    monkeypatch.chdir(tmp_path)
    with pytest.raises(ConfigError, match="did you mean 'runs/first'"):
        agents.load("runs/frist")


def test_a_policy_gets_the_deciding_seats_arrays(game):
    def last_legal(observation, mask):
        assert np.array_equal(observation, game.observe(game.player))
        return np.flatnonzero(mask)[-1]

    agent = agents.from_policy(last_legal)
    while game.turn < 3:
        action = agent.act(game)
        assert (type(action), action) == (int, game.legal_actions()[-1])
        game.apply(action)
    with pytest.raises(IllegalMove, match="whole number"):
        agents.from_policy(lambda observation, mask: mask).act(game)


@pytest.mark.parametrize(
    "odd", [None, 3, b"random", ["random"], np.array([1, 2]), Path("x" * 5000), Path("~nobody/\0")]
)
def test_odd_arguments_raise_our_own_error(odd):
    for call in (agents.load, agents.from_policy, lambda seed: agents.load("random", [seed])):
        with pytest.raises(ConfigError):
            call(odd)


@pytest.mark.parametrize("base", [HeuristicAgent, SearchAgent])
def test_a_copy_of_a_subclass_keeps_its_attributes(base):
    class Styled(base):
        def __init__(self, style):
            super().__init__(1)
            self.style = style

    twin, game = copy.deepcopy(Styled("rash")), hydra_env.new_game("duel", 1)

    assert twin.style == "rash"
    assert twin.act(game) == base(1).act(game)
