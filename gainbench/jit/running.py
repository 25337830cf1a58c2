"""Sums, maxima and counts in a loop over `columns`.

Sums are added in pairs, so they can differ from plain Python's by rounding.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import lower_builtin, type_callable

from gainbench.jit.columns import Vector
from gainbench.jit.fingerprint import COMPILED_WITH
from gainbench.jit.rows import larger

_INT, _LANE = ir.IntType(64), ir.IntType(32)


def across(term: float) -> float:
    """One column's term of a sum."""
    return term


def running(term: float) -> float:
    """A column's term, plus those of any columns before it that the same pass of the loop takes."""
    return term


def largest(so_far: float, term: float) -> float:
    """One column's part in a maximum."""
    return so_far if so_far > term else term


def tally(condition: Any) -> int:
    """One column's term of a count."""
    return int(condition)


def _numbers(term: Any) -> Any:
    return term if isinstance(term, Vector) else types.float64


type_callable(across)(lambda context: lambda term: types.float64(_numbers(term)))
type_callable(running)(lambda context: lambda term: term(term))
type_callable(largest)(lambda context: lambda so_far, term: types.float64(types.float64, _numbers(term)))
type_callable(tally)(lambda context: lambda flag: types.int64(flag if isinstance(flag, Vector) else types.boolean))


def _in_pairs(builder: Any, values: Any, combine: Callable[..., Any], partner: Callable[[int, int], int]) -> Any:
    """In runs of 2, then 4, then 8 lanes, each lane takes in its partner. A lane past the last holds 0."""
    n = getattr(values.type, "count", 1)
    assert n in (1, 2, 4, 8)
    for half in (1, 2, 4)[: n.bit_length() - 1]:
        partners = ir.VectorType(_LANE, n)([min(partner(lane, half), n) for lane in range(n)])
        values = combine(builder.shuffle_vector(values, values.type(None), partners), values)
    return values


def _reduce(builder: Any, values: Any, combine: Callable[..., Any]) -> Any:
    result = _in_pairs(builder, values, combine, int.__xor__)
    return builder.extract_element(result, _LANE(0)) if isinstance(result.type, ir.VectorType) else result


@lower_builtin(across, types.Any)
def _across(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return _reduce(builder, arguments[0], builder.fadd)


@lower_builtin(running, types.Any)
def _running(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    """The upper half of each run adds the sum of its lower half."""
    return _in_pairs(builder, arguments[0], builder.fadd, lambda lane, half: (lane & -half) - 1 if lane & half else 8)


@lower_builtin(largest, types.Any, types.Any)
def _largest(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return larger(builder, arguments[0], _reduce(builder, arguments[1], partial(larger, builder)))


@lower_builtin(tally, types.Any)
def _tally(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    (flags,) = arguments
    if isinstance(signature.args[0], Vector):
        flags = builder.bitcast(builder.fcmp_ordered("!=", flags, flags.type(None)), ir.IntType(flags.type.count))
    return builder.ctpop(builder.zext(flags, _INT))


COMPILED_WITH.update({across: _across, running: _running, largest: _largest, tally: _tally})
