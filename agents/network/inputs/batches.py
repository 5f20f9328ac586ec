"""Some positions as the input of the torch model: sparse matrices, each a sum over the last."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from scipy.sparse import csr_array
from torch import Tensor

from agents.network.inputs.arena import NUM_POOLS, OPTION_BAGS, SEEN_POOLS, Pool
from agents.network.inputs.fields import ATOM_INPUTS, NUM_ATOMS, NUM_TEXT_FIELDS
from agents.network.inputs.options import Options
from agents.network.inputs.positions import Indices, Positions, ranges
from agents.network.sparse import SparseMatrix


class NetworkInput(NamedTuple):
    """A batch on a device. `PackedBatch` describes the parts."""

    size: int
    features: Tensor
    traits: SparseMatrix
    atoms: SparseMatrix
    records: SparseMatrix
    links: SparseMatrix
    piles: SparseMatrix
    bags: SparseMatrix
    decisions: Tensor
    ranks: Tensor
    most_options: int
    actions: Tensor


@dataclass(frozen=True)
class PackedBatch:
    """A batch of positions. What meets a layer is padded with zeros to a round length."""

    options: Options
    features: csr_array  # of the texts in sight
    traits: csr_array  # each of those texts, from the vocabulary
    atoms: csr_array  # each atom in sight, from the inputs
    records: csr_array  # each record, from the atoms, and then from each text in each of its fields
    links: csr_array  # three for each linked row, from the records
    piles: csr_array  # from the records
    # From the records, linked rows and piles: the seen pools of each position, the hidden pools of
    # each, the source of each, and the bags of each option.
    bags: csr_array

    def to(self, device: torch.device | str) -> NetworkInput:
        """The model's input."""

        def tensor(array: NDArray[Any]) -> Tensor:
            return torch.from_numpy(array).to(device)

        options, length = self.options, round_length(len(self.options.actions))
        sparse = self.traits, self.atoms, self.records, self.links, self.piles, self.bags
        traits, atoms, records, links, piles, bags = (SparseMatrix.of(it, device) for it in sparse)
        return NetworkInput(
            size=options.size,
            features=tensor(self.features.toarray()),
            traits=traits,
            atoms=atoms,
            records=records,
            links=links,
            piles=piles,
            bags=bags,
            decisions=tensor(_padded(options.decisions, length)),
            ranks=tensor(options.ranks),
            most_options=int(options.ranks.max()) + 1,
            actions=tensor(_padded(options.actions.astype(np.intp), length)),
        )


def pack_batch(positions: Positions, numbers: Indices) -> PackedBatch:
    """These positions, in this order."""
    starts, actions, bags, (records, links, piles) = positions.select(numbers)
    num_records, num_links = (round_length(each.shape[0]) for each in (records, links))

    in_sight = np.zeros(NUM_ATOMS + NUM_TEXT_FIELDS * positions.encoded.count, bool)
    in_sight[records.indices] = True
    by_text = in_sight[NUM_ATOMS:].reshape(-1, NUM_TEXT_FIELDS)
    by_text[:] = by_text.any(axis=1, keepdims=True)
    atoms, texts = np.flatnonzero(in_sight[:NUM_ATOMS]), np.flatnonzero(by_text[:, 0])
    num_texts = round_length(len(texts))
    records.data = records.data.astype(np.int8)  # all 1, and a replay buffer holds many batches
    records.indices = (in_sight.cumsum(dtype=np.int32) - 1).take(records.indices)

    pools = NUM_POOLS * np.arange(len(numbers)) + OPTION_BAGS * starts[:-1]
    parts = [
        (pools[:, None] + np.arange(SEEN_POOLS)).ravel(),
        (pools[:, None] + np.arange(SEEN_POOLS, NUM_POOLS)).ravel(),
        pools + Pool.SOURCE,
        ranges(pools + NUM_POOLS, OPTION_BAGS * np.diff(starts)),
    ]
    bags = bags[np.concatenate(parts)]
    counts = [each.shape[0] for each in (records, links, piles)]
    firsts = np.array([0, num_records, num_records + num_links])
    bags.indices = ranges(firsts, np.array(counts)).astype(np.int32).take(bags.indices)
    num_bags = (NUM_POOLS + 1) * len(numbers) + OPTION_BAGS * round_length(len(actions))
    links = csr_array(
        (links.data, links.indices, np.arange(links.nnz + 1, dtype=np.int32)),
        (links.nnz, num_records),
    )

    traits = positions.encoded.traits_of(texts)
    return PackedBatch(
        options=Options(starts, actions),
        features=csr_array(_padded(positions.encoded.features[texts], num_texts)),
        traits=_shaped(traits, num_texts, traits.shape[1]),
        atoms=ATOM_INPUTS[atoms],
        records=_shaped(records, num_records, len(atoms) + NUM_TEXT_FIELDS * num_texts),
        links=_shaped(links, 3 * num_links, num_records),
        piles=_shaped(piles, counts[2], num_records),
        bags=_shaped(bags, num_bags, num_records + num_links + counts[2]),
    )


def round_length(length: int) -> int:
    """The next of a few round lengths, four to each doubling.

    torch compiles a bfloat16 kernel for each new shape, which takes longer than running it.
    """
    step = 1 << max(length.bit_length() - 3, 0)
    return -(-length // step) * step


def _padded(array: NDArray[Any], length: int) -> NDArray[Any]:
    padded = np.zeros((length, *array.shape[1:]), array.dtype)
    padded[: len(array)] = array
    return padded


def _shaped(matrix: csr_array, rows: int, columns: int) -> csr_array:
    starts = np.full(rows + 1, matrix.nnz, np.int32)
    starts[: len(matrix.indptr)] = matrix.indptr
    return csr_array((matrix.data, matrix.indices, starts), (rows, columns))
