"""Agents and loops for the tests of the one-seat environments."""

import zlib

import numpy as np

import hydra_env

NEVER_LEGAL = 7


def hashed_move(observation, mask):
    """An arbitrary move that depends on nothing but what the seat sees."""
    legal = np.flatnonzero(mask)
    return int(legal[zlib.crc32(observation.tobytes()) % len(legal)])


def choose(observation):
    """That move for a Gymnasium observation, or for a batch of them."""
    arrays, masks = observation["observation"], observation["action_mask"]
    if arrays.ndim == 1:
        return hashed_move(arrays, masks)
    return np.array([hashed_move(*each) for each in zip(arrays, masks, strict=True)])


def play_episode(env, seed=None):
    """Each step's reward, and then the last step's terminated, truncated and info."""
    observation, _ = env.reset(seed=seed)
    rewards = []
    while True:
        observation, reward, terminated, truncated, info = env.step(choose(observation))
        rewards.append(reward)
        if terminated or truncated:
            return rewards, terminated, truncated, info


class RecordingAgent(hydra_env.Agent):
    """Plays by rote, and keeps the games that it is shown."""

    def __init__(self):
        self.shown, self.seats = [], set()

    def act(self, game):
        self.shown.append(game)
        self.seats.add(game.player)
        return hashed_move(game.observe(game.player), game.action_mask())


class Batching(RecordingAgent):
    def __init__(self):
        super().__init__()
        self.sizes = []

    def act_batch(self, games):
        self.sizes.append(len(games))
        return super().act_batch(games)


class Quitter(hydra_env.Agent):
    """Aims every spell at itself."""

    def act(self, game):
        moves = game.moves()
        aim = f"target player_{game.player}"
        wanted = (aim, "cast Lightning Bolt", "play Mountain", "draw main-nonland", "pass")
        return next((moves[move] for move in wanted if move in moves), game.legal_actions()[0])
