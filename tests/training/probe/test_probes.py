import numpy as np
import pytest
import torch
from safetensors.torch import load_file

import hydra_env
import training
from agents.network.checkpoint import save
from hydra_env.cards.pool import POOL
from hydra_env.core import actions
from tests.training.tiny_runs import manifest
from training.bench.rituals import EmptyRitual, Ritual, SlowRitual
from training.probe.collector import Collector
from training.probe.lines import Line
from training.probe.trainer import losses_of
from training.run.networks import new_network
from training.run.settings import resolve_settings

SMALL = {"games": 32, "horizon": 4, "minibatch": 64, "probes": 1.0, "opponents": []}
SMALL |= {"entity_width": 16, "trunk_width": 32, "scorer_width": 16, "averaging": 5}
SMALL |= {"learning_rate": 0.01, "muon_rate": 0.01, "precision": "float32"}
SMALL |= {"evaluations": 1, "evaluation_games": 40}
BOLTS = {"life": 3, "mulligans": False, "decks": [{"Mountain": 30, "Lightning Bolt": 30}] * 2}


def collected(preset, rollouts=6, options=None, **changes):
    rules = hydra_env.new_game(preset, **options or {})
    settings = resolve_settings(SMALL, changes, algorithm="probe")
    network = new_network(settings, [rules], seed=1)
    collector = Collector(settings, rules, 8, network, seed=1)
    return network, [
        it for _ in range(rollouts) for it in collector.collect(network, 15).minibatches
    ]


def test_a_return_mixes_the_later_turns_values_and_the_result_stands_for_all_after_it():
    line = Line(hydra_env.new_game("duel", seed=1))
    line.values = [[0.2, -0.2], [0.6, -0.6], [-1, 1]]
    assert not line.knows(4)
    line.stop()

    assert line.knows(4)
    assert [line.lambda_return(1, 5, 0, weight) for weight in (0, 1)] == [0.2, -1]
    assert line.lambda_return(1, 3, 1, 0.5) == pytest.approx(-0.1 - 0.15 + 0.25)


def test_a_probe_that_rejoins_its_parent_stops_and_shares_its_later_values():
    game = hydra_env.new_game("duel", seed=1)
    parent = Line(game)
    same, other = (Line(game.clone(), parent, turns=3) for _ in range(2))
    parent.values = [[0.2, -0.2], [0.6, -0.6]]

    for probe, value in [(same, 0.2), (other, 0.3)]:
        probe.clock = 1
        probe.note_value([value, -value])

    assert (same.is_running, other.is_running) == (False, True)
    assert (same.value(2, 0), same.knows(3)) == (0.6, False)


def test_a_probe_gains_the_difference_in_the_deciding_seats_return():
    """At 3 life, the choice of a Bolt's target decides the game, whichever seat makes it."""
    _, minibatches = collected("duel", options=BOLTS, probes=3.0, wandering=0.0)
    own_seat, found = hydra_env.core.actions.SEAT, set()

    for minibatch in minibatches:
        options = minibatch.positions.options
        for (at, probed, _), gain in zip(minibatch.probes, minibatch.gains, strict=True):
            action = int(options.actions[options.starts[at] + probed])
            if action in (own_seat, own_seat + 1):
                found.add((action == own_seat, float(gain), float(minibatch.returns[at])))

    assert found
    assert found <= {(True, -2, 1), (False, 2, -1)}


@pytest.mark.parametrize(
    ("preset", "options"),
    [
        *[(name, {"max_turns": 8}) for name in ("pointy", "jyhad", "partnership", "continuous")],
        *[(name, {"players": 2}) for name in ("challenge", "challenge-horde", "challenge-god")],
        ("squads-towns", {}),
        ("duel", {"max_turns": 8, "decks": [{"Plains": 12, "Shahrazad": 8}] * 2}),
    ],
)
def test_each_sample_is_the_position_in_which_its_moves_were_weighed(preset, options):
    """Samples wait for several rollouts, between which the store renumbers its positions."""
    network, minibatches = collected(preset, options=options, wandering=0.5)

    assert sum(len(each.gains) for each in minibatches) > 50
    for minibatch in minibatches:
        with torch.no_grad():
            batch = minibatch.positions.to("cpu")
            count = len(minibatch.log_policy)
            by_option = network(batch).log_policy[batch.decisions[:count], batch.ranks]
            assert all(each.isfinite() for each in losses_of(network, minibatch).values())
        np.testing.assert_allclose(by_option, minibatch.log_policy, atol=1e-4)
        assert np.abs(minibatch.returns).max() <= 1


