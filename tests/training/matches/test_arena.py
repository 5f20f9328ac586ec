from collections import Counter
from itertools import permutations

import numpy as np
import pytest

import agents
import hydra_env
import training
from hydra_env import ConfigError
from hydra_env.games.sides import sides_of
from training.matches.seating import seatings

QUICK = {"life": 2, "max_turns": 24}


class Passive(agents.Agent):
    def act(self, game):
        return game.legal_actions()[0]


class Spy(Passive):
    """Notes its first sight of each game. The arena's copies all write to the original's list."""

    def __init__(self):
        self.openings = []
        self.note = self.openings.append

    def start(self, game, seat):
        assert game.player == seat
        self.note((seat, game.view(seat)["players"][seat]["hand"]))


@pytest.mark.parametrize("seats", [2, 3, 8])
@pytest.mark.parametrize("entrants", [1, 2, 3, 9])
def test_each_agent_takes_each_seat_of_a_deal_once(entrants, seats):
    for deal in range(10):
        games = np.array(seatings(entrants, range(seats), 1, deal))
        assert (np.arange(entrants) == np.sort(games, axis=0).T).all()
        assert all(len(set(game)) == min(entrants, seats) for game in games)


@pytest.mark.parametrize("entrants", [2, 3, 6])
def test_in_a_round_each_pair_meets_once_each_way(entrants):
    deals = range(3 * (entrants - 1))
    games = Counter(tuple(game) for deal in deals for game in seatings(entrants, [0, 1], 5, deal))
    assert games == dict.fromkeys(permutations(range(entrants), 2), 3)


def test_nobody_has_the_same_prey_in_every_deal():
    games = [game for deal in range(400) for game in seatings(5, range(5), 1, deal)]
    hunts = Counter((game[seat - 1], game[seat]) for game in games for seat in range(5))
    assert len(hunts) == 20
    assert max(hunts.values()) < 1.25 * min(hunts.values())


@pytest.mark.parametrize("sides", [[0, 1, 0, 1], [0, 0, 1, 1]])
@pytest.mark.parametrize("entrants", [2, 3, 4])
def test_partners_are_one_agent(entrants, sides):
    for game in seatings(entrants, sides, 1, 0):
        assert len(set(zip(sides, game, strict=True))) == len(set(game)) == 2


@pytest.mark.parametrize(
    ("preset", "options", "sides"),
    [
        ("partnership", {}, [0, 1, 0, 1]),
        ("jyhad", {}, [0, 1, 2, 3, 4]),
        ("challenge", {"players": 3}, [0, 0, 0]),
        ("squads", {}, [0, 1]),
    ],
)
def test_the_sides_are_the_games_teams(preset, options, sides):
    assert sides_of(hydra_env.new_game(preset, **options)) == sides


def test_both_agents_get_the_same_hands():
    first, second = Spy(), Spy()
    training.arena("duel", [first, second], 6, max_turns=2)
    hands = [sorted(map(str, spy.openings)) for spy in (first, second)]
    assert hands[0] == hands[1]
    assert len(set(hands[0])) == 6


def test_a_winning_deck_favours_nobody():
    decks = [{"Mountain": 20, "Lightning Bolt": 20}, {"Island": 40}]
    result = training.arena("duel", ["heuristic"] * 3, 12, decks=decks, life=3)
    assert result.truncated == 0
    assert [(agent.score, agent.elo) for agent in result.agents] == [(0.5, 0)] * 3
    assert result.head_to_head == [[None, 0.5, 0.5], [0.5, None, 0.5], [0.5, 0.5, None]]


def test_an_agent_with_a_memory_has_one_for_each_seat():
    class Seated(Passive):
        def start(self, game, seat):
            self.seat = seat

        def act(self, game):
            seats.add((self.seat, game.player))
            return super().act(game)

    seats = set()
    training.arena("partnership", [Seated(), "random"], 2, max_turns=5)
    assert seats == {(seat, seat) for seat in range(4)}


def test_the_better_agent_wins_in_the_order_given():
    result = training.arena("duel", [Passive(), "random"], 20, life=2, max_turns=60)
    passive, random = result.agents
    assert (passive.name, random.name) == ("Passive", "random")
    assert random.low < random.score <= random.high
    assert random.low > 0.5 > passive.high
    assert passive.elo_low < passive.elo < passive.elo_high < 0
    assert (result.anchor, random.elo_low, random.elo, random.elo_high) == ("random", 0, 0, 0)
    assert result.head_to_head == [[None, passive.score], [random.score, None]]


def test_without_random_the_ratings_average_0():
    result = training.arena("duel", [Passive(), "heuristic"], 4, **QUICK)
    assert result.anchor is None
    assert result.agents[1].elo == -result.agents[0].elo > 0


def test_the_first_random_is_the_anchor_and_namesakes_are_told_apart():
    impostor = agents.from_policy(type("random", (), {"__call__": lambda _, __, m: m.argmax()})())
    result = training.arena("duel", [impostor, "random", "random"], 6, **QUICK)
    assert [agent.name for agent in result.agents] == ["random"] * 3
    assert [agent.label for agent in result.agents] == ["random", "random #2", "random #3"]
    assert result.anchor == "random #2"


