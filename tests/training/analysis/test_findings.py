"""Planted metagames, and what an analysis says of them."""

from dataclasses import replace

import numpy as np
import pytest

import agents
import training
from tests.training.analysis.planted import (
    BEARS,
    BURN,
    DUDS,
    QUICK,
    THROWERS,
    THROWING,
    Bribe,
    Throws,
    analyze,
)
from training.analysis.report.wording import verdict
from training.analysis.results import Estimate
from training.analysis.statistics.claims import claims_in
from training.analysis.statistics.payoffs import GainScale, PayoffTable
from training.analysis.strategies.contenders import Contender, Loadout
from training.analysis.strategies.plans.patterns import MovePatterns, RandomMoves


def test_an_overpowered_deck_is_dominant_and_a_hopeless_one_dominated(tmp_path):
    (tmp_path / "burn.txt").write_text("".join(f"{n} {card}\n" for card, n in BURN.items()))

    result = analyze(games=2500, own_decks=[tmp_path / "burn.txt"], decks=[BEARS, DUDS], **QUICK)

    dominant, *others = result.findings
    assert (dominant.kind, dominant.status) == ("dominant", "confirmed")
    assert "“burn” dominates" in result.verdict
    assert sum(s.weight.value for s in result.strategies if "burn" in s.name) == pytest.approx(1)
    worst = result.strategies[-1]
    assert worst.name == "custom #2"
    assert "burn" in worst.dominated_by
    assert not any(each.kind == "cycle" for each in others)


def test_rock_paper_scissors_is_a_cycle_with_an_even_mixture():
    result = analyze(strategies=THROWERS, only=True, house_rules=[Throws()], **THROWING)

    (finding,) = result.findings
    assert (finding.kind, finding.status) == ("cycle", "confirmed")
    assert finding.strategies == result.cycles[0] == ["rock", "scissors", "paper"]
    assert [each.weight.value for each in result.strategies] == pytest.approx([1 / 3] * 3)
    assert result.verdict.startswith("Nothing dominates")


def test_a_cycle_is_found_among_a_house_rules_moves():
    result = analyze(games=3000, house_rules=[Throws()], **THROWING)

    (cycle,) = [each.strategies for each in result.findings if each.kind == "cycle"]
    assert {"custom + always paper", "custom + always scissors"} < set(cycle)
    assert not result.search[-1].added


def test_at_a_table_of_three_it_is_a_cycle_by_alpha_rank():
    result = analyze(strategies=THROWERS, only=True, house_rules=[Throws()], players=3, **THROWING)

    assert (result.method, result.fair_share) == ("alpha-rank", pytest.approx(1 / 3))
    assert [each.kind for each in result.findings] == ["cycle"]
    assert [each.weight.value for each in result.strategies] == pytest.approx([1 / 3] * 3)
    assert sorted(cell.value for cell in result.payoffs[0] if cell) == pytest.approx([0, 1])


def test_a_cooperative_game_is_ranked_by_win_rate():
    result = analyze("challenge", 300, own_decks=["red-green", DUDS], only=True, heads=1)

    assert result.method == "ranking"
    best, worst = result.strategies
    assert best.name == "red-green"
    assert result.payoffs[0][1].value == pytest.approx(best.score.value - worst.score.value)
    assert result.findings[0].kind == "dominant"


def test_identical_strategies_with_random_moves_give_no_finding():
    twins = [training.Strategy(name, [RandomMoves(0.5)]) for name in "abc"]
    arguments = {"strategies": twins, "only": True, "decks": [BURN], **QUICK}

    results = [analyze(games=120, seed=seed, **arguments) for seed in range(12)]

    assert sum(bool(each.findings) for each in results) <= 1
    assert "not resolved at this budget" in results[0].verdict
    assert any(cell.value != 0.5 for cell in results[0].payoffs[0] if cell)


@pytest.mark.parametrize(("size", "deals"), [(2, 40), (5, 15), (8, 100)])
def test_a_table_of_coin_flips_seldom_has_a_sure_cell(size, deals):
    rng, contenders, sure = (
        np.random.default_rng(1),
        [Contender(Loadout(str(at))) for at in range(size)],
        0,
    )
    for _ in range(200):
        gains = rng.binomial(2, 0.5, (size, size, deals)) / 2 - 0.5
        gains *= np.triu(np.ones((size, size)), 1)[..., None]
        sure += (
            PayoffTable(contenders, GainScale(2), gains - gains.transpose(1, 0, 2), [])
            .beats()
            .any()
        )

    assert sure <= 16  # 5% is 10, give or take 3


def table_of(scores, contenders):
    gains = np.repeat(np.array(scores, float)[..., None] - 0.5, 400, axis=2)
    return PayoffTable(contenders, GainScale(2), gains, [])


