"""A constant sparse matrix in torch, whose products are fast in both passes."""

from typing import Any, NamedTuple, Self

import torch
from scipy.sparse import csc_array, csr_array
from torch import Tensor
from torch.nn import functional


class _Bags(NamedTuple):
    members: Tensor
    starts: Tensor
    weights: Tensor

    @classmethod
    def of(cls, matrix: csr_array | csc_array, device: torch.device | str) -> Self:
        arrays = matrix.indices, matrix.indptr, matrix.data.astype("float32", copy=False)
        return cls(*(torch.from_numpy(each).to(device) for each in arrays))

    def sum(self, table: Tensor) -> Tensor:
        return functional.embedding_bag(
            self.members,
            table.detach().float().contiguous(),
            self.starts,
            mode="sum",
            per_sample_weights=self.weights,
            include_last_offset=True,
        )


class SparseMatrix(NamedTuple):
    """It holds its columns too, since torch's own gradient would sort them anew at each step."""

    rows: _Bags
    columns: _Bags

    @classmethod
    def of(cls, matrix: csr_array, device: torch.device | str) -> Self:
        """A SciPy matrix, on a device."""
        return cls(_Bags.of(matrix, device), _Bags.of(matrix.tocsc(), device))

    def __matmul__(self, table: Tensor) -> Tensor:
        product: Tensor = _Product.apply(table, self)  # type: ignore[no-untyped-call]
        return product


class _Product(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, table: Tensor, matrix: SparseMatrix) -> Tensor:
        context.columns = matrix.columns
        return matrix.rows.sum(table)

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, None]:
        return context.columns.sum(gradients[0]), None
