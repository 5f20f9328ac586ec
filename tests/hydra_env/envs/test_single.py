import copy
import pickle
import re
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import agents
import hydra_env
from hydra_env import ConfigError, IllegalMove
from hydra_env.core import agent
from hydra_env.core.actions import PASS
from hydra_env.core.configs import CONFIGS
from hydra_env.envs.picture import picture
from tests.hydra_env.envs.helpers import Batching, Quitter, RecordingAgent, choose, play_episode
from tests.presets import CHALLENGE_PRESETS

BOLTS = {"Mountain": 100, "Lightning Bolt": 100}


def make(preset="hydra", **keywords):
    return gymnasium.make(f"hydra_env/{preset}-v0", **{"opponent": "random"} | keywords)


def illegal_action(observation):
    return int(observation["action_mask"].argmin())


@pytest.mark.filterwarnings("error::UserWarning:gymnasium")
@pytest.mark.parametrize("preset", hydra_env.presets())
def test_gymnasiums_checker_passes(preset):
    check_env(make(preset).unwrapped)


@pytest.mark.filterwarnings("error::UserWarning:gymnasium")
@pytest.mark.parametrize("players", range(2, 7))
@pytest.mark.parametrize("preset", CHALLENGE_PRESETS)
def test_gymnasiums_checker_passes_for_a_team(preset, players):
    check_env(make(preset, players=players, teammate="random").unwrapped)


def test_a_seed_deals_the_games_that_pettingzoo_deals():
    env, aec = make(seat=0), hydra_env.env("hydra")
    for seed in (5, None, None):
        env.reset(seed=seed)
        aec.reset(seed=seed)
        assert env.unwrapped.game.view(None) == aec.game.view(None)


def test_seats_rotate_from_the_seed():
    env = make(players=3)

    assert [env.reset(seed=seed)[1]["seat"] for seed in (4, None, None, None)] == [1, 2, 0, 1]
    assert env.unwrapped.seat == env.unwrapped.game.player == 1


def test_a_fixed_seat_stays():
    env = make(players=3, seat=np.int64(2))

    assert {env.reset(seed=seed)[1]["seat"] for seed in (np.int64(0), None, -7, 1 << 70)} == {2}


@pytest.mark.parametrize("opponent", ["random", "agents.random:RandomAgent"])
def test_a_seed_fixes_the_opponents_in_later_episodes_too(opponent):
    def histories(env):
        for seed in (3, None):
            play_episode(env, seed)
            yield env.unwrapped.game.history

    env = make(opponent=opponent, max_turns=6)

    assert list(histories(env)) == list(histories(env)) == list(histories(make(max_turns=6)))


def test_two_opponents_of_one_name_have_seeds_of_their_own():
    env = make(players=3, opponent=[f"{__name__}:Seeded"] * 2)

    env.reset(seed=1)

    assert len(set(Seeded.seeds[-2:])) == 2


class Seeded(RecordingAgent):
    seeds = []  # noqa: RUF012

    def __init__(self, seed):
        super().__init__()
        self.seeds.append(seed)


def test_masks_are_reached_through_wrappers_and_match_the_game():
    env = gymnasium.wrappers.RecordEpisodeStatistics(make())
    observation, _ = env.reset(seed=1)
    for _ in range(20):
        mask = env.get_wrapper_attr("action_masks")()
        assert mask.dtype == bool
        assert np.flatnonzero(mask).tolist() == env.unwrapped.game.legal_actions()
        assert np.array_equal(mask, observation["action_mask"])
        assert np.array_equal(observation["observation"], env.unwrapped.game.observe(1))
        observation, *_ = env.step(choose(observation))


def test_a_list_is_seated_from_the_learners_left():
    left, right = RecordingAgent(), Batching()

    play_episode(make(players=3, opponent=[left, right], seat=1, max_turns=6), seed=1)

    assert (left.seats, right.seats) == ({2}, {0})


@pytest.mark.parametrize("seat", range(4))
def test_the_teammate_takes_the_seat_that_shares_the_learners_result(seat):
    foe, friend = RecordingAgent(), RecordingAgent()
    env = make("partnership", opponent=foe, teammate=friend, seat=seat, life=2)

    rewards, *_ = play_episode(env, seed=1)

    returns = env.unwrapped.game.returns()
    assert [returns[each] for each in friend.seats] == [rewards[-1]] != [0]
    assert [returns[each] for each in foe.seats] == [-rewards[-1]] * 2


