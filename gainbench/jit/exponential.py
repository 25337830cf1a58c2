"""2^x for a softmax, on a number or on all `columns` at once. The C library's is a call that branches."""

import math
from functools import partial
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, type_callable
from numpy.polynomial import Chebyshev, Polynomial

from gainbench.jit.columns import Vector
from gainbench.jit.fingerprint import COMPILED_WITH

LOG2_E = 1 / math.log(2)
_SERIES = Polynomial([math.log(2) ** power / math.factorial(power) for power in range(13)])  # of 2^r, |r| <= 1/2
_SHORT_SERIES = _SERIES.convert([-0.5, 0.5], Chebyshev).truncate(8).convert(kind=Polynomial)


def exp2(x: float) -> float:
    """For x <= 0, to a few roundings. Compiled, it is 0 below -1022."""
    return 2.0**x


def rough_exp2(x: float) -> float:
    """The same to a relative 1e-10, which no count of draws could tell from exact."""
    return 2.0**x


def _typer(x: Any) -> Any:
    return x(x) if isinstance(x, Vector) else types.float64(types.float64)


def _emit(series: list[Any], context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    """2^k times a series in r = x - k, where k is the nearest whole number."""
    (x,) = arguments
    lanes = getattr(x.type, "count", 0)
    whole = ir.VectorType(ir.IntType(64), lanes) if lanes else ir.IntType(64)
    name = f"llvm.fma.v{lanes}f64" if lanes else "llvm.fma.f64"
    fma = cgutils.get_or_insert_function(builder.module, ir.FunctionType(x.type, [x.type] * 3), name)

    rounder = x.type(1.5 * 2.0**52 + 1023)  # Adding this leaves k, biased as an exponent, in the low bits.
    biased = builder.fadd(x, rounder)
    r = builder.fsub(x, builder.fsub(biased, rounder))
    terms = [x.type(term) for term in series]
    while len(terms) > 1:  # Estrin's scheme has a short chain of dependent steps.
        pairs = [builder.call(fma, [high, r, low]) for low, high in zip(terms[::2], terms[1::2], strict=False)]
        terms, r = pairs + terms[2 * len(pairs) :], builder.fmul(r, r)
    power = builder.fmul(terms[0], builder.bitcast(builder.shl(builder.bitcast(biased, whole), whole(52)), x.type))
    return builder.select(builder.fcmp_ordered("<", x, x.type(-1022.0)), x.type(0.0), power)


for _function, _series in ((exp2, _SERIES.coef.tolist()), (rough_exp2, _SHORT_SERIES.coef.tolist())):
    type_callable(_function)(lambda context: _typer)
    lower_builtin(_function, types.Any)(partial(_emit, _series))
    COMPILED_WITH[_function] = (_emit, _series)
