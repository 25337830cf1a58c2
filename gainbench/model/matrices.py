"""Models from dense or sparse arrays."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
lazy from scipy import sparse

from gainbench.arrays import Bools, Floats, Ints
from gainbench.errors import InputError
from gainbench.model.core import Model
from gainbench.model.draft import Draft, check_size, offsets
from gainbench.model.finish import finish
from gainbench.model.start import Start

AXES = {"state-action": "P[s, a, s']", "action-state": "P[a, s, s']"}


class Stack(NamedTuple):
    """An array whose leading axes are stacked into rows, and the shape that it came in."""

    matrix: Any  # an ndarray, or a CSR array
    shape: tuple[int, ...]


def from_arrays(
    transitions: Any,
    reward: Any,
    axes: str,
    legal: Any,
    duration: Any,
    states: Sequence[Any] | None,
    actions: Sequence[Any] | None,
    start: Start,
) -> Model:
    chances = _stack("P", transitions)
    n, m = _sizes(chances.shape, axes)
    allowed = _mask(legal, n, m)
    state_labels, action_labels = _labels("states", states, n), _labels("actions", actions, m)
    pair_state, pair_action = np.nonzero(allowed)
    rows = pair_state * m + pair_action if axes == "state-action" else pair_action * n + pair_state
    chosen = chances.matrix[rows]
    pair, successor = chosen.nonzero()
    counts = np.bincount(pair, minlength=len(rows))
    if not counts.all():
        s, a = pair_state[counts.argmin()], pair_action[counts.argmin()]
        raise InputError(
            f"state {state_labels[s]!r}, action {action_labels[a]!r}: the probabilities sum to 0, not 1. "
            "If the action is illegal there, say so with the mask legal[s, a]."
        )

    def gather(name: str, values: Any) -> Floats:
        matrix, shape = _stack(name, values)
        if shape == (n,):
            return _entries(matrix, np.zeros_like(pair_state), pair_state)
        if shape == (n, m):
            return _entries(matrix, pair_state, pair_action)
        if shape == chances.shape:
            return _entries(matrix, rows[pair], successor)
        raise InputError(
            f"{name} has shape {shape}. With {n} states and {m} actions it must be {(n, m)} by state and action, "
            f"{(n,)} by state, or {chances.shape} like P."
        )

    used, pair_action_used = np.unique(pair_action, return_inverse=True)
    draft = Draft(
        states=state_labels,
        actions=tuple(action_labels[a] for a in used),
        first_pair=offsets(allowed.sum(axis=1)),
        pair_action=pair_action_used,
        first_transition=offsets(counts),
        successor=successor,
        probability=_entries(chosen, pair, successor),
        reward=gather("R", reward),
        duration=None if duration is None else gather("duration", duration),
        start=start,
    )
    return finish(draft)


def _stack(name: str, values: Any) -> Stack:
    listed = isinstance(values, list | tuple) or getattr(values, "dtype", None) == np.dtype(object)
    try:
        if hasattr(values, "tocoo") or (listed and any(hasattr(part, "tocoo") for part in values)):
            return _sparse_stack(values)
        dense = np.asarray(values.tolist() if isinstance(values, np.ndarray) and listed else values, dtype=float)
        return Stack(dense.reshape(-1, dense.shape[-1]), dense.shape)
    except (TypeError, ValueError, IndexError) as error:
        raise InputError(f"{name} is not a rectangular array of numbers ({error}).") from error


def _sparse_stack(values: Any) -> Stack:
    if sparse.issparse(values):
        shape, matrix = values.shape, sparse.coo_array(values).reshape(-1, values.shape[-1])
    else:
        parts = [sparse.csr_array(part) for part in values]
        if len({part.shape for part in parts}) > 1:
            raise ValueError("its matrices differ in shape")
        shape, matrix = (len(parts), *parts[0].shape), sparse.vstack(parts)
    matrix = sparse.csr_array(matrix, dtype=float, copy=True)
    matrix.sum_duplicates()
    return Stack(matrix, shape)


def _entries(matrix: Any, rows: Ints, columns: Ints) -> Floats:
    return np.array(matrix[rows, columns], dtype=float) if len(rows) else np.empty(0)


def _sizes(shape: tuple[int, ...], axes: str) -> tuple[int, int]:
    """The numbers of states and of actions."""
    if axes not in AXES:
        raise InputError(f"axes must be {' or '.join(map(repr, AXES))}; got {axes!r}.")
    n, state_axis = shape[-1], list(AXES).index(axes)
    check_size(n, 0)
    if len(shape) == 2 and shape[0] % n == 0:
        return n, shape[0] // n
    if len(shape) == 3 and shape[state_axis] == n:
        return n, shape[1 - state_axis]
    other = list(AXES)[1 - state_axis]
    fits = len(shape) == 3 and shape[1 - state_axis] == n
    hint = f" If it is {AXES[other]}, pass axes={other!r}." if fits else ""
    raise InputError(f"P has shape {shape}, which does not fit {AXES[axes]}.{hint}")


def _mask(legal: Any, n: int, m: int) -> Bools:
    mask = np.ones((n, m), dtype=bool) if legal is None else np.asarray(legal)
    if mask.shape != (n, m) or not np.isin(mask, (0, 1)).all():
        raise InputError(f"legal must be true or false for each state and action, of shape {(n, m)}.")
    return mask.astype(bool)


def _labels(noun: str, given: Sequence[Any] | None, count: int) -> tuple[str, ...]:
    labels = tuple(map(str, range(count) if given is None else given))
    if len(labels) != count:
        raise InputError(f"P has {count} {noun}, but {len(labels)} labels were given.")
    return labels