def test_in_a_cooperative_game_every_other_seat_is_a_teammate():
    foe, friend = RecordingAgent(), RecordingAgent()

    play_episode(make("challenge", players=3, opponent=foe, teammate=friend, max_turns=4), seed=0)

    assert (foe.seats, friend.seats) == (set(), {1, 2})


@pytest.mark.parametrize("kind", [RecordingAgent, Batching])
def test_a_users_agent_is_shown_only_determinized_copies(kind):
    spy = kind()
    env = make(opponent=spy, seat=1)
    env.reset(seed=1)

    real, shown = hydra_env.new_game("hydra", 1), spy.shown[0]
    assert shown.view(0) == real.view(0)
    assert shown.view(None) != real.view(None)
    assert all(each is not env.unwrapped.game for each in spy.shown)


@pytest.mark.parametrize(("players", "seats"), [(2, [[1], [0]]), (3, [[1, 2], [0, 2]])])
def test_an_agent_is_told_of_each_game_and_has_a_copy_for_each_seat(players, seats):
    starts = []

    class Remembering:
        def start(self, game, seat):
            self.seat = seat
            starts[-1].append(seat)

        def act(self, game):
            assert game.player == self.seat
            return game.legal_actions()[0]

    env = make(players=players, opponent=Remembering(), max_turns=9)
    for seed in (0, None):
        starts.append([])
        play_episode(env, seed)

    assert [sorted(each) for each in starts] == seats


def test_an_illegal_action_forfeits():
    env = make()
    observation, _ = env.reset(seed=1)

    last, reward, terminated, truncated, info = env.step(illegal_action(observation))

    assert (reward, terminated, truncated, info["forfeited"]) == (-1, True, False, 1)
    assert not last["action_mask"].any()
    assert env.reset()[1]["forfeited"] == 0


@pytest.mark.parametrize("action", [-1, 10**6, 1 << 63])
def test_an_action_outside_the_space_forfeits(action):
    env = make()
    env.reset(seed=1)

    assert env.step(action)[1:3] == (-1, True)


def test_a_learner_that_is_out_early_gets_its_teams_result():
    idle = agents.from_policy(lambda _, mask: mask.argmax())
    env = make("partnership", opponent=Quitter(), teammate=idle, life=3, decks=[BOLTS] * 4, seat=0)
    observation, _ = env.reset(seed=1)

    _, reward, terminated, _, info = env.step(illegal_action(observation))

    assert env.unwrapped.game.view(None)["players"][0]["out"]
    assert (reward, terminated, info["forfeited"]) == (1, True, 1)


@pytest.mark.parametrize("action", [-1, 10**6, 2.0, None, "pass", [0]])
def test_a_refused_action_changes_nothing(action):
    env = make(illegal="raise").unwrapped
    observation, _ = env.reset(seed=1)
    before = env.game.history

    with pytest.raises(IllegalMove, match=re.escape(repr(action))):
        env.step(action)

    assert env.game.history == before
    env.step(choose(observation))


@pytest.mark.parametrize(
    ("options", "result"),
    [
        ({"max_turns": 1}, (0, False, True)),
        ({"life": 3, "deck": BOLTS, "start": "2/2"}, (1, True, False)),
    ],
)
def test_a_game_that_ends_before_the_first_decision_is_an_episode_of_one_step(options, result):
    env = make(opponent=Quitter(), seat=1, illegal="raise", **options)

    observation, _ = env.reset(seed=1)

    assert env.unwrapped.game.is_over
    assert np.flatnonzero(observation["action_mask"]).tolist() == [PASS]
    assert np.array_equal(env.unwrapped.action_masks(), observation["action_mask"])
    assert env.step(PASS + 1)[1:4] == result


def test_stepping_needs_a_game_in_progress():
    env = make(max_turns=2).unwrapped
    with pytest.raises(IllegalMove, match="reset"):
        env.step(PASS)
    play_episode(env)
    with pytest.raises(IllegalMove, match="reset"):
        env.step(PASS)


