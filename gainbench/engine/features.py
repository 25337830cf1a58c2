"""State features as sparse rows, so that a step costs only the active entries."""

from typing import Annotated

import numpy as np
from numpy.typing import ArrayLike

from gainbench.arrays import Floats, Ints
from gainbench.jit.state import State, Table, Width


class Features(State):
    """State s has the value `value[s, k]` at the coordinate `index[s, k]`, for k below `active`.

    Weights for actions are a table [size, actions]: x(s, a) places the state's features in column a.
    """

    index: Ints
    value: Floats
    active: int
    size: int

    def __init__(self, index: Ints, value: Floats, size: int) -> None:
        self.index = np.ascontiguousarray(index, dtype=np.uint32)
        self.value = np.ascontiguousarray(value, dtype=np.float64)
        self.active, self.size = index.shape[1], size

    def dot(self, weights: Floats, state: int) -> float:
        """weights . phi(state)"""
        total = 0.0
        for k in range(self.active):
            total += weights[self.index[state, k]] * self.value[state, k]
        return total

    def add(self, weights: Floats, state: int, amount: float) -> None:
        """weights += amount * phi(state)"""
        for k in range(self.active):
            weights[self.index[state, k]] += amount * self.value[state, k]

    def dot_action(self, weights: Floats, state: int, action: int) -> float:
        """weights . x(state, action)"""
        total = -0.0  # Unlike +0.0, this is compiled away.
        for k in range(self.active):
            total += weights[self.index[state, k], action] * self.value[state, k]
        return total

    def add_action(self, weights: Floats, state: int, action: int, amount: float) -> None:
        """weights += amount * x(state, action)"""
        for k in range(self.active):
            weights[self.index[state, k], action] += amount * self.value[state, k]

    def copy_row(self, row: int, source: Features, state: int) -> None:
        """Keep a state's features. On a continuous task, the task's own row is overwritten two steps later."""
        for k in range(self.active):
            self.index[row, k], self.value[row, k] = source.index[state, k], source.value[state, k]

    def blank(self, rows: int) -> Features:
        """A table for `copy_row` to fill. Plain Python."""
        return Features(np.zeros((rows, self.active), np.uint32), np.zeros((rows, self.active)), self.size)

    def apply(self, weights: Floats) -> Floats:
        """The products for all states at once, of a vector or a table of weights. Plain Python."""
        return np.einsum("sk,sk...->s...", self.value, weights[self.index])


class UnrolledFeatures(Features):
    """The number of active features is compiled in. That pays where the loop is compiled for this one use anyway."""

    unrolled = True

    index: Annotated[Ints, "width"]
    value: Table
    active: Width


def one_hot(states: int) -> Features:
    return Features(np.arange(states)[:, None], np.ones((states, 1)), states)


def from_matrix(matrix: Floats) -> Features:
    """Features from a dense matrix [states, size]. Short rows are padded with zero values."""
    active = max(1, np.count_nonzero(matrix, axis=1).max())
    index = np.argsort(matrix == 0, axis=1, kind="stable")[:, :active]
    return Features(index, np.take_along_axis(matrix, index, axis=1), matrix.shape[1])


def aggregated(blocks: ArrayLike) -> Features:
    """State aggregation. `blocks` has a label, or a row of labels, per state: equal ones share a weight."""
    block = np.unique(np.asarray(blocks), axis=0, return_inverse=True)[1].reshape(-1, 1)
    return Features(block, np.ones(block.shape), int(block.max()) + 1)


def random_binary(states: int, size: int, ones: int, seed: int) -> Features:
    """`ones` of `size` coordinates, drawn for each state independently, and scaled to unit length."""
    index = np.random.RandomState(seed).random_sample((states, size)).argsort(axis=1)[:, :ones]
    return Features(np.sort(index), np.full(index.shape, ones**-0.5), size)
