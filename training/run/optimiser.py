"""Muon for the hidden layers' matrices, and Adam for the other weights.

torch has both, but its Muon always computes in bfloat16, which most processors only emulate, and
it takes one matrix at a time, which costs more than the arithmetic on matrices as small as ours.
"""

from collections import defaultdict
from collections.abc import Mapping
from typing import Final

import torch
from torch import Tensor, nn
from torch.nn.utils import clip_grad_norm_
from torch.optim.adam import adam

from agents.network.model import Network
from hydra_env.core.errors import ConfigError
from training.run.settings import Settings

MAX_GRADIENT_NORM: Final = 1.0

_MOMENTUM: Final = 0.9
_ADAM_STATE: Final = ("mean", "square", "steps")
_NEWTON_SCHULZ_STEPS: Final = 4


class Diverged(ConfigError):
    """The weights have grown without bound, and must not replace the last ones saved."""


def check_finite(norm: Tensor) -> None:
    """Stop a run before a gradient with this norm ruins its weights."""
    if not norm.isfinite():
        raise Diverged("training has diverged: lower learning_rate and muon_rate")


class Optimiser:
    """Updates a network's weights. Its state is plain tensors, by name."""

    def __init__(self, network: Network) -> None:
        self._network = network
        self._weights = list(network.parameters())  # walking the modules for them is slow
        self._state: dict[str, Tensor] = {}
        self._muon_weights: dict[tuple[int, ...], dict[str, Tensor]] = defaultdict(dict)
        self._adam_weights: dict[str, Tensor] = {}
        for name, weight in network.named_parameters():
            self._state[f"{name}.mean"] = torch.zeros_like(weight)
            layer = network.get_submodule(name.rpartition(".")[0])
            if isinstance(layer, nn.Linear) and weight is layer.weight and layer.out_features > 1:
                self._muon_weights[tuple(sorted(weight.shape))][name] = weight
            else:
                self._adam_weights[name] = weight
                self._state[f"{name}.square"] = torch.zeros_like(weight)
                self._state[f"{name}.steps"] = weight.new_zeros(())

    def minimise(self, loss: Tensor, settings: Settings, spent: float) -> None:
        """One clipped gradient step, at the learning rates for this share of the budget."""
        torch.autograd.backward(loss)
        check_finite(clip_grad_norm_(self._weights, MAX_GRADIENT_NORM, foreach=True))
        factor = settings.learning_rate_factor(spent)
        self.step(factor * settings.learning_rate, factor * settings.muon_rate)

    @torch.no_grad()
    def step(self, adam_rate: float, muon_rate: float) -> None:
        """Apply the gradients, and clear them."""
        self._adam(adam_rate)
        for same_shape in self._muon_weights.values():
            self._muon(same_shape, muon_rate)
        for weight in self._weights:
            weight.grad = None

    def state(self) -> Mapping[str, Tensor]:
        """The tensors of its state themselves, not copies."""
        return self._state

    def _adam(self, rate: float) -> None:
        weights = self._adam_weights
        means, squares, steps = (
            [self._state[f"{name}.{part}"] for name in weights] for part in _ADAM_STATE
        )
        adam(
            list(weights.values()),
            [_gradient(weight) for weight in weights.values()],
            means,
            squares,
            [],
            steps,
            fused=True,
            amsgrad=False,
            beta1=_MOMENTUM,
            beta2=0.99,
            lr=rate,
            weight_decay=0,
            eps=1e-6,
            maximize=False,
        )

    def _muon(self, matrices: dict[str, Tensor], rate: float) -> None:
        directions = []
        for name, matrix in matrices.items():
            mean = self._state[f"{name}.mean"].lerp_(_gradient(matrix), 1 - _MOMENTUM)
            directions.append(_wide(_gradient(matrix).lerp_(mean, _MOMENTUM)))
        steps = _orthogonalised(torch.stack(directions).to(self._network.precision))
        for matrix, step in zip(matrices.values(), steps, strict=True):
            # This scale makes a step about as long as Adam's at the same rate.
            _wide(matrix).sub_(step, alpha=rate * 0.2 * max(matrix.shape) ** 0.5)


def _gradient(weight: Tensor) -> Tensor:
    """`maskable-ppo` has no loss for the critic that sees all hands."""
    if weight.grad is None:
        weight.grad = torch.zeros_like(weight)
    return weight.grad


def _wide(matrix: Tensor) -> Tensor:
    return matrix.T if matrix.shape[0] > matrix.shape[1] else matrix


def _orthogonalised(matrices: Tensor) -> Tensor:
    """Wide matrices with their singular values brought near 1, by Newton-Schulz iteration."""
    matrices = matrices / (torch.linalg.matrix_norm(matrices, keepdim=True) + 1e-12)
    for _ in range(_NEWTON_SCHULZ_STEPS):
        gram = matrices @ matrices.mT
        polynomial = gram.baddbmm(gram, gram, beta=-4.775, alpha=2.0315)
        matrices = matrices.baddbmm(polynomial, matrices, beta=3.4445)
    return matrices
