"""Muon for the hidden layers' matrices, and Adam for the other weights.

torch has both, but its Muon always computes in bfloat16, which most processors only emulate.
"""

from collections.abc import Mapping
from typing import Final

import torch
from torch import Tensor, nn

from agents.network.model import Network

_MOMENTUM: Final = 0.9
_ADAM_STATE: Final = ("step", "exp_avg", "exp_avg_sq")


class Optimiser:
    """Steps a network down its gradients. Its state is plain tensors, by name."""

    def __init__(self, network: Network) -> None:
        self._network = network
        self._matrices = {
            f"{name}.weight": layer.weight
            for name, layer in network.named_modules()
            if isinstance(layer, nn.Linear) and layer.out_features > 1
        }
        self._momenta = {name: torch.zeros_like(each) for name, each in self._matrices.items()}
        self._others = {n: each for n, each in network.named_parameters() if n not in self._momenta}
        self._adam = torch.optim.Adam(
            self._others.values(), betas=(0.9, 0.99), eps=1e-6, fused=True
        )
        for weight in self._others.values():
            blanks = weight.new_zeros(()), torch.zeros_like(weight), torch.zeros_like(weight)
            self._adam.state[weight] = dict(zip(_ADAM_STATE, blanks, strict=True))

    @torch.no_grad()
    def step(self, adam_rate: float, muon_rate: float) -> None:
        """Use the gradients, and clear them."""
        self._adam.param_groups[0]["lr"] = adam_rate
        self._adam.step()
        precision = self._network.precision
        for name, matrix in self._matrices.items():
            assert matrix.grad is not None
            momentum = self._momenta[name].lerp_(matrix.grad, 1 - _MOMENTUM)
            direction = _orthogonalised(matrix.grad.lerp_(momentum, _MOMENTUM).to(precision))
            # This scale makes a step about as long as Adam's at the same rate.
            matrix.sub_(direction, alpha=muon_rate * 0.2 * max(matrix.shape) ** 0.5)
        self._network.zero_grad()

    def state(self) -> dict[str, Tensor]:
        """The tensors themselves, not copies."""
        return {f"{name}.momentum": momentum for name, momentum in self._momenta.items()} | {
            f"{name}.{part}": self._adam.state[weight][part]
            for name, weight in self._others.items()
            for part in _ADAM_STATE
        }

    def restore(self, state: Mapping[str, Tensor]) -> None:
        """Take up a saved state."""
        for name, tensor in self.state().items():
            tensor.copy_(state[name])


def _orthogonalised(matrix: Tensor) -> Tensor:
    """The matrix with its singular values brought near 1, by Newton-Schulz iteration."""
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonalised(matrix.T).T
    matrix = matrix / (matrix.norm() + 1e-12)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = matrix.addmm(
            gram.addmm(gram, gram, beta=-4.775, alpha=2.0315), matrix, beta=3.4445
        )
    return matrix
