"""The maximum of a table's row, and where it lies, in vector instructions.

The Python functions say what is computed. Long rows go eight entries at a time.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, type_callable

from gainbench.arrays import Floats
from gainbench.jit.fingerprint import COMPILED_WITH

MAX_MASKED = 63  # the longest row whose maximisers fit a bit mask
_INT = ir.IntType(64)


def row_max(table: Floats, state: int) -> float:
    return table[state].max()


def maximisers(table: Floats, state: int) -> int:
    """A row's maximisers as a bit mask, for rows of up to MAX_MASKED entries. NaN may leave it empty."""
    return sum(1 << a for a, value in enumerate(table[state]) if value == row_max(table, state))


def _typed(result: Any) -> Callable[[Any], Any]:
    def typer(table: Any, state: Any) -> Any:
        fits = table == types.float64[:, ::1] and isinstance(state, types.Integer)
        return result(table, types.int64) if fits else None

    return lambda context: typer


def larger(builder: Any, x: Any, y: Any) -> Any:
    return builder.select(builder.fcmp_ordered(">", x, y), x, y)


def _scan_by(builder: Any, row: Any, width: Any, n: int) -> tuple[Any, Any]:
    """The maximum and its mask for a row of at least n entries, n at a time. The last load may overlap."""
    last = builder.sub(width, _INT(n))

    def load(start: Any, count: int = n) -> Any:
        first = builder.bitcast(builder.gep(row, [start]), ir.VectorType(ir.DoubleType(), count).as_pointer())
        return builder.load(first, align=8)

    def shuffled(values: Any, lanes: list[int]) -> Any:
        return builder.shuffle_vector(values, values, ir.VectorType(ir.IntType(32), n)(lanes))

    def folded(start: Any) -> Any:
        """Four entries are loaded as two repeated pairs: to swap a register's halves is slow."""
        if n != 4:
            return load(start)
        return larger(builder, *(shuffled(load(builder.add(start, _INT(k)), 2), [0, 1, 0, 1]) for k in (0, 2)))

    def equal(start: Any) -> Any:
        bits = builder.bitcast(builder.fcmp_ordered("==", load(start), top), ir.IntType(n))
        return builder.shl(builder.zext(bits, _INT), builder.and_(start, _INT(63)))

    running = cgutils.alloca_once_value(builder, folded(last))
    with cgutils.for_range_slice(builder, _INT(0), last, _INT(n)) as (start, _):
        builder.store(larger(builder, folded(start), builder.load(running)), running)
    top = builder.load(running)
    for distance in {1: (), 2: (1,), 4: (1,), 8: (1, 2, 4)}[n]:
        top = larger(builder, shuffled(top, [a ^ distance for a in range(n)]), top)
    mask = cgutils.alloca_once_value(builder, equal(last))
    with cgutils.for_range_slice(builder, _INT(0), last, _INT(n)) as (start, _):
        builder.store(builder.or_(builder.load(mask), equal(start)), mask)
    return builder.extract_element(top, _INT(0)), builder.load(mask)


def _scan(context: Any, builder: Any, signature: Any, arguments: Any) -> list[Any]:
    """Emit both results for every width. The optimiser drops the widths, and the result, that are not used."""
    table = context.make_array(signature.args[0])(context, builder, arguments[0])
    height, width = cgutils.unpack_tuple(builder, table.shape)
    if context.enable_boundscheck:
        cgutils.do_boundscheck(context, builder, arguments[1], height, 0)
    row = builder.gep(table.data, [builder.mul(arguments[1], width)], inbounds=True)
    results = [cgutils.alloca_once(builder, held) for held in (ir.DoubleType(), _INT)]
    done = builder.append_basic_block()
    for shortest, n in ((9, 8), (4, 4), (2, 2), (1, 1)):
        with builder.if_then(builder.icmp_signed(">=", width, _INT(shortest))):
            for value, result in zip(_scan_by(builder, row, width, n), results, strict=True):
                builder.store(value, result)
            builder.branch(done)
    builder.branch(done)
    builder.position_at_end(done)
    return [builder.load(result) for result in results]


type_callable(row_max)(_typed(types.float64))
type_callable(maximisers)(_typed(types.int64))
lower_builtin(row_max, types.Array, types.int64)(lambda *emitting: _scan(*emitting)[0])
lower_builtin(maximisers, types.Array, types.int64)(lambda *emitting: _scan(*emitting)[1])
COMPILED_WITH.update({row_max: _scan, maximisers: _scan})
