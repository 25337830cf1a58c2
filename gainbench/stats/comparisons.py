"""Paired comparisons of every two methods, with one error rate for all of them together.

Runs with the same number share their random numbers, so it is their differences that are tested.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import ndtr, stdtr, stdtrit

from gainbench.arrays import Floats, Ints

ROUNDING = 1e-9  # Scores are of order 1, and closer than this they are the same.


class Differences(NamedTuple):
    """[methods, methods]: the row's score less the column's, and the half-width of its simultaneous interval."""

    value: Floats
    margin: Floats

    @property
    def beats(self) -> NDArray[np.bool_]:
        return self.value > self.margin + ROUNDING


def simultaneous_differences(scores: Floats, resampled: Floats, runs: int, level: float = 0.95) -> Differences:
    """Intervals that all hold at once, from the bootstrap distribution of the largest standardised error.

    `scores` is [methods] and `resampled` is [methods, resamples], from the same resamples for every method.
    One run stands for a deterministic method, whose differences are exact.
    """
    value = scores[:, None] - scores
    error, largest = np.zeros_like(value), np.zeros(resampled.shape[1])
    if runs < 2:
        return Differences(value, error)
    centred = resampled - resampled.mean(axis=1, keepdims=True)
    for k in range(1, len(scores)):
        deviation = centred[:k] - centred[k]
        error[k, :k] = error[:k, k] = spread = deviation.std(axis=1)
        largest = np.maximum(largest, (np.abs(deviation) / np.maximum(spread, ROUNDING)[:, None]).max(axis=0))
    # The standard errors are themselves estimates, which Student's t allows for.
    tail = np.clip(ndtr(-np.quantile(largest, level)), 1e-300, (1 - level) / 2)
    return Differences(value, -stdtrit(runs - 1, tail) * error)


def paired_p_values(scores: Floats) -> Floats:
    """Two-sided paired t tests between the rows of [methods, runs]. Rows that are the same give 1."""
    runs = scores.shape[1]
    difference = scores[:, None] - scores
    mean, error = np.abs(difference.mean(axis=2)), difference.std(axis=2, ddof=1) / np.sqrt(runs)
    with np.errstate(divide="ignore", invalid="ignore"):
        return np.where(mean > ROUNDING, 2 * stdtr(runs - 1, -mean / error), 1.0)


def holm(p_values: Floats) -> Floats:
    """Holm's adjustment: rejecting below a level bounds the chance of any false rejection by that level."""
    order = np.argsort(p_values)
    adjusted = np.empty(len(order))
    adjusted[order] = np.maximum.accumulate(p_values[order] * np.arange(len(order), 0, -1)).clip(max=1)
    return adjusted


def paired_wins(scores: Floats, level: float = 0.95) -> NDArray[np.bool_]:
    """On one task, [methods, runs]: whether the row's mean beats the column's, by paired t tests and Holm."""
    mean = scores.mean(axis=1)
    ahead = mean[:, None] - mean > ROUNDING
    if scores.shape[1] < 2:
        return ahead
    pairs = np.triu_indices(len(scores), 1)
    differ = np.zeros_like(ahead)
    differ[pairs] = holm(paired_p_values(scores)[pairs]) < 1 - level
    return ahead & (differ | differ.T)


def rank_ranges(beats: NDArray[np.bool_]) -> tuple[Ints, Ints]:
    """The best and the worst rank that the established differences leave open to each method."""
    return 1 + beats.sum(axis=0), len(beats) - beats.sum(axis=1)


def probability_of_improvement(first: Floats, second: Floats) -> float:
    """The chance that a run of `first` beats a run of `second` on a random task. A tie counts as half."""
    if np.isnan(first).any() or np.isnan(second).any():
        return np.nan
    tasks = list(zip(first, np.sort(second), strict=True))  # Comparing all pairs would take runs² of memory.
    beaten = [others.searchsorted(own, side).mean() for own, others in tasks for side in ("left", "right")]
    return float(np.mean(beaten) / second.shape[1])
