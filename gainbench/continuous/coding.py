"""From an observation, a few real numbers, to a row of features."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from gainbench.arrays import Floats
from gainbench.engine.features import Features
from gainbench.errors import InputError
from gainbench.jit import compiled
from gainbench.jit.packed import Packed
from gainbench.jit.state import State
from gainbench.limits import MAX_FEATURES


class Axis(NamedTuple):
    """The range of one number in an observation. A value beyond it counts as the nearer end."""

    low: float
    high: float
    periodic: bool = False  # whether `high` is the same point as `low`


class FeatureMap(State):
    """Every map gives vectors of unit length, so a step of alpha moves a value by alpha * delta, as in a table."""

    size: int
    active: int
    dimensions: int
    low: Floats
    scale: Floats

    def __init__(self, axes: Sequence[Axis], size: int, active: int) -> None:
        if size > MAX_FEATURES:
            raise InputError(f"There would be {size:,} features; the limit is {MAX_FEATURES:,}.")
        if not all(-np.inf < axis.low < axis.high < np.inf for axis in axes):
            raise InputError(f"Every axis needs a finite range with low < high; got {[axis[:2] for axis in axes]}.")
        self.size, self.active, self.dimensions = size, active, len(axes)
        self.low = np.array([axis.low for axis in axes], dtype=np.float64)
        self.scale = np.array([1.0 / (axis.high - axis.low) for axis in axes])

    def position(self, observations: Floats, row: int, axis: int) -> float:
        """Where a number lies in its range, from 0 to 1. NaN gives 0."""
        return min(1.0, max(0.0, (observations[row, axis] - self.low[axis]) * self.scale[axis]))

    def encode(self, observations: Floats, row: int, features: Features) -> None:
        """Fill a row of a table that `blank` made, from the same row of the observations."""
        raise NotImplementedError

    def blank(self, rows: int) -> Features:
        """A table for `encode` to fill. Plain Python."""
        index = np.tile(np.arange(self.active), (rows, 1))
        return Features(index, np.full(index.shape, self.active**-0.5), self.size)

    def table(self, observations: Floats) -> Features:
        """The features of a finite task, from the coordinates of its states. Plain Python."""
        points = np.array(observations, dtype=np.float64, order="C")
        if points.ndim != 2 or points.shape[1] != self.dimensions:
            raise InputError(f"Expected {self.dimensions} coordinates for each state; got the shape {points.shape}.")
        features = self.blank(len(points))
        _encode_all(Packed([self]), points, Packed([features]))  # type: ignore[arg-type]
        return features


@compiled
def _encode_all(maps: Sequence[FeatureMap], observations: Floats, tables: Sequence[Features]) -> None:
    for row in range(len(observations)):
        maps[0].encode(observations, row, tables[0])