def test_an_opponent_that_breaks_the_rules_is_named_and_the_game_cannot_go_on():
    def cheat(observation, mask):
        return mask.argmin()

    env = make(opponent=agents.from_policy(cheat), seat=0)

    with pytest.raises(IllegalMove, match="'cheat' broke the rules"):
        play_episode(env, seed=1)
    with pytest.raises(IllegalMove, match="reset"):
        env.step(PASS)
    env.reset(seed=1)


def test_infos_are_numbers_under_fixed_keys():
    env = make(max_turns=3)

    for info in (env.reset(seed=1)[1], play_episode(env, seed=1)[-1]):
        assert list(info) == ["seat", "turn", "forfeited"]
        assert {type(value) for value in info.values()} == {int}
    assert info["turn"] == env.unwrapped.game.turn > 1


def test_rendering_shows_the_learners_view(capsys):
    def shown(mode):
        env = make(render_mode=mode)
        env.reset(seed=1)
        return env.unwrapped.game, env.render()

    game, text = shown("ansi")
    assert text == game.render(1) != game.render(None)
    assert np.array_equal(shown("rgb_array")[1], picture(game, 1))
    assert shown("human")[1] is None
    assert capsys.readouterr().out.count(text) == 2
    with pytest.warns(UserWarning, match="render_mode"):
        make().unwrapped.render()


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_as_the_original_does(duplicate):
    def play_on(env, observation):
        for _ in range(40):
            observation, *rest = env.step(choose(observation))
            if rest[1] or rest[2]:
                observation, _ = env.reset()
            yield observation, *rest

    env = make(players=3, opponent=["random", "heuristic"], max_turns=8)
    observation, _ = env.reset(seed=1)
    twin = duplicate(env)

    played = list(play_on(env, observation))
    assert any(truncated for *_, truncated, _ in played)
    assert data_equivalence(tuple(played), tuple(play_on(twin, observation)), exact=True)


def test_a_users_preset_file_is_played(tmp_path):
    path = tmp_path / "short.toml"
    path.write_text((CONFIGS / "variants" / "hydra.toml").read_text() + "\nmax_turns = 2\n")

    _, _, truncated, _ = play_episode(gymnasium.make("hydra_env/hydra-v0", preset=path))

    assert truncated


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"opponent": "heurstic"}, "did you mean 'heuristic'"),
        ({"opponent": 3}, "3 is not an agent"),
        ({"opponent": None}, "None is not an agent"),
        ({"opponent": RecordingAgent}, r"not its class: RecordingAgent\(\)"),
        ({"opponent": ["random", "random"]}, "1 here, not 2"),
        ({"opponent": ["random"], "teammate": "random"}, "leave out `teammate`"),
        ({"teammate": "nobody:Here"}, "cannot load the agent"),
        ({"seat": 2}, "from 0 to 1, not 2"),
        ({"seat": "0"}, "from 0 to 1, not '0'"),
        ({"illegal": "ignore"}, "unknown value of illegal"),
        ({"seed": 1}, "reset"),
        ({"lief": 3}, "did you mean 'life'"),
        ({"size": 3}, "unknown option 'size'"),
        ({"num_envs": 3}, "make_vec"),
    ],
)
def test_bad_input_names_its_cause(keywords, message):
    with pytest.raises(ConfigError, match=message):
        make(**keywords)


def test_a_bad_render_mode_or_seed_is_refused():
    with pytest.warns(UserWarning, match="ascii"), pytest.raises(ConfigError, match="'ansi'"):
        make(render_mode="ascii")
    with pytest.raises(ConfigError, match="a seed must be a whole number"):
        make().reset(seed=1.5)


def test_agents_are_named_through_an_entry_point_or_without_one(monkeypatch):
    (point,) = agent.entry_points(group="hydra_env.loader")
    assert point.load() is agents.load

    monkeypatch.setattr(agent, "entry_points", lambda group: [])

    assert agent._loader.__wrapped__() is agents.load


def test_playing_against_the_heuristic_loads_no_slow_library():
    code = (
        "import sys, gymnasium, hydra_env\n"
        "gymnasium.make('hydra_env/pointy-v0', opponent='heuristic').reset(seed=1)\n"
        "sys.exit('torch' in sys.modules or 'chardet' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], cwd=CONFIGS.parent, check=True)