def test_a_deck_dominates_though_its_own_variants_are_as_good():
    strong, weak = Contender(Loadout("strong")), Contender(Loadout("weak"))
    contenders = [replace(strong, plans=(RandomMoves(0.01),)), strong, weak]

    claim, *_ = claims_in(
        table_of([[0.5, 0.5, 0.9], [0.5, 0.5, 0.8], [0.1, 0.2, 0.5]], contenders), [1, 0, 0]
    )

    assert (claim.kind, claim.strategies, claim.trait) == ("dominant", [1], "strong")


def test_a_deck_gets_no_credit_for_what_a_change_or_a_plan_does():
    plain, other = Contender(Loadout("weak")), Contender(Loadout("other"))
    scores = [[0.5, 0.9, 0.8], [0.1, 0.5, 0.2], [0.2, 0.8, 0.5]]

    for best in (
        plain.with_loadout(Loadout("weak", changes=("4 A for B",))),
        replace(plain, label="mine"),
    ):
        claim, *_ = claims_in(table_of(scores, [best, plain, other]), [1, 0, 0])

        assert (claim.kind, claim.strategies, claim.trait) == ("dominant", [0], "")


@pytest.mark.parametrize("loadout", [Loadout(), Loadout("mine")])
def test_plain_play_that_no_plan_improves_on_is_not_dominant(loadout):
    contenders = [
        Contender(loadout),
        Contender(loadout, (RandomMoves(0.1),)),
        Contender(loadout, (RandomMoves(0.2),)),
    ]
    table = table_of([[0.5, 0.7, 0.8], [0.3, 0.5, 0.5], [0.2, 0.5, 0.5]], contenders)

    assert claims_in(table, [1, 0, 0]) == []
    assert verdict(table, []).startswith("Nothing dominates: no strategy does as well as")


def test_a_plan_that_never_applies_is_pointed_out_and_shares_the_mixture():
    misspelt = training.Strategy("typo", [MovePatterns(["cast Lightnig Bolt"], [])], BURN)

    result = analyze(games=60, strategies=misspelt, own_decks=BURN, only=True, **QUICK)

    assert result.remarks[0].startswith("“typo” and “custom”")
    assert [each.weight for each in result.strategies] == [Estimate(0.5, 0, 1)] * 2


def test_one_pilot_twice_confirms_nothing():
    result = analyze(own_decks=[BURN, DUDS], only=True, second_pilot="heuristic", **QUICK)

    assert result.findings[0].status == "one pilot only"


def test_beating_a_strategy_is_not_dominating_it():
    contenders = [Contender(Loadout(name)) for name in "abc"]
    table = table_of([[0.5, 0.7, 0.6], [0.3, 0.5, 0.9], [0.4, 0.1, 0.5]], contenders)

    assert table.beats().tolist() == [[0, 1, 1], [0, 0, 1], [0, 0, 0]]
    assert table.dominates().tolist() == [[0, 0, 1], [0, 0, 0], [0, 0, 0]]


def test_a_plan_that_wins_outright_is_found_and_the_search_then_ends():
    result = analyze(games=1500, house_rules=[Bribe()], **THROWING)

    assert result.trials[0].name == "always bribe"
    assert result.findings[0].kind == "dominant"
    assert "always bribe" in result.verdict
    assert not result.search[-1].added


def test_the_search_finds_a_deck_that_nobody_listed():
    # Any creature in place of a few of these lands is a sure win.
    deck = {"Forest": 12, "Giant Growth": 12}

    result = analyze(games=2500, decks=[deck], life=2, mulligans=False, max_turns=14)

    found = [each for each in result.strategies if each.origin == "found"]
    assert result.search[0].added
    assert sum(found[0].deck.values()) == 24
    assert found[0].deck != deck
    assert "custom" in found[0].beats


class Pacifist(agents.Agent):
    """Casts no Bolt at a player but itself."""

    def act(self, game):
        own = game.moves().get(f"target player_{game.player}")
        return agents.load("heuristic").act(game) if own is None else own


def test_a_finding_that_a_second_pilot_turns_round_is_said_to_depend_on_the_pilot():
    result = analyze(
        own_decks=[BURN, BEARS], only=True, second_pilot=Pacifist(), games=400, **QUICK
    )

    assert result.findings[0].status == "depends on the pilot"
    assert result.findings[0].title.startswith("Depends on the pilot: ")
    assert [check.pilot for check in result.findings[0].checks] == ["heuristic", "Pacifist"]
    assert "first pilot" in result.verdict


def test_the_result_depends_on_the_seed_and_not_on_the_workers():
    def result(**arguments):
        found = analyze("squads", 1, decks=["squads-sky-raid", "squads-stampede"], **arguments)
        return replace(found, seconds=0)

    assert result(seed=1) == result(seed=1, workers=2) != result(seed=2)
