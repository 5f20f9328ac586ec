"""Untrained networks, all of whose weights have an influence."""

from functools import cache

import torch

import hydra_env
from agents.network.inputs.traits import NO_VOCABULARY, extended
from agents.network.model import Network, NetworkShape


@cache
def _vocabulary():
    return extended(NO_VOCABULARY, map(hydra_env.new_game, ["duel", "squads"]))


def opinionated(vocabulary=None, **shape):
    torch.manual_seed(1)
    shape = NetworkShape(**{"entity": 16, "trunk": 32, "scorer": 16} | shape)
    network = Network(shape, _vocabulary() if vocabulary is None else vocabulary)
    for weight in network.parameters():
        torch.nn.init.normal_(weight, std=1.5 * max(weight.shape[-1], 1) ** -0.5)
    return network.requires_grad_(False)
