"""A report says what was measured, and no more, in its text and in its plots."""

import base64
import csv
import re
from dataclasses import replace

import numpy as np
import pytest

import hydra_env
import training
from tests.hydra_env.envs.test_truncation import FirstSeatLoses
from tests.training.analysis.planted import (
    BEARS,
    BURN,
    DUDS,
    QUICK,
    THROWERS,
    THROWING,
    Throws,
    analyze,
)
from tests.training.analysis.test_findings import Pacifist, table_of
from training.analysis.report import wording
from training.analysis.report.balance_wording import describe_balance
from training.analysis.report.pages import analysis_page, sweep_page
from training.analysis.results import Estimate, Trial, WinRate
from training.analysis.statistics.mixtures import mixture_intervals
from training.analysis.strategies.contenders import Contender, Loadout
from training.analysis.strategies.game_setup import GameSetup
from training.analysis.strategies.plans.patterns import RandomMoves

BLUE, ORANGE = "#1b6ca8", "#c2501d"
SIGNS = {"strategies": THROWERS, "only": True, "house_rules": [Throws()], **THROWING}
STORED_RUN = "tests/stored/1/run"


def marks(page, description):
    picture = base64.b64decode(re.search(rf'base64,([^"]+)" alt="{description}', page)[1]).decode()
    return {colour for colour in (BLUE, ORANGE) if colour in picture}


@pytest.mark.parametrize(
    ("games", "second_pilot", "check", "sentence"),
    [
        (600, "random", "played", "were played again by “random”"),
        (600, "heuristic", "same pilot", "No second pilot played, because the first"),
        (1, "random", "nothing to check", "No second pilot played, because there was no finding"),
    ],
)
def test_a_second_pilot_is_credited_only_if_it_played(games, second_pilot, check, sentence):
    result = analyze(games=games, second_pilot=second_pilot, **SIGNS)

    page, pilots = analysis_page(result), {c.pilot for f in result.findings for c in f.checks}
    assert result.second_check == check
    assert sentence in page
    assert ("played again" in page) == ("“random”" in page) == ("random" in pilots)
    assert ("No second pilot checked it." in page) == (check == "same pilot")


class Actor:
    def act(self, game):
        return game.legal_actions()[0]


@pytest.mark.parametrize("pilots", [[Actor()] * 2, [STORED_RUN, f"./{STORED_RUN}/"]])
def test_one_pilot_under_two_names_is_no_second_pilot(pilots, request, monkeypatch):
    monkeypatch.chdir(request.config.rootpath)

    result = analyze(games=1, pilot=pilots[0], second_pilot=pilots[1], **SIGNS)

    assert result.second_check == "same pilot"


def test_two_agents_of_one_class_are_two_pilots():
    result = analyze(games=1, pilot=Pacifist(), second_pilot=Pacifist(), **SIGNS)

    assert result.second_check == "nothing to check"


@pytest.mark.parametrize(
    ("most", "start", "end"),
    [
        (0.45, "No strategy was shown to dominate. In the table, no", "of up to 45 points."),
        (0.021, "Nothing dominates: no strategy does as well", "of up to 3 points."),
        (-0.01, "Nothing dominates: no strategy does as well", "as “usual play”."),
    ],
)
def test_nothing_dominates_only_if_the_trials_rule_out_the_rest(most, start, end):
    contenders = [
        Contender(),
        Contender(Loadout(), (RandomMoves(0.1),)),
        Contender(Loadout(), (RandomMoves(0.2),)),
    ]
    table = table_of([[0.5, 0.7, 0.8], [0.3, 0.5, 0.5], [0.2, 0.5, 0.5]], contenders)
    left_out = [Trial("race", "", "", "usual play", Estimate(-0.1, -0.4, most))]

    verdict = wording.verdict(table, [], left_out, 4)

    assert verdict.startswith(start)
    assert verdict.endswith(end)


class Traps(hydra_env.HouseRule):
    events = ()
    moves = tuple(f"trap {number}" for number in range(8))

    def play(self, table, seat, move):
        table.lose(seat)


def test_a_resolved_table_rules_out_no_plan_that_had_four_games():
    result = analyze(games=400, house_rules=[Traps()], **THROWING)

    assert (result.games_a_trial, len(result.strategies[0].beats)) == (4, 2)
    assert result.verdict.startswith("No strategy was shown to dominate. In the table, no")
    assert "trials, of 4 games each" in result.verdict