def test_probes_of_attackers_do_not_multiply_on_a_wide_board(monkeypatch):
    creatures = [name for name, card in POOL.items() if "Creature" in card.type_line][:14]
    board = hydra_env.position(
        "duel", step="combat", seats=[{"battlefield": creatures}, {"life": 99}]
    )
    monkeypatch.setattr("training.probe.collector.deal", lambda *_: board.clone())
    settings = resolve_settings(SMALL, {"wandering": 0.0}, algorithm="probe")
    network = new_network(settings, [board], seed=1).requires_grad_(False)
    network.action.weight[0] = 0
    network.action.weight[-1] = network.policy_head.context.bias[16:] = 0.5  # it attacks with all

    counts = Collector(settings, board, 16, network, seed=1).collect(network, 14).counts

    assert counts["steps"] < counts["probes"] < 3 * counts["steps"]


def test_it_learns_a_win_that_the_heuristic_does_not_see(tmp_path):
    # Dark Ritual pays for a lethal spell on the first turn, and the heuristic casts no ritual.
    deck = {"Swamp": 20, "Dark Ritual": 20, "Sign in Blood": 20}
    options = {"life": 2, "mulligans": False, "max_turns": 6, "decks": [deck] * 2}

    run = training.train(
        "duel", algo="probe", steps=4000, out=tmp_path, workers=1, settings=SMALL, **options
    )

    names = [f"{run.folder}+network", "heuristic"]
    assert training.arena("duel", names, 100, **options).agents[0].low > 0.6


def shunning(game, settings):
    """A network that passes whenever it can."""
    network = new_network(settings, [game], seed=1).requires_grad_(False)
    network.action.weight.zero_()
    network.action.weight[0] = network.policy_head.context.bias[network.shape.scorer :] = 1
    return network


def test_a_new_house_move_starts_with_the_rating_of_passing():
    game = hydra_env.new_game("duel")
    network = new_network(resolve_settings(SMALL, algorithm="probe"), [game], seed=1)
    ratings = network.requires_grad_(False).action.weight
    ratings[actions.HOUSE] = 7

    network.meet_house_moves(2)

    assert (ratings[actions.HOUSE] == 7).all()
    assert ratings[actions.HOUSE + 1].equal(ratings[actions.PASS])
    assert network.unlearnt_actions().nonzero()[0][0] == actions.HOUSE + 2


@pytest.mark.parametrize(
    ("rule", "pays"), [(Ritual, True), (SlowRitual, True), (EmptyRitual, False)]
)
def test_a_habit_is_taught_only_if_it_beats_the_network(rule, pays):
    game = hydra_env.new_game("duel", 1, [rule()], max_turns=6)
    settings = resolve_settings(SMALL, {"wandering": 0.3, "probes": 1e-9}, algorithm="probe")
    network = shunning(game, settings)
    collector = Collector(settings, game, 32, network, seed=1, house_moves=1)

    gains = [each.gains for _ in range(3) for each in collector.collect(network, 100).minibatches]

    assert np.concatenate(gains).any() == pays
    assert (np.concatenate(gains) > 0.5).all()


def test_it_learns_five_moves_that_each_look_bad_alone(tmp_path):
    options = {"max_turns": 6, "house_rules": [SlowRitual()]}
    settings = SMALL | {"wandering": 0.3}
    game = hydra_env.new_game("duel", 1, **options)
    start = shunning(game, resolve_settings(settings, algorithm="probe"))
    start.action.weight[actions.HOUSE] = -0.1
    save(tmp_path / "start", start)

    run = training.train(
        "duel",
        init=tmp_path / "start",
        steps=16_000,
        out=tmp_path / "run",
        workers=1,
        settings=settings,
        **options,
    )

    before, after = (
        training.arena("duel", [f"{each}+network", "heuristic"], 20, **options).agents[0].score
        for each in (tmp_path / "start", run.folder)
    )
    assert before <= 0.5
    assert after > 0.9


def test_early_in_a_run_the_average_keeps_up_with_the_learner(tmp_path):
    settings = SMALL | {"averaging": 1_000_000}
    game = hydra_env.new_game("duel", **BOLTS)
    network = new_network(resolve_settings(settings, algorithm="probe"), [game], seed=1)
    save(tmp_path / "start", network)

    run = training.train(
        "duel",
        init=tmp_path / "start",
        steps=2048,
        out=tmp_path / "run",
        workers=1,
        settings=settings,
        **BOLTS,
    )

    start = network.state_dict()["subject.weight"]
    files = manifest(run.folder)["files"]
    learner, average = (
        load_file(run.folder / files[each])["subject.weight"] for each in ("learner", "average")
    )
    assert 0 < (average - learner).norm() < 0.5 * (start - learner).norm()
