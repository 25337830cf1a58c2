"""A loop over `columns` agrees with NumPy, compiled and in plain Python."""

import numpy as np
import pytest

from gainbench.jit import compiled
from gainbench.jit.columns import columns, where
from gainbench.jit.packed import Packed
from gainbench.jit.running import across
from gainbench.jit.state import State, Switch, Table, Width


class Rows(State):
    unrolled = True

    width: Width
    in_blocks: Switch
    table: Table
    out: Table

    def __init__(self, width):
        self.width, self.in_blocks, self.out = width, width % 8 == 0, np.zeros(width)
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


@pytest.mark.parametrize("width", [1, 2, 3, 8, 9, 24])
def test_a_loop_over_columns(width):
    plain, fast, chosen = Rows(width), Rows(width), width // 2
    expected, sums, a = plain.table.copy(), plain.table.sum(axis=0), np.arange(width)
    expected[2] -= (a == chosen) - sums / 3
    assert [mix(Packed([fast]), 2, chosen), plain.mix(2, chosen)] == pytest.approx([sums @ sums] * 2)
    np.testing.assert_array_equal([*fast.table, fast.out], [*plain.table, plain.out])
    np.testing.assert_allclose(fast.table, expected)
    np.testing.assert_allclose(fast.out, np.where(a < chosen, -abs(sums), 7.0) * (1 + (sums >= 0)))