@pytest.mark.parametrize(("deals", "low"), [(2, 0), (40, 1)])
def test_a_few_deals_that_agree_give_no_sure_mixture(deals, low):
    gains = np.repeat(np.array([[0, 0.5], [-0.5, 0]])[..., None], deals, axis=2)

    assert mixture_intervals(gains, 2)[0] == Estimate(1, low, 1)


@pytest.fixture(scope="module")
def decks():
    return analyze(games=500, own_decks=[BURN], decks=[BEARS, DUDS], **QUICK)


def test_a_decks_wins_are_against_the_other_decks(decks):
    names = [each.name for each in decks.strategies]
    plain = {name for name in names if " + " not in name and "(" not in name}

    assert (len(plain), len(names) > 4) == (3, True)
    for each, row in zip(decks.strategies, decks.payoffs, strict=True):
        others = plain - {re.split(r" \+ | \(", each.name)[0]}
        assert set(each.against) == others
        cells = [row[names.index(other)].value for other in others]
        assert each.score.value == pytest.approx(np.mean(cells))
    scores = [round(each.score.value, 9) for each in decks.strategies]
    assert scores == sorted(scores, reverse=True)
    assert "share of games won against the other decks" in analysis_page(decks)


def test_with_one_deck_they_are_against_all_the_others():
    result = analyze(games=1, **SIGNS)

    assert [len(each.against) for each in result.strategies] == [2, 2, 2]
    assert wording.describe_wins(result) == "games won against all the other strategies"


@pytest.mark.parametrize(
    ("ranges", "named"),
    [
        ([(0.52, 0.7), (0.4, 0.6), (0.45, 0.55)], None),  # one is clear of a half, and of no other
        ([(0.6, 0.7), (0.52, 0.58), (0.55, 0.65)], ("white", "blue")),
        ([(0.3, 1.0), (0.55, 0.65), (0.4, 0.5)], ("blue", "black")),  # the highest is a rare one
    ],
)
def test_the_plot_marks_the_colours_that_the_text_names(decks, ranges, named):
    colours = [
        WinRate(name, 50, Estimate((low + high) / 2, low, high))
        for name, (low, high) in zip(("white", "blue", "black"), ranges, strict=True)
    ]
    balance = replace(decks.balance, colours=colours)

    (remark,) = [
        it for it in describe_balance(balance, GameSetup("duel", {}, ())) if "main colour" in it
    ]

    assert tuple(re.findall("white|blue|black", remark)) == (named or ())
    page = analysis_page(replace(decks, balance=balance))
    assert marks(page, "Wins by main colour") == ({BLUE, ORANGE} if named else set())


def test_a_teams_plots_mark_nothing_that_was_not_compared():
    result = analyze("challenge", 8, own_decks=["red-green", DUDS], only=True, max_turns=6)

    page = analysis_page(result)
    assert marks(page, "Each strategy") == marks(page, "Wins by main colour") == set()
    assert result.balance.drawn.value == 0


def test_a_small_sweep_has_every_colour_and_marks_nothing(tmp_path):
    arguments = {"own_decks": [BURN, BEARS], "only": True, "second_pilot": "heuristic", **QUICK}

    result = training.sweep("duel", {"prey_life": [6, 7]}, games=80, out=tmp_path, **arguments)

    rows = {each.name.split()[2]: each.values for each in result.measures if "main" in each.name}
    assert list(rows) == ["white", "blue", "black", "red", "green"]
    assert (all(rows["red"]), any(rows["white"])) == (True, False)
    assert max(rate.players for rate in result.points[0].analysis.balance.colours) < 20
    with (tmp_path / "sweep.csv").open(encoding="utf-8-sig") as file:
        assert sum("with red as" in row["measure"] for row in csv.DictReader(file)) == 2
    page = sweep_page(result)
    assert not marks(page, "The main figures")
    assert 'class="finding confirmed"' not in page


def test_a_sweep_compares_decks_whatever_variants_joined_them(tmp_path):
    arguments = {"games": 300, "second_pilot": "heuristic", "decks": [BURN, BEARS], "max_turns": 12}

    result = training.sweep("duel", {"life": [1, 6]}, out=tmp_path, mulligans=False, **arguments)

    rows = {each.name: each.values for each in result.measures if each.group == "field"}
    assert all(rows["wins of “custom”"])
    assert marks(sweep_page(result), "The main figures")


def test_a_draw_without_one_seat_is_nobodys_win_and_that_seats_loss():
    result = analyze(games=1, house_rules=[FirstSeatLoses()], players=3, **THROWING)

    assert [side.value for side in result.balance.sides] == [0, 0.5, 0.5]
    assert result.balance.drawn.value == 1
