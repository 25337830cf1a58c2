"""How narrow a solve's bounds should be, and how long it may try."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from gainbench.arrays import Floats

MAX_ITERATIONS = 100_000
Progress = Callable[[int, float], None]  # is told the iteration's number and the width of the bounds


class Goal(NamedTuple):
    """A width of `relative` times the gain's size or `absolute`, whichever is more."""

    relative: float
    absolute: float

    def width(self, low: Floats | float, high: Floats | float) -> Floats:
        return np.maximum(self.relative * np.maximum(low, -high).clip(0, 1e308), self.absolute)

    def met(self, low: Floats, high: Floats) -> bool:
        """Whether all widths are within that of the largest gain."""
        return bool((high - low).max() <= self.width(low, high).max())

    def times(self, factor: float) -> Goal:
        return Goal(self.relative * factor, self.absolute * factor)


@dataclass
class Effort:
    """Counts the iterations of one solve, over all of its stages."""

    limit: int = MAX_ITERATIONS
    progress: Progress | None = None
    iterations: int = 0

    def spend(self, width: float) -> bool:
        """Whether another iteration may be made."""
        if self.iterations >= self.limit:
            return False
        self.iterations += 1
        if self.progress:
            self.progress(self.iterations, width)
        return True
