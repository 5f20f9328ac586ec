"""The arena and the trainer where the seats are one team."""

import math

import pytest

import agents
import training

# Strike the Weak Spot kills the only Head, so a team wins as soon as the Hydra casts it.
DOOMED = {"deck": {"Hydra Head": 1, "Strike the Weak Spot": 3}, "heads": 1}
# The heroes lose on the first turn of this Hydra unless they kill its Head with a land and a Bolt.
RACE = {"life": 1, "heads": 1, "deck": {"Hydra Head": 1}, "mulligans": False}
BOLTS = {"Mountain": 3, "Lightning Bolt": 17}


class Passive(agents.Agent):
    def act(self, game):
        return game.legal_actions()[0]


class Burner(agents.Agent):
    def __init__(self):
        self.seats = set()
        self.note = self.seats.add  # shared with the arena's copies

    def act(self, game):
        self.note(game.player)
        moves = game.moves()
        wanted = ("play Mountain", "target Hydra Head", "cast Lightning Bolt")
        return next((moves[move] for move in wanted if move in moves), game.legal_actions()[0])


def test_each_agent_plays_every_deal_with_a_whole_team():
    burner = Burner()
    result = training.arena("challenge", [burner, Passive()], 40, players=2, decks=[BOLTS], **RACE)
    assert burner.seats == {0, 1}
    assert result.games == 80
    assert [each.games for each in result.agents] == [40, 40]
    assert result.agents[0].low > 0.7
    assert result.agents[1].score == 0
    assert result.head_to_head == [[None, 1], [0, None]]


def test_the_score_is_the_teams_win_rate():
    result = training.arena("challenge", [Burner(), "random"], 300, decks=[BOLTS], **RACE)
    burner, random = result.agents
    has_a_land = 1 - math.comb(17, 7) / math.comb(20, 7)
    assert burner.low < has_a_land < burner.high
    assert random.elo == 0
    odds = [(each.score * 300 + 0.5) / (300.5 - each.score * 300) for each in result.agents]
    assert burner.elo == pytest.approx(400 * math.log10(odds[0] / odds[1]), abs=0.01)
    assert burner.elo_low < burner.elo < burner.elo_high


def test_teams_that_all_win_all_score_1():
    result = training.arena("challenge", [Passive(), Passive()], 4, players=3, **DOOMED)
    assert [(each.score, each.elo) for each in result.agents] == [(1, 0), (1, 0)]


def test_a_truncation_is_a_loss():
    result = training.arena("challenge", [Passive()], 4, max_turns=1)
    assert (result.truncated, result.agents[0].score) == (4, 0)


def test_the_trainer_measures_the_team_against_the_game(tmp_path):
    settings = {"games": 8, "horizon": 8, "evaluation_games": 6, "evaluations": 1, "teacher": ""}
    run = training.train(
        "challenge", steps=128, out=tmp_path, workers=1, settings=settings, players=2, **DOOMED
    )
    assert {name: (each.score, each.games) for name, each in run.scores.items()} == {
        "the game": (1, 6)
    }
