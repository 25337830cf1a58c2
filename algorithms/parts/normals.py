"""`normal` for many words at once. One at a time, its rejections and its logarithm cost several times as much."""

import math

import numpy as np

from gainbench.arrays import Floats
from gainbench.engine.learner import Agent
from gainbench.engine.random import normal, uniform, word
from gainbench.jit import compiled, kernel

_ROOT_HALF = int(np.float64(math.sqrt(0.5)).view(np.int64))


@kernel
def logarithm(x: float) -> float:
    """Of a positive number m * 2^e, by the series of 2 artanh((m - 1) / (m + 1)). Unlike math.log, it vectorises."""
    bits = np.float64(x).view(np.int64)
    e = (bits - _ROOT_HALF) >> 52
    m = np.int64(bits - (e << 52)).view(np.float64)
    s, series = (m - 1.0) / (m + 1.0), 0.0
    for power in range(21, 0, -2):
        series = series * (s * s) + 2.0 / power
    return float(e * math.log(2.0) + s * series)


@compiled
def _fill(table: Floats, key: int, first: int) -> None:
    out = table.flat
    for i in range(table.size):
        bits, chosen, radius = word(key, first + i), math.nan, 1.0
        for n in range(4, -1, -2):  # One of three tries is accepted 99% of the time. The first of those counts.
            x, y = 2.0 * uniform(word(bits, n)) - 1.0, 2.0 * uniform(word(bits, n + 1)) - 1.0
            if x * x + y * y < 1.0:
                chosen, radius = x, x * x + y * y
        out[i] = chosen * math.sqrt(-2.0 * logarithm(radius) / radius)
    for i in range(table.size):
        if math.isnan(out[i]):
            out[i] = normal(word(key, first + i))


class Normals(Agent):
    def draw_normals(self, table: Floats) -> None:
        """Set each entry in turn to `normal(self.random_word())`."""
        _fill(table, self.key, self.draws + 1)
        self.draws += table.size
