import numpy as np
import pytest

import agents
import hydra_env
import training
from tests.training.tiny_runs import after, gradient_steps, interrupt, manifest, train
from training.probe.collector import Collector
from training.probe.paired_rollouts import PairedRollouts
from training.run.networks import new_network
from training.run.settings import resolve_settings


def test_a_branch_gains_the_difference_in_the_deciding_seats_return():
    seat = {"life": 3, "hand": ["Lightning Bolt"], "battlefield": ["Mountain"]}
    games = [
        hydra_env.position("duel", active=0, step="main", seats=[seat, {"life": 3}]),
        hydra_env.position("duel", active=1, step="main", seats=[{"life": 3}, seat]),
    ]
    for game in games:
        game.play("cast Lightning Bolt")
    before = [game.view(None) for game in games]
    moves = [[game.moves()[f"target player_{target}"]] for game in games for target in (0, 1)]

    values, gains = PairedRollouts(games[0], turns=3).compare(games, [0, 0, 1, 1], moves)

    assert values.tolist() == [1, 1, 1, 1]
    assert gains.tolist() == [-2, 0, 0, -2]
    assert [game.view(None) for game in games] == before


@pytest.mark.parametrize("preset", ["hydra", "partnership", "challenge", "continuous", "squads"])
def test_the_heuristics_own_move_gains_nothing_whatever_was_played_before(preset):
    short = {} if preset == "squads" else {"life": 3, "max_turns": 10}
    games = hydra_env.Batch(preset, 2, seed=1, **short)
    branches, heuristic = PairedRollouts(games[0], turns=2), agents.load("heuristic")
    rng = np.random.default_rng(1)

    for _ in range(80):
        hints = np.array(heuristic.act_batch(list(games)))
        values, gains = branches.compare(list(games), [0, 1], hints[:, None].tolist())
        assert gains == pytest.approx(0, abs=1e-5)
        assert np.isfinite(values).all()
        slips = (rng.random(games.masks.shape) + games.masks).argmax(axis=1)
        moves = np.where(rng.random(2) < 0.2, slips, hints)
        games.step(moves)
        branches.note_step(list(games), (moves != hints) | games.done)


def test_it_learns_a_win_that_the_heuristic_does_not_see(tmp_path):
    # Dark Ritual pays for a lethal spell on the first turn, and the heuristic casts no ritual.
    deck = {"Swamp": 20, "Dark Ritual": 20, "Sign in Blood": 20}
    options = {"life": 2, "mulligans": False, "max_turns": 6, "decks": [deck] * 2}
    settings = {"games": 32, "horizon": 4, "minibatch": 64, "probes": 1.0, "opponents": []}
    settings |= {"entity_width": 16, "trunk_width": 32, "scorer_width": 16, "evaluations": 1}
    settings |= {"learning_rate": 0.01, "muon_rate": 0.01, "precision": "float32", "previews": 0}

    run = training.train(
        "duel", algo="probe", steps=4000, out=tmp_path, workers=1, settings=settings, **options
    )

    assert training.arena("duel", [run.folder, "heuristic"], 100, **options).agents[0].low > 0.6


def test_a_minibatch_pairs_each_gain_with_the_sequence_that_was_probed():
    # At 3 life a Bolt ends the game, so what the preview shows is exactly what the probe finds.
    deck = {"Mountain": 30, "Lightning Bolt": 30}
    rules = hydra_env.new_game("duel", life=3, decks=[deck] * 2)
    settings = resolve_settings({"probes": 3.0, "minibatch": 16}, algorithm="probe")
    network = new_network(settings, [rules], seed=1)

    pairs = []
    for minibatch in (
        Collector(settings, rules, 8, network, seed=1).collect(network, 12).minibatches
    ):
        options = minibatch.packed.options
        sequences = options.sequences
        for at, sequence in enumerate(minibatch.moves - len(options.actions)):
            if (
                sequence >= 0
                and not sequences.features[[sequence, sequences.hints[sequence]]].any()
            ):
                assert options.decisions[sequences.options[sequence]] == minibatch.decisions[at]
                pairs.append(
                    (sequences.values[sequence], minibatch.hint_values[at] + minibatch.gains[at])
                )

    assert len(pairs) > 5
    assert [shown for shown, _ in pairs] == pytest.approx([found for _, found in pairs])


def test_an_interrupted_run_resumes_and_a_seed_gives_the_same_weights(tmp_path):
    arguments = {"algo": "probe", "workers": 2, "settings": {"mix": ["squads"], "opponents": []}}
    for name in "ab":
        with pytest.raises(KeyboardInterrupt):
            train(tmp_path / name, progress=after(128, interrupt), **arguments)
    before = gradient_steps(tmp_path / "a")
    assert manifest(tmp_path / "a")["files"] == manifest(tmp_path / "b")["files"]

    assert training.train("hydra", out=tmp_path / "a", resume=True).steps == 256
    assert gradient_steps(tmp_path / "a") > before > 0


def test_a_seat_that_is_out_is_given_its_loss_and_no_estimate():
    game = hydra_env.new_game("duel", seed=1, players=3)
    seat = game.player
    game.forfeit()

    assert PairedRollouts(game, turns=1)._values([game], [seat]).tolist() == [-0.5]
    assert not game.is_over
