"""Where a learner starts."""

from collections.abc import Hashable, Mapping
from typing import Any

import numpy as np

from gainbench.arrays import Floats
from gainbench.errors import InputError, suggestion

# Nothing (uniform), one state's label, probabilities by label, or a list or array of probabilities in state order.
type Start = Hashable | Mapping[Any, Any] | list[float] | Floats | None
SUM_TOLERANCE = 1.000001e-5  # Just over 1e-5, so that 3 × 0.33333 passes however its sum rounds.


def start_distribution(states: tuple[str, ...], start: Any) -> Floats:
    if start is None:
        return np.full(len(states), 1 / len(states))
    if isinstance(start, list | np.ndarray):
        weights = _floats(start)
        if weights.shape != (len(states),):
            raise InputError(f"start: give {len(states):,} probabilities, one a state; got shape {weights.shape}.")
    else:
        chosen = dict(start.items()) if hasattr(start, "items") else {start: 1}
        index = {label: i for i, label in enumerate(states)}
        for label in map(str, chosen):
            if label not in index:
                raise InputError(f"start: there is no state {label!r}.{suggestion(label, states[:1000])}")
        weights = np.zeros(len(states))
        weights[[index[str(label)] for label in chosen]] = _floats(list(chosen.values()))
    if not (weights >= 0).all():
        state = np.argmin(weights >= 0)
        raise InputError(f"start: state {states[state]!r} has probability {weights[state]:.12g}.")
    if abs(weights.sum() - 1) > SUM_TOLERANCE:
        raise InputError(f"start: the probabilities sum to {weights.sum():.12g}, not 1.")
    return weights / weights.sum()


def _floats(values: Any) -> Floats:
    try:
        return np.array(values, dtype=float)
    except (TypeError, ValueError) as error:
        raise InputError(f"start: the probabilities must be numbers ({error}).") from error
