import json
import sys
from statistics import fmean

import pytest

import agents
from hydra_app.cli import main
from hydra_env import ConfigError
from tests.training.puzzles.own import duel, write
from training.puzzles import score_puzzles


class Script(agents.Agent):
    """Makes the first of its moves that is on offer, or passes."""

    def __init__(self, *moves):
        self.moves = [*moves, "pass"]
        self.calls = []

    def start(self, game, seat):
        self.calls.append(f"start {seat}")

    def act(self, game):
        self.calls.append(f"act {game.player}")
        offered = game.moves()
        return next(offered[move] for move in self.moves if move in offered)


class Faulty:
    def act(self, game):
        raise RuntimeError("no [b]luck\x1b[2J")


def attempt(agent, name, **keys):
    return score_puzzles([agent], select=[name], tries=1, **keys).agents[0].puzzles[0]


def test_a_line_that_is_not_the_written_one_counts(tmp_path):
    seat = {"hand": ["Shock", "Firebolt"], "battlefield": ["Mountain"]}
    path = write(tmp_path, position=duel(seat, {"life": 2}))
    assert attempt(Script("cast Firebolt", "target player_1"), "burn", file=path).score == 1


def test_a_good_start_is_not_enough_against_the_best_defence():
    (miss,) = attempt(Script("attack Yavimaya Wurm"), "trample-over-nothing").misses
    assert (miss.cause, miss.what, miss.better) == ("mistake", "pass", ["cast Divine Verdict"])
    assert "block Wall of Frost" in miss.after


def test_an_agent_is_started_for_each_seat_of_its_team():
    agent = Script("attack Fire Elemental", "cast Giant Growth", "target Fire Elemental")
    assert attempt(agent, "lend-a-hand").score == 1
    for seat in (0, 1):
        assert agent.calls.count(f"start {seat}") == 1
        assert agent.calls.index(f"start {seat}") + 1 == agent.calls.index(f"act {seat}")


def test_an_agent_sees_hidden_cards_dealt_afresh_and_cannot_change_the_game():
    seen = set()

    class Peeker:
        def act(self, game):
            seen.add(game.view(None)["players"][1]["hand"][0]["name"])
            moves = game.moves()
            game.forfeit()
            return moves.get("cast Lightning Bolt") or moves["target player_1"]

    assert score_puzzles([Peeker()], select=["bolt-the-player"]).agents[0].score == 1
    assert len(seen) > 1


@pytest.mark.parametrize("action", [-1, None, "pass"])
def test_an_illegal_action_fails_the_try(action):
    class Lawless:
        def act(self, game):
            return action

    (marks,) = score_puzzles([Lawless()], select=["sign-here"], tries=2).agents
    assert (marks.name, marks.score, marks.forfeits) == ("Lawless", 0, 2)
    assert marks.puzzles[0].misses[0].cause == "illegal"


def test_random_scores_its_exact_chance():
    result = score_puzzles(["random"], select=["block"], tries=60)
    chance = fmean(puzzle.chance for puzzle in result.puzzles)
    error = (chance * (1 - chance) / (60 * len(result.puzzles))) ** 0.5
    assert abs(result.agents[0].score - chance) < 3.5 * error


def test_a_score_depends_on_the_seed_and_not_on_the_company():
    def marks(names, seed):
        return score_puzzles(names, select=["response"], tries=2, seed=seed).agents[-1]

    assert marks(["random"], 1) == marks(["heuristic", "random"], 1) != marks(["random"], 2)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"agents": "random"}, "a list of agents"),
        ({"agents": ["randon"]}, "did you mean 'random'"),
        ({"agents": [object()]}, "not an agent"),
        ({"tries": 0}, "tries must be"),
        ({"select": ["blocks"]}, "did you mean 'block'"),
        ({"file": "missing.toml"}, "cannot read missing.toml"),
    ],
)
def test_bad_arguments(keys, message):
    with pytest.raises(ConfigError, match=message):
        score_puzzles(**{"agents": ["random"]} | keys)


@pytest.fixture
def run(capsys, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())
    return lambda *words: (main(["puzzles", *words]), *capsys.readouterr())


def test_the_command_scores_by_kind_and_by_puzzle(run):
    status, out, _ = run("random", "--select=block", "--select=sign-here", "--tries=4", "--json")
    result = json.loads(out)
    (marks,) = result["agents"]
    scores = [puzzle["score"] for puzzle in marks["puzzles"]]
    assert (status, result["tries"], result["puzzles"][0]["name"]) == (0, 4, "sign-here")
    assert marks["kinds"] == {"lethal": scores[0], "block": fmean(scores[1:])}
    assert marks["score"] == fmean(scores) > 0


def test_the_command_always_shows_forfeits_and_shows_mistakes_when_asked(run):
    words = [f"{__name__}:Faulty", "random", "--select", "morbid-volley"]
    status, out, _ = run(*words)
    assert status == 0
    assert "5 x morbid-volley: at once, raised RuntimeError: no [b]luck [2J" in out
    assert "random failed" not in out
    assert "random failed 5 of 5 tries, 0 by raising" in run(*words, "--misses")[1]


def test_the_command_shows_a_puzzle_without_its_hidden_cards(run):
    out = run("--show", "bolt-the-player")[1]
    assert "as player_0, win this turn" in out
    assert "player_0: cast Lightning Bolt" in out
    assert "Counterspell" not in out
    (shown,) = json.loads(run("--show", "bolt-the-player", "--json")[1])["puzzles"]
    assert shown["solution"][-1] == {"seat": 0, "move": "target player_1"}
    assert run("random", "--show", "bolt-the-player")[0] == 2


def test_the_command_proves_a_file_as_it_lists_it(run, tmp_path):
    assert "Finish them." in run("--file", str(write(tmp_path)))[1]
    status, out, err = run("--file", str(write(tmp_path, solution=["cast Shock"])))
    assert (status, out, err.count("\n")) == (2, "", 1)
