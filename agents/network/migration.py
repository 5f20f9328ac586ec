"""From the tensors of a run in format 1 to those of today's network, which then plays the same.

It serves the weights, the optimiser's state and the snapshots alike, whose names differ only in
what stands before and after a layer's name.
"""

from collections.abc import Mapping
from typing import Final

import torch
from torch import Tensor

from agents.network.inputs.arena import Pool

_LAYERS: Final = {
    "refine": "entity_mlp",
    "gather": "trunk_input",
    "think": "trunk_mlp",
    "value": "value_head",
    "scorer": "policy_head",
    "critic": "hint_head",
    "standing": "hint_markers",
    "foresight": "lookahead_head",
    "weigh": "hidden",
}
_NEW_LAYERS: Final = {
    *("traits", "structure", "critic_hidden", "critic_head"),
    *("seat_facts", "row_facts", "option_facts"),
}
_POOLS: Final = 14
_ONCE_ELSEWHERE: Final = (Pool.MY_GRAVEYARD, Pool.THEIR_GRAVEYARDS, Pool.EXILE)  # the next three


def is_new_in_format_2(name: str) -> bool:
    """Whether a tensor belongs to a layer that format 1 lacks."""
    return not _NEW_LAYERS.isdisjoint(name.split("."))


def from_format_1(saved: Mapping[str, Tensor]) -> dict[str, Tensor]:
    """The same tensors by today's names. Inputs that are new are left to be padded with zeros."""
    tensors = {
        ".".join(_LAYERS.get(layer, layer) for layer in name.split(".")): tensor
        for name, tensor in saved.items()
    }
    for name, tensor in list(tensors.items()):
        if "trunk_input.0.weight" in name:
            pools = tensor.chunk(_POOLS, dim=1)
            tensors[name] = torch.cat([*pools, *[pools[Pool.ELSEWHERE]] * len(_ONCE_ELSEWHERE)], 1)
        elif "linker.weight" in name:  # each of the two links had a layer of its own
            links = [name.replace("linker", f"links.{field}") for field in ("link", "link_2")]
            tensors[name] = torch.cat([tensor, *map(tensors.pop, links)], dim=1)
    return tensors
