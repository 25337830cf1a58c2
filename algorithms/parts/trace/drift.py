"""theta += step * u on every step, without touching the rows in which u has not changed."""

from gainbench.arrays import Floats
from gainbench.jit.state import Table

from ..policy.weights import Weights
from .lazy import TracedWeights


class Drift(TracedWeights):
    """Weights u, with a trace, that other weights theta move along: theta = origin + clock * table + area * marks.

    A change to `table` or `marks` is offset in `origin`, so that it acts only on later steps.
    """

    origin: Table
    clock: float = 0.0
    area: float = 0.0

    def __init__(self, moved: Weights) -> None:
        super().__init__(moved.features, moved.width)
        self.origin = moved.table

    @property
    def positions(self) -> Floats:
        """All of theta. Plain Python."""
        return self.origin + self.clock * self.table + self.area * self.marks

    def position(self, state: int, column: int) -> float:
        """theta[:, column] . phi(state)"""
        total = -0.0
        for k in range(self.active()):
            row = self.row(state, k)
            moved = self.clock * self.table[row, column] + self.area * self.marks[row, column]
            total += (self.origin[row, column] + moved) * self.value(state, k)
        return total

    def advance(self, step: float) -> None:
        """theta += step * u"""
        self.clock += step
        self.area += step * self.owed

    def shift(self, row: int, column: int, amount: float) -> None:
        self.table[row, column] += amount
        self.origin[row, column] -= self.clock * amount

    def transfer(self, row: int, column: int, marks: float) -> None:
        """theta loses area * marks and, through the table, gains clock * owed * marks. `origin` offsets both."""
        self.table[row, column] += self.owed * marks
        self.origin[row, column] += (self.area - self.clock * self.owed) * marks

    def clear_debt(self) -> None:
        self.owed = self.area = 0.0
