"""Non-negative numbers of unlimited range, for products such as 7^-5000 that doubles flush to zero.

A number m * UNIT^e is held as complex(m, e), with m zero or between LOW and HIGH. Every rescaling is by a
power of two, so results equal those of plain doubles wherever these neither underflow nor overflow.
"""

import numpy as np
from numpy.typing import NDArray

from gainbench.jit import compiled, kernel

type Wides = NDArray[np.complex128]

UNIT, HIGH, LOW = 2.0**256, 2.0**128, 2.0**-128


@compiled
def widen(mantissa: float, exponent: float) -> complex:
    while 0 < mantissa < LOW:
        mantissa, exponent = mantissa * UNIT, exponent - 1
    while mantissa >= HIGH and mantissa * 0 == 0:
        mantissa, exponent = mantissa / UNIT, exponent + 1
    return complex(mantissa, exponent)


@compiled
def narrow(a: complex) -> float:
    value = a.real
    for _ in range(min(int(abs(a.imag)), 6)):
        value *= UNIT if a.imag > 0 else 1 / UNIT
    return value


@compiled
def add(a: complex, b: complex) -> complex:
    if a.imag == b.imag:
        return widen(a.real + b.real, a.imag)
    if a.real == 0 or (b.real != 0 and b.imag > a.imag):
        a, b = b, a
    return widen(a.real + b.real / UNIT, a.imag) if a.imag == b.imag + 1 else a


@kernel
def multiply(a: complex, b: complex) -> complex:
    return widen(a.real * b.real, a.imag + b.imag)


@kernel
def divide(a: complex, b: complex) -> complex:
    return widen(a.real / b.real, a.imag - b.imag)
