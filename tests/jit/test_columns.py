"""A loop over `columns` gives the same bits compiled as in plain Python, and both agree with NumPy."""

import numpy as np
import pytest

from gainbench.jit import compiled
from gainbench.jit.columns import across, columns, where
from gainbench.jit.packed import Packed
from gainbench.jit.state import State, Table, Width


class Rows(State):
    unrolled = True

    width: Width
    table: Table
    out: Table

    def __init__(self, width):
        self.width, self.out = width, np.zeros(width)
        self.table = np.random.default_rng(width).normal(size=(3, width))

    def mix(self, row, chosen):
        total = 0.0
        for a in columns(self):
            value = 0.0
            for other in range(3):
                value += self.table[other, a]
            self.table[row, a] -= (a == chosen) - value / 3
            self.out[a] = where(a < chosen, -abs(value), 7.0) * where(value >= 0.0, 2, 1)
            total += across(value * value)
        return total


@compiled
def mix(rows, row, chosen):
    return rows[0].mix(row, chosen)


@pytest.mark.parametrize("width", [1, 2, 3, 8, 9])
def test_a_loop_over_columns(width):
    plain, fast = Rows(width), Rows(width)
    expected, sums, a = plain.table.copy(), plain.table.sum(axis=0), np.arange(width)
    expected[2] -= (a == 1) - sums / 3
    assert mix(Packed([fast]), 2, 1) == plain.mix(2, 1) == pytest.approx(sums @ sums)
    np.testing.assert_array_equal([*fast.table, fast.out], [*plain.table, plain.out])
    np.testing.assert_allclose(fast.table, expected)
    np.testing.assert_allclose(fast.out, np.where(a < 1, -abs(sums), 7.0) * (1 + (sums >= 0)))
