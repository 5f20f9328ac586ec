import numpy as np
import pytest

import agents
import hydra_env
import training
from hydra_env import ConfigError, IllegalMove
from hydra_env.core.rng import Rng
from training.matches.heats import seatings

QUICK = {"life": 2, "max_turns": 24}


class Passive(agents.Agent):
    def act(self, game):
        return game.legal_actions()[0]


class Spy(Passive):
    """Notes its first sight of each game."""

    def __init__(self):
        self.openings = []

    def start(self, game, seat):
        assert game.player == seat
        self.openings.append((seat, game.view(seat)["players"][seat]["hand"]))


@pytest.mark.parametrize("seats", [2, 3, 8])
@pytest.mark.parametrize("entrants", [1, 2, 3, 9])
def test_each_agent_takes_each_seat_of_a_deal_once(entrants, seats):
    games = np.array(seatings(entrants, seats, Rng(1)))
    assert (np.arange(entrants) == np.sort(games, axis=0).T).all()
    assert all(len(set(game)) == min(entrants, seats) for game in games)


def test_both_agents_get_the_same_hands():
    first, second = Spy(), Spy()
    training.arena("duel", [first, second], 6, max_turns=2)
    hands = [sorted(map(str, spy.openings)) for spy in (first, second)]
    assert hands[0] == hands[1]
    assert len(set(hands[0])) == 6


def test_the_better_agent_wins_in_the_order_given():
    result = training.arena("duel", [Passive(), "random"], 20, life=2, max_turns=60)
    passive, random = result.agents
    assert (passive.name, random.name) == ("Passive", "random")
    assert random.low < random.score <= random.high
    assert random.low > 0.5 > passive.high
    assert passive.elo < -200 < random.elo == 0


def test_truncations_are_shared_and_counted():
    result = training.arena("hydra", ["random"] * 3, 5, players=3, max_turns=3)
    assert (result.games, result.truncated) == (6, 6)
    assert [agent.score for agent in result.agents] == pytest.approx([1 / 3] * 3)


@pytest.mark.parametrize(("players", "entrants"), [(2, 1), (2, 3), (3, 2), (8, 3)])
def test_every_game_is_shared_out_at_any_table(players, entrants):
    result = training.arena("hydra", ["random"] * entrants, 6, players=players, **QUICK)
    assert sum(agent.score * agent.games for agent in result.agents) == pytest.approx(6)
    assert {agent.games for agent in result.agents} == {6 * min(players, entrants) // entrants}


def test_the_result_depends_on_the_seed_and_not_on_the_workers():
    def play(**settings):
        last_legal = agents.from_policy(lambda observation, mask: np.flatnonzero(mask)[-1])
        return training.arena("duel", ["random", "random", last_legal], 45, **QUICK, **settings)

    alone = play(seed=1)
    assert play(seed=1, workers=2) == alone
    assert play(seed=2).agents != alone.agents


def test_an_own_agent_cannot_see_or_touch_the_real_game():
    class Meddler(Passive):
        def act(self, game):
            assert game.history == []
            hands.add(str(game.view(None)["players"][1 - game.player]["hand"]))
            action = super().act(game)
            game.forfeit()
            return action

    hands = set()
    result = training.arena("duel", [Meddler(), Passive()], 2, max_turns=6, ask="always")
    assert result.truncated == 2
    assert len(hands) > 20


def test_an_agent_that_batches_gets_many_games_at_once():
    class Batching(Passive):
        def act_batch(self, games):
            sizes.append(len(games))
            return super().act_batch(games)

    sizes = []
    training.arena("hydra", [Batching(), "random"], 64, max_turns=2)
    assert max(sizes) == 8


def test_an_illegal_action_names_its_agent():
    class Clumsy:
        def act(self, game):
            return 7

    with pytest.raises(IllegalMove, match="'Clumsy'"):
        training.arena("hydra", [Clumsy(), "random"], 2)


def test_progress_reaches_the_total():
    reports = []
    training.arena("hydra", ["random"] * 2, 5, max_turns=2, progress=lambda *at: reports.append(at))
    assert reports == [(2, 6), (4, 6), (6, 6)]


def test_house_rules_are_in_force():
    def rules_seen(observation, mask):
        seen.add(int(hydra_env.new_game().layout.named(observation)["rules"]["house_rules"]))
        return mask.argmax()

    seen = set()
    spy = agents.from_policy(rules_seen)
    training.arena("hydra", [spy], 1, house_rules=[hydra_env.HouseRule()], max_turns=2)
    assert seen == {1}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"agents": []}, "1 to 64 agents"),
        ({"agents": "random"}, "list"),
        ({"agents": [3]}, "no act"),
        ({"games": 0}, "games"),
        ({"games": 10**12}, "1,000,000"),
        ({"workers": 0}, "workers"),
        ({"lief": 3}, "'life'"),
    ],
)
def test_bad_arguments_are_refused(arguments, message):
    with pytest.raises(ConfigError, match=message):
        training.arena("hydra", **{"agents": ["random"], **arguments})