def test_truncations_are_shared_and_counted():
    result = training.arena("hydra", ["random"] * 3, 5, players=3, max_turns=3)
    assert (result.games, result.truncated) == (6, 6)
    assert [agent.score for agent in result.agents] == pytest.approx([1 / 3] * 3)


@pytest.mark.parametrize(
    ("preset", "options", "entrants", "games_each"),
    [
        ("hydra", {}, 1, 6),
        ("hydra", {}, 3, 4),
        ("hydra", {"players": 3}, 2, 6),
        ("hydra", {"players": 8}, 3, 6),
        ("partnership", {}, 3, 4),
        ("jyhad", {}, 2, 6),
        ("continuous", {}, 2, 6),
    ],
)
def test_every_game_is_shared_out_at_any_table(preset, options, entrants, games_each):
    result = training.arena(preset, ["random"] * entrants, 6, **options, **QUICK)
    assert sum(agent.score * agent.games for agent in result.agents) == pytest.approx(6)
    assert {agent.games for agent in result.agents} == {games_each}


def test_only_an_agents_own_thinking_is_timed(monkeypatch):
    class Slow(Passive):
        def act(self, game):
            thoughts.append(1 if thoughts else 5)
            return super().act(game)

    thoughts = []
    monkeypatch.setattr("training.matches.runners.perf_counter", lambda: sum(thoughts))
    slow, quick = training.arena("duel", [Slow(), "random"], 4, max_turns=4).agents
    assert (slow.decisions, slow.longest_ms) == (len(thoughts), 5000)
    assert slow.mean_ms == pytest.approx(1000 * np.mean(thoughts))
    assert quick.decisions > quick.mean_ms == quick.longest_ms == 0


def test_all_is_each_preset_and_their_sum():
    options = {"max_turns": 12, "life": 1}
    result = training.arena("all", ["heuristic", "random"], 2, seed=3, **options)
    by_name = {part.preset: part for part in result.presets}
    assert sorted([*by_name, *result.skipped]) == hydra_env.presets()
    assert "hand_size" in result.skipped["squads"]
    assert by_name["duel"] == training.arena("duel", ["heuristic", "random"], 2, seed=3, **options)
    assert (result.players, result.games) == (None, sum(part.games for part in result.presets))
    for at, agent in enumerate(result.agents):
        parts = [part.agents[at] for part in result.presets]
        assert agent.games == sum(each.games for each in parts)
        assert agent.score * agent.games == pytest.approx(sum(e.score * e.games for e in parts))
    rivals = [part.agents[0].score for name, part in by_name.items() if "challenge" not in name]
    assert result.head_to_head[0][1] == pytest.approx(np.mean(rivals))


def test_all_refuses_options_that_no_preset_takes():
    with pytest.raises(ConfigError, match="'lief'; did you mean 'life'"):
        training.arena("all", ["random"], lief=3)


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
    assert (result.truncated, result.agents[0].forfeits) == (2, 0)
    assert len(hands) > 20


def test_an_agent_that_batches_gets_many_games_at_once():
    class Batching(Passive):
        def act_batch(self, games):
            sizes.append(len(games))
            return super().act_batch(games)

    sizes = []
    training.arena("hydra", [Batching(), "random"], 64, max_turns=2)
    assert max(sizes) == 16


def test_progress_reaches_the_total():
    reports = []
    training.arena("hydra", ["random"] * 2, 5, max_turns=2, progress=lambda *at: reports.append(at))
    assert reports == [(done, 6) for done in range(1, 7)]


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
        ({"agents": [Passive]}, "an instance"),
        ({"games": 0}, "games"),
        ({"games": 10**12}, "1,000,000"),
        ({"workers": 0}, "workers"),
        ({"lief": 3}, "'life'"),
    ],
)
def test_bad_arguments_are_refused(arguments, message):
    with pytest.raises(ConfigError, match=message):
        training.arena("hydra", **{"agents": ["random"], **arguments})


@pytest.mark.parametrize(
    "name",
    [
        *("preset", "agents", "games", "seed", "workers", "ray", "house_rules", "progress"),
        *("save_games", "out"),
    ],
)
@pytest.mark.parametrize(
    "odd",
    [1.5, b"x", "\0", object(), [None], {"random": 1}, np.array([1, 2]), np.array(1.5)],
    ids=lambda odd: type(odd).__name__,
)
def test_odd_arguments_raise_our_own_error(name, odd, tmp_path):
    usual = {"preset": "duel", "agents": ["random"], "games": 1, "save_games": 1, "out": tmp_path}
    with pytest.raises(ConfigError):
        training.arena(**usual | {name: odd})


def test_each_preset_gets_the_house_rules_of_an_iterator():
    def play(rules):
        return training.arena("all", ["random"], 1, house_rules=rules, max_turns=1)

    assert play(iter([hydra_env.HouseRule()])).skipped == play([hydra_env.HouseRule()]).skipped
