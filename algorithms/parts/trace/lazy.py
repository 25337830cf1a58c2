"""Weights with an eligibility trace, at the cost per step of the active features alone."""

import numpy as np

from gainbench.arrays import Floats, Ints
from gainbench.engine.features import Features
from gainbench.jit.columns import columns
from gainbench.jit.memory import aligned
from gainbench.jit.running import across
from gainbench.jit.state import Index, Table

from ..policy.weights import Weights

_SMALLEST_SCALE = 2.0**-16  # Deferring costs this many bits of each increment.
_ROUNDING = 2.0**-53


class TracedWeights(Weights):
    """Weights w and a trace z, held as z = scale * marks and w = table + owed * marks.

    So `decay` and `follow` each change one number. When the scale grows small, it is folded into the rows that
    have a trace, and a row whose trace has decayed below rounding leaves them. A visit thus costs a few
    passes over its own row, whatever the decay and the size of the task.
    """

    marks: Table
    scale: float = 1.0
    growth: float = 1.0  # 1 / scale
    owed: float = 0.0
    live: Ints  # the first `count` are the rows that have a trace
    count: Index = 0
    freshness: Floats  # by row: times the scale, the decay since its last mark; 0 unless it is live

    def __init__(self, features: Features, width: int) -> None:
        super().__init__(features, width)
        self.marks = aligned(self.table)
        self.live = np.zeros(features.size + 1, np.uint32)
        self.freshness = np.zeros(features.size)

    @property
    def values(self) -> Floats:
        return self.table + self.owed * self.marks

    @property
    def trace(self) -> Floats:
        """All of z. Plain Python."""
        return self.scale * self.marks

    def entry(self, row: int, column: int) -> float:
        return self.table[row, column] + self.owed * self.marks[row, column]

    def follow(self, amount: float) -> None:
        """w += amount * z"""
        self.owed += amount * self.scale

    def decay(self, factor: float) -> None:
        """z *= factor"""
        self.scale *= factor
        if self.scale < _SMALLEST_SCALE:
            self.settle()
        self.growth = 1.0 / self.scale

    def mark(self, state: int, decay: float, amount: float) -> None:
        """z = decay * z + amount * phi(state), for weights with one column."""
        self.decay(decay)
        for k in range(self.active()):
            self.enlist(self.row(state, k))
            self.mark_entry(self.row(state, k), 0, amount * self.value(state, k))

    def enlist(self, row: int) -> None:
        """Call before marking a row's entries."""
        self.live[self.count] = row  # Counted only if it is new, which spares a branch; hence the spare slot.
        self.count += int(self.freshness[row] == 0.0)
        self.freshness[row] = self.growth

    def mark_entry(self, row: int, column: int, amount: float) -> None:
        """z[row, column] += amount"""
        change = amount * self.growth
        self.marks[row, column] += change
        self.transfer(row, column, -change)

    def transfer(self, row: int, column: int, marks: float) -> None:
        """Put into the table what so many marks add to w."""
        self.table[row, column] += self.owed * marks

    def trace_dot(self, state: int, column: int) -> float:
        """z[:, column] . phi(state)"""
        total = -0.0
        for k in range(self.active()):
            total += self.marks[self.row(state, k), column] * self.value(state, k)
        return self.scale * total

    def trace_squared(self) -> float:
        """|z|^2, by a pass over the rows that have a trace."""
        total = 0.0
        for i in range(self.count):
            for column in columns(self):
                z = self.scale * self.marks[self.live[i], column]
                total += across(z * z)
        return total

    def settle(self) -> None:
        """Make scale 1 and owed 0, leaving w and z as they are."""
        kept = 0
        for i in range(self.count):
            row = self.live[i]
            stays = self.freshness[row] * self.scale > _ROUNDING
            scale = self.scale * stays
            self.freshness[row] *= scale
            for column in columns(self):
                marks = self.marks[row, column]
                self.marks[row, column] = scale * marks
                self.transfer(row, column, marks)
            self.live[kept] = row
            kept += int(stays)
        self.count, self.scale = kept, 1.0
        self.clear_debt()

    def clear_debt(self) -> None:
        self.owed = 0.0
