"""Relative values on closed blocks of states, and the bounds that they prove.

Block c is the states `blocks[c]:blocks[c + 1]`, and has one optimal gain.
"""

from typing import NamedTuple

import numpy as np

from gainbench.arrays import Bools, Floats, Ints
from gainbench.exact.backup import Backup, back_up_blocks, empty_backup
from gainbench.exact.goal import Goal
from gainbench.exact.rows import Rows


class Point(NamedTuple):
    """Relative values, and what they prove."""

    h: Floats
    backup: Backup
    low: Floats  # by block
    high: Floats
    width: float
    finished: Bools  # by block: the goal is met, or nothing but rounding is in its way

    @property
    def done(self) -> bool:
        return bool(self.finished.all())

    @property
    def value(self) -> Floats:
        """h in single doubles."""
        return self.h[:, 0] + self.h[:, 1]


def assess(rows: Rows, blocks: Ints, goal: Goal, h: Floats, before: Point | None = None) -> Point:
    """`before` is used up. It must have had the same h in its finished blocks, which are then skipped."""
    result = before.backup if before else empty_backup(len(h))
    skipped = before.finished if before else np.zeros(len(blocks) - 1, bool)
    low, high, spans = extremes = np.zeros((3, len(skipped)))
    if before:
        low[:], high[:] = before.low, before.high
    back_up_blocks(rows, h, blocks, skipped, result, extremes)
    width = high - low
    done = (width <= goal.width(low, high)) | (spans <= width / 8)
    return Point(h, result, low, high, float(width.max()), done)


def values(n: int, start: Floats | None) -> Floats:
    return np.zeros((n, 2)) if start is None else np.column_stack([start, np.zeros(n)])


def excess(rate: Floats, blocks: Ints) -> Floats:
    """Less each block's least rate, which unlike the mean is near the gain even when a few rates are huge."""
    return rate - by_state(np.minimum.reduceat(rate, blocks[:-1]), blocks)


def by_state(values: np.ndarray, blocks: Ints) -> np.ndarray:
    return np.repeat(values, np.diff(blocks))


def span(x: Floats, blocks: Ints) -> Floats:
    return np.maximum.reduceat(x, blocks[:-1]) - np.minimum.reduceat(x, blocks[:-1])
