"""Two single instructions that Python cannot ask for."""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, type_callable

from gainbench.jit.fingerprint import COMPILED_WITH


def lowest_bit(mask: int) -> int:
    """Of a mask that is not empty."""
    return (mask & -mask).bit_length() - 1


def by_coin(coin: bool, heads: int, tails: int) -> int:
    """Never compiled to a branch, which the processor would mispredict."""
    return heads if coin else tails


type_callable(lowest_bit)(lambda context: lambda mask: types.int64(types.int64))
type_callable(by_coin)(lambda context: lambda coin, heads, tails: types.int64(types.boolean, types.int64, types.int64))


@lower_builtin(lowest_bit, types.int64)
def _lowest_bit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return builder.cttz(arguments[0], cgutils.false_bit)


@lower_builtin(by_coin, types.boolean, types.int64, types.int64)
def _by_coin(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    chosen = builder.select(*arguments)
    chosen.set_metadata("unpredictable", builder.module.add_metadata([]))
    # Empty assembly keeps the optimiser from rewriting the choice, and losing that mark.
    return builder.asm(ir.FunctionType(chosen.type, [chosen.type]), "", "=r,0", [chosen], side_effect=False)


COMPILED_WITH.update({lowest_bit: _lowest_bit, by_coin: _by_coin})
