"""Linear weights over a task's features. With one-hot features they are a table, and cost no more than one."""

import numpy as np

from gainbench.arrays import Floats
from gainbench.engine.features import Features
from gainbench.jit.columns import BLOCK, columns
from gainbench.jit.memory import aligned
from gainbench.jit.state import State, Switch, Table, Width


def is_one_hot(features: Features) -> bool:
    own = np.arange(features.size)[:, None]
    return np.array_equal(features.index, own) and bool((features.value == 1.0).all())


class Weights(State):
    """A matrix w[feature, column]. An actor has a column per action, and a state-value critic only column 0."""

    unrolled = True

    features: Features
    one_hot: Switch
    width: Width
    in_blocks: Switch
    table: Table

    def __init__(self, features: Features, width: int) -> None:
        self.features, self.one_hot, self.width = features, is_one_hot(features), width
        self.in_blocks = width % BLOCK == 0
        self.table = aligned(np.zeros((features.size, width)))

    @property
    def values(self) -> Floats:
        """All of w. Plain Python."""
        return self.table

    def entry(self, row: int, column: int) -> float:
        return self.table[row, column]

    def shift(self, row: int, column: int, amount: float) -> None:
        self.table[row, column] += amount

    def active(self) -> int:
        """phi(state) is `value(state, k)` in `row(state, k)`, for k below this."""
        return 1 if self.one_hot else self.features.active

    def row(self, state: int, k: int) -> int:
        return state if self.one_hot else int(self.features.index[state, k])

    def value(self, state: int, k: int) -> float:
        return 1.0 if self.one_hot else self.features.value[state, k]

    def dot(self, state: int, column: int) -> float:
        """w[:, column] . phi(state)"""
        total = -0.0  # Unlike +0.0, this is compiled away.
        for k in range(self.active()):
            total += self.entry(self.row(state, k), column) * self.value(state, k)
        return total

    def add(self, state: int, column: int, amount: float) -> None:
        """w[:, column] += amount * phi(state)"""
        for k in range(self.active()):
            self.shift(self.row(state, k), column, amount * self.value(state, k))

    def pour(self, row: int, target: Weights, factor: float) -> None:
        """Add factor * w[row] to that row of the target, and set it to 0 here."""
        for column in columns(self):
            amount = self.entry(row, column)
            target.shift(row, column, factor * amount)
            self.shift(row, column, -amount)
