"""The weighted sum of some rows of a table, which is nearly all the arithmetic of an evaluator.

Numba would store each partial sum, so the loop is written in LLVM's vectors, which stay in the
processor's registers. LLVM splits them into whatever vectors the processor has.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from agents.network.compiling import inlined
from agents.network.inputs.arena import Floats, Ints


def _tile(lanes: int) -> Any:
    """A function that sums so many columns, from `column` on."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        table, members, weights, out = (
            context.make_array(signature.args[at])(context, builder, arguments[at])
            for at in (0, 1, 2, 6)
        )
        start, end, column = arguments[3:6]
        width = cgutils.unpack_tuple(builder, table.shape)[1]
        vector, lane = ir.VectorType(ir.FloatType(), lanes), ir.IntType(32)

        def at_column(data: Any, first: Any) -> Any:
            address = builder.gep(data, [builder.add(first, column)])
            return builder.bitcast(address, vector.as_pointer())

        total = cgutils.alloca_once_value(builder, vector(None))
        with cgutils.for_range_slice(builder, start, end, start.type(1)) as (at, _):
            row = builder.sext(builder.load(builder.gep(members.data, [at])), width.type)
            values = builder.load(at_column(table.data, builder.mul(row, width)), align=4)
            weight = builder.load(builder.gep(weights.data, [at]))
            one = builder.insert_element(vector(None), weight, lane(0))
            every = builder.shuffle_vector(one, one, ir.VectorType(lane, lanes)(None))
            term = builder.fmul(every, values, flags=["contract"])
            builder.store(builder.fadd(builder.load(total), term, flags=["contract"]), total)
        builder.store(builder.load(total), at_column(out.data, width.type(0)), align=4)

    def tile(
        _: Any, table: Any, members: Any, weights: Any, start: Any, end: Any, column: Any, out: Any
    ) -> Any:
        return types.void(table, members, weights, *[types.intp] * 3, out), generate

    return intrinsic(tile)


_TILE_64, _TILE_32, _TILE_16, _TILE_1 = map(_tile, (64, 32, 16, 1))


@inlined
def weighted_sum(
    table: Floats, members: Ints, weights: Floats, start: int, end: int, out: Floats
) -> None:
    """Put at the start of `out` the sum of the rows that `members[start:end]` name."""
    column, width = 0, table.shape[1]
    while column + 64 <= width:
        _TILE_64(table, members, weights, start, end, column, out)
        column += 64
    if column + 32 <= width:
        _TILE_32(table, members, weights, start, end, column, out)
        column += 32
    if column + 16 <= width:
        _TILE_16(table, members, weights, start, end, column, out)
        column += 16
    for last in range(column, width):
        _TILE_1(table, members, weights, start, end, last, out)
