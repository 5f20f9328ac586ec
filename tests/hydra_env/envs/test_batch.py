import copy
import pickle

import numpy as np
import pytest

import hydra_env
from hydra_env import Batch, ConfigError, IllegalMove
from tests.presets import seatings

ARRAYS = ("observations", "masks", "players", "done", "truncated", "returns", "final_observations")


def random_actions(batch, rng):
    return (rng.random(batch.masks.shape) + batch.masks).argmax(axis=1)


def snapshot(batch):
    return [getattr(batch, name).tobytes() for name in ARRAYS]


@pytest.mark.parametrize(("preset", "players"), seatings(2, 3))
def test_the_arrays_follow_the_games_in_place(preset, players):
    batch = Batch(preset, size=2, seed=1, players=players, max_turns=12)
    arrays = [getattr(batch, name) for name in ARRAYS]
    rng, ended = np.random.default_rng(1), 0
    while ended < 4:
        before = list(batch)
        batch.step(random_actions(batch, rng))
        for slot, (old, game) in enumerate(zip(before, batch, strict=True)):
            assert not game.is_over
            assert batch.players[slot] == game.player
            assert np.array_equal(batch.observations[slot], game.observe(game.player))
            assert np.flatnonzero(batch.masks[slot]).tolist() == game.legal_actions()
            assert batch.done[slot] == old.is_over == (old is not game)
            assert batch.truncated[slot] == old.truncated
            assert batch.returns[slot].tolist() == pytest.approx(old.returns())
            if old.is_over:
                ended += 1
                finals = [old.observe(seat) for seat in range(players)]
                assert np.array_equal(batch.final_observations[slot], finals)
    assert all(array is getattr(batch, name) for array, name in zip(arrays, ARRAYS, strict=True))


def test_a_win_is_reported_for_one_step():
    batch, rng = Batch("duel", size=1, seed=1, life=1), np.random.default_rng(1)
    while not batch.done[0]:
        batch.step(random_actions(batch, rng))
    assert sorted(batch.returns[0]) == [-1, 1]
    assert not batch.truncated[0]
    batch.step([-1])
    assert not batch.done[0]
    assert not batch.returns.any()


def test_minus_one_leaves_a_game_alone():
    batch = Batch(size=2, seed=1)
    waiting = batch.observations[0].copy()
    batch.step([-1, batch[1].legal_actions()[0]])
    assert [len(game.history) for game in batch] == [0, 1]
    assert np.array_equal(batch.observations[0], waiting)


@pytest.mark.parametrize("bad", [159, -2, 10**6, 2**63 - 1, 10**30, 0.5, None])
def test_one_illegal_action_moves_no_game(bad):
    batch = Batch(size=3, seed=1)
    before = snapshot(batch)
    with pytest.raises(IllegalMove):
        batch.step([batch[0].legal_actions()[0], batch[1].legal_actions()[0], bad])
    assert snapshot(batch) == before
    assert not any(game.history for game in batch)


@pytest.mark.parametrize("actions", [[-1], [[-1, -1]], -1, [True, False], [[-1], -1]])
def test_actions_of_the_wrong_shape_are_refused(actions):
    with pytest.raises(IllegalMove, match="2 whole numbers"):
        Batch(size=2, seed=1).step(actions)


@pytest.mark.parametrize("size", [0, -1, 10**9, 2.0, "2"])
def test_a_bad_size_is_refused(size):
    with pytest.raises(ConfigError, match="size"):
        Batch(size=size)


def test_a_slot_depends_on_the_seed_and_its_number_alone():
    def deals(size, seed):
        return [str(game) for game in Batch("duel", size, seed)]

    assert deals(np.int64(2), np.int64(5)) == deals(4, 5)[:2]
    assert len({*deals(4, 5), *deals(4, 6)}) == 8


@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda batch: pickle.loads(pickle.dumps(batch))]
)
def test_a_copy_continues_identically_and_apart(duplicate):
    batch, rng = Batch(size=3, seed=1, max_turns=6), np.random.default_rng(1)
    for _ in range(10):
        batch.step(random_actions(batch, rng))
    other, ended = duplicate(batch), 0
    while ended < 6:
        actions, before = random_actions(batch, rng), snapshot(other)
        batch.step(actions)
        assert snapshot(other) == before
        other.step(actions.astype(np.uint16))
        assert snapshot(other) == snapshot(batch)
        ended += batch.done.sum()


def test_it_describes_its_rule_set():
    batch, game = Batch(size=2, players=4), hydra_env.new_game(players=4)
    assert (len(batch), batch.num_players, batch.layout) == (2, 4, game.layout)
    assert np.array_equal(batch.card_features, game.card_features)
