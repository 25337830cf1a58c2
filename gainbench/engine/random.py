"""Counter-based random numbers: word n of a stream is a function of the stream's key and n alone.

So a run is the same whichever runs stand beside it, and wherever it was paused.
"""

import hashlib
import math

import numpy as np

from gainbench.arrays import Ints
from gainbench.jit import brief, compiled, kernel

WORDS = 2.0**63  # A word is uniform on [0, 2^63): it stays a plain signed integer.
_STRIDE = np.uint64(0x9E3779B97F4A7C15)


def stream_key(*name: object) -> int:
    return int.from_bytes(hashlib.sha256(repr(name).encode()).digest()[:8], "little") >> 1


@brief
def word(key: int, n: int) -> int:
    """The top 63 bits of output n + 1 of SplitMix64 seeded with `key` (Steele, Lea and Flood 2014)."""
    return _mixed(np.uint64(key) + np.uint64(n + 1) * _STRIDE)


@kernel
def _mixed(z: np.uint64) -> int:
    z = (z ^ (z >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    z = (z ^ (z >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return int(np.int64((z ^ (z >> np.uint64(31))) >> np.uint64(1)))


@compiled
def fill(words: Ints, offset: int, key: int, first: int, count: int) -> None:
    """Words in bulk, by a loop that vectorises."""
    counter = np.uint64(key) + np.uint64(first) * _STRIDE
    for i in range(count):
        counter += _STRIDE
        words[np.uint64(offset + i)] = _mixed(counter)


@kernel
def uniform(bits: int) -> float:
    """A word as a number in (0, 1)."""
    return ((bits >> 11) + 0.5) * 2.0**-52


@kernel
def below(bits: int, count: int) -> int:
    """A word's low 31 bits as one of 0 .. count - 1. The high bits stay free for a coin."""
    return ((bits & 0x7FFFFFFF) * int(count)) >> 31


@compiled
def normal(bits: int) -> float:
    """A standard normal from the stream that a word seeds, by Marsaglia's polar method."""
    n = 0
    while True:
        x, y = 2.0 * uniform(word(bits, n)) - 1.0, 2.0 * uniform(word(bits, n + 1)) - 1.0
        radius = x * x + y * y
        if radius < 1.0:
            return x * math.sqrt(-2.0 * math.log(radius) / radius)
        n += 2


@compiled
def gamma(bits: int, shape: float) -> float:
    """A gamma variate of scale 1 from the stream that a word seeds (Marsaglia and Tsang 2000)."""
    boost = 1.0
    if shape < 1.0:
        boost = uniform(word(bits, -2)) ** (1.0 / shape)
        shape += 1.0
    d = shape - 1.0 / 3.0
    n = 0
    while True:
        x = normal(word(bits, n))
        v = (1.0 + x / math.sqrt(9.0 * d)) ** 3
        if v > 0.0 and math.log(uniform(word(bits, n + 1))) < 0.5 * x * x + d * (1.0 - v + math.log(v)):
            return boost * d * v
        n += 2
