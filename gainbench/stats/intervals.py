"""The interval of a mean."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike
lazy from scipy.special import stdtrit


def mean_interval(values: ArrayLike, level: float = 0.95) -> tuple[Any, Any, Any]:
    """Mean, low and high by Student's t, along the first axis. One run gives NaN for the two ends."""
    sample = np.asarray(values, dtype=float)
    n = len(sample)
    with np.errstate(all="ignore"):  # A diverged run may hold infinities.
        mean = sample.mean(axis=0)
        half = stdtrit(n - 1, (1 + level) / 2) * sample.std(axis=0, ddof=1) / np.sqrt(n) if n > 1 else np.nan
        return mean, mean - half, mean + half
