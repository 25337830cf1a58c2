"""Two hints for the processor's caches. They matter once a task's tables outgrow them."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, type_callable
from numpy.typing import NDArray

from gainbench.jit.fingerprint import COMPILED_WITH
from gainbench.jit.references import Reference, type_of

_CACHE_LINE = 64


def aligned(array: NDArray[Any]) -> NDArray[Any]:
    """A copy that starts on a cache line, so that no short row straddles two. Plain Python."""
    buffer = np.empty(array.nbytes + _CACHE_LINE, np.uint8)
    skip = -buffer.ctypes.data % _CACHE_LINE
    copy = buffer[skip : skip + array.nbytes].view(array.dtype).reshape(array.shape)
    copy[...] = array
    return copy


def prefetch_row(table: NDArray[Any], row: int) -> None:
    """Start loading a row."""


def prefetch(state: Any, row: int, height: int) -> None:
    """The same for each of a `State`'s tables that has `height` rows."""


type_callable(prefetch_row)(lambda context: lambda table, row: types.none(table, types.int64))
type_callable(prefetch)(lambda context: lambda state, row, height: types.none(state, types.int64, types.int64))


def _hint(builder: Any, table: Any, row: Any) -> None:
    flag = ir.IntType(32)
    declared = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, flag, flag, flag])
    hint = cgutils.get_or_insert_function(builder.module, declared, "llvm.prefetch.p0")
    offset = builder.mul(row, builder.extract_value(table.strides, 0))
    address = builder.gep(builder.bitcast(table.data, cgutils.voidptr_t), [offset])
    builder.call(hint, [address, flag(0), flag(3), flag(1)])  # for reading, keep close, data


@lower_builtin(prefetch_row, types.Array, types.int64)
def _prefetch_row(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    _hint(builder, context.make_array(signature.args[0])(context, builder, arguments[0]), arguments[1])
    return context.get_dummy_value()


@lower_builtin(prefetch, Reference, types.int64, types.int64)
def _prefetch(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    pointer, row, height = arguments
    for table in _tables(context, builder, signature.args[0], pointer):
        with builder.if_then(builder.icmp_signed("==", builder.extract_value(table.shape, 0), height)):
            _hint(builder, table, row)
    return context.get_dummy_value()


def _tables(context: Any, builder: Any, reference: Reference, pointer: Any) -> Iterator[Any]:
    for field in reference.layout.fields:
        if field.kind == "array" and field.detail[1] == 2:
            table = context.get_getattr(reference, field.name)(context, builder, reference, pointer, field.name)
            yield context.make_array(type_of(field))(context, builder, table)


COMPILED_WITH.update({prefetch: _prefetch, prefetch_row: _prefetch_row})
